"""Who speaks each turn, and to whom."""

import pytest

from anaphora_adapters import resolve_text
from anaphora_core import Cataphoric, Resolved
from support import needs_spacy_model

pytestmark = needs_spacy_model


def last_participant(text: str) -> tuple[str | None, str]:
    """The name that the last *yo* or *tú* gets, and the rule that gave it."""
    resolution = [r for r in resolve_text(text) if r.kind == "participant"][-1]
    outcome = resolution.outcome
    name = outcome.name if isinstance(outcome, Resolved | Cataphoric) else None
    return name, next((step.rule for step in resolution.steps if step.stage == "constraint"), "")


@pytest.mark.parametrize(
    ("text", "name", "cue"),
    [
        ("EVA: Hola.\nLUIS: Tengo sueño.", "LUIS", "is_turn_label"),
        ("Eva miró a Luis.\n—Tengo sueño —dijo Luis.", "Luis", "is_tag_subject"),
        ("Eva miró a Luis.\n—¿Qué hago? preguntó Luis.", "Luis", "is_tag_subject"),
        ("Eva miró a Luis.\n—Hola —dijo Luis—. Es tarde. Tengo sueño.", "Luis", "is_tag_subject"),
        ("Luis entró.\n—Tengo sueño —dijo.", "Luis", "is_dropped_tag_subject"),
        ("Eva entró.\n—Hola —dijo Luis. Tengo sueño.", "Luis", "is_tag_subject"),
        ("Eva entró. Luis gritó:\n—Tengo sueño.", "Luis", "is_introduced_speaker"),
        ("—Hola —dijo Eva.\n—Hola —dijo Luis.\n—Tengo sueño.", "Eva", "is_answering"),
        ("—Tengo sueño.\n—Ya es tarde, Luis.", "Luis", "is_addressed_in_reply"),
        ("Eva cerró el libro.\n—Tengo sueño.", "Eva", "is_last_actor"),
        ("—Luis, tienes sueño —dijo Eva.", "Luis", "is_vocative"),
        ("—Tienes sueño —dijo Eva a Luis.", "Luis", "is_addressee"),
        ("—¿Vienes? —preguntó Marta a Luis.", "Luis", "is_addressee"),
        ("—Hola —dijo Luis.\n—Tienes sueño —dijo Eva.", "Luis", "is_previous_speaker"),
        ("—Tienes sueño —dijo Eva.\n—No —dijo Luis.", "Luis", "is_next_speaker"),
        ("Luis leía.\n—Tienes sueño —dijo Eva.", "Luis", "is_bystander"),
        ("Me llamo Rosa. «Tengo sueño», dijo Eva. Yo no dormí.", "Rosa", "is_narrator"),
        ("Querida Eva:\n\nAyer vino Luis. Tú no estabas.", "Querida Eva", "is_vocative"),
        ("Eva vino ayer. Yo no estaba. Llegué tarde.", None, "is_narrator"),
        ("Eva vino ayer. Tú no estabas. Llegaste tarde.", None, "is_same_voice"),
        ("—¿Quiere usted café? —preguntó Eva a Luis—. ¿O prefiere té?", "Luis", "is_addressee"),
    ],
)
def test_each_cue(text: str, name: str | None, cue: str) -> None:
    assert last_participant(text) == (name, cue)


def test_the_narrator_is_one_entity_apart_from_those_quoted() -> None:
    result = resolve_text("Yo leía.\n—Yo salgo —dijo Eva.\n—Yo no —contesté.")
    speakers = [[m.sentence for m in chain.mentions if m.text == "Yo"] for chain in result.chains]
    assert sorted(filter(None, speakers)) == [[0, 2], [1]]


def test_a_heading_with_a_colon_is_no_speaker() -> None:
    assert last_participant("Nota: Tengo sueño.")[0] is None


def test_the_confidence_follows_the_cue() -> None:
    def confidence(text: str) -> float:
        outcome = [r for r in resolve_text(text) if r.kind == "participant"][-1].outcome
        assert isinstance(outcome, Resolved | Cataphoric) and outcome.confidence
        return outcome.confidence

    assert confidence("EVA: Tengo sueño.") > 0.75 > confidence("Luis leía.\n—Tienes sueño —dijo Eva.")
