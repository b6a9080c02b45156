"""Training `ranked` on small made-up corpora."""

import json
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

from anaphora_adapters import load_lexicon, load_strategy
from anaphora_adapters.gold.files import read_gold
from anaphora_core import Weight
from anaphora_core.scoring.weighing import Weighing
from sketches import answer, gold_file
from support import run_cli

try:
    from anaphora_adapters.training.boosting import Choices, Growth, fit
    from anaphora_adapters.training.regression import fit_collocations
except OSError:
    pytest.skip("lightgbm needs the system's OpenMP library", allow_module_level=True)

NAMES = "Ana Eva Rosa Inés Pilar Marta Lucía Elena Sara Nuria".split()


def test_boosting_finds_a_preference_that_depends_on_the_anaphor() -> None:
    # A subject and an object, among rules that tell nothing. The subject is right, but not for a clitic.
    random, noise = np.random.default_rng(0), [f"noise{n}" for n in range(8)]
    clitic = np.repeat(random.random(900) < 0.3, 2)
    subject = np.tile([True, False], 900)
    table = np.column_stack([subject, ~subject, random.random((1800, 8)) < 0.5, clitic])
    own = ["subject", "object", *noise]
    choices = Choices([*own, "clitic"], table, np.full(900, 2), subject != clitic, shared=1)
    weighing = Weighing(fit(choices, Growth(200, 5, 0.5)), own, ["clitic"])
    rows = [weighing.row_of(["subject"]), weighing.row_of(["object"])]
    first, second = weighing.totals(rows, b"\0")
    assert first > second + 1
    first, second = weighing.totals(rows, b"\1")
    assert second > first + 1
    assert weighing.totals([weighing.row_of([])], b"\1") == [0]


def test_collocations_learn_only_what_the_rules_leave_over() -> None:
    # The subject is right after one verb, and wrong after the other. A third is seen too seldom to count.
    verbs = ["reír"] * 40 + ["doler"] * 40 + ["raro"] * 2
    subject = np.tile([True, False], len(verbs))
    right = subject == np.repeat([verb != "doler" for verb in verbs], 2)
    rows = [row for verb in verbs for row in ([verb], [])]
    choices = Choices(["subject"], subject[:, None], np.full(len(verbs), 2), right, collocations=rows)
    alone = fit_collocations(choices, (), 1.0)
    assert alone == {"reír": pytest.approx(2.6, abs=0.1), "doler": pytest.approx(-2.6, abs=0.1)}
    assert fit_collocations(choices, [Weight(("subject",), 7.0)], 1.0).keys() == {"doler"}


def test_a_large_corpus_is_not_learnt_where_it_is_held_out(tmp_path: Path, monkeypatch) -> None:
    from anaphora_adapters.training import schedule

    texts = [f"{a}>2:nsubj llamó a>4:case {b}>2:obj=e. Ø>1=e Sonreía" for a, b in permutations(NAMES, 2)]
    golds = list(read_gold(gold_file(tmp_path, *texts, *["Ana>2:nsubj=e cantó. Ø>1=e Bailaba"] * 3)))
    monkeypatch.setattr(schedule, "_LARGE", 0)
    monkeypatch.setattr(schedule, "is_reserved", lambda text: "cantó" in text)
    said: list[str] = []
    strategy = schedule.train_ranked(golds, load_lexicon(), said.append)
    assert said[-1] == "calibrating the confidence on 3 held-out documents"
    assert [verb[:4] for verb in strategy.lexicon.usage.tables["omission"] if verb] == ["sonr"]


def test_the_model_follows_its_corpus_and_is_the_same_every_time(tmp_path: Path) -> None:
    # The omitted subject is always the earlier object here, and the earlier subject in the opposite corpus.
    texts = [f"{a}>2:nsubj llamó a>4:case {b}>2:obj=e. Ø>1=e Sonreía" for a, b in permutations(NAMES, 2)]
    gold = gold_file(tmp_path, *texts)
    for name in ("one.json", "two.json"):
        done = run_cli("train", gold, "--strategy", "ranked", "-o", tmp_path / name)
        assert done.returncode == 0, done.stderr
        assert "calibrating" in done.stderr
    one, two = (json.loads((tmp_path / name).read_text("utf-8")) for name in ("one.json", "two.json"))
    assert (one["model"], one["usage"]) == (two["model"], two["usage"])
    sketch = "Luis>2:nsubj llamó a>4:case Juan>2:obj. Sonreía"
    assert answer(sketch, load_strategy(tmp_path / "one.json")) == "Juan"
    opposite = [text.replace("=e.", ".").replace(":nsubj", ":nsubj=e") for text in texts]
    run_cli("train", gold_file(tmp_path, *opposite), "--strategy", "ranked", "-o", tmp_path / "other.json")
    assert answer(sketch, load_strategy(tmp_path / "other.json")) == "Luis"


@pytest.mark.parametrize(
    "text", ["Ana>2:nsubj=e llegó. Ana>2:nsubj=e cantó", "Ana>2:nsubj=e llegó. Ø>1=e Sonreía"]
)
def test_a_corpus_too_small_to_learn_from_is_refused(tmp_path: Path, text: str) -> None:
    done = run_cli("train", gold_file(tmp_path, text), "--strategy", "ranked", "-o", tmp_path / "model.json")
    assert done.returncode == 1
    assert "gold.conllu: too few omitted subjects" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "model.json").exists()
