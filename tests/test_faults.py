"""Small inputs, each of a kind of fault. `faults/expected.tsv` says what the gloss must hold or lack."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from anaphora_adapters import load_strategy, resolve_files, to_text
from support import needs_encoder, needs_spacy_model

FAULTS = Path(__file__).with_name("faults")
ROWS = [line.split("\t") for line in (FAULTS / "expected.tsv").read_text("utf-8").splitlines()[1:]]
STILL_WRONG = {
    "ranked": {"glued-dash-c.txt", "predicate-as-subject-a.txt"},
    "neural": set(),
}


def cases() -> Iterator[object]:
    for strategy, wrong in STILL_WRONG.items():
        for file, test, text, fault in ROWS:
            marks = [] if file.endswith(".conllu") else [needs_spacy_model]
            marks += [needs_encoder] if strategy == "neural" else []
            marks += [pytest.mark.xfail(reason=fault)] if file in wrong else []
            yield pytest.param(strategy, file, test == "holds", text, marks=marks, id=f"{strategy}-{file}")


@pytest.mark.filterwarnings("ignore::anaphora_adapters.InputWarning")
@pytest.mark.parametrize(("strategy", "file", "holds", "text"), list(cases()))
def test_a_fault_stays_mended(strategy: str, file: str, holds: bool, text: str) -> None:
    gloss = "\n".join(map(to_text, resolve_files(FAULTS / file, load_strategy(strategy))))
    assert (text in gloss) is holds, gloss
