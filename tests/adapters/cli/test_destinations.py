"""No way of naming the output loses a file, or makes one grow."""

import subprocess
from pathlib import Path

import pytest

from anaphora_adapters.storage.strategies import TUNED_PATH
from support import COMMAND, EXAMPLES, run_cli

STORY = (EXAMPLES / "cuento.conllu").read_text(encoding="utf-8")
FOREIGN = {"utf-16": STORY.replace("\n", "\r\n").encode("utf-16"), "cp1252": STORY.encode("cp1252")}


@pytest.fixture
def home(tmp_path: Path) -> Path:
    (tmp_path / "e").mkdir()
    for name in ("a.conllu", "b.conllu"):
        (tmp_path / "e" / name).write_text(STORY, encoding="utf-8")
    (tmp_path / "mine.toml").write_bytes(TUNED_PATH.read_bytes())
    (tmp_path / "old").write_text("old")
    return tmp_path


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def resolve(*arguments: str, cwd: Path) -> subprocess.CompletedProcess[str]:
    return run_cli("resolve", "--strategy", "proximity", *arguments, cwd=cwd)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("resolve a.conllu -o ", "the path is empty"),
        ("explain a.conllu --html ", "the path is empty"),
        ("train a.conllu -o ", "the path is empty"),
        ("resolve  -o .", "the name of an input is empty"),
        ("resolve a.conllu --strategy ../mine.toml -o ../mine.toml", "would replace"),
        ("explain a.conllu --strategy ../mine.toml --html ../mine.toml", "would replace"),
        ("explain a.conllu --html ./a.conllu", "would replace"),
        ("resolve . -o b.conllu", "among the inputs"),
        ("resolve no1.conllu no2.conllu --keep-going --format json -o ../old", "No such file"),
        ("resolve ../mine.toml --keep-going --format json -o ../old", "no tabs"),
    ],
)
def test_every_file_stays_as_it_was(command: str, message: str, home: Path) -> None:
    before = contents(home)
    run = run_cli(*command.split(" "), cwd=home / "e")
    assert run.returncode != 0
    assert message in run.stderr
    assert contents(home) == before


@pytest.mark.parametrize("encoding", FOREIGN)
def test_another_encoding_is_neither_rewritten_nor_mixed_in(encoding: str, home: Path) -> None:
    (home / "u.conllu").write_bytes(FOREIGN[encoding])
    before = contents(home)
    for output in ("u.conllu", "old"):
        run = resolve("u.conllu", "-o", output, "--keep-going", cwd=home)
        assert (run.returncode, "--encoding" in run.stderr, contents(home)) == (1, True, before)
    shared = resolve("e/a.conllu", "u.conllu", "--keep-going", cwd=home)
    assert (shared.returncode, shared.stdout) == (1, resolve("e/a.conllu", cwd=home).stdout)


def test_an_output_folder_inside_the_input_is_not_read(home: Path) -> None:
    assert resolve("e", "-o", "e/out/", cwd=home).stderr == ""
    once = contents(home)
    again = resolve("e", "-o", "e/out/", cwd=home)
    assert again.stderr == "warning: e/out: not read, since it is the output folder\n"
    assert (again.returncode, contents(home)) == (0, once)


def test_an_input_that_collects_the_others_is_told_of(home: Path) -> None:
    run = resolve("e/a.conllu", "e/b.conllu", "-o", "e/a.conllu", cwd=home)
    assert (run.returncode, "each run adds" in run.stderr) == (0, True)


def test_redirected_output_is_never_read(home: Path) -> None:
    expected = resolve("e", cwd=home).stdout
    target = home / "e" / "z.conllu"
    for source, status in (("e", 0), ("e/z.conllu", 1)):
        with target.open("ab") as stream:
            command = [*COMMAND, "resolve", source, "--overwrite", "--strategy", "proximity"]
            assert subprocess.run(command, stdout=stream, cwd=home, timeout=300).returncode == status
        assert target.read_text(encoding="utf-8") == expected
