"""The product as a user installs it: in a fresh environment, away from the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from support import EXAMPLES, PROJECT, run_cli

STORY = EXAMPLES / "cuento.conllu"


def run(*command: str | Path, cwd: Path, succeeds: bool = True) -> str:
    environment = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "MYPYPATH")
    }
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done.stdout if succeeds else done.stderr


def pip(home: Path, *arguments: str | Path) -> None:
    run(sys.executable, "-m", "pip", "--python", home / "env/bin/python", *arguments, cwd=home)


@pytest.fixture(scope="module")
def home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder with a copy of the source, and an environment that has its wheel with no extras."""
    home = tmp_path_factory.mktemp("user")
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for name in ("anaphora_core", "adapters"):
        shutil.copytree(PROJECT / name, home / "source" / name, ignore=litter)
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore"):
        shutil.copy(PROJECT / name, home / "source")
    venv.create(home / "env", symlinks=True)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "./source", cwd=home)
    pip(home, "install", "--no-compile", *home.glob("*.whl"))
    return home


def test_a_users_program_passes_strict_typing_and_runs(home: Path) -> None:
    shutil.copy(PROJECT / "tests" / "user_program.py", home)
    python = home / "env/bin/python"
    strict = ("--strict", "--disallow-any-expr", "--python-executable", python)
    run(sys.executable, "-m", "mypy", *strict, "user_program.py", cwd=home)
    # Two clitics, by two strategies.
    assert run(python, "user_program.py", STORY, cwd=home).splitlines() == ["la la puerta"] * 4


def test_a_missing_extra_gives_the_command(home: Path) -> None:
    anaphora = home / "env/bin/anaphora"
    no_spacy = run(anaphora, "resolve", EXAMPLES / "cuento.txt", cwd=home, succeeds=False)
    assert no_spacy.endswith("python -m spacy download es_core_news_md\n")
    no_dask = run(anaphora, "resolve", STORY, "--scheduler", "nonsense://", cwd=home, succeeds=False)
    assert no_dask.endswith('python -m pip install "dask[distributed]"\n')
    no_torch = run(anaphora, "resolve", STORY, "--strategy", "neural", cwd=home, succeeds=False)
    assert 'pip install ".[neural]"' in no_torch and no_torch.count("\n") == 1
    train = ("train", EXAMPLES / "tutorial.gold.conllu", "--strategy", "ranked", "-o", "mine.json")
    assert run(anaphora, *train, cwd=home, succeeds=False).endswith("pip install lightgbm numpy scipy\n")


@pytest.mark.skipif(shutil.which("git") is None, reason="needs git on PATH")
def test_it_installs_from_a_git_url(home: Path) -> None:
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Source"]):
        run(*git, *arguments, cwd=home / "source")
    pip(home, "install", "--force-reinstall", "--no-deps", f"git+{(home / 'source').as_uri()}")
    glossed = run(home / "env/bin/anaphora", "resolve", STORY, "--format", "text", cwd=home)
    assert glossed == run_cli("resolve", STORY, "--format", "text").stdout != ""


def loaded_by(statement: str) -> set[str]:
    program = (
        f"import sys; old = set(sys.modules); {statement}; print(*set(sys.modules) - old, file=sys.stderr)"
    )
    names = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stderr
    return {name.partition(".")[0] for name in names.split()} - sys.stdlib_module_names


def test_the_core_loads_only_attrs() -> None:
    assert loaded_by("import anaphora_core") == {"anaphora_core", "attr", "attrs"}


def test_resolving_conllu_loads_nothing_heavy() -> None:
    build = "from anaphora_adapters.cli.app import build"
    loaded = loaded_by(f"{build}; build(['resolve'])(['resolve', {str(STORY)!r}], standalone_mode=False)")
    assert "conllu" in loaded
    assert not loaded & {"torch", "spacy", "numpy", "scipy", "lightgbm", "distributed", "jinja2", "rich"}
