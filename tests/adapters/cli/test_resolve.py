import gzip
import os
import pty
import re
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from anaphora_adapters import from_json
from anaphora_core import Exophoric, Outcome
from support import COMMAND, EXAMPLES, run_cli

EXAMPLE = EXAMPLES / "cuento.conllu"
STORY = EXAMPLE.read_text(encoding="utf-8")
BROKEN = "# newdoc id = bad\n1\ta\udcf1o\n\n".encode(errors="surrogateescape")


def test_standard_input_to_glossed_text() -> None:
    run = run_cli("resolve", "-", "--format", "text", "--strategy", "palomar", stdin=STORY * 2)
    first, second = run.stdout.split("\n\n")
    assert "[Marta] la [la puerta] cerró" in first
    assert (run.returncode, run.stderr, second) == (0, "", first + "\n")


def test_min_confidence_withholds_just_the_answers_below_it() -> None:
    def outcomes(*options: str) -> list[Outcome]:
        return [
            r.outcome for r in from_json(run_cli("resolve", EXAMPLE, "--format", "json", *options).stdout)
        ]

    every = outcomes()
    confidences = [getattr(outcome, "confidence", None) for outcome in every]
    bar = max(filter(None, confidences))
    withheld = Exophoric("low_confidence")
    expected = [withheld if c and c < bar else o for o, c in zip(every, confidences, strict=True)]
    assert outcomes("--min-confidence", str(bar)) == expected != every


def test_json_has_one_line_for_each_document() -> None:
    run = run_cli("resolve", EXAMPLE, EXAMPLE, "--format", "json", "--steps")
    first, second = map(from_json, run.stdout.splitlines())
    assert first == second
    assert any(resolution.steps for resolution in first)


def test_entity_ids_differ_between_files() -> None:
    assert set(re.findall(r"\((d\d+)e", run_cli("resolve", EXAMPLE, EXAMPLE).stdout)) == {"d1", "d2"}


def test_the_input_can_be_its_own_output_but_is_not_resolved_twice(tmp_path: Path) -> None:
    path = tmp_path / "story.conllu"
    path.write_text(STORY, encoding="utf-8")
    assert run_cli("resolve", path, "-o", path).returncode == 0
    once = path.read_bytes()
    again = run_cli("resolve", path, "-o", path)
    assert again.returncode == 1
    assert re.fullmatch(r".*story\.conllu:\d+: .*--overwrite.*\n", again.stderr)
    assert run_cli("resolve", path, "--overwrite").stdout.count("Entity=") == once.count(b"Entity=")
    assert "would replace" in run_cli("resolve", path, "-o", path, "--format", "json", "--overwrite").stderr
    assert path.read_bytes() == once


def test_a_bad_document_stops_the_run_or_passes_through(tmp_path: Path) -> None:
    source, target = tmp_path / "in.conllu", tmp_path / "out.conllu"
    source.write_bytes(STORY.encode() + BROKEN + STORY.encode())
    target.write_text("old")
    message = f"{source}:{STORY.count(chr(10)) + 2}: not text in the expected encoding"

    stopped = run_cli("resolve", source, "-o", target)
    assert (stopped.returncode, stopped.stderr.count("\n"), target.read_text()) == (1, 1, "old")
    assert stopped.stderr.startswith(message)

    went_on = run_cli("resolve", source, tmp_path / "none.conllu", "-o", target, "--keep-going")
    assert (went_on.returncode, went_on.stderr.count("\n")) == (1, 2)
    before, after = target.read_bytes().split(BROKEN)
    assert after == before.replace(b"d1e", b"d3e")


def test_a_file_that_is_cut_short_is_never_replaced(tmp_path: Path) -> None:
    path = tmp_path / "story.conllu.gz"
    damaged = gzip.compress(STORY.encode())[:-20]
    path.write_bytes(damaged)
    assert run_cli("resolve", path, "-o", path, "--keep-going").returncode == 1
    assert path.read_bytes() == damaged
    (tmp_path / "whole.conllu").write_text(STORY, encoding="utf-8")
    run = run_cli("resolve", tmp_path, "-o", tmp_path, "--keep-going")
    assert (run.returncode, run.stderr.count("\n"), path.read_bytes()) == (1, 1, damaged)
    assert "Entity=" in (tmp_path / "whole.conllu").read_text(encoding="utf-8")


def test_a_folder_is_mirrored(tmp_path: Path) -> None:
    (tmp_path / "in" / "sub").mkdir(parents=True)
    for name in ("a.conllu", "sub/a.conllu", ".hidden.conllu", "notes.pdf"):
        (tmp_path / "in" / name).write_text(STORY, encoding="utf-8")
    assert run_cli("resolve", "in", "-o", "out/", cwd=tmp_path).returncode == 0
    written = {path.relative_to(tmp_path).as_posix(): path for path in (tmp_path / "out").rglob("*.*")}
    assert sorted(written) == ["out/a.conllu", "out/sub/a.conllu"]
    assert len({path.read_bytes() for path in written.values()}) == 1
    clash = run_cli("resolve", "in/a.conllu", "in/sub/a.conllu", "-o", "out", cwd=tmp_path)
    assert "would both be written" in clash.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["none\x1b.conllu"], "none\\x1b.conllu: No such file or directory\n"),
        (["."], ".: the folder has no .conllu or .txt files\n"),
        (["-", "--encoding", "morse"], "unknown encoding 'morse': try utf-8, cp1252 or utf-16\n"),
    ],
)
def test_an_error_is_one_line(arguments: list[str], message: str, tmp_path: Path) -> None:
    run = run_cli("resolve", *arguments, cwd=tmp_path)
    assert (run.returncode, run.stdout, run.stderr) == (1, "", message)


def test_utf_16_needs_its_name(tmp_path: Path) -> None:
    path = tmp_path / "story.conllu"
    path.write_text(STORY, encoding="utf-16")
    assert "--encoding" in run_cli("resolve", path).stderr
    assert run_cli("resolve", path, "--encoding", "utf-16").stdout == run_cli("resolve", EXAMPLE).stdout


def test_empty_input_is_told_of() -> None:
    run = run_cli("resolve", "-")
    assert (run.stdout, run.stderr) == ("", "warning: <stdin>: there are no sentences to resolve\n")


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("ending", ["closed pipe", "Ctrl-C"])
def test_an_early_end_is_quiet(ending: str, jobs: str, tmp_path: Path) -> None:
    path = tmp_path / "stories.conllu"
    path.write_text(STORY * 300, encoding="utf-8")
    with subprocess.Popen(
        [*COMMAND, "resolve", str(path), "--jobs", jobs],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout and process.stderr
        process.stdout.readline()
        if ending == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() != 0


def on_a_terminal(*arguments: str | Path) -> str:
    ours, theirs = pty.openpty()
    command = [*COMMAND, "resolve", *map(str, arguments)]
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # How Linux says that the other end has closed.
            while data := os.read(ours, 65536):
                shown += data
    os.close(ours)
    return shown.decode()


def test_a_terminal_gets_text_only_and_a_progress_bar_when_it_is_free(tmp_path: Path) -> None:
    path = tmp_path / "story.conllu"
    path.write_text(STORY.replace("taller", "\x1b[2Jtaller"), encoding="utf-8")
    shown = on_a_terminal(path, "--format", "text")
    assert "\\x1b[2Jtaller" in shown
    assert "\x1b" not in shown
    assert "Resolving" in on_a_terminal(path, "-o", tmp_path / "out")
    assert "\x1b[2Jtaller" in (tmp_path / "out").read_text(encoding="utf-8")
