"""A strategy is shared by the whole process, so nothing in it may change."""

import copy
import operator
import pickle
from collections.abc import Callable

import pytest
from attrs import evolve

from anaphora_adapters import load_lexicon, load_strategy
from anaphora_core import Lexicon
from anaphora_core.model.read_only import Tally

CHANGES = [
    lambda table: operator.setitem(table, "gil", "feminine"),
    lambda table: operator.delitem(table, next(iter(table))),
    lambda table: operator.ior(table, {}),
    lambda table: table.update(gil="feminine"),
    lambda table: table.setdefault("gil"),
    lambda table: table.pop("gil", None),
    lambda table: table.popitem(),
    lambda table: table.clear(),
]


@pytest.mark.parametrize("change", CHANGES)
def test_every_table_of_a_strategy_refuses_to_change(change: Callable[[object], object]) -> None:
    ranked = load_strategy("ranked").with_preference(bool, weight=1)
    lexicon, usage = ranked.lexicon, ranked.lexicon.usage.tables
    words = lexicon.nouns, lexicon.names, lexicon.first_names, lexicon.broader
    for table in (*words, usage, usage["subject"], ranked.extra_rules, load_strategy("palomar").pipelines):
        with pytest.raises(TypeError, match="read-only"):
            change(table)


def test_a_lexicon_keeps_its_own_copy_and_is_changed_by_making_another() -> None:
    names = {"gil": "masculine"}
    lexicon = Lexicon(first_names=names)
    names["gil"] = "feminine"
    assert lexicon.first_names == {"gil": "masculine"}
    assert evolve(lexicon, first_names={**lexicon.first_names, "ana": "feminine"}).first_names["ana"]


@pytest.mark.parametrize("again", [lambda value: pickle.loads(pickle.dumps(value)), copy.deepcopy])
def test_a_copy_for_another_process_is_equal_and_read_only(again: Callable[[Lexicon], Lexicon]) -> None:
    lexicon = again(Lexicon(first_names=load_lexicon().first_names))
    assert lexicon.first_names == load_lexicon().first_names
    with pytest.raises(TypeError, match="read-only"):
        lexicon.first_names["gil"] = "feminine"


def test_what_was_never_counted_counts_nothing() -> None:
    assert (Tally({"a": 2})["a"], Tally({"a": 2})["b"]) == (2, 0)
