"""Documents from whatever the user names: CoNLL-U or raw text, a file or a folder."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from attrs import field, frozen

from anaphora_adapters.corefud import Block, parse_block, read_blocks
from anaphora_adapters.corefud.rows import NO_TABS
from anaphora_adapters.errors import InputError
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL, check_length, parse_text
from anaphora_adapters.sources import limits
from anaphora_adapters.sources.files import DEFAULT_ENCODING, PathName, display_name, open_input, plain_name
from anaphora_adapters.tagging.doubts import doubts, warn_once
from anaphora_core.model.text import Document

InputFormat = Literal["auto", "conllu", "text"]

_TEXT_SUFFIXES = (".txt", ".text", ".md")
_FOLDER_SUFFIXES = (".conllu", ".conll", ".txt")


@frozen
class RawText:
    """A file of raw text, which is one document."""

    file: str
    text: str = field(repr=False)
    model: str
    name: str = ""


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
    for file in find_files([path]):
        for unparsed in read_unparsed(file, encoding, input_format, model):
            document = parse(unparsed)
            warn_once(doubts(document), unparsed.file, warned)
            if document.sentences:
                yield document


def find_files(paths: Iterable[PathName]) -> list[PathName]:
    """The paths, with each folder replaced by the CoNLL-U and text files under it, in order of name."""
    files: list[PathName] = []
    for path in paths:
        if not Path(path).is_dir():
            files.append(path)
            continue
        found = sorted(
            file
            for file in Path(path).rglob("*")
            if plain_name(file).suffix.lower() in _FOLDER_SUFFIXES
            and file.is_file()
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        )
        if not found:
            raise InputError(display_name(path), None, "the folder has no .conllu or .txt files")
        files += found
    return files


def is_raw_text(path: PathName, input_format: InputFormat) -> bool:
    if input_format == "auto":
        return plain_name(path).suffix.lower() in _TEXT_SUFFIXES
    return input_format == "text"


def read_unparsed(path: PathName, encoding: str, input_format: InputFormat, model: str) -> Iterator[Unparsed]:
    if not is_raw_text(path, input_format):
        blocks = read_blocks(path, encoding=encoding)
        yield next(blocks, Block(display_name(path), 1, ()))  # An empty file is to be told of too.
        yield from blocks
        return
    with open_input(path, encoding) as stream:
        text = stream.read(limits.RAW_TEXT_CHARACTERS + 1)
    check_length(text, display_name(path))
    yield RawText(display_name(path), text, model)


def parse(unparsed: Unparsed) -> Document:
    if isinstance(unparsed, RawText):
        return parse_text(unparsed.text, unparsed.file, unparsed.model, unparsed.name)
    try:
        return parse_block(unparsed)
    except InputError as error:
        if error.cause != NO_TABS:
            raise
        hint = "for raw text, name the file .txt or use --input-format text"
        raise InputError(error.file, error.line, f"{NO_TABS} ({hint})") from None
