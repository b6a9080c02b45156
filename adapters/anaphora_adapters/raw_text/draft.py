"""Text that can be edited without losing the place of any character."""

import re
from collections.abc import Callable, Sequence

from attrs import frozen


@frozen
class Draft:
    text: str
    starts: Sequence[int]
    """Where each character starts in the original."""
    ends: Sequence[int]

    @classmethod
    def of(cls, original: str, start: int, end: int) -> "Draft":
        return cls(original[start:end], range(start, end), range(start + 1, end + 1))

    def replace(self, pattern: re.Pattern[str], new: str | Callable[[str], str]) -> "Draft":
        """Replace each match, or only its groups if it has any. The new text stands for all of the old."""
        pieces: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            for first, stop in match.regs[1:] or match.regs:
                if first < 0:
                    continue
                put = new if isinstance(new, str) else new(self.text[first:stop])
                pieces += (self.text[done:first], put)
                starts += (
                    *self.starts[done:first],
                    *[self.starts[min(first, len(self.text) - 1)]] * len(put),
                )
                ends += (*self.ends[done:first], *[self.ends[stop - 1]] * len(put))
                done = stop
        if not pieces:
            return self
        pieces.append(self.text[done:])
        return Draft("".join(pieces), [*starts, *self.starts[done:]], [*ends, *self.ends[done:]])
