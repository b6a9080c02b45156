"""Which entities a phrase is offered, and what an entity learns from its phrases. No weight takes part."""

from collections.abc import Sequence

import pytest

from anaphora_adapters import load_lexicon
from anaphora_core import Entity
from anaphora_core.entities.linker import LinkChooser, link_entities
from anaphora_core.entities.referent import Referent
from anaphora_core.syntax import analyse
from core.tagged import document

RAIN = "Y no llovía/V3s|"


def linked(text: str, choose: LinkChooser = lambda *_: 0) -> list[Entity]:
    return link_entities(analyse(document(text), load_lexicon()), load_lexicon(), choose)


def offered(text: str) -> list[str]:
    """To the last phrase, when nothing is linked."""
    found = {}

    def note(new: Referent, offers: Sequence[Referent], _: object) -> None:
        found[new.lead] = [old.lead.mention.text for old in offers]

    return found.get(linked(text, note)[-1].phrases[0], [])


def test_entities_that_share_a_word_come_first_and_the_latest_leads() -> None:
    text = "Ana Ruiz llegó/V3s|Eva Ruiz llegó/V3s|Luis llegó/V3s|Ruiz cantó/V3s"
    assert offered(text) == ["Eva Ruiz", "Ana Ruiz"]


def test_a_word_offers_only_its_last_three_entities() -> None:
    text = "".join(f"{name} Ruiz llegó/V3s|" for name in ("Ana", "Eva", "Rosa", "Inés"))
    assert offered(text + "Ruiz cantó/V3s") == ["Inés Ruiz", "Rosa Ruiz", "Eva Ruiz"]


@pytest.mark.parametrize(
    ("later", "distance", "offers"),
    [("Ana", 60, ["Ana"]), ("Ana", 61, []), ("La vecina/Nfs", 6, ["Ana"]), ("La vecina/Nfs", 7, [])],
)
def test_a_name_reaches_further_than_a_new_description(later: str, distance: int, offers: list[str]) -> None:
    assert offered(f"Ana llegó/V3s|{RAIN * (distance - 1)}{later} cantó/V3s") == offers


@pytest.mark.parametrize(
    "later", ["Una vecina/Nfs cantó/V3s", "Las vecinas/Nfp cantaron/V3p", "La puerta/Nfs cayó/V3s"]
)
def test_a_new_description_is_definite_and_of_the_same_number_and_kind(later: str) -> None:
    assert offered(f"Ana llegó/V3s|{later}") == []


def test_contrasting_labels_are_not_offered_to_each_other() -> None:
    buttons = "El botón/Nms rojo/Ams cayó/V3s|El botón/Nms {}/Ams cayó/V3s"
    assert (offered(buttons.format("verde")), offered(buttons.format("rojo"))) == ([], ["El botón rojo"])


def test_a_predicate_is_offered_its_subject_first_unless_it_is_denied() -> None:
    assert offered("Ana>4:nsubj es/X3s/ser>4:cop el>4:det problema/Nms") == ["Ana"]
    assert offered("Ana>2:nsubj parece/V3s/parecer el>4:det problema/Nms>2:xcomp") == []
    assert offered("Ana>5:nsubj no>5:advmod es/X3s/ser>5:cop el>5:det problema/Nms") == []


def test_an_entity_takes_its_fullest_name_and_what_its_phrases_agree_on() -> None:
    (entity,) = linked("Ruiz llegó/V3s|Ana Ruiz cantó/V3s|La vecina/Nfs salió/V3s")
    assert (entity.name, entity.gender, entity.number, entity.type) == (
        "Ana Ruiz",
        "feminine",
        "singular",
        "person",
    )
    assert [phrase.label for phrase in entity.phrases] == ["Ruiz", "Ana Ruiz", "la vecina"]
    (judge,) = linked("El juez/Nms llegó/V3s|La juez/Nfs cantó/V3s")
    assert judge.gender is None


@pytest.mark.parametrize(
    ("apposed", "entities"),
    [
        ("la>5:det vecina/Nfs>2:appos", 1),
        ("Lugo>2:appos", 2),
        ("dos>2:appos", 2),
        ("la>5:det mesa/Nfs>2:appos", 2),
    ],
)
def test_an_appositive_joins_only_if_it_can_name_the_same_thing(apposed: str, entities: int) -> None:
    assert len(linked(f"Llegó/V3s Ana>1:nsubj ,>4:punct {apposed}", lambda *_: None)) == entities
