"""The order of training: usage, detection, links, screening, speakers, preferences, confidence."""

from collections.abc import Callable, Sequence

from attrs import evolve

from anaphora_adapters.training.boosting import Choices, Growth, fit
from anaphora_adapters.training.calibration import calibrate, fit_rule_confidences
from anaphora_adapters.training.cases import (
    detection_choices,
    link_choices,
    participant_choices,
    party_choices,
    preference_choices,
)
from anaphora_adapters.training.folds import is_reserved
from anaphora_adapters.training.regression import fit_collocations
from anaphora_adapters.training.samples import Forms, Sample, make_forms, sample_of
from anaphora_core.detection.cues import is_finite
from anaphora_core.evaluation.gold import Gold
from anaphora_core.evaluation.tuning import NothingToLearnError
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Weight
from anaphora_core.rules.registry import CANDIDATE_RULES, SCREENING_RULES
from anaphora_core.scoring.weighing import NO_ANTECEDENT, NOT
from anaphora_core.strategies.ranked.model import Collocations, RankedModel
from anaphora_core.strategies.ranked.strategy import RankedStrategy

_HELD_OUT = 8
# So many documents can spare some for the calibration alone.
_LARGE = 2000
_SHORTLIST, _RUNNERS_UP, _MARGIN = 3, 5, 2.8
_PULL, _CLAUSE_PULL = 10.0, 4.0
# Fewer would leave most collocations unseen, so the fixed order of the cues stays.
_ENOUGH_SPEAKERS = 500
# An answer that is wrong three times in four does more harm than none.
ANSWER_ABOVE = 0.25
DETECTION = Growth(trees=250, forks=11, rate=0.3)
PARTICIPANTS = Growth(trees=150, forks=7, rate=0.3)
LINKS = Growth(trees=200, forks=11, rate=0.4)
SCREENING = Growth(trees=120, forks=9, rate=0.4)
# Too small to learn the corpus by heart, so it errs on it much as the final model will on new text.
GUIDE = Growth(trees=150, forks=11, rate=0.4)
PREFERENCES = Growth(trees=700, forks=13, rate=0.25)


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


def _over_clauses(choices: Choices, growth: Growth) -> tuple[tuple[Weight, ...], dict[str, float]]:
    weights = _without_bias(fit(choices, growth), is_finite.__name__)
    return weights, fit_collocations(choices, weights, _CLAUSE_PULL)


def fit_guide(documents: Sequence[Forms], progress: Callable[[str], None]) -> RankedModel:
    """Every part but the final preferences, in whose place stand rough ones."""
    progress("fitting the detection of omitted subjects")
    clean = [forms.clean for forms in documents]
    detection, omitting = _over_clauses(detection_choices(samples_of(documents)), DETECTION)
    participants, speaking = _over_clauses(participant_choices(clean), PARTICIPANTS)
    progress("fitting the links between noun phrases")
    mixed = [forms.tags if at % 4 == 1 else forms.clean for at, forms in enumerate(documents)]
    model = RankedModel(
        detection,
        fit(link_choices(mixed), LINKS),
        shortlist=_SHORTLIST,
        runners_up=_RUNNERS_UP,
        margin=_MARGIN,
        participants=participants,
        collocations=Collocations(omitting, speaking),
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
    model = evolve(model, screening=screening, preferences=preferences)
    progress("fitting the parties to dialogue")
    choices = party_choices(clean, model)
    parties = fit_collocations(choices, (), _PULL) if len(choices.sizes) >= _ENOUGH_SPEAKERS else {}
    return evolve(model, collocations=evolve(model.collocations, parties=parties))


def with_preferences(guide: RankedModel, choices: Choices) -> RankedModel:
    weights = fit(choices, PREFERENCES)
    collocations = evolve(guide.collocations, preferences=fit_collocations(choices, weights, _PULL))
    return evolve(guide, preferences=weights, collocations=collocations)


def train_ranked(golds: Sequence[Gold], lexicon: Lexicon, progress: Callable[[str], None]) -> RankedStrategy:
    """Fit every part of `ranked`. The same corpus gives the same model."""
    progress("counting how verbs and nouns are used")
    reserved = [gold for gold in golds if len(golds) >= _LARGE and is_reserved(gold.document.text)]
    learnt = [gold for gold in golds if not (reserved and is_reserved(gold.document.text))]
    documents, counted = make_forms(learnt, lexicon)
    guide = fit_guide(documents, progress)
    # The guide has not learnt the corpus by heart, so all of it can serve for these few figures.
    guide = evolve(guide, voices=fit_rule_confidences(guide, [forms.clean for forms in documents]))
    progress("fitting the preferences")
    model = with_preferences(guide, preference_choices(samples_of(documents), guide))
    if reserved:
        progress(f"calibrating the confidence on {len(reserved)} held-out documents")
        model = calibrate(model, [sample_of(gold, gold.document, counted) for gold in reserved])
    elif held_out := documents[_HELD_OUT - 1 :: _HELD_OUT]:
        progress(f"calibrating the confidence on {len(held_out)} held-out documents")
        rest = samples_of([forms for at, forms in enumerate(documents, 1) if at % _HELD_OUT])
        unseen = calibrate(with_preferences(guide, preference_choices(rest, guide)), samples_of(held_out))
        model = evolve(unseen, preferences=model.preferences, collocations=model.collocations)
    else:
        progress(f"warning: with fewer than {_HELD_OUT} documents, the confidence is not calibrated")
        return RankedStrategy("ranked", model, counted)
    return RankedStrategy("ranked", evolve(model, answer_above=ANSWER_ABOVE), counted)
