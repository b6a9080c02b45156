"""Strategy files: what they may leave out, and how a bad one is refused."""

from pathlib import Path

import pytest

from anaphora_adapters import InputError, load_strategy
from anaphora_adapters.storage.provenance import Provenance
from anaphora_adapters.storage.strategies import TUNED_PATH
from anaphora_adapters.storage.strategy_file import load_pipelines, pipelines_to_toml
from anaphora_core import Pipeline, PipelineStrategy
from anaphora_core.rules.registry import RULES
from anaphora_core.strategies.palomar import PALOMAR
from sketches import answer, last_resolution
from support import EXAMPLES, PROJECT, run_cli

OMITTED = "format = 1\n[pipelines.omitted]\n"
OBJECT_FIRST = OMITTED + 'preferences = ["is_indirect_object"]\n'
CALLED = "Ana>2:nsubj llamó a>4:case Eva>2:obj con>6:case Rosa>2:obl. Sonreía"


def saved(folder: Path, text: str, encoding: str = "utf-8") -> Path:
    (folder / "mine.toml").write_bytes(text.encode(encoding))
    return folder / "mine.toml"


def test_a_file_changes_what_it_names_and_leaves_the_rest_as_in_the_paper(tmp_path: Path) -> None:
    strategy = load_pipelines(saved(tmp_path, OBJECT_FIRST))
    omitted = Pipeline(PALOMAR["omitted"].constraints, (RULES["is_indirect_object"],))
    assert (strategy.name, strategy.pipelines) == ("mine", {**PALOMAR, "omitted": omitted})
    assert (answer(CALLED, "palomar"), answer(CALLED, strategy)) == ("Ana", "Eva")


def test_the_manuals_example_loads(tmp_path: Path) -> None:
    manual = (PROJECT / "docs" / "strategies.md").read_text(encoding="utf-8")
    strategy = load_strategy(saved(tmp_path, manual.partition("```toml")[2].partition("```")[0]))
    assert (strategy.name, answer(CALLED, strategy)) == ("subjects first", "Ana")


def test_a_rule_may_be_negated_and_is_written_back_so(tmp_path: Path) -> None:
    strategy = load_pipelines(
        saved(tmp_path, OMITTED + 'preferences = ["not is_subject", "not follows_con"]')
    )
    assert answer(CALLED, strategy) == "Eva"
    text = pipelines_to_toml(strategy, Provenance("gold.conllu", "0" * 64, "0.1.0", "2026-01-01"))
    assert "# NOT: Is a subject." in text
    assert load_pipelines(saved(tmp_path, text)).pipelines == strategy.pipelines
    listing = run_cli("rules", "--strategy", tmp_path / "mine.toml").stdout
    assert "not is_subject, not follows_con" in listing and "\nfollows_con\n" in listing
    explained = run_cli("explain", EXAMPLES / "cuento.conllu", "--strategy", tmp_path / "mine.toml").stdout
    assert "NOT: Is a subject." in explained


@pytest.mark.parametrize(
    ("name", "cause"),
    [("not is_subjet", "did you mean not is_subject?"), ("not is_nearest", "belongs in tie_breakers")],
)
def test_a_negation_is_checked_like_its_rule(tmp_path: Path, name: str, cause: str) -> None:
    with pytest.raises(InputError) as caught:
        load_pipelines(saved(tmp_path, OMITTED + f'preferences = ["{name}"]'))
    assert caught.value.line == 3 and cause in caught.value.cause


def test_an_empty_list_is_not_the_papers(tmp_path: Path) -> None:
    strategy = load_pipelines(saved(tmp_path, OMITTED + "preferences = []"))
    assert strategy.pipelines["omitted"].preferences == ()


def test_a_file_saved_on_windows_loads(tmp_path: Path) -> None:
    path = saved(tmp_path, OBJECT_FIRST.replace("\n", "\r\n"), "utf-8-sig")
    assert answer(CALLED, load_strategy(path)) == "Eva"


def test_what_is_written_loads_back(tmp_path: Path) -> None:
    tuned = load_pipelines(TUNED_PATH)
    odd = PipelineStrategy('a "b" \\ ñ', tuned.pipelines, tuned.lexicon)
    text = pipelines_to_toml(odd, Provenance("año.conllu", "0", "1", "2001-12-01"))
    again = load_pipelines(saved(tmp_path, text))
    assert (tuned.name, again.name, again.pipelines) == ("tuned", odd.name, tuned.pipelines)


def test_every_rule_runs_from_a_file(tmp_path: Path) -> None:
    for name in RULES:
        path = saved(tmp_path, f"{OMITTED}preferences = []\ntie_breakers = [{name!r}]")
        assert last_resolution(CALLED, load_strategy(path)).steps[-1].rule == name


@pytest.mark.parametrize(
    ("rule", "rival"),
    [
        ("is_first_by_proximity", "proximity"),
        ("is_first_in_hobbs_order", "hobbs"),
        ("has_highest_salience_weight", "lappin-leass"),
        ("is_first_in_s_list", "centering"),
    ],
)
def test_a_rivals_ranking_serves_as_a_tie_breaker(tmp_path: Path, rule: str, rival: str) -> None:
    text = "Con>2:case gente>4:obl Ana>4:nsubj habló de>6:case Eva>4:obl en>8:case casa>4:obl. Sonreía"
    path = saved(tmp_path, f"{OMITTED}preferences = []\ntie_breakers = [{rule!r}]")
    assert answer(text, load_strategy(path)) == answer(text, rival)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "must start with `format = 1`"),
        ("# next year's\nformat = 2\nnovelty = 1", 2, "has format 2; this version reads 1"),
        ('format = "1"', 1, "a number with no quotes"),
        (OMITTED + "preferences = [is_subject]", 3, "not valid TOML"),
        (OMITTED + '# is_subjet\npreferences = [\n"is_subjet",\n]', 5, "did you mean is_subject?"),
        (OMITTED + 'preferences = ["zzz"]', 3, "`anaphora rules` lists them"),
        (OMITTED + "preference = []", 3, "did you mean preferences?"),
        ("format = 1\n[pipelines.clitics]", 2, "did you mean clitic?"),
        ("format = 1\n[pipeline.clitic]", 2, "did you mean pipelines?"),
        ("format = 1\npipelines = 3", 2, "pipelines: "),
        ("format = 1\n[pipelines]\nclitic = 3", 3, "pipelines.clitic"),
        ('format = 1\n[provenance]\ncorpus = "a"', 2, "provenance.sha256: required field missing"),
        (OBJECT_FIRST + '[pipelines.clitic]\npreferences = "is_subject"', 5, "expected a list of rule names"),
        (
            OMITTED + 'tie_breakers = ["is_nearest"]\n[pipelines.clitic]\npreferences = ["is_nearest"]',
            5,
            "belongs in tie_breakers",
        ),
    ],
)
def test_a_bad_file_is_refused_at_its_line(tmp_path: Path, text: str, line: int | None, cause: str) -> None:
    with pytest.raises(InputError) as raised:
        load_strategy(saved(tmp_path, text))
    assert raised.value.line == line
    assert cause in raised.value.cause


def test_another_encoding_is_refused(tmp_path: Path) -> None:
    with pytest.raises(InputError, match=r"mine\.toml:2: a strategy file must be saved as UTF-8"):
        load_strategy(saved(tmp_path, 'format = 1\nname = "año"', "cp1252"))


def test_the_command_reports_a_bad_file_in_one_line(tmp_path: Path) -> None:
    saved(tmp_path, OMITTED + 'preferences = ["is_subjet"]')
    run = run_cli("resolve", EXAMPLES / "cuento.conllu", "--strategy", "mine.toml", cwd=tmp_path)
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr == "mine.toml:3: unknown rule 'is_subjet'; did you mean is_subject?\n"
