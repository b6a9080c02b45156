"""A `ranked` with a few made-up weights, so that no test depends on the trained ones."""

import pytest
from attrs import evolve

from anaphora_adapters import load_strategy, parse_conllu
from anaphora_core import Document, RankedStrategy
from anaphora_core.model.resolution import Weight
from anaphora_core.strategies.ranked.model import RankedModel
from support import conllu

_PAST = "Mood=Ind|Number={}|Person=3|Tense=Past|VerbForm=Fin"


@pytest.fixture
def weighed() -> RankedStrategy:
    weights = {"no_antecedent": 2.1, "is_subject": 2.0, "is_plural": 9.0, "differs_in_number": -5.0}
    preferences = tuple(Weight((name,), value) for name, value in weights.items())
    model = RankedModel(
        detection=(Weight(("has_no_subject",), 3.0),),
        preferences=preferences,
        shortlist=7,
        no_antecedent_above=0.65,
        omitted_above=0.0,
        link_above=0.6,
    )
    return RankedStrategy("weighed", model, load_strategy("palomar").lexicon)


@pytest.fixture
def screened(weighed: RankedStrategy) -> RankedStrategy:
    """Only two candidates go on, and subjects first."""
    screening = (Weight(("is_subject",), 1.0), Weight(("in_previous_sentence",), 0.5))
    return evolve(weighed, model=evolve(weighed.model, screening=screening, shortlist=2))


@pytest.fixture
def crowd() -> Document:
    """Ana llamó a Luis. Eva llamó a Rosa. Ø Salió pronto."""
    past = _PAST.format("Sing")
    verb = f"llamó llamar VERB {past} 0 root"
    call = f"{{0}} {{0}} PROPN _ 2 nsubj\n{verb}\na a ADP _ 4 case\n{{1}} {{1}} PROPN _ 2 obj"
    last = f"Salió salir VERB {past} 0 root\npronto pronto ADV _ 1 advmod"
    return parse_conllu(conllu(call.format("Ana", "Luis"), call.format("Eva", "Rosa"), last))[0]


@pytest.fixture
def outing() -> Document:
    """Ana llamó a Luis. Ø Salieron. Su perro ladró."""
    singular, plural = _PAST.format("Sing"), _PAST.format("Plur")
    text = conllu(
        f"Ana Ana PROPN _ 2 nsubj\nllamó llamar VERB {singular} 0 root\n"
        "a a ADP _ 4 case\nLuis Luis PROPN _ 2 obj",
        f"Salieron salir VERB {plural} 0 root",
        "Su su DET Number=Sing|Person=3|Poss=Yes|PronType=Prs 2 det\n"
        f"perro perro NOUN Gender=Masc|Number=Sing 3 nsubj\nladró ladrar VERB {singular} 0 root",
    )
    return parse_conllu(text)[0]
