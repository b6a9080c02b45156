"""Measuring strategies that were built in Python, which the command line cannot name."""

from collections.abc import Sequence
from html import escape

from attrs import frozen

from anaphora_adapters.reports.printing import percent, table
from anaphora_adapters.reports.runs import read_keys, run
from anaphora_adapters.sources.files import PathName
from anaphora_core import Strategy
from anaphora_core.evaluation.assessment import Assessment
from anaphora_core.evaluation.counts import success_interval
from anaphora_core.model.resolution import PAPER_KINDS

_TITLE = "The paper's seven kinds of anaphor; gained and lost are against the first row"
_HEADER = ("strategy", "right", "success", "95% interval", "gained", "lost")


@frozen
class Standing:
    """How one strategy did on the paper's seven kinds of anaphor."""

    strategy: str
    right: int
    total: int
    interval: tuple[float, float]
    """The 95% bootstrap interval of success, in per cent."""
    gained: int
    """How many it has right that the first strategy has wrong."""
    lost: int

    @property
    def success(self) -> float:
        """In per cent, as `anaphora evaluate` gives it."""
        return percent(self.right / (self.total or 1))


@frozen
class Comparison:
    """`print` and a notebook both show it as a table."""

    standings: tuple[Standing, ...]

    def __str__(self) -> str:
        rows = [
            (s.strategy, f"{s.right}/{s.total}", s.success, "{} to {}".format(*s.interval), s.gained, s.lost)
            for s in self.standings
        ]
        return table(_TITLE, _HEADER, rows).rstrip()

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>"


def compare(gold: PathName, baseline: Strategy, *others: Strategy) -> Comparison:
    """Hide the answers of a CorefUD file, resolve it with each strategy and score the results."""
    strategies = (baseline, *others)
    runs = list(zip(*([run(s, key) for s in strategies] for key in read_keys(gold)), strict=True))
    return Comparison(tuple(_standing(s.name, one, runs[0]) for s, one in zip(strategies, runs, strict=True)))


def _marks(documents: Sequence[Assessment]) -> list[int]:
    """1 or 0 for each anaphor of gold, in an order that is the same for every strategy."""
    verdicts = (verdict for document in documents for verdict, _ in document.verdicts)
    return [verdict.count.right for verdict in verdicts if verdict.count.gold and verdict.kind in PAPER_KINDS]


def _standing(name: str, documents: Sequence[Assessment], baseline: Sequence[Assessment]) -> Standing:
    marks = _marks(documents)
    changes = [ours - theirs for ours, theirs in zip(marks, _marks(baseline), strict=True)]
    low, high = success_interval([document.count(PAPER_KINDS) for document in documents])
    interval = percent(low), percent(high)
    return Standing(name, sum(marks), len(marks), interval, changes.count(1), changes.count(-1))
