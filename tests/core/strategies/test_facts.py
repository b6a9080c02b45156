import pytest
from attrs import evolve

from anaphora_adapters import from_json, load_strategy, to_json
from anaphora_core import Result, resolve
from core.tagged import document


def resolved(text: str, strategy: str = "ranked") -> Result:
    result = resolve(document(text), load_strategy(strategy))
    stored = from_json(to_json(result, steps=True))
    assert stored == result
    return stored


@pytest.mark.parametrize("strategy", ["ranked", "palomar"])
def test_the_facts_of_anaphors_mentions_and_entities(strategy: str) -> None:
    result = resolved("Ana abrió/V3s la puerta/Nfs . | No la/PRON ha/X3s/haber cerrado/Part", strategy)
    subject, clitic = result
    assert (subject.person, subject.number, subject.gender) == (3, "singular", None)
    assert subject.verb and result.text[subject.verb.start : subject.verb.end] == subject.verb.text == "ha"
    assert result.text[subject.anaphor.head_start : subject.anaphor.head_end] == "cerrado"
    assert (clitic.gender, clitic.verb) == ("feminine", None)
    ana, door = result.chains
    assert (subject.chain, clitic.chain) == (0, 1)
    assert result.text[door.mentions[0].head_start : door.mentions[0].head_end] == "puerta"
    assert (ana.gender, ana.number, ana.is_person, door.is_person) == ("feminine", "singular", True, False)


def test_a_pronoun_tells_the_gender_that_a_name_does_not() -> None:
    (chain,) = resolved("Vi/V1s a Zorblat . | Hablé/V1s con ella", "palomar").chains
    assert (chain.gender, chain.is_person) == ("feminine", None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('" Hola/INTJ " , dijo/V3s/decir Ana .', [("Hola", "Ana")]),
        ('Ana vino/V3s . | Dijo/V3s/decir : " Hola/INTJ "', [("Hola", "Ana")]),
        ("- Hola/INTJ - dijo/V3s/decir Ana - . Adiós/INTJ", [("Hola", "Ana"), ("Adiós", "Ana")]),
        ('Ana leyó/V3s " Niebla "', [("Niebla", None)]),
    ],
)
def test_each_quotation_has_its_speaker(text: str, expected: list[tuple[str, str | None]]) -> None:
    result = resolved(text)
    assert [(result.text[q.start : q.end], q.name) for q in result.quotations] == expected
    assert [q.speaker and q.speaker.text for q in result.quotations] == [name for _, name in expected]


def test_a_withheld_speaker_is_not_given_away() -> None:
    text = document('Ana vino/V3s . | Dijo/V3s/decir : " Hola/INTJ "')
    (quotation,) = resolve(text, load_strategy(), min_confidence=1).quotations
    assert (quotation.name, quotation.chain) == (None, None)


def test_a_speaker_by_alternation_is_marked_as_a_guess() -> None:
    turns = "- Hola/INTJ - dijo/V3s/decir Ana . | - Adiós/INTJ - dijo/V3s/decir Luis . | - Espera/I2s ."
    text = document(turns)
    text = evolve(text, sentences=tuple([evolve(one, opens_paragraph=True) for one in text.sentences]))
    found = [(quotation.name, quotation.is_stated) for quotation in resolve(text, load_strategy()).quotations]
    assert found == [("Ana", True), ("Luis", True), ("Ana", False)]
