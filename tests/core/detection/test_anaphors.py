"""Which anaphors a sentence has."""

import pytest

from anaphora_core import Cataphoric, NotReferring, OutOfScope
from anaphora_core.detection.anaphors import find_anaphors
from core.tagged import last_parse


def kinds(text: str) -> list[str]:
    """Those that need an antecedent."""
    return [anaphor.kind for anaphor in find_anaphors(last_parse(text)) if anaphor.settled is None]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Llegó/V3s ayer", ["omitted"]),
        ("Llegué/V1s ayer", ["participant"]),
        ("Ana lo vio/V3s", ["clitic"]),
        ("Ana se lo dio/V3s", ["clitic", "clitic"]),
        ("Ana se lavó/V3s", ["reflexive"]),
        ("Ana habló/V3s de sí", ["reflexive"]),
        ("Ella llegó/V3s", ["personal"]),
        ("Ana habló/V3s con él", ["personal_in_pp"]),
        ("Éste llegó/V3s", ["demonstrative"]),
        ("Ana habló/V3s con éste", ["demonstrative_in_pp"]),
        ("Su/DET perro/Nms llegó/V3s", ["possessive"]),
        ("Ana vio/V3s lo que ocurrió/V3s", []),
        ("Ana quiso/V3s verlo/Inf", ["clitic"]),
        ("Ana quiso/V3s ver/Inf lo", ["clitic"]),
        ("Ana quiso/V3s dárselo/Inf", ["clitic", "clitic"]),
    ],
)
def test_kinds(text: str, expected: list[str]) -> None:
    assert kinds(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Hay/X3s un problema/Nms",
        "Ha/X3s habido/Part un problema/Nms",
        "Tiene/V3s que/SCONJ haber/Inf un problema/Nms",
        "Llueve/V3s",
        "Va/V3s a llover/Inf",
        "Hace/V3s frío/Nms",
        "Ana llegó/V3s hace/V3s dos años/Nmp",
        "Se trata/V3s de un error/Nms",
        "Se habla/V3s de Ana",
        "Se castigó/V3s/castigar a los ladrones/Nmp",
        "Es/X3s que/SCONJ Ana llegó/V3s",
    ],
)
def test_an_impersonal_verb_has_no_omitted_subject(text: str) -> None:
    assert kinds(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Ha/X3s llegado/Part",
        "Se tratan/V3p/tratar bien/ADV",
        "Amanecieron/V3p/amanecer en Lugo",
        "Lo hizo/V3s en dos días/Nmp",
        "Se quejó/V3s",
        "Se revisará/V3s en mayo/Nms",
        "Se>2:expl:pass revisarán/V3p",
        "Nunca mira/I2s el correo/Nms",
        "Ojalá venga/S3s",
        "Ana pidió/V3s que/SCONJ Luis venga/S3s y abra/I3s la puerta/Nfs",
    ],
)
def test_a_lookalike_has_one(text: str) -> None:
    assert kinds(text).count("omitted") == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Abre/I2s la puerta/Nfs", []),
        ("Pulse/S3s el botón/Nms", []),
        ("Pulse/V3s/pulse el botón/Nms", []),
        ("No lo instale/S3s ni lo pinte/S3s", ["clitic", "clitic"]),
        ("Si falla/V3s/fallar , llame/S3s", ["omitted"]),
        ("Sumérjala en agua/Nfs", ["clitic"]),
        ("Séquela/PROPN y>3:cc guárdela/NOUN>1:conj", ["clitic", "clitic"]),
    ],
)
def test_an_order_has_no_omitted_subject(text: str, expected: list[str]) -> None:
    assert kinds(text) == expected


def test_what_the_form_settles() -> None:
    def outcomes(text: str) -> list[object]:
        return [anaphor.settled for anaphor in find_anaphors(last_parse(text))]

    assert outcomes("Se vive/V3s") == [NotReferring("impersonal_se")]
    assert outcomes("Ana dijo/V3s eso") == outcomes("Ana lo es/X3s") == [OutOfScope("neuter")]
    (inverted,) = outcomes("Llegó/V3s Ana")
    assert isinstance(inverted, Cataphoric)
    assert (inverted.name, inverted.inverted) == ("Ana", True)
