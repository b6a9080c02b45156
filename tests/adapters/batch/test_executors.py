from collections.abc import Iterator
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from anaphora_adapters import resolve_files
from support import EXAMPLES, local_cluster, run_cli


@pytest.fixture(scope="module")
def corpus(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Enough documents for several tasks."""
    story = (EXAMPLES / "cuento.conllu").read_text(encoding="utf-8")
    path = tmp_path_factory.mktemp("corpus") / "stories.conllu"
    path.write_text("".join(story.replace("cuento", f"c{n}") for n in range(250)), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def expected(corpus: Path) -> str:
    output = run_cli("resolve", corpus).stdout
    assert "(d250e1-" in output
    return output


@pytest.fixture(scope="module")
def cluster() -> Iterator[LocalCluster]:
    with local_cluster(2) as started:
        yield started


def test_two_jobs_give_the_same_output(corpus: Path, expected: str) -> None:
    run = run_cli("resolve", corpus, "--jobs", "2")
    assert (run.returncode, run.stderr, run.stdout == expected) == (0, "", True)


def test_a_cluster_gives_the_same_output(corpus: Path, expected: str, cluster: LocalCluster) -> None:
    run = run_cli("resolve", corpus, "--scheduler", cluster.scheduler_address)
    assert (run.returncode, run.stderr, run.stdout == expected) == (0, "", True)
    assert cluster.scheduler.n_tasks > 1


def test_the_library_takes_the_executor_of_a_cluster(cluster: LocalCluster) -> None:
    story = EXAMPLES / "cuento.conllu"
    with Client(cluster, set_as_default=False) as client:
        assert list(resolve_files(story, executor=client.get_executor())) == list(resolve_files(story))


def test_an_address_that_is_none_gets_a_message(corpus: Path) -> None:
    run = run_cli("resolve", corpus, "--scheduler", "nonsense://127.0.0.1")
    assert run.returncode == 1
    assert run.stderr.startswith("cannot reach the Dask scheduler at nonsense://127.0.0.1")
