import gzip
import json
from pathlib import Path
from typing import get_args

import pytest

from anaphora_adapters.lexicon import FORMAT, LEXICON_PATH, load_lexicon, read_lexicon
from anaphora_core.model.lexicon import SemanticType, unaccented


@pytest.mark.parametrize(
    ("kind", "lemmas"),
    [
        ("person", "presidente portavoz juez jugador fuente paciente abogado novelista"),
        ("person", "presidenta ministra niña jueza alcaldesa escritora campeona"),
        ("company", "gobierno equipo partido empresa banco ministerio sindicato comité"),
        ("time", "año semana siglo martes"),
        ("quantity", "millón kilómetro euro"),
        ("address", "calle país ciudad edificio"),
        ("communication", "informe ley acuerdo novela"),
        ("abstract", "cosa serie sistema libertad"),
        ("event", "guerra accidente gol"),
        ("thing", "puerta coche mesa"),
        ("animal", "perro caballo"),
    ],
)
def test_the_usual_sense_comes_first(kind: SemanticType, lemmas: str) -> None:
    nouns = load_lexicon().nouns
    assert {lemma: nouns[lemma][0] for lemma in lemmas.split()} == dict.fromkeys(lemmas.split(), kind)


def test_a_word_that_looks_like_a_feminine_keeps_its_own_sense_first() -> None:
    assert load_lexicon().nouns["política"] == ("abstract", "person")


def test_every_type_is_known_and_listed_once() -> None:
    lexicon = load_lexicon()
    assert {kind for kinds in lexicon.nouns.values() for kind in kinds} == set(get_args(SemanticType))
    assert all(0 < len(kinds) == len(set(kinds)) for kinds in lexicon.nouns.values())
    assert set(lexicon.names.values()) == {"address", "company", "time"}


def test_names_are_places_and_organisations_but_not_people() -> None:
    names = load_lexicon().names
    assert names["estados unidos"] == names["rusia"] == names["corea de el sur"] == "address"
    assert names["onu"] == names["real madrid"] == names["ministerio de el interior"] == "company"
    assert not {"aznar", "clinton", "lincoln", "victoria", "de"} & names.keys()


def test_names_are_keyed_without_article_or_contraction() -> None:
    for name in load_lexicon().names:
        words = name.split(" ")
        assert name == name.lower() and all(words)
        assert words[0] not in ("el", "la", "los", "las")
        assert not {"del", "al"} & set(words[:-1])


def test_first_names_have_one_clear_gender() -> None:
    first_names = load_lexicon().first_names
    assert first_names["jose maria"] == first_names[unaccented("iñaki")] == "masculine"
    assert first_names["maria jose"] == first_names["pilar"] == "feminine"
    assert "cruz" not in first_names
    assert all(name == unaccented(name).lower() for name in first_names)


def test_collectives_are_bodies_of_people() -> None:
    collectives = load_lexicon().collectives
    assert {"gente", "equipo", "familia", "multitud"} <= collectives
    assert not {"serie", "sistema", "presidente"} & collectives


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("coche", {"vehículo", "automóvil"}),
        ("españa", {"país"}),
        ("génova", {"ciudad"}),
        ("juez", {"magistrado"}),
        ("jueza", {"magistrada"}),
        ("empresa", {"compañía", "firma"}),
    ],
)
def test_broader_nouns_name_a_word_again(word: str, expected: set[str]) -> None:
    assert expected <= set(load_lexicon().broader[word])


def test_broader_nouns_are_few_and_never_the_word_itself() -> None:
    for word, nouns in load_lexicon().broader.items():
        assert 0 < len(nouns) <= 10 and word not in nouns


def test_the_lexicon_is_read_once() -> None:
    assert load_lexicon() is load_lexicon()


def test_the_file_is_small_and_carries_its_credit() -> None:
    packed = LEXICON_PATH.read_bytes()
    assert len(packed) < 1_000_000
    credit = json.loads(gzip.decompress(packed))["credit"]
    assert all(source in credit for source in ("WordNet", "Multilingual Central", "Estadística", "AnCora"))


def test_another_format_is_refused(tmp_path: Path) -> None:
    path = tmp_path / "lexicon.json.gz"
    path.write_bytes(gzip.compress(json.dumps({"format": FORMAT + 1}).encode()))
    with pytest.raises(ValueError, match=f"format {FORMAT + 1}"):
        read_lexicon(path)
