"""Fitting the confidence on documents that the weights have not seen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import get_args

import numpy as np
from attrs import evolve
from scipy import optimize

from anaphora_adapters.training.boosting import Floats
from anaphora_adapters.training.samples import Sample
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.evaluation.misses import answer_of
from anaphora_core.model.resolution import Resolution, Resolved, Step, Weight
from anaphora_core.model.turns import Cue
from anaphora_core.scoring.weighing import log_odds, softmax
from anaphora_core.spanish.pronouns import SPEAKER_PRONOUNS
from anaphora_core.strategies.ranked.model import RankedModel
from anaphora_core.strategies.ranked.reading import DOUBLING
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


def _answers(model: RankedModel, samples: Sequence[Sample]) -> Iterator[tuple[Resolution, bool, AnswerKey]]:
    """Each answer that gold can judge, and whether it is right."""
    strategies = {lexicon: RankedStrategy("", model, lexicon) for lexicon in {s.lexicon for s in samples}}
    for sample in samples:
        key = sample.key
        for resolution in strategies[sample.lexicon].resolve(key.document):
            anaphor, outcome, answer = resolution.anaphor, resolution.outcome, answer_of(resolution)
            is_split = isinstance(outcome, Resolved) and outcome.split_with
            # That a subject is omitted at all has a chance of its own, by which the confidence is multiplied.
            is_real = not anaphor.is_omitted or key.has_omitted_subject(anaphor)
            if answer and resolution.steps and is_real and not is_split and key.is_scored(anaphor):
                wanted = key.entity_of(anaphor)
                yield resolution, wanted is not None and key.entity_of(answer) == wanted, key


def _chance(step: Step) -> float:
    chances = softmax([score.value for score in step.scores])
    return next(c for c, score in zip(chances, step.scores, strict=True) if score.candidate in step.kept)


def calibrate(model: RankedModel, held_out: Sequence[Sample]) -> RankedModel:
    odds, right, reflexives = [], [], []
    for resolution, is_right, key in _answers(model, held_out):
        ranking = next((step for step in resolution.steps if step.rule == "weighted_preferences"), None)
        if resolution.kind == "reflexive":
            reflexives += [is_right] if key.entity_of(resolution.anaphor) else []
        elif ranking and resolution.kind != "participant":
            odds.append(log_odds(_chance(ranking)))
            right.append(is_right)
    slope, intercept = _fit_line(odds, right)
    reflexive = round((sum(reflexives) + 9) / (len(reflexives) + 10), 3)
    return evolve(model, slope=slope, intercept=intercept, reflexive_confidence=reflexive)


def fit_rule_confidences(model: RankedModel, samples: Sequence[Sample]) -> tuple[Weight, ...]:
    """How often each rule that finds a speaker, a hearer or a doubled phrase is right."""
    spoken = [s for s in samples if s.key.annotation.is_sparse and any(any(p.quotations) for p in s.parses)]
    verdicts: dict[str, list[bool]] = defaultdict(list)
    for resolution, is_right, _ in _answers(model, spoken):
        rule = resolution.steps[1].rule
        # Labels pass over *me*, *te*, *mi* and *tu*.
        is_labelled = resolution.anaphor.is_omitted or resolution.anaphor.text.lower() in SPEAKER_PRONOUNS
        if rule == DOUBLING or (rule in get_args(Cue) and is_labelled):
            verdicts[rule].append(is_right)
    return tuple(
        Weight((rule,), round((sum(own) + 1) / (len(own) + 2), 2)) for rule, own in sorted(verdicts.items())
    )
