import subprocess
from collections.abc import Iterator

import pytest
from distributed import LocalCluster

from anaphora_adapters import AnaphoraError
from anaphora_adapters.batch import cluster
from support import COMMAND, EXAMPLES, local_cluster


@pytest.fixture
def empty() -> Iterator[LocalCluster]:
    with local_cluster(0) as started:
        yield started


@pytest.mark.parametrize("then", ["a worker comes", "the scheduler goes"])
def test_a_cluster_with_no_worker_is_told_of(then: str, empty: LocalCluster) -> None:
    address = empty.scheduler_address
    command = [*COMMAND, "resolve", str(EXAMPLES / "cuento.conllu"), "--scheduler", address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as run:
        try:
            assert run.stderr and "has no worker; waiting" in run.stderr.readline()
            empty.scale(1) if then == "a worker comes" else empty.close()
            output, errors = run.communicate(timeout=300)
        finally:
            run.kill()
    if then == "a worker comes":
        assert (run.returncode, errors, "Entity=" in output) == (0, "", True)
    else:
        lost = f"lost the Dask scheduler at {address}: it stopped, or the network failed\n"
        assert (run.returncode, errors) == (1, lost)


def test_the_wait_for_a_worker_has_an_end(empty: LocalCluster, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(cluster, "_MINUTES_WITHOUT_WORKERS", -1)
    with cluster.connect(empty.scheduler_address) as (_, _, check):
        with pytest.warns(UserWarning, match="no worker"):
            check()
        with pytest.raises(AnaphoraError, match="start one"):
            check()
