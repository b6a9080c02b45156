"""The bit arithmetic, against plain sums."""

import pickle
from itertools import compress, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anaphora_core.model.resolution import Weight
from anaphora_core.scoring.terms import Terms
from anaphora_core.scoring.weighing import NO_ANTECEDENT, NOT, Weighing

# More than eight of each, so that a row spans several tables.
OWN = [f"own{n}" for n in range(11)]
SHARED = [f"shared{n}" for n in range(9)]


@st.composite
def weights(draw: st.DrawFn) -> Weight:
    names = draw(st.lists(st.sampled_from(OWN + SHARED), min_size=1, max_size=4, unique=True))
    rules = tuple(draw(st.sampled_from(["", NOT])) + name for name in names)
    return Weight(rules, draw(st.integers(-500, 500)) / 100)


def row_over(names: list[str]) -> st.SearchStrategy[bytes]:
    return st.lists(st.booleans(), min_size=len(names), max_size=len(names)).map(bytes)


def plain_total(model: list[Weight], holding: set[str]) -> float:
    def holds(rule: str) -> bool:
        return (rule.removeprefix(NOT) in holding) != rule.startswith(NOT)

    return sum(weight.value for weight in model if all(map(holds, weight.rules)))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(weights(), max_size=40), row_over(OWN), row_over(SHARED))
def test_the_total_and_its_terms_are_the_plain_sum(model: list[Weight], row: bytes, shared: bytes) -> None:
    weighing = Weighing(model, OWN, SHARED)
    wanted = plain_total(model, {*compress(OWN, row), *compress(SHARED, shared)})
    assert weighing.totals([row], shared) == [pytest.approx(wanted)]
    assert sum(term.value for term in Terms(weighing, row, shared)) == pytest.approx(wanted, abs=0.02)


def test_each_rule_gets_what_it_adds_on_average() -> None:
    model = [Weight(("a",), 1.0), Weight(("a", "b"), 0.6), Weight(("a", "b", "not c"), -1.2)]
    orders = list(permutations("abc"))

    def added(rule: str) -> float:
        told = [set(order[: order.index(rule)]) for order in orders]
        return sum(plain_total(model, known | {rule}) - plain_total(model, known) for known in told) / 6

    terms = Terms(Weighing(model, "a b c".split()), b"\1\1\1")
    assert {term.rules[0]: term.value for term in terms} == {r: pytest.approx(added(r)) for r in "abc"}
    assert [term.rules[0] for term in terms] == ["a", "c", "b"]


def test_no_antecedent_is_explained_by_the_anaphor() -> None:
    model = [Weight((NO_ANTECEDENT, "not a"), 0.5), Weight((NO_ANTECEDENT, "not a", "for_lo"), 2.0)]
    terms = Terms(Weighing(model, ["a", NO_ANTECEDENT], ["for_lo"]), b"\0\1", b"\1")
    assert terms == (Weight((NO_ANTECEDENT, "for_lo"), 2.0), Weight((NO_ANTECEDENT,), 0.5))


def test_pickled_terms_are_a_plain_tuple() -> None:
    copy = pickle.loads(pickle.dumps(Terms(Weighing([Weight(("a",), 1.0)], ["a"]), b"\1")))
    assert type(copy) is tuple
    assert copy == (Weight(("a",), 1.0),)
