"""Programs and stored files of the first release keep working. Nothing in `first_release/` is ever edited.

That release wrote the files itself. `every_cue.json.gz` is its model cut down, with a weight for each rule
and cue that a model could name. `surface.json` lists its public names.
"""

import inspect
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from anaphora_adapters import from_json, load_strategy, read_conllu, to_text
from anaphora_core import resolve

FILES = Path(__file__).with_name("first_release")
STORY = FILES / "cuento.conllu"
SURFACE = json.loads((FILES / "surface.json").read_text("utf-8"))
RIGHT = "Después [Marta] llamó a su"


def run(program: str) -> str:
    done = subprocess.run([sys.executable, FILES / program, STORY], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_its_programs_run() -> None:
    assert run("program.py").splitlines() == ["la la puerta"] * 4
    assert RIGHT in run("rule_writer.py")


@pytest.mark.parametrize("name", ["tuned.toml", "every_rule.toml", "ranked.json.gz"])
def test_its_strategy_files_load_and_resolve(name: str) -> None:
    (document,) = read_conllu(STORY)
    assert RIGHT in to_text(resolve(document, load_strategy(FILES / name)))


def test_every_rule_and_cue_that_a_model_could_name_is_still_known() -> None:
    (document,) = read_conllu(STORY)
    assert resolve(document, load_strategy(FILES / "every_cue.json.gz")).resolutions


def test_its_results_are_read_with_their_steps() -> None:
    results = [from_json(line) for line in (FILES / "results.jsonl").read_text("utf-8").splitlines()]
    assert [result.strategy for result in results] == ["palomar", "ranked"]
    for result in results:
        assert RIGHT in to_text(result)
        assert any(step.scores for resolution in result for step in resolution.steps)


@pytest.mark.parametrize("path", SURFACE)
def test_a_public_name_keeps_its_attributes_and_parameters(path: str) -> None:
    module, _, name = path.rpartition(".")
    assert name in import_module(module).__all__
    found = getattr(import_module(module), name)
    attributes, ordered, keywords = (
        SURFACE[path].get(part, "").split() for part in ("attributes", "parameters", "keywords")
    )
    assert set(attributes) <= {*dir(found), *getattr(found, "__annotations__", ())}
    if ordered or keywords:
        signature = inspect.signature(found)
        assert list(signature.parameters)[: len(ordered)] == ordered
        signature.bind(*ordered, **dict.fromkeys(keywords))
