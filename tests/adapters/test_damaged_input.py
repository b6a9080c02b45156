"""Whatever comes in, what comes out is an answer or our own error."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anaphora_adapters import (
    InputError,
    from_json,
    load_strategy,
    parse_conllu,
    to_conllu,
    to_json,
    to_text,
)
from anaphora_core import resolve
from support import EXAMPLES, conllu

pytestmark = pytest.mark.filterwarnings("ignore::anaphora_adapters.InputWarning")

LINES = (EXAMPLES / "cuento.conllu").read_text(encoding="utf-8").splitlines()
STRATEGIES = (load_strategy("palomar"), load_strategy())
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)

FIELDS = st.text(max_size=4) | st.sampled_from(
    [
        *[
            "_",
            "",
            " ",
            "0",
            "1",
            "2",
            "99",
            "-1",
            "1-2",
            "1.1",
            "²",
            "del",
            "dárselo",
            "VERB",
            "PRON",
            "conj",
        ],
        *[
            "2:nsubj",
            "9:nsubj",
            "SpacesAfter=\\",
            "SpacesBefore=\\uD800",
            "Entity=(",
            "Person=|=",
            "# newdoc",
        ],
    ]
)
WORDS = st.sampled_from(
    [
        *["Ana Ana PROPN _", "casa casa NOUN Gender=Fem|Number=Sing", "niños niño NOUN Number=Plur"],
        *["el el DET _", "su su DET _", "del del ADP _", "al al DET _", "a a ADP _", "con con ADP _"],
        *["la él PRON _", "le él PRON _", "se él PRON _", "él él PRON _", "sí él PRON _", "yo yo PRON _"],
        *["éste este PRON _", "que que PRON _", "que que SCONJ _", "y y CCONJ _", "alta alto ADJ _"],
        *["vio ver VERB _", "dijeron decir VERB _", "ha haber AUX _", "es ser AUX _", "visto ver VERB _"],
        *["dárselo _ VERB _", "verla _ NOUN _", ", , PUNCT _", '" " PUNCT _', "— — PUNCT _", "dos dos NUM _"],
    ]
)
RELATIONS = st.sampled_from(
    "nsubj obj iobj obl nmod det case cc conj appos acl acl:relcl ccomp xcomp advcl aux cop mark flat fixed "
    "amod punct expl:pv parataxis csubj root dep".split()
)


@st.composite
def damaged(draw: st.DrawFn) -> str:
    rows = [line.split("\t") for line in LINES]
    if draw(st.booleans()):  # For the analyser that has only tags.
        rows = [[*row[:6], "_", "_", *row[8:]] if len(row) == 10 else row for row in rows]
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.integers(0, len(rows) - 1))
        match draw(st.integers(0, 5)):
            case 0:
                del rows[place]
            case 1:
                rows.insert(place, list(draw(st.sampled_from(rows))))
            case _:
                rows[place][draw(st.integers(0, len(rows[place]) - 1))] = draw(FIELDS)
    return "\n".join("\t".join(row) for row in rows)


@st.composite
def nonsense(draw: st.DrawFn) -> str:
    """Any words, under any tree or none."""
    words = draw(st.lists(WORDS, min_size=1, max_size=12))
    if draw(st.booleans()):
        order = draw(st.permutations(range(len(words))))
        for rank, index in enumerate(order):
            head = draw(st.sampled_from(order[:rank])) + 1 if rank else 0
            words[index] += f" {head} {draw(RELATIONS)}"
    return "\n".join(words)


def check(text: str) -> None:
    for document in parse_conllu(text):
        for strategy in STRATEGIES:
            result = resolve(document, strategy)
            assert from_json(to_json(result, steps=True)) == result
            glossed = iter(to_text(result))
            assert all(character in glossed for character in document.text)
            (again,) = parse_conllu(to_conllu(document, result, overwrite=True))
            assert [s.tokens for s in again.sentences] == [s.tokens for s in document.sentences]


@SEEDED
@given(damaged() | st.text())
def test_damaged_lines(text: str) -> None:
    try:
        parse_conllu(text)
    except InputError as error:
        assert error.line is not None
    else:
        check(text)


@SEEDED
@given(st.lists(nonsense(), min_size=1, max_size=3))
def test_any_words_in_any_tree(sentences: list[str]) -> None:
    check(conllu(*sentences))


@pytest.mark.parametrize("has_tree", [True, False])
@pytest.mark.parametrize(
    "level",
    [
        ["de de ADP _ +1 case", "casa casa NOUN Gender=Fem|Number=Sing -2 nmod"],
        ["que que SCONJ _ +1 mark", "dijo decir VERB _ -2 ccomp"],
        ["que que PRON _ +1 nsubj", "tiene tener VERB _ -2 acl:relcl", "casa casa NOUN _ -1 obj"],
        ["y y CCONJ _ +1 cc", "casa casa NOUN Gender=Fem|Number=Sing -2 conj"],
    ],
    ids=["phrases", "clauses", "relatives", "conjuncts"],
)
def test_a_thousand_words_nested_to_full_depth(level: list[str], has_tree: bool) -> None:
    lines = ["Vio ver VERB _ -1 root", "casa casa NOUN _ -1 obj", *level * (1000 // len(level))]
    rows = [line.split() for line in lines]
    for number, row in enumerate(rows, 1):
        row[4:] = [str(number + int(row[4])), row[5]] if has_tree else []
    text = conllu("\n".join(map(" ".join, rows)), "La él PRON _ 2 obj\ncompró comprar VERB _ 0 root")
    (document,) = parse_conllu(text)
    for strategy in STRATEGIES:
        result = resolve(document, strategy)
        assert result.resolutions[-1].kind == "clitic"
        assert to_conllu(document, result).count("\n") > 1000
