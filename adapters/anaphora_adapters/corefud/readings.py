"""Rows that the rules should not see as they are written: markup, and words in another spelling."""

from anaphora_adapters.corefud.rows import DEPREL, FORM, MISC, Row, Rows
from anaphora_core.model.text import ROOT

NOT_READ = "Read=No"
READ_AS = "ReadAs="
REST_OF_WORD = "goeswith"


def has_readings(rows: Rows) -> bool:
    return not rows.ranges and any("Read" in row[MISC] for row in rows.words)


def as_read(rows: Rows, starts: list[int]) -> tuple[Rows, list[int], list[int]]:
    """The rows that are read, with the index of each among all and the place where it ends."""
    needed = set(rows.heads or ())
    kept: list[int] = []
    ends: list[int] = []
    skips = not all(NOT_READ in row[MISC] for row in rows.words)
    for index, row in enumerate(rows.words):
        end = starts[index] + len(row[FORM])
        is_root = rows.heads is not None and rows.heads[index] == ROOT
        if not skips or NOT_READ not in row[MISC].split("|") or index in needed or is_root:
            kept.append(index)
            ends.append(end)
        elif row[DEPREL] == REST_OF_WORD and ends:
            ends[-1] = end
    new = {old: index for index, old in enumerate(kept)} | {ROOT: ROOT}
    heads = None if rows.heads is None else [new[rows.heads[index]] for index in kept]
    return Rows(words=[_respelled(rows.words[index]) for index in kept], heads=heads), kept, ends


def _respelled(row: Row) -> Row:
    readings = (item.removeprefix(READ_AS) for item in row[MISC].split("|") if item.startswith(READ_AS))
    return [*row[:FORM], next(readings, "") or row[FORM], *row[FORM + 1 :]]
