"""Adding up the weights of rules and of their conjunctions."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import Generic, TypeVar

from attrs import field, frozen

from anaphora_core.model.resolution import Weight

T = TypeVar("T")

NO_ANTECEDENT = "no_antecedent"
"""True only of the option that stands beside the candidates."""
NOT = "not "
LONGEST_CONJUNCTION = 4


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def softmax(values: Sequence[float]) -> list[float]:
    top = max(values)
    powers = [math.exp(value - top) for value in values]
    total = sum(powers)
    return [power / total for power in powers]


@frozen(eq=False, repr=False)
class Weighing(Generic[T]):
    """Weights over named predicates."""

    weights: tuple[Weight, ...]
    rules: Mapping[str, Callable[[T], bool]]
    shared_rules: Mapping[str, Callable[[T], bool]] = field(factory=dict)
    """Predicates that are equally true of all the items weighed together, and of the extra option."""

    @cached_property
    def _used(self) -> tuple[list[str], list[str]]:
        names = {name.removeprefix(NOT) for weight in self.weights for name in weight.rules}
        return [n for n in self.rules if n in names], [n for n in self.shared_rules if n in names]

    @cached_property
    def _terms(self) -> list[tuple[int, ...]]:
        """Each weight's columns, padded with the column that is always true."""
        names = [*self._used[0], *self._used[1], NO_ANTECEDENT]
        column = {name: at for at, name in enumerate([*names, *(NOT + name for name in names)])}
        padding = (len(column),) * LONGEST_CONJUNCTION
        return [(*(column[name] for name in w.rules), *padding)[:LONGEST_CONJUNCTION] for w in self.weights]

    @cached_property
    def _values(self) -> list[float]:
        return [weight.value for weight in self.weights]

    def weigh(self, items: Sequence[T]) -> list[tuple[float, tuple[Weight, ...]]]:
        """The total and the terms of each item, and last those of the no-antecedent option."""
        # A column is an integer with one byte for each item, so one `&` tests a conjunction on them all.
        size = len(items) + 1
        everyone = int.from_bytes(b"\1" * size)
        own, shared = self._used
        rules, shared_rules = self.rules, self.shared_rules
        columns = [int.from_bytes(bytes(map(rules[name], items))) << 8 for name in own]
        columns += [everyone if shared_rules[name](items[0]) else 0 for name in shared]
        columns.append(1)
        columns += [everyone ^ column for column in columns]
        columns.append(everyone)
        masks = [
            first & columns[b] & columns[c] & columns[d] if (first := columns[a]) else 0
            for a, b, c, d in self._terms
        ]
        weights, values = list(compress(self.weights, masks)), list(compress(self._values, masks))
        table = b"".join([mask.to_bytes(size) for mask in masks if mask])
        rows = [table[item::size] for item in range(size)]
        return [(sum(compress(values, row)), tuple(compress(weights, row))) for row in rows]


@frozen(eq=False, repr=False)
class CueWeighing:
    """Weights over cues that come as a list of the names that hold."""

    weights: tuple[Weight, ...]

    @cached_property
    def _by_first(self) -> Mapping[str, Sequence[tuple[frozenset[str], float]]]:
        index: dict[str, list[tuple[frozenset[str], float]]] = {}
        for weight in self.weights:
            index.setdefault(weight.rules[0], []).append((frozenset(weight.rules), weight.value))
        return index

    def total(self, cues: Sequence[str]) -> float:
        holding, index = frozenset(cues), self._by_first
        return sum([value for cue in cues for needed, value in index.get(cue, ()) if needed <= holding])
