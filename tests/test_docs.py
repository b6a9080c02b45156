"""Every Python example in the README and the manual runs, and so do the tutorial's commands."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import EXAMPLES, HAS_SPACY_MODEL, PROJECT, needs_encoder, needs_spacy_model, run_cli

NEEDS_MODEL = re.compile(r"spacy|nlp\(|resolve_text|explain\(\"")


def examples(page: Path) -> list[str]:
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


PAGES = [page for page in (PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))) if examples(page)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_of_a_page_run_as_one_script(page: Path, tmp_path: Path) -> None:
    blocks = [block for block in examples(page) if HAS_SPACY_MODEL or not NEEDS_MODEL.search(block)]
    if not blocks:
        pytest.skip("needs spaCy and es_core_news_md")
    shutil.copytree(EXAMPLES, tmp_path / "docs" / "examples")
    (tmp_path / "page.py").write_text("\n".join(blocks), encoding="utf-8")
    command = [sys.executable, "page.py"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stderr
    # A comment that starts with `# ->` shows a line that the example prints.
    shown = re.findall(r"# -> (.*)", "\n".join(blocks))
    assert [line for line in shown if line not in run.stdout.splitlines()] == []


TUTORIAL = (PROJECT / "docs" / "tutorial.md").read_text(encoding="utf-8")
SESSIONS = dict(re.findall(r"^```console\n\$ anaphora (.*?)\n(.*?)^```", TUTORIAL, re.DOTALL | re.MULTILINE))


@pytest.mark.parametrize(
    "command", [pytest.param(one, marks=[needs_encoder] if "neural" in one else []) for one in SESSIONS]
)
def test_a_command_of_the_tutorial_prints_what_is_shown(command: str) -> None:
    rest = run_cli(*shlex.split(command), cwd=PROJECT).stdout
    for passage in SESSIONS[command].split("...\n"):
        assert passage in rest
        rest = rest[rest.index(passage) + len(passage) :]


@needs_spacy_model
def test_the_recipes_pass_a_strict_type_check(tmp_path: Path) -> None:
    script = tmp_path / "recipes.py"
    script.write_text("\n".join(examples(PROJECT / "docs" / "recipes.md")), encoding="utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", str(script)]
    run = subprocess.run(command, cwd=PROJECT, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout
