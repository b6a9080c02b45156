"""A `ranked` with a few made-up weights, so that no test depends on the trained ones."""

import pytest

from anaphora_adapters import load_strategy, parse_conllu
from anaphora_core import Document
from anaphora_core.model.resolution import Weight
from anaphora_core.strategies.ranked.strategy import RankedModel, RankedStrategy
from support import conllu

_PAST = "Mood=Ind|Number={}|Person=3|Tense=Past|VerbForm=Fin"


@pytest.fixture
def weighed() -> RankedStrategy:
    weights = {"no_antecedent": 2.1, "is_subject": 2.0, "is_plural": 9.0, "differs_in_number": -5.0}
    preferences = tuple(Weight((name,), value) for name, value in weights.items())
    model = RankedModel(preferences, detection=(Weight(("has_no_subject",), 3.0),))
    return RankedStrategy("weighed", model, load_strategy("palomar").lexicon)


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
