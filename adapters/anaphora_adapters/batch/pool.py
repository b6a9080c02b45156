"""Worker processes that stop when they are told to, and that never outlive their parent."""

import _thread
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

# The state of one worker.
_stopped = False
_busy = False


class Pool(ProcessPoolExecutor):
    """Its tasks are interrupted and not killed: a worker that dies while it answers hangs the whole pool."""

    def __init__(self, jobs: int, prepare: Callable[[], None]) -> None:
        listening, self._stopping = multiprocessing.Pipe(duplex=False)
        super().__init__(jobs, initializer=partial(_start, listening, prepare))

    def submit(
        self, work: Callable[Arguments, Answer], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Answer]:
        return super().submit(_run, partial(work, *args, **kwargs))

    def stop(self) -> None:
        """Drop the tasks that are left, even those under way, and wait for the workers to exit."""
        self._stopping.send_bytes(b"stop")
        self.shutdown(cancel_futures=True)


def _start(listening: Connection, prepare: Callable[[], None]) -> None:
    # A terminal's signals reach every process. The main one answers them and stops the others.
    signal.signal(signal.SIGINT, _interrupt)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_watch, args=(listening,), daemon=True).start()
    prepare()


def _watch(listening: Connection) -> None:
    global _stopped
    parent = multiprocessing.parent_process()
    assert parent is not None
    if listening in wait([listening, parent.sentinel]):
        _stopped = True
        _thread.interrupt_main()
        parent.join()
    os._exit(1)


def _interrupt(*_: object) -> None:
    global _busy
    if _stopped and _busy:
        _busy = False
        raise KeyboardInterrupt


def _run(task: Callable[[], Answer]) -> Answer:
    global _busy
    _busy = True
    try:
        if _stopped:
            raise CancelledError
        return task()
    finally:
        _busy = False
