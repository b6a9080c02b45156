"""Both languages say everything, and every rule explains itself."""

import re
from typing import get_args

from attrs import evolve

from anaphora_adapters import load_strategy
from anaphora_adapters.teaching.rulebook import Note, Rulebook
from anaphora_adapters.teaching.wording import load_wording
from anaphora_core import AnaphorKind, Candidate, PipelineStrategy
from anaphora_core.model.lexicon import SemanticType
from anaphora_core.model.resolution import Stage
from anaphora_core.rules.registry import DETECTION_CUES
from anaphora_core.strategies.neural.judge import NEURAL_RULES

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


def test_a_note_is_read_from_the_docstring() -> None:
    assert Rulebook.of(PALOMAR, ENGLISH).note("is_not_own_subject") == Note(
        "Is not the subject of the clitic's clause.", "§3.3, example 24", "Eva le ayuda mucho. (not *Eva*)"
    )
    assert Rulebook.of(PALOMAR, SPANISH).note("is_not_own_subject") == Note(
        "No es el sujeto de la cláusula del clítico.", "§3.3, ejemplo 24", "Eva le ayuda mucho. (no *Eva*)"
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
