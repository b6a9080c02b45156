"""`anaphora evaluate`, `profile` and `train`."""

import gzip
import hashlib
import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import pytest
from attrs import evolve
from freezegun import freeze_time

from anaphora_adapters.cli import evaluate, profile, train
from anaphora_adapters.storage.strategy_file import load_pipelines
from anaphora_core import RULES
from anaphora_core.strategies.palomar import PALOMAR
from sketches import answer, gold_file
from support import EXAMPLES, SHARED, needs_shared, run_cli

SUBJECT = "Ana>2:nsubj=a llamó a>4:case Eva>2:obj. Ø>1=a Sonreía"
OBJECT = "Ana>2:nsubj llamó a>4:case Eva>2:obj=a. Ø>1=a Sonreía"


@pytest.fixture
def gold(tmp_path: Path) -> Path:
    return gold_file(tmp_path, SUBJECT, OBJECT, OBJECT, OBJECT)


def rows(text: str) -> dict[str, list[str]]:
    """The rows of Markdown tables, by their first cell. The first of a name counts."""
    cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines() if "|" in line]
    return {row[0]: row[1:] for row in reversed(cells)}


def test_one_strategy_is_reported_by_kind_with_the_causes_of_its_misses(gold: Path) -> None:
    table = rows(run_cli("evaluate", gold, "--strategy", "palomar").stdout)
    assert table["omitted"] == table["paper"] == ["4", "4", "1", "25.0", "25.0", "25.0"]
    assert table["clitic"] == ["0", "0", "0", "-", "-", "-"]
    assert table["detection"][-1] == "100.0"
    assert table["anaphoric"] == ["4", "4", "0", "0", "0"]
    assert table["precedes_its_verb"][0] == "3"


def test_several_strategies_are_compared_with_intervals(gold: Path) -> None:
    table = rows(run_cli("evaluate", gold, "--strategy", "hobbs", "--strategy", "proximity").stdout)
    assert table["hobbs"][:2] == ["25.0", "0.0 to 75.0"]
    assert table["proximity"][:2] == ["75.0", "25.0 to 100.0"]
    assert table["omitted"] == ["4", "25.0", "75.0"]


def test_misses_are_listed_in_context(gold: Path) -> None:
    text = run_cli("evaluate", gold, "--strategy", "proximity", "--misses", "omitted").stdout
    assert text.endswith(
        "d1: proximity, omitted, is_first_by_proximity\n"
        "    Ana llamó a Eva . [Ø] Sonreía .\n    answer: Eva\n    expected: Ana\n"
    )


@pytest.mark.parametrize(("asked", "hint"), [("clitc", "; did you mean clitic?"), ("clitic", "")])
def test_a_filter_that_matches_no_miss_says_so(
    gold: Path, asked: str, hint: str, capsys: pytest.CaptureFixture[str]
) -> None:
    evaluate.command(str(gold), strategy=["palomar"], misses=asked)
    assert capsys.readouterr().err == f"no miss matches {asked!r}{hint}\n"


def test_the_profile_counts_the_true_antecedents(gold: Path) -> None:
    table = rows(run_cli("profile", gold).stdout)
    assert table["(antecedents counted)"][:2] == ["4", "0"]
    assert table["precedes_its_verb"][:2] == ["25.0", "-"]
    assert table["is_proper_name"][0] == "100.0"
    assert "is_indirect_object" not in table
    assert rows(run_cli("profile", gold, "--all").stdout)["is_indirect_object"][0] == "75.0"


def origin(gold: Path) -> dict[str, str]:
    checksum = hashlib.sha256(gold.read_bytes()).hexdigest()
    return {"corpus": gold.name, "sha256": checksum, "version": version("anaphora-es"), "date": "2001-12-01"}


@pytest.mark.parametrize("command", [evaluate.command, profile.command])
def test_a_report_records_its_corpus_version_and_date(
    gold: Path, command: Callable[..., None], capsys: pytest.CaptureFixture[str]
) -> None:
    with freeze_time("2001-12-01"):
        command(str(gold), format="json")
        report = json.loads(capsys.readouterr().out)
        command(str(gold))
    assert (report["format"], report["gold"]) == (1, origin(gold))
    heading = "Gold: {corpus} (sha256 {sha256:.12}), anaphora-es {version}, {date}".format(**origin(gold))
    assert capsys.readouterr().out.startswith(heading)


def test_training_learns_what_the_corpus_shows_and_records_it(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    gold, output = gold_file(tmp_path, *[OBJECT] * 5), tmp_path / "objects.toml"
    with freeze_time("2001-12-01"):
        train.command([str(gold)], str(output))
    assert "5 of 5 anaphors are right" in capsys.readouterr().err
    assert tomllib.loads(output.read_text(encoding="utf-8"))["provenance"] == origin(gold)
    strategy = load_pipelines(output)
    unseen = "Luis>2:nsubj saludó a>4:case Juan>2:obj. Cantó"
    assert (answer(unseen, "palomar"), answer(unseen, strategy)) == ("Luis", "Juan")
    clitic = evolve(
        PALOMAR["clitic"], constraints=(*PALOMAR["clitic"].constraints, RULES["is_free_in_clause"])
    )
    assert (strategy.name, strategy.pipelines["clitic"]) == ("objects", clitic)


def test_the_papers_order_stays_where_nothing_beats_it(tmp_path: Path) -> None:
    train.command([str(gold_file(tmp_path, SUBJECT, SUBJECT))], str(tmp_path / "same.toml"))
    omitted = load_pipelines(tmp_path / "same.toml").pipelines["omitted"]
    assert omitted.preferences == PALOMAR["omitted"].preferences


def test_training_gives_the_same_file_in_any_process(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    # Many preferences solve this equally well, so any order of trying them would show.
    text = "Ana>2:nsubj llamó a>4:case Eva>2:obj=a en>7:case la>7:det casa>2:obl. Ø>1=a Sonreía"
    gold, files = gold_file(tmp_path, *[text] * 5), set()
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        run = run_cli("train", gold, "-o", "-")
        assert "5 of 5 anaphors are right" in run.stderr
        files.add(re.sub("date = .*", "", run.stdout))
    assert len(files) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["evaluate", "absent.conllu"], "absent.conllu: No such file"),
        (["profile", "-"], "a corpus must be a file"),
        (["train", "gold.conllu", "-o", "gold.conllu"], "this is the corpus"),
        (["train", "gold.conllu", "-o", "absent/mine.toml"], "its folder is missing"),
        (["train", "gold.conllu", "-o", "mine.json"], "a tuned file is TOML"),
        (["train", "bare.conllu", "-o", "mine.toml"], "bare.conllu: no pronoun or omitted subject is linked"),
    ],
)
def test_a_mistake_gets_a_message_and_changes_no_file(gold: Path, arguments: list[str], message: str) -> None:
    gold_file(gold.parent, "Ana>2:nsubj=a llegó", name="bare.conllu")
    before = {path: path.read_bytes() for path in gold.parent.iterdir()}
    run = run_cli(*arguments, cwd=gold.parent)
    assert run.returncode and message in run.stderr and "Traceback" not in run.stderr
    assert {path: path.read_bytes() for path in gold.parent.iterdir()} == before


def first_documents(name: str, folder: Path) -> Path:
    text = gzip.decompress((SHARED / "data" / "ancora" / f"{name}.conllu.gz").read_bytes()).decode()
    (folder / name).write_text("".join(re.split(r"(?m)^(?=# newdoc)", text)[:21]), encoding="utf-8")
    return folder / name


@needs_shared
@pytest.mark.parametrize(
    ("strategy", "parse"), [("palomar", "dev.trees"), ("tuned", "dev.tags"), ("ranked", "dev.spacy")]
)
def test_the_totals_are_those_of_the_independent_scorer(tmp_path: Path, strategy: str, parse: str) -> None:
    pytest.importorskip("udapi")
    gold, source = first_documents("dev.gold", tmp_path), first_documents(parse, tmp_path)
    assert run_cli("resolve", source, "--strategy", strategy, "-o", tmp_path / "out").returncode == 0
    scorer = [sys.executable, SHARED / "bench" / "score.py", gold, tmp_path / "out", "--json"]
    theirs = json.loads(subprocess.run(scorer, capture_output=True, check=True).stdout)
    run = run_cli("evaluate", gold, "--input", source, "--strategy", strategy, "--format", "json")
    (ours,) = json.loads(run.stdout)["strategies"]
    scores = {**ours["scores"], "zero": ours["scores"]["omitted"], "detection": ours["detection"]}
    for row in ("zero", "clitic", "reflexive", "possessive", "paper", "all", "detection"):
        rates = {rate: scores[row][rate] for rate in ("success", "precision", "f1")}
        assert {"n": scores[row]["gold"], **rates} == theirs[row], row
    assert ours["chains"]["conll"] == theirs["conll"]["f1"]
    misses = sum(count for kinds in ours["causes"].values() for count in kinds.values())
    assert misses == scores["all"]["gold"] - scores["all"]["right"] > 0


def test_a_lightgbm_that_cannot_load_gets_a_message(tmp_path: Path) -> None:
    (tmp_path / "lightgbm.py").write_text("raise OSError('libgomp.so.1: cannot open shared object file')")
    run = run_cli(
        "train", EXAMPLES / "tutorial.gold.conllu", "--strategy", "ranked", "-o", "m.json", cwd=tmp_path
    )
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "install OpenMP" in run.stderr


def test_raw_text_gets_a_hint_only_from_a_command_that_can_take_it() -> None:
    assert run_cli("evaluate", EXAMPLES / "cuento.txt").stderr.endswith("gold needs labels, as in Ana{1}\n")
    assert "--input-format text" in run_cli("resolve", "-", stdin="Ana duerme.\n").stderr
