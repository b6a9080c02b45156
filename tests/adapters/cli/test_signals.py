"""However the command is stopped, it leaves no worker and no draft behind."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from support import EXAMPLES

# The real command, with a document that never ends.
ENDLESS = """
import sys, time
from anaphora_adapters.batch import render
from anaphora_adapters.cli.app import main

def endless(*_, **__):
    print("working", flush=True)
    while True:
        time.sleep(0.01)

render.resolve = endless
if __name__ == "__main__":
    main()
"""


@contextmanager
def working(folder: Path, jobs: int, *ignored: int) -> Iterator[subprocess.Popen[bytes]]:
    def set_signals() -> None:
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN if number in ignored else signal.SIG_DFL)

    (folder / "endless.py").write_text(ENDLESS)
    command = [sys.executable, "endless.py", "resolve", str(EXAMPLES / "cuento.conllu"), "-o", "out"]
    with subprocess.Popen(
        [*command, "--strategy", "proximity", "--jobs", str(jobs)],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=set_signals,
    ) as process:
        try:
            assert process.stdout and process.stdout.readline() == b"working\n"
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def last_words(process: subprocess.Popen[bytes]) -> bytes:
    """The pipes close only when the workers, which share them, have gone too."""
    return process.communicate(timeout=120)[1]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(("number", "times"), [(signal.SIGINT, 3), (signal.SIGHUP, 1), (signal.SIGTERM, 1)])
def test_a_signal_ends_the_document_under_way(number: int, times: int, jobs: int, tmp_path: Path) -> None:
    with working(tmp_path, jobs) as process:
        for _ in range(times):
            os.killpg(process.pid, number)
        assert last_words(process) == b""
    assert process.returncode in (128 + number, -number)
    assert [path.name for path in tmp_path.iterdir()] == ["endless.py"]


def test_workers_die_with_a_killed_parent(tmp_path: Path) -> None:
    with working(tmp_path, 2) as process:
        process.kill()
        assert last_words(process) == b""


def test_nohup_is_respected(tmp_path: Path) -> None:
    with working(tmp_path, 2, signal.SIGHUP) as process:
        os.killpg(process.pid, signal.SIGHUP)
        process.terminate()
        last_words(process)
    assert process.returncode == 128 + signal.SIGTERM
