"""What no weight may overrule. Each text is resolved by a model that is bent on the wrong answer."""

import pytest

from anaphora_adapters import load_strategy, resolve_text, to_text
from anaphora_core import Candidate, Cataphoric, RankedStrategy
from support import needs_spacy_model

pytestmark = needs_spacy_model


def bent_on(name: str, text: str) -> str:
    def is_wanted(candidate: Candidate) -> bool:
        return name in candidate.entity.name

    ranked = load_strategy("ranked")
    assert isinstance(ranked, RankedStrategy)
    return to_text(resolve_text(text, ranked.with_preference(is_wanted, weight=50)))


@pytest.mark.parametrize(
    ("name", "text", "wrong"),
    [
        ("Luis", "Eva compró un disco. Luis lloró, y ella se lo dio.", "se [Luis] lo [Luis]"),
        ("Eva", "Eva vio a Rosa. Después la abrazó.", "[Eva] la [Eva]"),
        ("Luis", "Luis vio a Pablo. Luis quiso abrazarlo.", "abrazarlo [Luis]"),
        ("Luis", "Luis vio a Pablo. Luis habló con él.", "él [Luis]"),
        ("Gil", "Gil vino con Sanz. Él calló y ella habló.", "ella [Gil]"),
        ("Todo", "Vimos el puente. Todo indica que resiste.", "[Todo]"),
        ("Eva", "—Luis la quiere —dijo Eva.", "la [Eva]"),
        ("Luis", "Luis salió. Yo estaba sola y tenía frío.", "[Luis] tenía"),
        ("Luis", "Luis salió. Yo estaba en la cama. No quería cenar.", "[Luis]"),
        ("horno", "El horno tiene un botón. Pulse el botón y espere.", "[el horno]"),
        ("Eva", "Eva salió. ¿Quién llamó? ¿Fue el cartero?", "[Eva]"),
        ("Eva", "Eva compró un piano. Subirlo llevó horas.", "[Eva]"),
        ("vecinos", "Los vecinos cenaban. Cubrían el suelo hojas de castaño.", "[los vecinos]"),
        ("operación", "Eva ingresó. La operación fue bien y pudo comer.", "[la operación]"),
        ("ave", "El búho es un ave. Vuela de noche.", "[un ave]"),
        ("Eva", "Eva vive aquí. Se trabaja poco.", "[Eva] Se"),
    ],
)
def test_what_is_barred(name: str, text: str, wrong: str) -> None:
    assert wrong not in bent_on(name, text)


@pytest.mark.parametrize(
    ("name", "text", "right"),
    [
        ("Eva", "Eva llegó. Rosa le prestó un libro a Luis.", "le [Luis]"),
        ("gatos", "Sara tiene tres gatos. Los baña cada mes.", "Los [tres gatos]"),
        ("Eva", "Eva llegó. A Rosa la invitó Luis.", "la [Rosa]"),
        ("mesa", "Eva limpió la mesa. La ventana la limpié yo.", "la [la ventana] limpié"),
        ("mesa", "Limpia la mesa. La ventana déjala abierta.", "déjala [la ventana]"),
        ("vecinos", "Los vecinos llegaron. Vendieron la casa dos años después.", "[los vecinos] Vendieron"),
        ("Eva", "Eva llegó. Rosa le presentó a Luis.", "le [Eva]"),
        ("Luis", "Luis puso la silla delante de él.", "él [Luis]"),
        ("Luis", "Luis habla de él mismo.", "él mismo [Luis]"),
        ("Luis", "Luis pidió a Pablo ayudarlo.", "ayudarlo [Luis]"),
    ],
)
def test_what_is_forced_or_allowed(name: str, text: str, right: str) -> None:
    assert right in bent_on(name, text)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("El doctor Paz entró. La doctora Paz salió. Él sonrió.", "Él [el doctor Paz]"),
        ("La actriz (Premio Goya) entró. Ella sonrió.", "Ella [la actriz]"),
        ("Tesla se casó en Praga. Okonkwo era inventora. Él sonrió.", "Él [Tesla]"),
        ("La pobre Eugenia entró en la tienda. Ella lloraba.", "Ella [la pobre Eugenia]"),
    ],
)
def test_who_is_who(text: str, right: str) -> None:
    assert right in to_text(resolve_text(text))


@pytest.mark.parametrize("text", ["Tesla murió pobre. Lo enterraron.", "La pobre Eugenia entró. Lloraba."])
def test_the_text_shows_a_name_to_be_a_person(text: str) -> None:
    assert [chain.type for chain in resolve_text(text).chains][:1] == ["person"]


def test_its_verb_shows_a_name_to_be_a_place() -> None:
    assert resolve_text("El Guadiela nace en Cuenca y riega su vega.").chains[0].type == "address"


def test_what_one_lives_through_is_no_subject() -> None:
    assert "[Eva] Vivió" in to_text(resolve_text("Eva nació aquí. Vivió la mitad de la guerra."))


def test_an_inverted_subject_has_a_confidence() -> None:
    def outcomes(least: float) -> list[object]:
        return [r.outcome for r in resolve_text("Ayer llegó una carta.", min_confidence=least)]

    (outcome,) = outcomes(0)
    assert isinstance(outcome, Cataphoric) and outcome.inverted and outcome.confidence
    assert not isinstance(outcomes(1)[0], Cataphoric)


def test_tuned_never_takes_a_clitic_for_its_subject() -> None:
    text = "Marta miró la puerta. Marta dudó, y al final Marta la cerró."
    assert "la [Marta]" not in to_text(resolve_text(text, load_strategy("tuned")))
