"""Weights for rules and their conjunctions, grown as shallow boosted trees under a softmax over options."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import lightgbm
import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from anaphora_core.model.resolution import Weight
from anaphora_core.scoring.weighing import NOT

Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
_Path = tuple[tuple[int, bool], ...]
"""Columns, each with the truth that it must have."""

_STEP = 0.02


@frozen
class Choices:
    """Training cases: each a run of rows, one for each option, of which one or more are right."""

    names: Sequence[str]
    table: Bools
    """Rows by rules."""
    sizes: NDArray[np.int64]
    right: Bools
    shared: int = 0
    """How many of the last rules are the same for all the options of a case."""
    collocations: Sequence[Sequence[str]] = ()
    """Those of each row."""

    @property
    def starts(self) -> NDArray[np.int64]:
        """The first row of each case."""
        return np.cumsum(self.sizes) - self.sizes

    def without(self, rules: Collection[str]) -> "Choices":
        """The same cases, with these rules true of nothing."""
        return evolve(self, table=self.table & np.array([name not in rules for name in self.names]))


@frozen
class Growth:
    """Each tree adds one conjunction for each of its forks, of at most four rules."""

    trees: int
    forks: int
    rate: float


def stepped(value: float) -> float:
    """A weight as a model stores it."""
    return round(round(value / _STEP) * _STEP, 2)


def chances(scores: Floats, choices: Choices) -> tuple[Floats, Floats]:
    """Each row's chance among all the options of its case, and among the right ones."""
    starts = choices.starts
    powers = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), choices.sizes))
    good = powers * choices.right
    all_sum, good_sum = np.add.reduceat(powers, starts), np.add.reduceat(good, starts) + 1e-300
    return powers / np.repeat(all_sum, choices.sizes), good / np.repeat(good_sum, choices.sizes)


def _all_false(node: Mapping[str, Any]) -> float:
    while "left_child" in node:
        node = node["left_child"]
    return float(node["leaf_value"])


def _forks(node: Mapping[str, Any], path: _Path = ()) -> Iterator[tuple[_Path, float]]:
    """A tree as a sum: at each fork, what it is worth that the rule holds."""
    if "left_child" in node:
        column, no, yes = node["split_feature"], node["left_child"], node["right_child"]
        yield (*path, (column, True)), _all_false(yes) - _all_false(no)
        yield from _forks(no, (*path, (column, False)))
        yield from _forks(yes, (*path, (column, True)))


def _credited(path: _Path, value: float, own: int) -> Iterator[tuple[_Path, float]]:
    """The same sum, in conjunctions that each start with a rule that holds of the option itself."""
    literals = sorted([literal for literal in path if literal[0] < own], key=lambda literal: literal[1])
    # With none, it is the same for every option and changes nothing.
    if literals:
        column, holds = literals[-1]
        rest = tuple([literal for literal in reversed(path) if literal[0] != column])
        yield ((column, True), *rest), value if holds else -value
        if not holds:
            yield from _credited(rest[::-1], value, own)


def fit(choices: Choices, growth: Growth) -> tuple[Weight, ...]:
    """The same choices give the same weights."""
    if not choices.table.any():
        return ()

    # A shared rule gains exactly nothing at a tree's root, and LightGBM would then never try it further down.
    jitter = np.random.default_rng(0).normal(0, 1e-5, len(choices.right))

    def objective(scores: Floats, _: object) -> tuple[Floats, Floats]:
        chance, target = chances(scores, choices)
        return chance - target + jitter, np.maximum(chance * (1 - chance), 1e-6)

    settings = {
        "objective": objective,
        "num_leaves": growth.forks + 1,
        "max_depth": 4,
        "learning_rate": growth.rate,
        "feature_fraction_bynode": 0.25,
        "min_sum_hessian_in_leaf": 2,
        "lambda_l2": 20,
        # Otherwise a corpus too small for any fork is an error, not an empty model.
        "feature_pre_filter": False,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbose": -1,
    }
    data = lightgbm.Dataset(choices.table.astype(np.float32), choices.right)
    trees = lightgbm.train(settings, data, growth.trees).dump_model()["tree_info"]
    own = len(choices.names) - choices.shared
    terms: dict[frozenset[tuple[int, bool]], _Path] = {}
    values: dict[_Path, float] = defaultdict(float)
    for tree in trees:
        for fork in _forks(tree["tree_structure"]):
            for path, value in _credited(*fork, own):
                values[terms.setdefault(frozenset(path), path)] += value
    return tuple(
        Weight(tuple(("" if holds else NOT) + choices.names[column] for column, holds in path), rounded)
        for path, value in values.items()
        if (rounded := stepped(value))
    )
