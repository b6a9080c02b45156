"""Progress of a long training: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from anaphora_adapters.cli.running import report
from anaphora_adapters.formats.terminal import printable

_SECONDS_BETWEEN_LINES = 60


@contextmanager
def training_progress() -> Iterator[Callable[[str, int, int], None]]:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    bar = Progress(*columns, TimeRemainingColumn(), console=Console(stderr=True), transient=True)
    task, current, reported = bar.add_task(""), "", 0.0

    def draw(doing: str, done: int, total: int) -> None:
        nonlocal task, current
        if doing != current:
            bar.remove_task(task)
            task, current = bar.add_task(printable(doing), total=total or None, completed=done), doing
        bar.update(task, completed=done)

    def log(doing: str, done: int, total: int) -> None:
        nonlocal current, reported
        if doing != current or time.monotonic() - reported > _SECONDS_BETWEEN_LINES:
            report(f"{doing}: {done:,} of {total:,}" if total else doing)
            current, reported = doing, time.monotonic()

    if sys.stderr.isatty():
        with bar:
            yield draw
    else:
        yield log
