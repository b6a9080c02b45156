"""What `ranked` decides by rule, under a model that only prefers a subject of the right number."""

import pytest
from attrs import evolve

from anaphora_adapters import load_lexicon
from anaphora_core import Cataphoric, RankedStrategy, Resolution, Resolved, Weight, resolve
from anaphora_core.model.usage import Usage
from anaphora_core.strategies.ranked.model import RankedModel
from core.tagged import document

MODEL = RankedModel(
    detection=(Weight(("has_no_subject", "not is_impersonal_verb"), 5.0), Weight(("is_finite",), -2.0)),
    preferences=(Weight(("is_subject",), 2.0), Weight(("differs_in_number",), -9.0)),
    reflexive_confidence=0.8,
)
CALL = "Luis llamó/V3s a Ana|"


def resolutions(text: str, model: RankedModel = MODEL) -> list[Resolution]:
    result = resolve(document(text), RankedStrategy("small", model, load_lexicon()))
    return [r for r in result if not (isinstance(r.outcome, Cataphoric) and r.outcome.inverted)]


def last(text: str, model: RankedModel = MODEL) -> str:
    outcome = resolutions(text, model)[-1].outcome
    return outcome.name if isinstance(outcome, Resolved | Cataphoric) else outcome.reason


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana se lavó/V3s", "Ana"),
        ("Ana se quejó/V3s", "pronominal_verb"),
        ("La puerta/Nfs se cubrió/V3s", "pronominal_verb"),
        ("Ana habló/V3s de sí", "Ana"),
        ("Ana lo sabe/V3s", "neuter"),
        ("Llamaron/V3p", "generic_plural"),
        ("Llamó/V3s", "no_candidate"),
        ("Cuando/SCONJ llegó/V3s , Ana sonrió/V3s", "Ana"),
        (CALL + "Salieron/V3p", "Luis y Ana"),
        ("Luis habló/V3s con Ana|Ellos salieron/V3p", "Luis y Ana"),
        ("Eva llamó/V3s a Ana|Ellas/PRON salieron/V3p", "Eva y Ana"),
        ("Luis compró/V3s a Ana los libros/Nmp|Salieron/V3p juntos/Amp", "Luis y Ana"),
        ("Luis compró/V3s a Ana los libros/Nmp|Cayeron/V3p", "los libros"),
        (CALL + "Los niños/Nmp cantaron/V3p|Salieron/V3p", "los niños"),
    ],
)
def test_the_last_anaphor(text: str, expected: str) -> None:
    assert last(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        CALL + "Ellas/PRON salieron/V3p",
        CALL + "Dicen/V3p/decir que/SCONJ llueve/V3s",
        CALL + "Llovía/V3s|Salieron/V3p",
        CALL + "Son/X3p/ser errores/Nmp",
        CALL + "Salió/V3s",
        "Luis habló/V3s de Ana|Salieron/V3p",
        "Luis abrió/V3s la puerta/Nfs|Salieron/V3p",
        "Luis habló/V3s a Ana con Eva|Salieron/V3p",
    ],
)
def test_no_group_is_made(text: str) -> None:
    assert " y " not in last(text)


def test_a_verb_that_mostly_takes_people_prefers_a_group_to_things() -> None:
    def subject(people: int) -> str:
        usage = Usage({"subject": {"": (people, 0, 0, 0, 0, 100 - people)}})
        strategy = RankedStrategy("small", MODEL, evolve(load_lexicon(), usage=usage))
        text = document("Luis compró/V3s a Ana los libros/Nmp|Salieron/V3p")
        return resolve(text, strategy).resolutions[-1].outcome.name

    assert (subject(60), subject(66)) == ("los libros", "Luis y Ana")


def test_a_reflexive_is_as_sure_as_its_subject_allows() -> None:
    assert resolutions("Ana se lavó/V3s")[-1].outcome.confidence == 0.8
    subject, reflexive = resolutions(CALL + "Se lavó/V3s")
    assert reflexive.outcome.confidence == round(0.8 * subject.outcome.confidence, 4)


@pytest.mark.parametrize(("odds", "name"), [(1.29, "Ana"), (1.3, "Luis")])
def test_a_barely_detected_subject_is_doubtful_while_it_is_resolved(odds: float, name: str) -> None:
    detection = (Weight(("has_no_subject",), odds + 2), Weight(("is_finite",), -2.0))
    preferences = (*MODEL.preferences, Weight(("for_doubtful_subject", "not is_subject"), 4.0))
    assert last(CALL + "Salió/V3s", evolve(MODEL, detection=detection, preferences=preferences)) == name
