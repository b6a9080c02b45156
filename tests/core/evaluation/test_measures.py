"""The arithmetic of scoring, against figures worked out by hand or by brute force."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anaphora_core.evaluation.assignment import best_assignment
from anaphora_core.evaluation.chain_metrics import chain_overlaps
from anaphora_core.evaluation.counts import Count, success_interval, total


def test_counts_add_up_before_they_are_divided() -> None:
    count = total([Count(8, 4, 3), Count(2, 1, 1)])
    assert (count.success, count.precision, count.f1) == pytest.approx((0.4, 0.8, 8 / 15))
    assert (total([]).success, total([]).precision, total([]).f1) == (0, 0, 0)


def test_the_interval_draws_whole_documents() -> None:
    assert success_interval([Count(10, 10, 5)] * 100) == (0.5, 0.5)
    uneven = [Count(10, 10, 10), Count(10, 10, 0)] * 50
    # A hundred fair coins: 0.5 give or take 1.96 times 0.05.
    assert success_interval(uneven) == pytest.approx((0.4, 0.6), abs=0.015)
    assert success_interval(uneven) == success_interval(uneven)


@given(
    st.integers(1, 5).flatmap(lambda n: st.lists(st.tuples(*[st.floats(0, 1)] * n), min_size=1, max_size=5))
)
def test_the_assignment_is_the_best_of_all(gains: list[tuple[float, ...]]) -> None:
    rows = gains if len(gains) <= len(gains[0]) else list(zip(*gains, strict=True))
    best = max(
        sum(row[column] for row, column in zip(rows, columns, strict=False))
        for columns in permutations(range(len(rows[0])))
    )
    assert best_assignment({j: gain for j, gain in enumerate(row) if gain} for row in gains) == pytest.approx(
        best
    )


def test_chain_metrics_on_chains_that_overlap() -> None:
    overlaps = chain_overlaps([set("abc"), set("defg")], [set("ab"), set("cd"), set("fghi")])
    recall, precision = (4 / 3 + 1 / 3 + 1 / 4 + 1) / 7, (2 + 1 / 2 + 1 / 2 + 1) / 8
    assert {metric: overlap.f1 for metric, overlap in overlaps.items()} == pytest.approx(
        {
            "muc": 2 / 5,
            "b_cubed": 2 * recall * precision / (recall + precision),
            "ceaf_e": 2 * (4 / 5 + 1 / 2) / 5,
        }
    )


def test_many_chains_that_each_overlap_the_next_are_paired() -> None:
    rows = [{row: 0.5, row + 1: 0.25} for row in range(20_000)]
    assert best_assignment([*rows, {0: 1.0}]) == 10_000.5
