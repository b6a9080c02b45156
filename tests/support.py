"""What the tests share: places, skip marks, a way to run the command and a short notation for CoNLL-U."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from distributed import LocalCluster

PROJECT = Path(__file__).resolve().parent.parent
EXAMPLES = PROJECT / "docs" / "examples"
SHARED = PROJECT.parent / "shared"

HAS_SPACY_MODEL = bool(find_spec("spacy") and find_spec("es_core_news_md"))

needs_shared = pytest.mark.skipif(not (SHARED / "data").is_dir(), reason="needs the corpora in ../shared")
needs_spacy_model = pytest.mark.skipif(not HAS_SPACY_MODEL, reason="needs spaCy and es_core_news_md")
needs_encoder = pytest.mark.skipif(
    not all(map(find_spec, ("torch", "tokenizers", "safetensors", "huggingface_hub"))),
    reason="needs the extra neural, and downloads its encoder",
)

COMMAND = (sys.executable, "-c", "from anaphora_adapters.cli.app import main; main()")


def run_cli(
    *arguments: str | Path, stdin: str | None = None, cwd: Path | None = None
) -> subprocess.CompletedProcess[str]:
    """Run `anaphora` in a process of its own."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin or "",
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        timeout=300,
        check=False,
    )


def conllu(*sentences: str) -> str:
    """CoNLL-U from lines of `FORM LEMMA UPOS FEATS HEAD DEPREL MISC`, of which the last may be left out."""
    lines = []
    for sentence in sentences:
        for number, line in enumerate(sentence.strip().splitlines(), 1):
            form, lemma, upos, feats, head, deprel, misc = (line.split() + ["_"] * 7)[:7]
            lemma = lemma.replace("~", " ")
            lines.append("\t".join((str(number), form, lemma, upos, "_", feats, head, deprel, "_", misc)))
        lines.append("")
    return "\n".join(lines) + "\n"


def local_cluster(workers: int) -> "LocalCluster":
    from distributed import LocalCluster

    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
