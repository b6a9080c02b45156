"""The order of training: usage, detection, links, preferences, confidence."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from attrs import evolve

from anaphora_adapters.training.cases import Sample, detection_choices, link_choices, preference_choices
from anaphora_adapters.training.counting import Observation, observe, usage_of
from anaphora_adapters.training.damage import with_damaged_trees, without_trees
from anaphora_adapters.training.softmax import Growth, fit, fit_line
from anaphora_core.evaluation.gold import Gold
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Resolved
from anaphora_core.model.text import Document
from anaphora_core.strategies.ranked.strategy import RankedModel, RankedStrategy
from anaphora_core.strategies.ranked.weighing import log_odds
from anaphora_core.syntax import analyse

_FOLDS = 10
_HELD_OUT = 8
DETECTION = Growth(rounds=5, per_round=40, penalty=6.0)
LINKS = Growth(rounds=5, per_round=50, penalty=6.0, negations=False)
PREFERENCES = Growth(rounds=6, per_round=80, penalty=20.0)


def make_samples(golds: Sequence[Gold], lexicon: Lexicon) -> tuple[list[list[Sample]], Lexicon]:
    """For each document its clean, damaged and tags-only analyses; and the lexicon with all the usage."""

    def sample(gold: Gold, document: Document, known: Lexicon) -> Sample:
        return Sample(analyse(document, lexicon), AnswerKey(gold, document), known)

    clean = [sample(gold, gold.document, lexicon) for gold in golds]
    folds: list[Counter[Observation]] = [Counter() for _ in range(_FOLDS)]
    for at, first in enumerate(clean):
        folds[at % _FOLDS].update(observe(first.parses, first.key))
    total = sum(folds, Counter())
    others = [evolve(lexicon, usage=usage_of(total - fold)) for fold in folds]
    random = Random(0)
    samples = [
        [
            evolve(first, lexicon=others[at % _FOLDS]),
            sample(gold, with_damaged_trees(gold.document, random), others[at % _FOLDS]),
            sample(gold, without_trees(gold.document), others[at % _FOLDS]),
        ]
        for at, (gold, first) in enumerate(zip(golds, clean, strict=True))
    ]
    return samples, evolve(lexicon, usage=usage_of(total))


def _calibrate(strategy: RankedStrategy, held_out: Sequence[Sample]) -> RankedModel:
    """Fit the confidence on documents that the weights have not seen."""
    odds, right, reflexives = [], [], []
    for sample in held_out:
        key = sample.key
        for resolution in evolve(strategy, lexicon=sample.lexicon).resolve(key.document):
            outcome, wanted = resolution.outcome, key.entity_of(resolution.anaphor)
            if not isinstance(outcome, Resolved) or outcome.confidence is None or outcome.split_with:
                continue
            is_right = wanted is not None and key.entity_of(outcome.antecedent) == wanted
            if resolution.kind == "reflexive":
                reflexives += [is_right] if wanted else []
            else:
                odds.append(log_odds(outcome.confidence))
                right.append(is_right)
    slope, intercept = fit_line(odds, right)
    reflexive = round((sum(reflexives) + 9) / (len(reflexives) + 10), 3)
    return evolve(strategy.model, slope=slope, intercept=intercept, reflexive_confidence=reflexive)


def _mixed(samples: Sequence[Sequence[Sample]]) -> list[Sample]:
    """Each document clean, and in one of its two imperfect forms."""
    return [sample for at, forms in enumerate(samples) for sample in (forms[0], forms[1 + at % 2])]


def train_ranked(golds: Sequence[Gold], lexicon: Lexicon, progress: Callable[[str], None]) -> RankedStrategy:
    """Fit every part of `ranked`. The same corpus gives the same model."""
    progress("counting how verbs and nouns are used")
    samples, counted = make_samples(golds, lexicon)
    progress("fitting the detection of omitted subjects")
    detection = fit(detection_choices([sample for forms in samples for sample in forms]), DETECTION)
    progress("fitting the links between noun phrases")
    links = fit(link_choices(_mixed(samples), None), LINKS)
    strategy = RankedStrategy("ranked", RankedModel(detection=detection, links=links), counted)
    progress("fitting the preferences")
    held_out = samples[_HELD_OUT - 1 :: _HELD_OUT]
    rest = [forms for at, forms in enumerate(samples) if (at + 1) % _HELD_OUT]
    choices = preference_choices(_mixed(rest), strategy)
    preferences = fit(choices, PREFERENCES)
    progress("calibrating the confidence on held-out documents")
    fitted = evolve(strategy, model=evolve(strategy.model, preferences=preferences))
    model = _calibrate(fitted, _mixed(held_out))
    progress("refitting the preferences on every document")
    choices = choices.joined(preference_choices(_mixed(held_out), strategy))
    preferences = fit(choices, evolve(PREFERENCES, rounds=0), preferences)
    return evolve(strategy, model=evolve(model, preferences=preferences))
