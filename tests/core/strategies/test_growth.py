"""Work grows in step with a sentence's length. It is counted in lines run, which no machine changes."""

import sys

import pytest

from anaphora_adapters import load_strategy
from anaphora_core import resolve
from core.tagged import document


def lines_run(strategy: str, clauses: int) -> int:
    nested = [f"que>{at + 2}:mark lo>{at + 2}:obj dijo/V3s>{at - 1}:ccomp" for at in range(3, 3 * clauses, 3)]
    text, loaded = document(" ".join(["Juan>2:nsubj contó/V3s", *nested])), load_strategy(strategy)
    resolve(text, loaded)  # What is cached on first use must not count.
    count = 0

    def trace(*_: object) -> object:
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        resolve(text, loaded)
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize("strategy", ["palomar", "centering", "ranked"])
def test_a_deeply_nested_sentence_takes_linear_work(strategy: str, monkeypatch: pytest.MonkeyPatch) -> None:
    # With a short reach, a small sentence shows any scan that ignores it.
    for module in ("model.syntax", "discourse.memory"):
        monkeypatch.setattr(f"anaphora_core.{module}.REACH", 10)
    assert lines_run(strategy, 300) < 3.3 * lines_run(strategy, 100)
