"""Counts that add up over documents, and the ratios that are read from them."""

from collections.abc import Iterable, Sequence
from random import Random

from attrs import frozen

RESAMPLES = 1000


@frozen
class Count:
    """How many answers gold has, how many were given, and how many of those are right."""

    gold: int = 0
    given: int = 0
    right: int = 0

    @property
    def success(self) -> float:
        return self.right / (self.gold or 1)

    @property
    def precision(self) -> float:
        return self.right / (self.given or 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.gold + self.given or 1)


def total(counts: Iterable[Count]) -> Count:
    return Count(*map(sum, zip(*[(c.gold, c.given, c.right) for c in counts], strict=True)))


def success_interval(documents: Sequence[Count]) -> tuple[float, float]:
    """The 95% bootstrap interval of success. Whole documents are drawn, since their errors go together."""
    random = Random(0)
    rates = sorted(total(random.choices(documents, k=len(documents))).success for _ in range(RESAMPLES))
    tail = RESAMPLES // 40
    return rates[tail], rates[-tail - 1]
