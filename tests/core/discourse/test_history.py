"""A view of the history stays as it was taken, and so does a candidate."""

import pickle
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anaphora_adapters import load_lexicon, load_strategy, read_conllu
from anaphora_core import RULES, Candidate, Entity, resolve
from anaphora_core.discourse.history import Ledger, Prefix, Snapshot
from anaphora_core.discourse.memory import Memory
from anaphora_core.syntax import analyse
from core.tagged import document
from support import EXAMPLES


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abcd"), st.none() | st.integers(0, 3))))
def test_a_snapshot_reads_as_a_copy_would(writes: list[tuple[str, int | None]]) -> None:
    ledger = Ledger({"a": 9})
    taken = [(Snapshot(ledger), {"a": 9})]
    for key, value in writes:
        ledger.write(key, value)
        copy = {k: v for k, v in {**taken[-1][1], key: value}.items() if v is not None}
        taken.append((Snapshot(ledger), copy))
    for snapshot, copy in taken:
        assert (dict(snapshot), len(snapshot), pickle.loads(pickle.dumps(snapshot))) == (
            copy,
            len(copy),
            copy,
        )
        assert [snapshot.get(key, -1) for key in "abcd"] == [copy.get(key, -1) for key in "abcd"]


def test_a_key_that_came_later_is_missing_and_only_write_changes_a_ledger() -> None:
    ledger = Ledger[str, int]({})
    before = Snapshot(ledger)
    ledger.write("a", 1)
    with pytest.raises(KeyError):
        before["a"]
    with pytest.raises(TypeError, match="read-only"):
        ledger["a"] = 2


def test_a_prefix_does_not_grow_with_its_list() -> None:
    items = [1, 2]
    prefix = Prefix(items)
    items.append(3)
    assert (list(prefix), len(prefix), prefix[-1], prefix[::-1], 3 in prefix) == ([1, 2], 2, 2, [2, 1], False)


def answers(candidate: Candidate) -> list[object]:
    discourse = candidate.discourse
    tables = discourse.entities, discourse.antecedents, discourse.subjects
    chains = {entity.name: len(phrases) for entity, phrases in discourse.anaphors.items()}
    return [*(rule(candidate) for rule in RULES.values()), *map(len, tables), len(discourse.doubtful), chains]


@pytest.mark.parametrize(("name", "options"), [("ranked", {"weight": 0.01}), ("palomar", {})])
def test_a_candidate_answers_after_the_run_as_it_did_during_it(name: str, options: dict[str, float]) -> None:
    # Two runs, so that what the first worked out and kept cannot hide a change.
    during, kept = [], []
    for note in (lambda candidate: during.append(answers(candidate)), kept.append):
        for story in read_conllu(EXAMPLES / "cuento.conllu"):
            resolve(story, load_strategy(name).with_preference(note, **options))
    assert len(kept) > 3
    assert [answers(candidate) for candidate in kept] == during


def test_the_cost_of_a_view_does_not_grow_with_the_text() -> None:
    def allocated(sentences: int) -> int:
        parses = analyse(document("|".join(["Ana lo miró/V3s"] * sentences)), load_lexicon())
        memory = Memory(parses, load_lexicon())
        ana = parses[0].phrases[0]
        entity = Entity.of(ana)
        for parse in parses:
            memory.remember(parse.phrases[1], entity, ana)
        tracemalloc.start()
        view = memory.view()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert len(view.anaphors[entity]) == sentences
        return peak

    assert allocated(1000) < allocated(2) + 1000
