"""Hill climbing over the order and the subset of one pipeline's rules."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from anaphora_core.evaluation.cases import MOST_CANDIDATES, Case
from anaphora_core.model.candidate import Rule
from anaphora_core.strategies.pipeline import Pipeline

_WIDTH = MOST_CANDIDATES + 1


def _side_by_side(masks: Iterable[int]) -> int:
    return int("0" + "".join([f"{mask:0{_WIDTH}b}" for mask in masks]), 2)


class Trials:
    """Counts how many cases a pipeline solves, when a tie goes to the nearest candidate.

    The search tries some 100,000 orders. To make that quick, the masks of all the cases lie side by side
    in one integer, each under a spare bit, so that a few operations apply a rule to every case at once.
    """

    def __init__(self, cases: Iterable[Case], rules: Sequence[Rule]) -> None:
        solvable = [case for case in cases if case.right]
        self.candidates = _side_by_side(case.candidates for case in solvable)
        self.right = _side_by_side(case.right for case in solvable)
        self.satisfied = {
            rule: _side_by_side(case.satisfied[index] for case in solvable)
            for index, rule in enumerate(rules)
        }
        self._lowest = _side_by_side(1 for _ in solvable)
        self._spare = self._lowest << MOST_CANDIDATES

    def allowed(self, constraints: Iterable[Rule]) -> int:
        left = self.candidates
        for rule in constraints:
            left &= self.satisfied[rule]
        return left

    def prefer(self, left: int, rule: Rule) -> int:
        kept = left & self.satisfied[rule]
        # Subtracting 1 borrows the spare bit only of a case that has nobody left.
        emptied = self._spare ^ (((kept | self._spare) - self._lowest) & self._spare)
        return kept | (left & (emptied - (emptied >> MOST_CANDIDATES)))

    def solved_from(self, left: int, preferences: Iterable[Rule]) -> int:
        for rule in preferences:
            left = self.prefer(left, rule)
        nearest = left ^ (left & ((left | self._spare) - self._lowest))
        return (nearest & self.right).bit_count()

    def solved(self, pipeline: Pipeline) -> int:
        return self.solved_from(self.allowed(pipeline.constraints), pipeline.preferences)


def _placings(trials: Trials, pipeline: Pipeline, rule: Rule) -> Iterator[tuple[int, tuple[Rule, ...]]]:
    """The orders with this preference left out, and at each place, with the cases that each solves."""
    others = tuple([other for other in pipeline.preferences if other is not rule])
    left = trials.allowed(pipeline.constraints)
    yield trials.solved_from(left, others), others
    for place in range(len(others) + 1):
        yield trials.solved_from(left, (rule, *others[place:])), (*others[:place], rule, *others[place:])
        if place < len(others):
            left = trials.prefer(left, others[place])


def merit(trials: Trials, pipeline: Pipeline, price: float) -> float:
    return trials.solved(pipeline) - price * len(pipeline.preferences)


def improve(trials: Trials, start: Pipeline, pool: Sequence[Rule], price: float) -> Pipeline:
    """Make the best single change until none helps: add, move or drop a preference, or drop a constraint.

    A change must solve more than `price` cases, and a preference stays only while it solves as many.
    That keeps the few cases of a rare kind from being learnt by heart.
    """
    best = start
    while True:
        least = merit(trials, best, price)
        changes = [
            (solved - price * len(order), evolve(best, preferences=order))
            for rule in dict.fromkeys((*best.preferences, *pool))
            for solved, order in [max(_placings(trials, best, rule), key=lambda p: p[0] - price * len(p[1]))]
            if len(order) != len(best.preferences) or solved - price * len(order) > least + price / 2
        ]
        for constraint in best.constraints:
            looser = evolve(best, constraints=tuple(r for r in best.constraints if r is not constraint))
            changes.append((merit(trials, looser, price) - price, looser))
        value, changed = max(changes, key=lambda change: change[0], default=(least, best))
        if value <= least:
            return best
        best = changed
