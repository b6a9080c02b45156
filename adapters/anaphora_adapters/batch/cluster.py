"""A Dask cluster, and what to say when its workers or its scheduler go away."""

import logging
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager

from distributed import Client, KilledWorker
from distributed.comm import get_address_host

from anaphora_adapters.errors import AnaphoraError

_CONNECT_SECONDS = 5
# A cluster that scales on demand may need minutes to start a worker.
_MINUTES_WITHOUT_WORKERS = 10


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int, Callable[[], None]]]:
    """The cluster's executor, how many threads it has, and a check to make while an answer is late."""
    # Dask logs a traceback for each connection that it loses. The one error below says it all.
    for name in ("distributed", "distributed.client", "tornado"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        get_address_host(address)  # The client would retry a malformed address until its time is up.
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise AnaphoraError(f"cannot reach the Dask scheduler at {address}: {error}") from None
    watch = _Watch(client, address)
    try:
        yield client.get_executor(pure=False), watch.threads(), watch.check
    except AnaphoraError:
        raise
    except Exception as error:
        # A client that has lost its scheduler fails in many ways, and some are a bare `Exception`.
        watch.threads()
        if isinstance(error, KilledWorker | CancelledError):
            cause = str(error) or "its tasks were cancelled"
            raise AnaphoraError(f"the cluster at {address} did not finish the work: {cause}") from None
        raise
    finally:
        client.close()


class _Watch:
    def __init__(self, client: Client, address: str) -> None:
        self.client = client
        self.address = address
        self.empty_since: float | None = None

    def threads(self) -> int:
        try:
            if self.client.status == "running":
                return sum(self.client.nthreads().values())
        except (OSError, RuntimeError, CancelledError):
            pass
        raise AnaphoraError(f"lost the Dask scheduler at {self.address}: it stopped, or the network failed")

    def check(self) -> None:
        if self.threads():
            self.empty_since = None
        elif self.empty_since is None:
            self.empty_since = time.monotonic()
            patience = f"waiting up to {_MINUTES_WITHOUT_WORKERS} minutes for one"
            warnings.warn(f"the cluster at {self.address} has no worker; {patience}", stacklevel=1)
        elif time.monotonic() - self.empty_since > _MINUTES_WITHOUT_WORKERS * 60:
            raise AnaphoraError(f"the cluster at {self.address} has no worker; start one and run again")
