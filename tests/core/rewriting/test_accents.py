import pytest

from anaphora_core.rewriting.accents import with_enclitics


@pytest.mark.parametrize(
    ("written", "old", "new", "expected"),
    [
        ("leerlo", "lo", "", "leer"),
        ("dárselo", "se lo", "le", "darle"),
        ("dármelo", "me lo", "me", "darme"),
        ("pintándola", "la", "", "pintando"),
        ("diciéndoselo", "se lo", "le", "diciéndole"),
        ("cómpralo", "lo", "", "compra"),
        ("cómpraselo", "se lo", "le", "cómprale"),
        ("ciérrela", "la", "", "cierre"),
        ("cuídalo", "lo", "", "cuida"),
        ("dáselo", "se lo", "le", "dale"),
        ("delo", "lo", "", "dé"),
        ("ponlo", "lo", "", "pon"),
        ("mantenlo", "lo", "", "mantén"),
        ("oírlo", "lo", "", "oír"),
        ("envíalo", "lo", "", "envía"),
        ("miróla", "la", "", "miró"),
        ("viola", "la", "", "vio"),
        ("digámoselo", "se lo", "le", "digámosle"),
        ("hagámoslo", "lo", "", "hagamos"),
        ("construirlo", "lo", "", "construir"),
    ],
)
def test_the_stress_stays_and_the_accent_follows(written: str, old: str, new: str, expected: str) -> None:
    assert with_enclitics(written, old.split(), new.split()) == expected
