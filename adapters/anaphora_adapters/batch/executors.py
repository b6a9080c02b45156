"""The executors that the command's `--jobs` and `--scheduler` stand for."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from attrs import frozen

from anaphora_adapters.errors import AnaphoraError

if TYPE_CHECKING:
    from concurrent.futures import Executor

_TASKS_PER_WORKER = 3


@frozen
class Workers:
    executor: "Executor | None" = None
    """`None` to work in this process."""
    in_flight: int = 1
    """How many tasks keep them busy."""
    check: Callable[[], None] | None = None
    """To call while an answer is late. It raises if none will come."""


@contextmanager
def open_workers(jobs: int, scheduler: str | None) -> Iterator[Workers]:
    if scheduler is not None:
        try:
            from anaphora_adapters.batch.cluster import connect
        except ImportError:
            raise AnaphoraError(
                '--scheduler needs Dask; install it with: python -m pip install "dask[distributed]"'
            ) from None
        with connect(scheduler) as (executor, threads, check):
            yield Workers(executor, max(threads, 2) * _TASKS_PER_WORKER, check)
    elif jobs > 1:
        from concurrent.futures import BrokenExecutor

        from anaphora_adapters.batch.pool import Pool

        pool = Pool(jobs, collect_rarely)
        try:
            yield Workers(pool, jobs * _TASKS_PER_WORKER)
        except BrokenExecutor:
            raise AnaphoraError("a worker was killed, perhaps for lack of memory; try fewer --jobs") from None
        finally:
            pool.stop()
    else:
        yield Workers()


def collect_rarely() -> None:
    """Documents are many small objects that die together, and the collector's passes over them are wasted."""
    gc.freeze()
    gc.set_threshold(50_000, 5, 10)
