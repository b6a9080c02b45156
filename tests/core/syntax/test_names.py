"""What a phrase is taken for: its type, its name, and the key under which it is repeated."""

import pytest

from core.tagged import last_parse


@pytest.mark.parametrize(
    ("text", "types", "key"),
    [
        ("Vi/V1s a Ana Zubiri Ruiz", ("person",), "zubiri"),
        ("Vi/V1s a José María Aznar", ("person",), "aznar"),
        ("Vi/V1s a doña Zubiri", ("person",), "zubiri"),
        ("Vi/V1s a la promesa/Nfs Ana Zubiri", ("person",), "zubiri"),
        ("Vi/V1s Madrid", ("address",), "madrid"),
        ("Vi/V1s el Madrid", ("company", "address"), "madrid"),
        ("Vivo/V1s en el Madrid", ("address", "company"), "madrid"),
        ("Vivo/V1s en Zubiri", ("address",), "zubiri"),
        ("Vi/V1s el Zubiri Taldea", ("company",), "zubiri taldea"),
        ("Vi/V1s el Zubiri|Vi/V1s Zubiri", ("company",), "zubiri"),
        ("Vi/V1s el Madrid|Vi/V1s Madrid", ("address",), "madrid"),
        ("Vi/V1s PZK", ("company",), "pzk"),
        ("Vi/V1s a un zubirista/Nms", ("person",), "zubirista"),
        ("Vi/V1s a nadie/PRON", ("person",), "nadie"),
        ("Vi/V1s algo/PRON", ("abstract",), "algo"),
        ("Vi/V1s 12/NUM", ("quantity",), "12"),
        ("Llegó/V3s el>3:det 12/NUM>1:obl de>3:flat mayo/Nms>3:flat", ("time",), "12"),
    ],
)
def test_the_types_and_key_of_the_first_phrase(text: str, types: tuple[str, ...], key: str) -> None:
    phrase = last_parse(text).phrases[0]
    assert (phrase.types, phrase.key) == (types, key)


@pytest.mark.parametrize(
    ("text", "label", "agreement", "determiner"),
    [
        ("La juez/Nms de Lugo llegó/V3s", "la juez", (3, "feminine", "singular"), "definite"),
        ("El agua/Nfs fría/Afs cayó/V3s", "el agua fría", (3, "feminine", "singular"), "definite"),
        ("Las crisis/Nfs llegaron/V3p", "las crisis", (3, "feminine", "plural"), "definite"),
        ("Esa/Dfs casa/Nfs cayó/V3s", "esa casa", (3, "feminine", "singular"), "demonstrative"),
        ("Ana y Eva llegaron/V3p", "Ana y Eva", (3, "feminine", "plural"), "bare"),
        ("Ana , Eva y Luis llegaron/V3p", "Ana, Eva y Luis", (3, "masculine", "plural"), "bare"),
        ("Ana y yo llegamos/V1p", "Ana y yo", (1, None, "plural"), "bare"),
    ],
)
def test_the_label_and_agreement_of_the_first_phrase(
    text: str, label: str, agreement: tuple[object, ...], determiner: str
) -> None:
    phrase = last_parse(text).phrases[0]
    assert (phrase.label, phrase.determiner) == (label, determiner)
    assert (phrase.person, phrase.gender, phrase.number) == agreement


@pytest.mark.parametrize(
    ("text", "gender"),
    [
        ("Estaba/X3s/estar cansada/Afs", "feminine"),
        ("Llegó/V3s cansado/Ams", "masculine"),
        ("Llegó/V3s muy/ADV cansada/Afs", "feminine"),
        ("Es/X3s/ser una víctima/Nfs", None),
        ("Dejó/V3s la>3:det puerta/Nfs>1:obj abierta/Afs>1:xcomp", None),
    ],
)
def test_the_gender_that_a_clause_gives_its_subject(text: str, gender: str | None) -> None:
    assert last_parse(text).clauses[0].gender == gender
