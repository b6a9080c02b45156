"""Who is a candidate of `ranked`, before any weight is asked."""

import pytest

from anaphora_core.strategies.ranked.offers import offer
from core.rules.notation import Case
from core.rules.staging import read_up_to_anaphor


def offered(text: str) -> list[str]:
    return [candidate.entity.name for candidate in offer(*read_up_to_anaphor(Case(text, True)))]


def test_each_entity_is_offered_once_at_its_nearest_mention() -> None:
    found = offer(
        *read_up_to_anaphor(Case("Ana llamó a Eva. Ana abrió la puerta y la cerró. Ø Entró.", True))
    )
    assert [(c.entity.name, c.phrase.category, c.antecedent.mention.sentence) for c in found] == [
        ("Eva", "clitic", 0),
        ("Ana", "omitted", 1),
        ("la puerta", "common", 1),
    ]


@pytest.mark.parametrize(
    ("distance", "names"),
    [
        (1, ["la tarde", "Eva", "Ana"]),
        (2, ["Eva", "Ana"]),
        (4, ["Eva", "Ana"]),
        (5, ["Ana"]),
        (10, ["Ana"]),
        (11, []),
    ],
)
def test_the_further_back_the_more_prominent_a_candidate_must_be(distance: int, names: list[str]) -> None:
    assert offered("Ana llamó a Eva por la tarde. " + "Llovía. " * (distance - 1) + "Ø Entró.") == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Llegó la gente. Ø Traían flores.", ["la gente"]),
        ("Llegó la gente. Llovía. Ø Traían flores.", []),
        ("Compré los libros. Ø Entró.", []),
        ("Llegó la víctima. Él estaba serio.", ["la víctima"]),
        ("Ana abrió la puerta. Él estaba serio.", []),
    ],
)
def test_agreement_is_a_coarse_sieve(text: str, names: list[str]) -> None:
    assert offered(text) == names


def test_a_later_subject_is_offered_last_and_only_the_first_sentence_looks_further() -> None:
    assert offered("Eva baila. Cuando Ø llegó, Ana sonrió. Llegó Luis.") == ["Eva", "Ana"]
    assert offered("Ø Entró. Eva baila. Llegó Luis. Ana canta.") == ["Eva", "Luis"]


def test_a_clitic_is_not_offered_its_subject_nor_a_possessive_what_it_owns() -> None:
    assert offered("Eva trajo una carta. Luis la leyó.") == ["una carta", "Eva"]
    assert offered("Ana llegó. Su hermano llegó.") == ["Ana"]


def test_the_first_person_is_a_named_entity_only_in_reported_speech() -> None:
    assert offered("Ana llegó. Ø Llegué.") == []
    assert offered("Ana llegó. Yo llegué y Ø entré.") == ["Yo"]
    assert offered("Ana llegó. «Ø Estaba cansada», dijo Ana.") == ["Ana"]
