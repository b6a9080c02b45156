"""Palomar et al. 2001 as published, and AGIR's variant for omitted subjects."""

from collections.abc import Mapping

from attrs import evolve

from anaphora_core.model.candidate import Rule
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import AnaphorKind
from anaphora_core.rules import binding
from anaphora_core.rules.agreement import AGREEMENT, agrees_in_gender, has_known_gender_of_subject
from anaphora_core.rules.binding import is_doubled_by_clitic
from anaphora_core.rules.distance import in_previous_sentence, in_same_sentence
from anaphora_core.rules.meaning import has_concrete_type, has_personal_type, recurs_with_verb
from anaphora_core.rules.registry.aliases import is_not_embedded, is_not_locative
from anaphora_core.rules.role import (
    is_in_prepositional_phrase,
    is_not_oblique,
    is_on_same_side_of_verb,
    precedes_its_verb,
)
from anaphora_core.rules.topic import (
    answers_another_omitted_subject,
    answers_omitted_subject_in_sentence,
    is_repeated,
)
from anaphora_core.strategies.pipeline import Pipeline, PipelineStrategy

_ACROSS_CLAUSES = (binding.is_not_relative_head, binding.has_not_fallen_in_clause)
_PRONOUN = (*AGREEMENT, *binding.PRONOUN_CONDITIONS, *_ACROSS_CLAUSES)
_NEAR: tuple[Rule, ...] = (in_same_sentence, in_previous_sentence, is_not_embedded)
_IN_PP = (*_NEAR, is_repeated, is_in_prepositional_phrase, is_on_same_side_of_verb)
_NOT_IN_PP = (has_concrete_type, *_NEAR, is_not_oblique, precedes_its_verb)

OMITTED = Pipeline(
    constraints=(*AGREEMENT, binding.is_not_beside_preverbal_pronoun, *_ACROSS_CLAUSES),
    preferences=(
        has_concrete_type,
        in_same_sentence,
        answers_another_omitted_subject,
        in_previous_sentence,
        is_not_embedded,
        is_not_oblique,
        precedes_its_verb,
        is_repeated,
    ),
)

PALOMAR: Mapping[AnaphorKind, Pipeline] = {
    "omitted": OMITTED,
    "clitic": Pipeline(
        constraints=(*AGREEMENT, *binding.CLITIC_CONDITIONS, *_ACROSS_CLAUSES),
        preferences=(is_doubled_by_clitic, has_concrete_type, *_NEAR, is_not_oblique, recurs_with_verb),
    ),
    "reflexive": Pipeline((*AGREEMENT, *binding.REFLEXIVE_CONDITIONS), _NOT_IN_PP),
    "personal_in_pp": Pipeline(_PRONOUN, (has_personal_type, *_IN_PP)),
    "personal": Pipeline(
        _PRONOUN, (has_personal_type, *_NEAR, is_not_oblique, is_not_locative, precedes_its_verb)
    ),
    "demonstrative_in_pp": Pipeline(_PRONOUN, (has_concrete_type, *_IN_PP)),
    "demonstrative": Pipeline(_PRONOUN, _NOT_IN_PP),
}

# AGIR does not give the place of its gender preference. The last four do best on train, by very little;
# this is the earliest of them, and still ahead of word order.
AGIR_GENDER_PLACE = 5


def palomar(lexicon: Lexicon) -> PipelineStrategy:
    """The algorithm of Palomar et al. 2001."""
    return PipelineStrategy("palomar", PALOMAR, lexicon)


def agir(lexicon: Lexicon, gender_place: int = AGIR_GENDER_PLACE) -> PipelineStrategy:
    """The same, but an omitted subject's gender is only a preference, and its third one is narrower."""
    narrower: dict[Rule, Rule] = {answers_another_omitted_subject: answers_omitted_subject_in_sentence}
    omitted = Pipeline(
        constraints=tuple(rule for rule in OMITTED.constraints if rule is not agrees_in_gender),
        preferences=tuple(narrower.get(rule, rule) for rule in OMITTED.preferences),
    )
    loosened = PipelineStrategy("agir", {**PALOMAR, "omitted": omitted}, lexicon)
    strategy = loosened.with_preference(has_known_gender_of_subject, kinds=["omitted"], position=gender_place)
    return evolve(strategy, name="agir")
