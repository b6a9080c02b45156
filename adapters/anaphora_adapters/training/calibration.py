"""Fitting the confidence on documents that the weights have not seen."""

from collections.abc import Sequence

import numpy as np
from attrs import evolve
from scipy import optimize

from anaphora_adapters.training.boosting import Floats
from anaphora_adapters.training.samples import Sample
from anaphora_core.model.resolution import Resolved
from anaphora_core.scoring.weighing import log_odds
from anaphora_core.strategies.ranked.model import RankedModel
from anaphora_core.strategies.ranked.strategy import RankedStrategy


def _fit_line(odds: Sequence[float], right: Sequence[bool]) -> tuple[float, float]:
    """The slope and intercept that best turn these log odds into those of being right (Platt scaling)."""
    values, signs = np.array(odds), np.where(np.array(right, np.bool_), 1.0, -1.0)

    def loss(line: Floats) -> float:
        # With few cases the line stays near the one that changes nothing.
        pull = (line[0] - 1) ** 2 + line[1] ** 2
        return float(np.logaddexp(0, -signs * (line[0] * values + line[1])).sum() + pull)

    slope, intercept = optimize.minimize(loss, np.array([1.0, 0.0])).x
    return round(float(slope), 3), round(float(intercept), 3)


def calibrate(model: RankedModel, held_out: Sequence[Sample]) -> RankedModel:
    odds, right, reflexives = [], [], []
    strategies = {lexicon: RankedStrategy("", model, lexicon) for lexicon in {s.lexicon for s in held_out}}
    for sample in held_out:
        key = sample.key
        for resolution in strategies[sample.lexicon].resolve(key.document):
            outcome, wanted = resolution.outcome, key.entity_of(resolution.anaphor)
            if not isinstance(outcome, Resolved) or outcome.confidence is None or outcome.split_with:
                continue
            if not key.is_scored(resolution.anaphor):
                continue
            is_right = wanted is not None and key.entity_of(outcome.antecedent) == wanted
            if resolution.kind == "reflexive":
                reflexives += [is_right] if wanted else []
            else:
                odds.append(log_odds(outcome.confidence))
                right.append(is_right)
    slope, intercept = _fit_line(odds, right)
    reflexive = round((sum(reflexives) + 9) / (len(reflexives) + 10), 3)
    return evolve(model, slope=slope, intercept=intercept, reflexive_confidence=reflexive)
