"""A softmax over options, with conjunctions of predicates added where they explain the most."""

from collections.abc import Sequence

import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from scipy import optimize, sparse

from anaphora_core.model.resolution import Weight
from anaphora_core.strategies.ranked.weighing import LONGEST_CONJUNCTION, NOT

Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
Term = tuple[int, ...]

_NEGLIGIBLE = 0.02
_PER_BASE = 3
_SAMPLE = 60_000


@frozen
class Choices:
    """Training cases: each a run of rows, one for each option, of which one or more are right."""

    names: Sequence[str]
    table: Bools
    """Rows by predicates."""
    sizes: NDArray[np.int64]
    right: Bools
    shared: int = 0
    """How many of the last predicates are the same for all the options of a case."""

    def joined(self, other: "Choices") -> "Choices":
        table, sizes = np.concatenate([self.table, other.table]), np.concatenate([self.sizes, other.sizes])
        return Choices(self.names, table, sizes, np.concatenate([self.right, other.right]), self.shared)


@frozen
class Growth:
    """How many conjunctions to add, and how hard to pull the weights towards zero."""

    rounds: int
    per_round: int
    penalty: float
    negations: bool = True


def _chances(scores: Floats, choices: Choices) -> tuple[Floats, Floats, float]:
    """Each row's chance among all options and among the right ones, and the loss."""
    starts = np.cumsum(choices.sizes) - choices.sizes
    powers = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), choices.sizes))
    good = powers * choices.right
    all_sum, good_sum = np.add.reduceat(powers, starts), np.add.reduceat(good, starts) + 1e-300
    loss = float(np.log(all_sum).sum() - np.log(good_sum).sum())
    return powers / np.repeat(all_sum, choices.sizes), good / np.repeat(good_sum, choices.sizes), loss


def _holds(literals: Bools, term: Term) -> Bools:
    holds: Bools = np.logical_and.reduce(literals[list(term)])
    return holds


def _matrix(rows: Sequence[NDArray[np.int32]], height: int) -> sparse.csc_array:
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csc_array(
        (np.ones(starts[-1], np.float32), np.concatenate(rows), starts), (height, len(rows))
    )


def _minimise(
    matrix: sparse.csc_array, choices: Choices, start: Floats, penalties: Floats, steps: int
) -> Floats:
    # Rare terms curve the loss less, so scaling by frequency lets the optimiser move them as fast.
    scale = 1 / np.sqrt(penalties + np.diff(matrix.indptr) / choices.sizes.mean() / 10)

    def loss(point: Floats) -> tuple[float, Floats]:
        weights = point * scale
        chance, target, value = _chances((matrix @ weights.astype(np.float32)).astype(np.float64), choices)
        slope = matrix.T @ (chance - target).astype(np.float32) + penalties * weights
        return value + float(penalties @ weights**2) / 2, slope * scale

    found: Floats = optimize.minimize(
        loss, start / scale, jac=True, method="L-BFGS-B", options={"maxiter": steps}
    ).x
    return found * scale


def _promising(
    literals: Bools, terms: Sequence[Term], scores: Floats, choices: Choices, growth: Growth
) -> list[Term]:
    """The terms, each an old one with one more literal, that would lower the loss the most."""
    chance, target, _ = _chances(scores, choices)
    residual, curvature = target - chance, chance * (1 - chance)
    rows = np.argsort(-np.abs(residual), kind="stable")[:_SAMPLE]
    sample = literals[:, rows]
    bases = [term for term in terms if len(term) < LONGEST_CONJUNCTION]
    holds = np.array([_holds(sample, term) for term in bases], np.float32)
    extensions = sample.T.astype(np.float32)
    slope = (holds * residual[rows].astype(np.float32)) @ extensions
    bend = (holds * curvature[rows].astype(np.float32)) @ extensions
    gains = slope**2 / (bend + 4 * growth.penalty)
    # A literal that changes nothing, or a term that is there already, would only split a weight in two.
    seen = {_holds(sample, term).tobytes() for term in terms}
    used = np.zeros(len(bases) + len(literals), int)
    found: list[Term] = []
    for flat in np.argsort(-gains, axis=None, kind="stable")[: 100 * growth.per_round]:
        base, literal = divmod(int(flat), len(literals))
        term = (*bases[base], literal)
        uses = [base, len(bases) + literal]
        if used[base] >= _PER_BASE or used[uses[1]] >= 2 * _PER_BASE or gains[base, literal] < 1:
            continue
        if (pattern := _holds(sample, term).tobytes()) not in seen:
            seen.add(pattern)
            used[uses] += 1
            found.append(term)
        if len(found) == growth.per_round:
            break
    return found


def fit(choices: Choices, growth: Growth, start: Sequence[Weight] = ()) -> tuple[Weight, ...]:
    """Weights for the predicates and their best conjunctions, going on from `start`."""
    if not len(choices.sizes):
        return ()
    names = list(choices.names)
    literals = np.ascontiguousarray(choices.table.T)
    if growth.negations:
        names += [NOT + name for name in names]
        literals = np.concatenate([literals, ~literals])
    own = len(choices.names) - choices.shared
    initial = {(at,): 0.0 for at in range(own)} | {tuple(map(names.index, w.rules)): w.value for w in start}
    terms, weights = list(initial), np.array(list(initial.values()))
    rows: list[NDArray[np.int32]] = []
    for remaining in range(growth.rounds, -1, -1):
        rows += [np.flatnonzero(_holds(literals, term)).astype(np.int32) for term in terms[len(rows) :]]
        matrix = _matrix(rows, len(choices.right))
        penalties = np.array([growth.penalty * (1.0 if len(term) > 1 else 0.25) for term in terms])
        weights = _minimise(matrix, choices, weights, penalties, 25 if remaining else 80)
        if remaining:
            new = _promising(literals, terms, matrix @ weights, choices, growth)
            terms, weights = terms + new, np.concatenate([weights, np.zeros(len(new))])
    # The rarest rule comes first: scoring stops at the first that fails.
    frequency = literals.sum(axis=1)
    return tuple(
        Weight(tuple(names[at] for at in sorted(term, key=lambda at: frequency[at])), round(float(value), 3))
        for term, value in zip(terms, weights, strict=True)
        if abs(value) > _NEGLIGIBLE
    )


def fit_line(odds: Sequence[float], right: Sequence[bool]) -> tuple[float, float]:
    """The slope and intercept that best turn these log odds into those of being right (Platt scaling)."""
    values, signs = np.array(odds), np.where(np.array(right, np.bool_), 1.0, -1.0)

    def loss(line: Floats) -> float:
        # With few cases the line stays near the one that changes nothing.
        pull = (line[0] - 1) ** 2 + line[1] ** 2
        return float(np.logaddexp(0, -signs * (line[0] * values + line[1])).sum() + pull)

    slope, intercept = optimize.minimize(loss, np.array([1.0, 0.0])).x
    return round(float(slope), 3), round(float(intercept), 3)
