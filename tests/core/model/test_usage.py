"""Counts become chances, smoothed towards those of all words."""

import pytest

from anaphora_core.model.usage import Usage

USAGE = Usage(
    {"se": {"": (3, 5), "ir": (2, 0)}, "subject": {"": (5, 1, 0, 0, 0, 0), "ir": (0, 3, 0, 0, 0, 0)}}
)


def test_a_word_counts_as_three_cases_of_the_average_and_its_own() -> None:
    assert USAGE.chance("se", "unseen") == pytest.approx(4 / 10)
    assert USAGE.chance("se", "ir") == pytest.approx((2 + 3 * 0.4) / 5)
    assert USAGE.shares("subject", "unseen") == pytest.approx([n / 12 for n in (6, 2, 1, 1, 1, 1)])
    assert USAGE.shares("subject", "ir") == pytest.approx([n / 24 for n in (6, 14, 1, 1, 1, 1)])


def test_a_missing_table_favours_nothing() -> None:
    assert (USAGE.chance("pair", "ir"), USAGE.shares("object", "ir")) == (0.5, ())
