"""The order of training: usage, detection, links, screening, preferences, confidence."""

from collections.abc import Callable, Sequence

from attrs import evolve

from anaphora_adapters.training.boosting import Growth, fit
from anaphora_adapters.training.calibration import calibrate, fit_rule_confidences
from anaphora_adapters.training.cases import (
    detection_choices,
    link_choices,
    participant_choices,
    preference_choices,
)
from anaphora_adapters.training.samples import Forms, Sample, make_forms
from anaphora_core.detection.cues import is_finite
from anaphora_core.evaluation.gold import Gold
from anaphora_core.evaluation.tuning import NothingToLearnError
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Weight
from anaphora_core.rules.registry import CANDIDATE_RULES, SCREENING_RULES
from anaphora_core.scoring.weighing import NO_ANTECEDENT, NOT
from anaphora_core.strategies.ranked.model import RankedModel
from anaphora_core.strategies.ranked.strategy import RankedStrategy

_HELD_OUT = 8
_SHORTLIST = 5
# An answer that is wrong three times in four does more harm than none.
ANSWER_ABOVE = 0.25
DETECTION = Growth(trees=400, forks=11, rate=0.2)
PARTICIPANTS = Growth(trees=60, forks=5, rate=0.3)
LINKS = Growth(trees=200, forks=11, rate=0.4)
SCREENING = Growth(trees=120, forks=9, rate=0.4)
# Too small to learn the corpus by heart, so it errs on it much as the final model will on new text.
GUIDE = Growth(trees=150, forks=11, rate=0.4)
PREFERENCES = Growth(trees=1100, forks=13, rate=0.15)


def samples_of(documents: Sequence[Forms]) -> list[Sample]:
    return [sample for forms in documents for sample in forms.all]


def _without_bias(weights: Sequence[Weight], bias: str) -> tuple[Weight, ...]:
    """A cue that always holds would take a share of every conjunction in an explanation."""
    return tuple(
        Weight(tuple(name for name in weight.rules if name != bias), weight.value)
        if any(name != bias and not name.startswith(NOT) for name in weight.rules)
        else weight
        for weight in weights
        if NOT + bias not in weight.rules
    )


def fit_guide(documents: Sequence[Forms], progress: Callable[[str], None]) -> RankedModel:
    """Every part but the final preferences, in whose place stand rough ones."""
    progress("fitting the detection of omitted subjects")
    detection = _without_bias(fit(detection_choices(samples_of(documents)), DETECTION), is_finite.__name__)
    progress("fitting the links between noun phrases")
    mixed = [forms.tags if at % 4 == 1 else forms.clean for at, forms in enumerate(documents)]
    participants = _without_bias(
        fit(participant_choices([forms.clean for forms in documents]), PARTICIPANTS), is_finite.__name__
    )
    model = RankedModel(
        detection,
        fit(link_choices(mixed), LINKS),
        shortlist=_SHORTLIST,
        participants=participants,
    )
    progress("fitting the screening of candidates")
    choices = preference_choices(mixed, model)
    screening = fit(choices.without(set(CANDIDATE_RULES) - set(SCREENING_RULES)), SCREENING)
    # The shortlist never holds the option of no antecedent.
    screening = tuple(weight for weight in screening if NO_ANTECEDENT not in weight.rules)
    preferences = fit(choices, GUIDE)
    if not (detection and preferences):
        raise NothingToLearnError(
            "too few omitted subjects and linked pronouns to fit weights; try --strategy tuned"
        )
    return evolve(model, screening=screening, preferences=preferences)


def train_ranked(golds: Sequence[Gold], lexicon: Lexicon, progress: Callable[[str], None]) -> RankedStrategy:
    """Fit every part of `ranked`. The same corpus gives the same model."""
    progress("counting how verbs and nouns are used")
    documents, counted = make_forms(golds, lexicon)
    guide = fit_guide(documents, progress)
    progress("fitting the preferences")
    held_out = samples_of(documents[_HELD_OUT - 1 :: _HELD_OUT])
    rest = samples_of([forms for at, forms in enumerate(documents) if (at + 1) % _HELD_OUT])
    choices = preference_choices(rest, guide)
    model = evolve(guide, preferences=fit(choices, PREFERENCES))
    progress(f"calibrating the confidence on {len(documents) // _HELD_OUT} held-out documents")
    if not held_out:
        progress(f"warning: with fewer than {_HELD_OUT} documents, the confidence is not calibrated")
    model = calibrate(model, held_out)
    # The guide has not learnt the corpus by heart, so all of it can serve for these few figures.
    voices = fit_rule_confidences(guide, [forms.clean for forms in documents])
    model = evolve(model, voices=voices, answer_above=ANSWER_ABOVE if held_out else 0.0)
    progress("refitting the preferences on every document")
    choices = choices.joined(preference_choices(held_out, guide))
    return RankedStrategy("ranked", evolve(model, preferences=fit(choices, PREFERENCES)), counted)
