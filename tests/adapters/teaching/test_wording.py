"""Both languages say everything, and every rule explains itself."""

import re
from typing import get_args

from attrs import evolve

from anaphora_adapters import load_strategy
from anaphora_adapters.teaching.rulebook import Note, Rulebook
from anaphora_adapters.teaching.wording import load_wording
from anaphora_core import AnaphorKind, Candidate, PipelineStrategy
from anaphora_core.detection.subjects import NoOmission
from anaphora_core.model.lexicon import SemanticType
from anaphora_core.model.log import Refusal, Veto
from anaphora_core.model.resolution import Stage
from anaphora_core.rules.registry import DETECTION_CUES, THEMES
from anaphora_core.strategies.neural.judge import NEURAL_RULES
from anaphora_core.strategies.pipeline import name_of

ENGLISH, SPANISH = load_wording("en"), load_wording("es")
PALOMAR = load_strategy("palomar")


def test_the_languages_have_the_same_phrases_with_the_same_fields() -> None:
    english, spanish = (
        {key: set(re.findall(r"\{\w+\}", text)) for key, text in wording.phrases.items()}
        for wording in (ENGLISH, SPANISH)
    )
    assert english == spanish


def test_every_kind_stage_and_type_has_a_name() -> None:
    tables = {"kind": AnaphorKind, "stage": Stage, "feature": SemanticType}
    wanted = {f"{table}.{value}" for table, values in tables.items() for value in get_args(values)}
    assert wanted - set(ENGLISH.phrases) == set()


def test_the_spanish_catalogue_has_every_rule_and_no_other() -> None:
    assert set(SPANISH.rules) ^ set(NEURAL_RULES) == set()


def test_the_spanish_catalogue_has_every_cue_and_no_other() -> None:
    assert set(SPANISH.cues) ^ set(DETECTION_CUES) == set()


def test_every_cause_and_theme_has_its_words() -> None:
    wanted = {f"refusal.{cause}" for cause in get_args(Refusal)} | {f"theme.{theme}" for theme in THEMES}
    wanted |= {f"omission.{cause}" for cause in (*get_args(Veto), *get_args(NoOmission))}
    assert wanted - set(ENGLISH.phrases) == set()


def test_the_papers_rules_and_every_negative_one_are_worded_as_reasons() -> None:
    assert isinstance(PALOMAR, PipelineStrategy)
    lists = [(*p.constraints, *p.preferences, *p.tie_breakers) for p in PALOMAR.pipelines.values()]
    wanted = {name_of(rule) for rules in lists for rule in rules}
    ordered = NEURAL_RULES.used_as("pipeline")
    wanted |= {n for n in ordered if re.match("Is not|Does not", NEURAL_RULES.entry(n).description)}
    assert wanted <= set(ENGLISH.reasons) == set(SPANISH.reasons) <= set(NEURAL_RULES)


def test_a_rule_with_no_reason_of_its_own_is_quoted() -> None:
    rulebook = Rulebook.of(PALOMAR, ENGLISH)
    assert rulebook.failure("is_plural") == "it does not meet the rule “Is plural”"
    assert rulebook.failure("not is_plural").startswith("it meets the rule “Is plural”")


def test_no_spanish_phrase_can_say_a_el_or_de_el() -> None:
    before_a_name = re.compile(r"\b(a|de) \{(name|winner|rival|themes|first|second)\}")
    assert [text for text in SPANISH.phrases.values() if before_a_name.search(text)] == []


def test_a_note_is_read_from_the_docstring() -> None:
    assert Rulebook.of(PALOMAR, ENGLISH).note("is_not_own_subject") == Note(
        "Is not the subject of the clitic's clause.",
        "Palomar et al. 2001, §3.3, example 24",
        "Eva le ayuda mucho. (not *Eva*)",
    )
    assert Rulebook.of(PALOMAR, SPANISH).note("is_not_own_subject") == Note(
        "No es el sujeto de la cláusula del clítico.",
        "Palomar et al. 2001, §3.3, ejemplo 24",
        "Eva le ayuda mucho. (no *Eva*)",
    )


def test_a_term_joins_its_rules_and_spells_out_a_negation() -> None:
    term = Rulebook.of(PALOMAR, ENGLISH).term(("in_same_sentence", "not precedes_its_verb"))
    assert term == "Is in the anaphor's sentence & NOT: Comes before its verb"


def test_a_users_rule_speaks_for_itself_even_under_one_of_our_names() -> None:
    def is_subject(candidate: Candidate) -> bool:
        """Is the topic (or near it)."""
        return candidate.phrase.role == "subject"

    def undocumented(candidate: Candidate) -> bool:
        return candidate.phrase.depth == 0

    assert isinstance(PALOMAR, PipelineStrategy)
    rulebook = Rulebook.of(PALOMAR.with_preference(is_subject).with_preference(undocumented), SPANISH)
    assert rulebook.note("is_subject") == Note("Is the topic (or near it).")
    assert rulebook.note("undocumented") == Note("undocumented")


def test_a_shipped_rule_without_a_translation_is_shown_in_english() -> None:
    rulebook = Rulebook.of(PALOMAR, evolve(SPANISH, rules={}, cues={}))
    assert rulebook.note("agrees_in_gender").description == "Agrees in gender."
    assert rulebook.cues.note("has_se").description == "The verb has *se*."
