"""Measuring a strategy from Python."""

import json

import pytest
from attrs import evolve

from anaphora_adapters import InputError, load_strategy
from anaphora_adapters.teaching import compare
from anaphora_core import palomar
from support import EXAMPLES, run_cli

GOLD = EXAMPLES / "tutorial.gold.conllu"
PALOMAR = palomar(load_strategy("palomar").lexicon)


def test_the_figures_are_those_of_the_evaluate_command() -> None:
    report = json.loads(run_cli("evaluate", GOLD, "--strategy", "palomar", "--format", "json").stdout)
    (figures,), (standing,) = report["strategies"], compare(GOLD, PALOMAR).standings
    paper = figures["scores"]["paper"]
    assert (standing.right, standing.total) == (paper["right"], paper["gold"])
    assert [standing.success, *standing.interval] == [paper["success"], *figures["paper_success_interval"]]


def test_equal_scores_can_hide_different_answers() -> None:
    first, second = compare(GOLD, PALOMAR, load_strategy("proximity")).standings
    assert (first.right, first.gained, first.lost) == (4, 0, 0)
    assert (second.right, second.gained, second.lost) == (4, 4, 4)


def test_a_name_stays_text_in_a_notebook() -> None:
    assert "| &lt;b&gt; " in compare(GOLD, evolve(PALOMAR, name="<b>"))._repr_html_()


def test_a_file_without_answers_is_refused() -> None:
    with pytest.raises(InputError, match="no coreference is marked"):
        compare(EXAMPLES / "cuento.conllu", PALOMAR)
