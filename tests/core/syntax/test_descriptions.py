"""The gender and type of a phrase."""

import pytest

from core.tagged import last_parse


@pytest.mark.parametrize(
    ("text", "gender", "kind"),
    [
        ("Ana Zubiri llegó/V3s | Zubiri ganó/V3s", "feminine", "person"),
        ("La ministra/Nfs/ministro Zubiri llegó/V3s | Zubiri ganó/V3s", "feminine", "person"),
        ("El alcalde/Nms , Xoel Zubiri , llegó/V3s | Zubiri ganó/V3s", "masculine", "person"),
        ("Ana Zubiri llegó/V3s | Luis Zubiri llegó/V3s | Zubiri ganó/V3s", "masculine", "person"),
        ("Luis Zubiri llegó/V3s | El propio/Ams Zubiri ganó/V3s", "masculine", "person"),
        ("La Unión Vecinal ( UVE ) llegó/V3s | UVE ganó/V3s", "feminine", "company"),
        ("Zubiri dijo/V3s eso", None, "person"),
        ("Zubiri ganó/V3s", None, None),
        ("Dos de los vecinos/Nmp llegaron/V3p", None, "person"),
        ("La mitad/Nfs de los vecinos/Nmp llegó/V3s", "feminine", "person"),
        ("La desburocratización/Nfs llegó/V3s", "feminine", "abstract"),
        ("1999/NOUN terminó/V3s", None, "time"),
    ],
)
def test_the_first_phrase_of_the_last_sentence(text: str, gender: str | None, kind: str | None) -> None:
    phrase = last_parse(text).phrases[0]
    assert (phrase.gender, next(iter(phrase.types), None)) == (gender, kind)


def test_a_question_adverb_is_no_phrase() -> None:
    assert last_parse("Cómo/PRON>2:obl ganó/V3s").phrases == ()
