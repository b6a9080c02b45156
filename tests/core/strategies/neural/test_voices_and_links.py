"""The turns and the grammar beside written-out evidence. The answers are model-labelled."""

import pytest

from anaphora_core import Finding, Place, resolve
from anaphora_core.model.resolution import Weight
from anaphora_core.rules import voices
from core.strategies.neural.test_evidence import names, omitted, run, strategy
from core.tagged import document

TURN = (
    "—/PUNCT>2:punct Tengo/V1s/tener>8:ccomp frío/Nms>2:obj y>5:cc {}>2:conj pan/Nms>5:obj —/PUNCT>8:punct "
    "dijo/V3s/decir Ana>8:nsubj a>11:case Eva>8:iobj"
)
FIRST, SECOND, ANA, EVA = Place(0, 1), Place(0, 4), Place(0, 8), Place(0, 10)
OPEN = Finding({ANA: 0.45, EVA: 0.55}, omitted_participant=1.0)


@pytest.mark.parametrize(
    ("rule", "for_yo", "for_tu"),
    [
        (voices.has_its_part_in_turn, {"Ana"}, {"Eva"}),
        (voices.is_named_for_its_part, {"Ana"}, {"Eva"}),
        (voices.has_other_part_in_turn, {"Eva"}, set()),
        (voices.keeps_person_in_turn, {"Ana"}, set()),
        (voices.changes_person_in_turn, set(), set()),
    ],
)
def test_what_a_turn_says_of_its_voices(rule, for_yo, for_tu):
    for verb, holders in [("quiero/V1s", for_yo), ("quieres/V2s", for_tu)]:
        seen = []
        mine = strategy({FIRST: Finding({ANA: 1.0}, omitted_participant=1.0), SECOND: OPEN})
        resolve(document(TURN.format(verb)), mine.with_preference(seen.append, weight=0))
        asked = [candidate for candidate in seen if candidate.anaphor.phrase.head.index == SECOND.token]
        assert {candidate.entity.name for candidate in asked if rule(candidate)} == holders


def test_one_who_was_the_hearer_would_change_person_as_the_speaker():
    text, seen = TURN.replace("Tengo/V1s", "Tienes/V2s").format("quiero/V1s"), []
    mine = strategy({FIRST: Finding({EVA: 1.0}, omitted_participant=1.0), SECOND: OPEN})
    resolve(document(text), mine.with_preference(seen.append, weight=0))
    assert {candidate.entity.name for candidate in seen if voices.changes_person_in_turn(candidate)} == {
        "Eva"
    }


def test_the_turns_tip_a_speaker_that_the_evidence_leaves_open():
    text = TURN.format("hay/V3s")
    assert names(run(text, {FIRST: OPEN}))[0] == "Eva"
    assert names(run(text, {FIRST: OPEN}, preferences=(Weight(("has_its_part_in_turn",), 0.7),)))[0] == "Ana"


def joined(first, second, chance):
    text = " | ".join(f"{one}>3:nsubj llegó/V3s/llegar" for one in (first, second))
    return bool(run(text, {Place(1, 1): Finding({Place(0, 1): chance})}).chains)


def test_a_new_description_of_a_person_needs_more_support_than_other_links():
    assert joined("el>2:det coche/Nms", "el>2:det vehículo/Nms", 0.5)
    assert joined("el>2:det médico/Nms", "el>2:det médico/Nms", 0.5)
    assert not joined("el>2:det médico/Nms", "el>2:det vecino/Nms", 0.5)
    assert joined("el>2:det médico/Nms", "el>2:det vecino/Nms", 0.9)


def test_a_possessive_taken_for_a_noun_does_not_name_its_owner():
    assert not joined("la>2:det vecina/Nfs", "la>2:det mía/Nfs", 0.9)


def test_no_evidence_joins_a_man_and_a_woman():
    text = " | ".join(
        f"{title}>4:nsubj Arce>2:appos llegó/V3s" for title in ("el>2:det señor/Nms", "la>2:det señora/Nfs")
    )
    assert not run(text, {Place(1, 1): Finding({Place(0, 1): 1.0})}).chains


def test_a_conjunction_is_in_no_chain():
    text = "Vino/V3s el>3:det perro/Nms>1:nsubj que/{}>5:nsubj ladra/V3s>3:acl | Comió/V3s .>1:punct"
    findings = {Place(1, 0): omitted({Place(0, 2): 0.9})}
    sizes = [len(run(text.format(tag), findings).chains[0].mentions) for tag in ("PRON", "SCONJ")]
    assert sizes == [3, 2]


@pytest.mark.parametrize("place", [Place(0, 0), Place(0, 3)])
def test_the_writer_is_nothing_that_the_text_tells_of(place):
    text = "Ana>2:nsubj cerró/V3s/cerrar la>4:det puerta/Nfs>2:obj .>2:punct | Llegué/V1s/llegar .>1:punct"
    assert names(run(text, {Place(1, 0): Finding({place: 0.9}, omitted_participant=1.0)})) == [None]
