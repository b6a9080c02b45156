"""Documents from whatever the user names: CoNLL-U or raw text, a file or a folder."""

import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Literal

from attrs import evolve, field, frozen

from anaphora_adapters.corefud import Block, parse_block, read_blocks
from anaphora_adapters.corefud.rows import COLUMNS, NO_TABS
from anaphora_adapters.errors import AnaphoraError, InputError, InputWarning
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL, check_length, name_of, parse_text
from anaphora_adapters.sources import limits
from anaphora_adapters.sources.files import (
    DEFAULT_ENCODING,
    PathName,
    as_unicode,
    display_name,
    open_input,
    plain_name,
)
from anaphora_adapters.sources.records import USUAL_FIELDS, Fields, Record, read_records
from anaphora_adapters.tagging.doubts import doubts, warn_once
from anaphora_core.model.text import Document

InputFormat = Literal["auto", "conllu", "text", "jsonl"]

_TEXT_SUFFIXES = (".txt", ".text", ".md")
_RECORD_SUFFIXES = (".jsonl", ".ndjson")
_FOLDER_SUFFIXES = (".conllu", ".conll", ".txt")


@frozen
class RawText:
    """One document of raw text: a file, or a line of JSON."""

    file: str
    text: str = field(repr=False)
    model: str
    name: str = ""
    """Its id in CoNLL-U, which has no spaces and is unique in its output."""
    record: Record | None = None


Unparsed = Block | RawText
"""A document that has been read. Parsing it is the costly part, and can happen in another process."""


def read_documents(
    path: PathName,
    *,
    encoding: str = DEFAULT_ENCODING,
    input_format: InputFormat = "auto",
    model: str = DEFAULT_MODEL,
) -> Iterator[Document]:
    """The documents of a file or folder. A `.txt` file is raw text, which spaCy parses."""
    warned: set[str] = set()
    for file in find_files([path], input_format):
        for unparsed in read_unparsed(file, encoding, input_format, model):
            document = parse(unparsed)
            warn_once(doubts(document), unparsed.file, warned)
            if document.sentences:
                yield document


def find_files(paths: Iterable[PathName], input_format: InputFormat = "auto") -> list[PathName]:
    """The paths, with each folder replaced by the CoNLL-U and text files under it, in order of name."""
    files: list[PathName] = []
    for path in paths:
        if path == "":  # `Path` would take it for the current folder.
            raise AnaphoraError("the name of an input is empty")
        search = _record_files_in if input_format == "jsonl" else _files_in
        files += search(Path(path), display_name(path)) if Path(path).is_dir() else [path]
    return files


def _visible(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if plain_name(file).suffix.lower() in suffixes
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def _record_files_in(folder: Path, name: str) -> list[Path]:
    """Only on request, since results are kept in .jsonl files too."""
    if not (found := _visible(folder, _RECORD_SUFFIXES)):
        raise InputError(name, None, "the folder has no .jsonl files")
    return found


def _files_in(folder: Path, name: str) -> list[Path]:
    visible = _visible(folder, (*_FOLDER_SUFFIXES, *_TEXT_SUFFIXES))
    found = [file for file in visible if plain_name(file).suffix.lower() in _FOLDER_SUFFIXES]
    if skipped := sorted(set(visible) - set(found)):
        others = f" and {len(skipped) - 1:,} more" if len(skipped) > 1 else ""
        cause = (
            f"skipped {skipped[0].relative_to(folder)}{others}; .md and .text files are read only when named"
        )
        warnings.warn(f"{name}: {cause}", InputWarning, stacklevel=3)
    if not found:
        hint = "; for .jsonl, use --input-format jsonl" if _visible(folder, _RECORD_SUFFIXES) else ""
        raise InputError(name, None, f"the folder has no .conllu or .txt files{hint}")
    return found


def format_of(path: PathName, input_format: InputFormat) -> InputFormat:
    if input_format != "auto":
        return input_format
    suffix = plain_name(path).suffix.lower()
    return "text" if suffix in _TEXT_SUFFIXES else "jsonl" if suffix in _RECORD_SUFFIXES else "conllu"


def read_unparsed(
    path: PathName, encoding: str, input_format: InputFormat, model: str, fields: Fields = USUAL_FIELDS
) -> Iterator[Unparsed]:
    if format_of(path, input_format) == "jsonl":
        for record in read_records(path, encoding, fields):
            yield RawText(record.file, record.text, model, "_".join(str(record.id).split()) or "_", record)
        return
    if format_of(path, input_format) == "conllu":
        blocks = read_blocks(path, encoding=encoding)
        yield next(blocks, Block(display_name(path), 1, ()))  # An empty file is to be told of too.
        yield from blocks
        return
    # Line ends stay as they are, so that offsets slice the user's own file.
    with open_input(path, encoding, newline="") as stream:
        text = stream.read(limits.RAW_TEXT_CHARACTERS + 1)
    check_length(text, display_name(path))
    yield RawText(display_name(path), text, model, name_of(as_unicode(display_name(path))))


def record_of(unparsed: object) -> Record | None:
    return unparsed.record if isinstance(unparsed, RawText) else None


def _parse_record(raw: RawText, record: Record) -> Document:
    if record.fault:
        raise InputError(record.file, record.line, record.fault)
    try:
        return evolve(parse_text(raw.text, raw.file, raw.model, raw.name), id=str(record.id))
    except InputError as error:
        raise InputError(record.file, record.line, error.cause) from None


def parse(unparsed: Unparsed) -> Document:
    if isinstance(unparsed, RawText):
        if unparsed.record:
            return _parse_record(unparsed, unparsed.record)
        return parse_text(unparsed.text, unparsed.file, unparsed.model, unparsed.name)
    try:
        return parse_block(unparsed)
    except InputError as error:
        if error.cause != NO_TABS:
            raise
        raise InputError(error.file, error.line, NO_TABS + _hint(unparsed)) from None


def _hint(block: Block) -> str:
    """What a file with no tabs may be instead."""
    lines = list(islice((line for line in block.lines if line.strip() and line[0] != "#"), 10))
    if any(line.count("\t") == len(COLUMNS) - 1 for line in lines):
        return ""
    if lines and lines[0].lstrip().startswith('{"'):
        return " (for JSON Lines, name the file .jsonl or use --input-format jsonl)"
    widths = {len(line.split()) for line in lines}
    if len(lines) > 2 and len(widths) == 1 and widths != {1}:
        return " (if these are a tagger's own columns, convert them to the ten of CoNLL-U)"
    return " (for raw text, name the file .txt or use --input-format text)"
