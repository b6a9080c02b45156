"""The search over orders, on cases given as masks."""

from hypothesis import given
from hypothesis import strategies as st

from anaphora_core import Pipeline
from anaphora_core.evaluation.cases import MOST_CANDIDATES, Case
from anaphora_core.evaluation.order_search import Trials, improve
from anaphora_core.rules.distance import in_same_sentence
from anaphora_core.rules.registry.aliases import is_not_embedded
from anaphora_core.rules.topic import is_repeated

RULES = A, B, C = in_same_sentence, is_not_embedded, is_repeated


@st.composite
def cases(draw: st.DrawFn) -> Case:
    everyone = (1 << draw(st.sampled_from([1, 2, 3, 5, MOST_CANDIDATES]))) - 1
    masks = st.integers(0, everyone)
    return Case("omitted", everyone, draw(masks), draw(st.tuples(masks, masks, masks)), False)


@given(st.lists(cases(), max_size=8))
def test_all_cases_at_once_count_as_one_at_a_time(sample: list[Case]) -> None:
    solved = 0
    for case in sample:
        left = case.satisfied[0]
        for satisfied in case.satisfied[1:]:
            left = left & satisfied or left
        solved += bool(left & -left & case.right)
    assert Trials(sample, RULES).solved(Pipeline((A,), (B, C))) == solved


def case(right: int, *satisfied: int) -> Case:
    return Case("omitted", 0b111, right, satisfied, False)


def test_the_search_reorders_adds_and_drops() -> None:
    b_alone, c_over_b = case(0b010, 0b001, 0b010, 0), case(0b100, 0b001, 0b010, 0b100)
    trials = Trials([b_alone, c_over_b] * 5, RULES)
    assert improve(trials, Pipeline((), (A, B)), RULES, 1).preferences == (C, B)


def test_a_preference_must_solve_more_cases_than_its_price() -> None:
    trials = Trials([case(0b010, 0, 0b010, 0)] * 2, RULES)
    assert improve(trials, Pipeline((), ()), RULES, 2).preferences == ()
    assert improve(trials, Pipeline((), ()), RULES, 1).preferences == (B,)


def test_only_a_constraint_that_does_harm_is_dropped() -> None:
    trials = Trials([case(0b001, 0b110, 0b111, 0)] * 5, RULES)
    assert improve(trials, Pipeline((A, B), ()), (), 1).constraints == (B,)
