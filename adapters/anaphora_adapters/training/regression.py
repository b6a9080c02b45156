"""Weights for collocations, which are too many and too rare for trees."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy import optimize, sparse

from anaphora_adapters.training.boosting import Choices, Floats, chances, stepped
from anaphora_core.model.resolution import Weight
from anaphora_core.scoring.weighing import Weighing

_LEAST_COUNT = 3
_SMALLEST = 0.1


def fit_collocations(choices: Choices, weights: Sequence[Weight], pull: float) -> dict[str, float]:
    """What each collocation adds to these weights of rules. It is pulled towards zero."""
    counts = Counter(chain.from_iterable(choices.collocations))
    names = sorted(name for name, count in counts.items() if count >= _LEAST_COUNT)
    if not names:
        return {}
    table, scores = _table(choices, names), np.zeros(len(choices.right))
    if weights:
        scores += Weighing(weights, choices.names).totals([row.tobytes() for row in choices.table])
    values = _descend(table, choices, scores, pull)
    kept = np.flatnonzero(abs(values) >= _SMALLEST)
    values = _descend(table[:, kept], choices, scores, pull) if len(kept) else values[kept]
    rounded = map(stepped, values.tolist())
    return {names[at]: value for at, value in zip(kept, rounded, strict=True) if value}


def _table(choices: Choices, names: list[str]) -> "sparse.csr_array[np.float64]":
    column = {name: at for at, name in enumerate(names)}
    rows = [[column[name] for name in row if name in column] for row in choices.collocations]
    columns, starts = np.fromiter(chain.from_iterable(rows), np.int32), np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.ones(len(columns)), columns, starts), (len(rows), len(names)))


def _descend(table: "sparse.csr_array[np.float64]", choices: Choices, scores: Floats, pull: float) -> Floats:
    # In these units a rare collocation converges as soon as a common one.
    unit = 1 / np.sqrt(table.sum(0) / 10 + pull)

    def cost(point: Floats) -> tuple[float, Floats]:
        values = point * unit
        chance, target = chances(scores + table @ values, choices)
        surprise = -np.log(np.add.reduceat(chance * choices.right, choices.starts) + 1e-300).sum()
        slope = (chance - target) @ table + pull * values
        return surprise + pull / 2 * values @ values, slope * unit

    found = optimize.minimize(cost, np.zeros(len(unit)), jac=True, method="L-BFGS-B", options={"maxiter": 40})
    return np.asarray(found.x * unit)
