"""Sharing a score out among the rules that hold, so that it can be read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress
from math import comb
from typing import overload

from anaphora_core.model.resolution import Weight
from anaphora_core.scoring.weighing import NO_ANTECEDENT, NOT, Weighing

COLLOCATIONS = "collocations"
"""The one term for all that the very words add."""


def _by_rule(weighing: Weighing, row: bytes, shared: bytes, collocations: float) -> tuple[Weight, ...]:
    """Each rule's Shapley value: what it adds on average, over every order in which the rules might be told.

    The rules of a conjunction share its weight evenly, and one that voids a conjunction is charged for it.
    """
    holding = set(compress(weighing.names, row))
    shares: dict[tuple[str, ...], float] = defaultdict(float)
    shares[COLLOCATIONS,] = collocations
    for weight, needed, forbidden in weighing.within_reach(row, shared):
        voiding = [name for name in forbidden if name in holding]
        if not needed:
            shares[weight.rules] += 0 if voiding else weight.value
        elif needed == [NO_ANTECEDENT]:
            # That there is no antecedent says little without the rule that suggests it.
            hints = [name for name in weight.rules if name != NO_ANTECEDENT and not name.startswith(NOT)]
            shares[NO_ANTECEDENT, *hints[:1]] += weight.value
        else:
            share = weight.value / comb(len(needed) + len(voiding), len(voiding))
            for name in needed:
                shares[name,] += share / len(needed)
            for name in voiding:
                shares[name,] -= share / len(voiding)
    ranked = sorted(shares.items(), key=lambda item: (-round(abs(item[1]), 3), item[0]))
    return tuple([Weight(rules, value) for rules, total in ranked if (value := round(total, 3))])


class Terms(Sequence[Weight]):
    """The terms of one score. It keeps which rules held, and adds up their weights only for who asks."""

    __slots__ = ("_collocations", "_row", "_shared", "_terms", "_weighing")

    def __init__(
        self, weighing: Weighing, row: bytes, shared: bytes = b"", collocations: float = 0.0
    ) -> None:
        self._weighing, self._row, self._shared, self._collocations = weighing, row, shared, collocations
        self._terms: tuple[Weight, ...] | None = None

    def _all(self) -> tuple[Weight, ...]:
        if self._terms is None:
            self._terms = _by_rule(self._weighing, self._row, self._shared, self._collocations)
        return self._terms

    def lead_over(self, rival: "Terms") -> list[tuple[str, bool, float]]:
        """The gap between two scores of one step, shared among the rules that hold of just one of the two.

        Each rule comes with whether it holds of this one. A conjunction that only one of them meets is
        credited evenly to the rules on which the other fails it.
        """
        weighing = self._weighing
        ours, theirs = (set(compress(weighing.names, terms._row)) for terms in (self, rival))
        leads: dict[str, float] = defaultdict(float)
        for sign, row, own, other in ((1, self._row, ours, theirs), (-1, rival._row, theirs, ours)):
            for weight, needed, forbidden in weighing.within_reach(row, self._shared):
                if own.isdisjoint(forbidden):
                    failed = [n for n in needed if n not in other] + [n for n in forbidden if n in other]
                    for name in failed:
                        leads[name] += sign * weight.value / len(failed)
        found = [(name, name in ours, lead) for name, lead in leads.items()]
        worth = self._collocations - rival._collocations
        return [*found, (COLLOCATIONS, worth > 0, worth)] if worth else found

    @overload
    def __getitem__(self, index: int) -> Weight: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Weight]: ...
    def __getitem__(self, index: int | slice) -> Weight | Sequence[Weight]:
        return self._all()[index]

    def __len__(self) -> int:
        return len(self._all())

    def __iter__(self) -> Iterator[Weight]:
        return iter(self._all())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | Terms) and self._all() == tuple(other)

    def __hash__(self) -> int:
        return hash(self._all())

    def __repr__(self) -> str:
        return repr(self._all())

    def __reduce__(self) -> tuple[type[tuple[Weight, ...]], tuple[tuple[Weight, ...]]]:
        """A pickled result does not carry the model along."""
        return tuple, (self._all(),)
