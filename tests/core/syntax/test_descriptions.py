"""The gender and type of a phrase."""

import pytest

from anaphora_adapters import parse_conllu
from anaphora_adapters.lexicon import load_lexicon
from anaphora_core.syntax import analyse
from core.tagged import last_parse, tagged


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


@pytest.mark.parametrize("joint", ["_", " "])
@pytest.mark.parametrize(
    "text", ["María~García", "Pedro~Ruiz~Gil", "el Fondo~Monetario", "la juez/Nfs Ana~Gil"]
)
def test_a_name_in_one_token_is_described_as_in_several(text: str, joint: str) -> None:
    def described(words: str) -> list[object]:
        (document,) = parse_conllu(tagged(f"{words} llegó/V3s").replace("~", joint))
        (phrase,) = analyse(document, load_lexicon())[0].phrases
        return [phrase.name, phrase.key, phrase.gender, phrase.types]

    assert described(text) == described(text.replace("~", " "))
    assert described(text)[2] is not None
