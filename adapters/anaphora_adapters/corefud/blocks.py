"""Cutting a stream into the lines of each document. Nothing is parsed here, so workers can share the rest."""

import os
import re
from collections.abc import Iterator
from functools import partial
from typing import TextIO

from attrs import field, frozen

from anaphora_adapters.errors import InputError
from anaphora_adapters.sources import limits
from anaphora_adapters.sources.files import DEFAULT_ENCODING, PathName, display_name, open_input

NEWDOC = re.compile(r"#\s*newdoc(?:\s+id\s*=\s*(.*)|\s.*)?$")
DOC_ID = re.compile(r"#\s*doc_id\s*=\s*(.*)")
"""Stanza's mark, which it may repeat on each sentence of a document."""


@frozen
class Block:
    """The lines of one document, blank ones included, with no line ends."""

    file: str
    first_line: int
    lines: tuple[str, ...] = field(repr=False)


def read_blocks(source: PathName | TextIO, *, encoding: str = DEFAULT_ENCODING) -> Iterator[Block]:
    """The documents of a CoNLL-U file or text stream, unparsed."""
    if isinstance(source, str | os.PathLike):
        with open_input(source, encoding) as stream:
            yield from _cut(stream, display_name(source))
    else:
        yield from _cut(source, str(getattr(source, "name", "<text>")))


def _cut(stream: TextIO, file: str) -> Iterator[Block]:
    lines: list[str] = []
    first_line = 1
    size = 0
    end = 0  # Of the lines that are no comments: those just before `# newdoc` belong to the next document.
    declared_at: int | None = None
    has_words = False
    doc_id = None
    for raw in iter(partial(stream.readline, limits.LINE_CHARACTERS + 2), ""):
        # Files that were joined with `cat` have a byte-order mark in the middle too.
        line = raw.rstrip("\r\n").removeprefix("\ufeff")
        if line[:1] != "#":
            end = len(lines) + 1
            has_words = has_words or bool(line.strip())
        else:
            declares = NEWDOC.match(line)
            # A header at the top of the file is no document, unless it declares one.
            opens = bool(declares) and (has_words or (declared_at is not None and declared_at < end))
            if (named := DOC_ID.match(line)) and named[1].strip() != doc_id:
                doc_id, opens = named[1].strip(), has_words
            if opens:
                yield Block(file, first_line, tuple(lines[:end]))
                first_line += end
                lines = lines[end:]
                size, end, declared_at, has_words = 0, 0, None, False
            if declares and declared_at is None:
                declared_at = len(lines)
        size += len(line)
        lines.append(line)
        if len(line) > limits.LINE_CHARACTERS:
            cause = f"the line has more than {limits.LINE_CHARACTERS:,} characters"
            raise InputError(file, first_line + len(lines) - 1, cause)
        if len(lines) > limits.DOCUMENT_LINES or size > limits.DOCUMENT_CHARACTERS:
            cause = (
                f"the document has more than {limits.DOCUMENT_LINES:,} lines or "
                f"{limits.DOCUMENT_CHARACTERS:,} characters; divide it with `# newdoc` lines"
            )
            raise InputError(file, first_line, cause)
    if any(line.strip() for line in lines):
        yield Block(file, first_line, tuple(lines))
