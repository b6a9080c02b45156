"""A progress bar, for runs that are long enough to need one."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path

from anaphora_adapters.batch.work import Item
from anaphora_adapters.sources.files import PathName

_SECONDS_BETWEEN_UPDATES = 0.2
_GZIP_RATIO = 6  # What is usual for CoNLL-U. The bar is set right at the end of each file.


@contextmanager
def progress_bar(files: Sequence[PathName], *, shown: bool) -> Iterator[Callable[[Item], None]]:
    """A function to call with each finished item."""
    if not shown:
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    edges = [0, *accumulate(map(_characters, files))]
    # No refreshing thread: worker processes are forked while the bar is up.
    bar = Progress(
        console=Console(file=sys.stderr), auto_refresh=False, transient=True, redirect_stdout=False
    )
    done = documents = 0
    updated = time.monotonic()

    def advance(item: Item) -> None:
        nonlocal done, documents, updated
        done = min(max(done, edges[item.file_index]) + item.size, edges[item.file_index + 1])
        documents += 1
        if time.monotonic() - updated > _SECONDS_BETWEEN_UPDATES:
            bar.update(task, completed=done, description=f"{documents:,} documents", refresh=True)
            updated = time.monotonic()

    with bar:
        task = bar.add_task("Resolving", total=edges[-1] or None)
        yield advance


def _characters(file: PathName) -> int:
    path = Path(file)
    return path.stat().st_size * (_GZIP_RATIO if path.suffix == ".gz" else 1) if path.is_file() else 0
