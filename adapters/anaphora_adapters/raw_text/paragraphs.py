"""Where paragraphs start. A single line break starts one too, unless the text was wrapped there."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from anaphora_core.spanish.spelling import LEADING_ABBREVIATIONS, PROCLITICS, TITLES

_LINE = re.compile(r"([^\r\n\u2029]*)(\r\n|[\r\n\u2029]|\Z)")
_BLANK = " \t\xa0\ufeff\u200b\f"
_HEADING = re.compile(r"#{1,6} |={2,}|[-=*_]{3,}$|\|")
_ITEM = re.compile(r"[*+•▸·] |(?:\d{1,3}|[a-z])[.)] ")
_DASH = re.compile(r"[-‐-―−─]{1,3} ?")
_TURN = re.compile(
    r"[*_]{0,2}[A-ZÁÉÍÓÚÑ][\w.]{0,20}(?: [A-ZÁÉÍÓÚÑ\d][\w.]{0,20}){0,3}[*_]{0,2}(?::|\.?—|\.-)"
)
_OPENING = re.compile(r"[*_«“\"'(\[> ]{0,6}[¿¡A-ZÁÉÍÓÚÑ]")
_CLOSING = re.compile(r"[.!?…:][*_»”\"')\]\d\[\u200b]{0,12}$")
# In text that is not wrapped, a longer line with no full stop is more likely half a sentence.
_LONGEST_HEADING = 60
# A wrapped line is about full; one under this share of the width was ended on purpose.
_SHORT = 0.75


def paragraphs(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each. Only white space lies between them."""
    lines = [(match.start(), match[1].strip(_BLANK), match[2]) for match in _LINE.finditer(text)]
    width = _width([line for _, line, _ in lines])
    start = 0
    is_first = True
    for (_, line, ending), (place, following, _) in pairwise(lines):
        if not following:
            continue
        is_first = not line or ending == "\u2029" or _breaks(line, following, width, is_first)
        if is_first:
            yield start, place
            start = place
    yield start, len(text)


def _width(lines: list[str]) -> float | None:
    """The usual length of a line that breaks off in mid-sentence, if there are any."""
    wrapped = [
        len(line)
        for line, following in pairwise(lines)
        if line and following and not _ITEM.match(following)
        if following[0].islower() or _dangles(line)
    ]
    return median(wrapped) if wrapped else None


def _dangles(line: str) -> bool:
    last = line.rpartition(" ")[2]
    letters = last.lower().removesuffix(".")
    return last in PROCLITICS or (
        last[-1:] == "." and (letters in TITLES or letters in LEADING_ABBREVIATIONS)
    )


def _breaks(line: str, following: str, width: float | None, is_first: bool) -> bool:
    if _HEADING.match(line) or _HEADING.match(following):
        return True
    is_closed = bool(_CLOSING.search(line[-16:]))
    dangles = _dangles(line) or line.endswith((",", "\xad")) or (line[-1] == "-" and line[-2:-1].isalpha())
    if _ITEM.match(following):
        return is_closed or not following[0].isalnum() or not (dangles or width) or bool(_ITEM.match(line))
    if dash := _DASH.match(following):  # A wrapped line may start with the dash of *—dijo Ana*.
        is_list = bool(_DASH.match(line)) and dash[0] == "- " and not width
        return bool(_OPENING.match(following, dash.end())) or line.endswith(":") or is_list
    if dangles or not _OPENING.match(following):
        return False
    if _TURN.match(following) and (is_closed or _TURN.match(line)):
        return True
    if width is None:
        return is_closed or (is_first and len(line) <= _LONGEST_HEADING)
    return (is_closed or is_first) and len(line) + len(following.partition(" ")[0]) < _SHORT * width
