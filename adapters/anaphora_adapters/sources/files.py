"""Opening what the user names: plain files, `.gz` files and `-`."""

import gzip
import io
import os
import select
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from anaphora_adapters.errors import AnaphoraError, InputError

PathName = str | os.PathLike[str]

DEFAULT_ENCODING = "utf-8-sig"
STANDARD_STREAM = "-"

# No --encoding helps with these, so the message must not suggest one.
_NOT_TEXT = {
    b"\x1f\x8b": "this is gzip data; end its name in .gz, or unpack it",
    b"BZh91AY": "this is bzip2 data; unpack it",
    b"\xfd7zXZ": "this is xz data; unpack it",
    b"\x28\xb5\x2f\xfd": "this is Zstandard data; unpack it",
    b"PK\x03\x04": "this is a zip archive or an office document; unpack it, or save it as plain text",
    b"%PDF-": "this is a PDF; save it as plain text",
}


def display_name(path: PathName) -> str:
    """How messages name a file."""
    return "<stdin>" if path == STANDARD_STREAM or path == Path(STANDARD_STREAM) else os.fspath(path)


def plain_name(path: PathName) -> Path:
    """The file's name without its folder and without `.gz`."""
    name = Path(Path(path).name)
    return Path(name.stem) if name.suffix.lower() == ".gz" else name


def as_unicode(name: str) -> str:
    """A file's name, fit to be written in UTF-8. Bytes of another encoding are spelled out, as `\\xf1`."""
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")


def is_stdin_idle() -> bool:
    """Whether reading more of standard input might mean waiting."""
    try:
        return not select.select([sys.stdin], [], [], 0)[0]
    except (OSError, ValueError):  # Windows can ask this only of sockets.
        return True


def is_stdout(path: PathName) -> bool:
    return os.fspath(path) in (STANDARD_STREAM, "/dev/stdout")


@contextmanager
def open_input(
    path: PathName, encoding: str = DEFAULT_ENCODING, *, newline: str | None = None
) -> Iterator[TextIO]:
    """A text stream. Bytes that do not decode come as lone surrogates: see `check_decoded`."""
    name = display_name(path)
    try:
        with ExitStack() as stack:
            binary: BinaryIO | gzip.GzipFile
            if os.fspath(path) == STANDARD_STREAM:
                binary = sys.stdin.buffer
            elif Path(path).suffix.lower() == ".gz":
                binary = stack.enter_context(gzip.GzipFile(path))
            else:
                binary = stack.enter_context(Path(path).open("rb"))
            start = binary.peek(8) if hasattr(binary, "peek") else b""
            for signature, cause in _NOT_TEXT.items():
                if start.startswith(signature):
                    raise InputError(name, None, cause)
            try:
                stream = io.TextIOWrapper(binary, encoding, "surrogateescape", newline)
            except LookupError:
                raise AnaphoraError(f"unknown encoding {encoding!r}: try utf-8, cp1252 or utf-16") from None
            try:
                yield stream
            finally:
                if not stream.closed:
                    stream.detach()  # Standard input is not ours to close.
    except UnicodeError:
        raise InputError(name, None, _WRONG_ENCODING) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(name, None, f"not a whole gzip file ({error})") from None
    except OSError as error:
        raise InputError(name, None, error.strerror or str(error)) from None


_WRONG_ENCODING = "not text in the expected encoding; name the right one, as in --encoding cp1252 or utf-16"


def check_decoded(text: str, file: str, first_line: int = 1) -> None:
    """Refuse text that was read in the wrong encoding, naming the first line that shows it."""
    if (place := first_undecoded(text)) is not None:
        sign = " (this line has a NUL byte)" if text[place] == "\0" else ""
        raise InputError(file, first_line + text.count("\n", 0, place), _WRONG_ENCODING + sign)


def first_undecoded(text: str) -> int | None:
    place = text.find("\0")
    try:
        text.encode("utf-8")
    except UnicodeEncodeError as error:
        place = error.start if place < 0 else min(place, error.start)
    return place if place >= 0 else None


@contextmanager
def open_output(path: PathName | None) -> Iterator[TextIO]:
    """A UTF-8 stream to a file, or to standard output for `None` and `-`.

    The file appears, or replaces the old one, only when the block ends without an error.
    """
    if path is None or is_stdout(path):
        sys.stdout.flush()
        with _as_text(sys.stdout.buffer) as stream:
            yield stream
        return
    try:
        with replacing(Path(path)) as binary, ExitStack() as stack:
            packed = Path(path).suffix.lower() == ".gz"
            sink = stack.enter_context(gzip.GzipFile("", "wb", 6, binary, mtime=0)) if packed else binary
            yield stack.enter_context(_as_text(sink))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise AnaphoraError(f"{os.fspath(path)}: cannot write: {error.strerror or error}") from None


@contextmanager
def _as_text(binary: BinaryIO | gzip.GzipFile) -> Iterator[TextIO]:
    # Undecoded bytes go out as they came in, for a document that is passed through.
    stream = io.TextIOWrapper(binary, encoding="utf-8", errors="surrogateescape", newline="\n")
    try:
        yield stream
    finally:
        stream.detach()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    if path.exists() and not path.is_file():  # A device or a pipe must stay what it is.
        with path.open("wb") as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    if target.exists():
        target.open("ab").close()  # A rename would get past a file's write protection.
    draft = target.with_name(f".anaphora-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
