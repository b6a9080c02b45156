"""The facts that an anaphor's candidates share. The texts are those of `core/rules/sentences.conllu`."""

from collections.abc import Iterable

import pytest

from anaphora_core import Entity
from anaphora_core.discourse.focus import Focus
from core.rules.notation import Case
from core.rules.staging import candidate


def focus(text: str) -> Focus:
    return candidate(Case(text, True), "context").focus


def names(entities: Iterable[Entity | None]) -> list[str | None]:
    return [entity and entity.name for entity in entities]


def test_the_clauses_above_and_before_come_nearest_first() -> None:
    clauses = focus("Eva baila. Ana dijo que el tren ya no estaba cuando Ø llegó.").clauses
    assert [clause.lemma for clause in clauses.governing] == ["estar", "decir"]
    assert [clause.lemma for clause in clauses.earlier] == ["estar", "decir", "bailar"]
    assert names(clauses.higher_subjects) == ["el tren", "Ana"]
    assert names(clauses.main_subjects) == ["Ana", "Eva", None]
    assert names([clauses.previous_subject, clauses.own_subject]) == ["el tren", None]


def test_clauses_are_remembered_for_six_sentences() -> None:
    lemmas = [
        clause.lemma
        for clause in focus("Eva baila. Ana canta. " + "Llovía. " * 4 + "Ø Entró.").clauses.earlier
    ]
    assert lemmas == ["llover"] * 4 + ["cantar"]


def test_a_quotation_has_a_speaker_and_a_hearer() -> None:
    speech = focus("Ana preguntó a Luis: «¿Ø Tienes hambre?».").speech
    assert (speech.quoted_speaker.name, speech.addressee.label) == ("Ana", "Luis")
    outside = focus("Ana dijo que llovía. Eva habló de Ana. Ø Entró.").speech
    assert (outside.quoted_speaker, outside.addressee, outside.last_speaker.name) == (None, None, "Ana")


def test_one_who_speaks_inside_a_quotation_is_not_the_last_speaker() -> None:
    speech = focus("«Ana dice que no vendrá», contó Eva. Ø Entró.").speech
    assert (speech.last_speaker.name, set(names(speech.speakers))) == ("Eva", {"Ana", "Eva"})


def test_salience_weighs_roles_fades_by_sentence_and_halves_inside_a_phrase() -> None:
    attention = focus("La hermana de Eva llamó a Ana. Luis cerró la puerta. Ø Entró.").attention
    weights = {entity.name: weight for entity, weight in attention.salience.items()}
    earlier = {"la hermana": 3 * 0.36, "Ana": 1.5 * 0.36, "Eva": 0.3 * 0.36}
    assert weights == pytest.approx({"Luis": 3 * 0.6, "la puerta": 1.2 * 0.6, **earlier})
    assert names(attention.by_salience) == ["Luis", "la hermana", "la puerta", "Ana", "Eva"]
    assert names(attention.by_recency) == ["la puerta", "Luis", "Ana", "Eva", "la hermana"]
    assert attention.dominant is None


def test_attention_leaves_out_what_disagrees_and_a_clitics_own_subject() -> None:
    attention = focus("Luis cerró la puerta. Ana saludó a los vecinos. Eva la vio y Ø sonrió.").attention
    assert "los vecinos" not in names(attention.by_recency)
    attention = focus("Eva trajo una carta. Ana le pidió ayuda.").attention
    assert names(attention.by_recency) == ["una carta", "Eva"]


def test_suitability_is_the_verbs_share_of_a_kind_over_that_of_all_verbs() -> None:
    found = focus("Ana leyó el informe. Ø Sonrió.")
    suitability = {entity.name: found.selection.suitability(entity) for entity in found.window.values()}
    assert suitability == pytest.approx({"Ana": 0.934 / 0.4, "el informe": 0.003 / 0.1}, abs=0.01)


def test_the_setting_knows_the_anaphors_own_clause() -> None:
    setting = focus("Ana devolvió a Eva su libro.").setting
    assert set(names(setting.clause_entities)) == {"Ana", "Eva", "su libro"}
    assert names(setting.coarguments) == ["Eva", "su libro"]
    assert [phrase.label for phrase in setting.enclosing] == ["su libro"]
    assert (setting.parse.tokens[setting.edge].form, setting.host) == ("Eva", None)
