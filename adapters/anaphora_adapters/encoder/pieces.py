"""A text as the encoder sees it: word pieces, in windows that overlap by a sentence or two."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from attrs import frozen
from tokenizers import Tokenizer

OPENING, CLOSING = 0, 2
"""The encoder's own marks. In its training, the closing one also ended each paragraph."""

_SIZE = 510
_OVERLAP = 90
# How far a window may pass its even share of the text to end with a sentence.
_SLACK = 30
_PARAGRAPH = re.compile(r"\S(?:.|\n(?![^\S\n]*\n))*")
# Glued to a dash, a word falls into the pieces of the middle of one.
_GLUED = re.compile(r"[—―](?=[\w¿¡])")
_CAPITALS = re.compile(r"\b[A-ZÁÉÍÓÚÜÑ]+(?:[\W\dº]{1,6}[A-ZÁÉÍÓÚÜÑ]+\b){2,}")


@frozen
class Window:
    """A stretch of pieces. Those before `own` are only context, and belong to the window before."""

    first: int
    own: int
    stop: int


@frozen(eq=False)
class Pieces:
    ids: Sequence[int]
    starts: Sequence[int]
    """The offset of each in the text."""
    windows: Sequence[Window]

    def at(self, offset: int) -> int:
        """The piece that holds a character."""
        return max(bisect_right(self.starts, offset) - 1, 0)

    def of(self, window: Window) -> list[int]:
        return [OPENING, *self.ids[window.first : window.stop], CLOSING]


def cut(text: str, tokenizer: Tokenizer) -> Pieces:
    # Words in capitals fall into pieces that the encoder has seldom seen.
    text = _CAPITALS.sub(lambda run: run[0].capitalize(), text)
    ids: list[int] = []
    starts: list[int] = []
    pauses: list[int] = []
    for paragraph in _PARAGRAPH.finditer(text):
        cuts = [mark.end() for mark in _GLUED.finditer(text, *paragraph.span())]
        for first, stop in pairwise([paragraph.start(), *cuts, paragraph.end()]):
            encoded = tokenizer.encode(stretch := text[first:stop], add_special_tokens=False)
            for piece, (start, end) in zip(encoded.ids, encoded.offsets, strict=True):
                ids.append(piece)
                starts.append(first + start)
                if stretch[end - 1 : end + 1] in (". ", "? ", "! ", ".\n"):
                    pauses.append(len(ids))
        ids.append(CLOSING)
        starts.append(paragraph.end())
        pauses.append(len(ids))
    return Pieces(ids[:-1], starts[:-1], list(_windows(len(ids) - 1, pauses)))


def _windows(size: int, pauses: Sequence[int]) -> Iterator[Window]:
    """Windows of about equal length, which open and close with a sentence where they can."""
    first = own = 0
    while own < size:
        stop = size
        if size - first > _SIZE:
            rest = size - first - _OVERLAP
            share = rest // ceil(rest / (_SIZE - _OVERLAP)) + _OVERLAP
            limit = first + min(share + _SLACK, _SIZE)
            pause = pauses[bisect_right(pauses, limit) - 1]
            stop = pause if limit - _OVERLAP < pause <= limit else limit
        yield Window(first, own, stop)
        pause = pauses[bisect_left(pauses, stop - _OVERLAP)]
        first, own = pause if pause < stop else stop - _OVERLAP // 2, stop
