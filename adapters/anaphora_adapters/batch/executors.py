"""The executors that the command's `--jobs` and `--scheduler` stand for."""

import gc
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from anaphora_adapters.errors import AnaphoraError

if TYPE_CHECKING:
    from concurrent.futures import Executor

_CONNECT_SECONDS = 5
_TASKS_PER_WORKER = 3


@contextmanager
def open_executor(jobs: int, scheduler: str | None) -> Iterator[tuple["Executor | None", int]]:
    """An executor, or `None` to work in this process, and how many tasks keep it busy."""
    if scheduler is not None:
        with _cluster(scheduler) as cluster:
            yield cluster
    elif jobs > 1:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
        try:
            yield pool, jobs * _TASKS_PER_WORKER
        except BrokenExecutor:
            raise AnaphoraError("a worker was killed, perhaps for lack of memory; try fewer --jobs") from None
        finally:
            pool.shutdown(cancel_futures=True)
    else:
        yield None, 1


def collect_rarely() -> None:
    """Documents are many small objects that die together, and the collector's passes over them are wasted."""
    gc.freeze()
    gc.set_threshold(50_000, 5, 10)


def _start_worker() -> None:
    # Ctrl-C reaches every process. The main one answers it and stops the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    collect_rarely()


@contextmanager
def _cluster(address: str) -> Iterator[tuple["Executor", int]]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import get_address_host
    except ImportError:
        raise AnaphoraError(
            '--scheduler needs Dask; install it with: python -m pip install "dask[distributed]"'
        ) from None
    from concurrent.futures import CancelledError

    try:
        get_address_host(address)  # The client would retry a malformed address until its time is up.
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise AnaphoraError(f"cannot reach the Dask scheduler at {address}: {error}") from None
    try:
        threads = sum(client.nthreads().values())
        yield client.get_executor(pure=False), max(threads, 2) * _TASKS_PER_WORKER
    except (KilledWorker, CancelledError) as error:
        raise AnaphoraError(f"the cluster at {address} did not finish the work: {error}") from None
    finally:
        client.close()
