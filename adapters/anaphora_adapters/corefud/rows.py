"""Checking the lines of a document, and splitting them into columns."""

import re
from collections.abc import Iterator

from attrs import Factory, define

from anaphora_adapters.corefud.blocks import Block
from anaphora_adapters.errors import InputError
from anaphora_adapters.sources import limits
from anaphora_adapters.sources.files import check_decoded
from anaphora_adapters.tagging.relations import foreign_labels

Row = list[str]
NO_TABS = "not a CoNLL-U line: it has no tabs"
COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

# A look-up is faster than `int`, and stricter: it takes no sign, space or foreign digit.
NUMBERS = {str(number): number for number in range(limits.SENTENCE_WORDS + 1)}

_EMPTY_NODE = re.compile(r"(0|[1-9][0-9]{0,5})\.([1-9][0-9]{0,5})")
_COLUMNS_COMMENT = re.compile(r"#\s*global\.columns\s*=(.*)")


@define
class Rows:
    """The checked lines of one sentence."""

    lines: list[str] = Factory(list)
    comments: list[str] = Factory(list)
    words: list[Row] = Factory(list)
    ranges: dict[int, tuple[int, Row]] = Factory(dict)
    """Multiword tokens: from the index of the first word to the index after the last, and the line."""
    empty_nodes: list[Row] = Factory(list)
    heads: list[int] | None = None
    """The index of each word's head, -1 for a root; `None` with no tree."""


class _RowError(Exception):
    """What is wrong, and with which row. Line numbers are worked out only when one is needed."""

    def __init__(self, row: Row, cause: str) -> None:
        self.line = "\t".join(row)
        self.cause = cause


def split_sentences(block: Block) -> Iterator[Rows]:
    """Each sentence of the block. Comments that stand alone join the next one, or else come last."""
    check_decoded("\n".join(block.lines), block.file, block.first_line)
    rows = Rows()
    start = 0
    try:
        for place, raw in enumerate((*block.lines, "")):
            line = raw.rstrip(" \t")
            row = line.split("\t")
            if len(row) == 10 and NUMBERS.get(row[ID]) == len(rows.words) + 1 and "" not in row:
                rows.words.append(row)
            elif not line or line.isspace():
                if rows.words or rows.ranges or rows.empty_nodes:
                    _finish(rows)
                    yield rows
                    rows, start = Rows(), place
                continue
            else:
                try:
                    _add_other(rows, line, row)
                except _RowError:
                    start = place
                    raise
            rows.lines.append(line)
    except _RowError as error:
        place = next(i for i in range(start, len(block.lines)) if block.lines[i].rstrip(" \t") == error.line)
        raise InputError(block.file, block.first_line + place, error.cause) from None
    if rows.lines:
        yield rows


def _add_other(rows: Rows, line: str, row: Row) -> None:
    """Take a line that is not simply the next word."""
    if line[0] == "#":
        declared = _COLUMNS_COMMENT.match(line)
        if declared and tuple(declared[1].split()) != COLUMNS:
            raise _RowError(row, "this is CoNLL-U Plus; convert it to the ten columns of plain CoNLL-U")
        rows.comments.append(line)
        return
    _check_columns(line, row)
    count = len(rows.words)
    first, dash, last = row[ID].partition("-")
    if count == limits.SENTENCE_WORDS and first == str(count + 1):
        raise _RowError(row, f"the sentence has more than {limits.SENTENCE_WORDS:,} words")
    if dash and first in NUMBERS and last in NUMBERS:
        covered = next(reversed(rows.ranges.values()))[0] if rows.ranges else 0
        if NUMBERS[first] != count + 1 or NUMBERS[last] <= count + 1 or covered > count:
            raise _RowError(row, f"the range {row[ID]} must cover two or more words, from the next one on")
        rows.ranges[count] = (NUMBERS[last], row)
    elif node := _EMPTY_NODE.fullmatch(row[ID]):
        previous = rows.empty_nodes[-1][ID].split(".") if rows.empty_nodes else ("", "")
        expected = f"{count}.{int(previous[1]) + 1 if previous[0] == str(count) else 1}"
        if node[0] != expected:
            raise _RowError(row, f"an empty node here must have ID {expected}, not {row[ID]}")
        rows.empty_nodes.append(row)
    else:
        hint = "; is the blank line between two sentences missing?" if first == "1" else ""
        raise _RowError(row, f"expected ID {count + 1}, found {row[ID][:20]!r}{hint}")


def _check_columns(line: str, row: Row) -> None:
    if len(row) == 10:
        if "" in row:
            raise _RowError(row, f"{COLUMNS[row.index('')]} is empty; write _ for no value")
    elif line[0].isdigit() and len(row) < 10 and len(line.split()) == 10:
        raise _RowError(row, "the columns are separated by spaces; CoNLL-U needs tabs")
    elif len(row) == 1:
        raise _RowError(row, NO_TABS)
    else:
        raise _RowError(row, f"expected 10 columns separated by tabs, found {len(row)}")


def _finish(rows: Rows) -> None:
    words = rows.words
    for stop, row in rows.ranges.values():
        if stop > len(words):
            raise _RowError(row, f"the range {row[ID]} runs past the sentence's last word")
    if not words:
        raise _RowError(rows.empty_nodes[0], "the sentence has an empty node but no words")
    if all(row[HEAD] == "_" for row in words):
        return
    heads = [NUMBERS.get(row[HEAD], len(NUMBERS)) - 1 for row in words]
    if max(heads) >= len(words):
        row = next(row for row, head in zip(words, heads, strict=True) if head >= len(words))
        raise _RowError(row, f"HEAD must be a number from 0 to {len(words)}, found {row[HEAD][:20]!r}")
    _check_no_cycle(words, heads)
    # Taggers with no parser often fill HEAD with zeros. A tree with no labels is of no use either.
    labels = [row[DEPREL] for row in words]
    if set(labels) != {"_"} and (len(words) == 1 or max(heads) >= 0) and not foreign_labels(labels):
        rows.heads = heads


def _check_no_cycle(words: list[Row], heads: list[int]) -> None:
    reached_from = [-1] * len(heads)
    for start in range(len(heads)):
        word = start
        while word >= 0 and reached_from[word] < 0:
            reached_from[word] = start
            word = heads[word]
        if word >= 0 and reached_from[word] == start:
            raise _RowError(words[word], f"the heads form a cycle through word {word + 1}")
