import json

import pytest
from attrs import evolve

from anaphora_adapters import AnaphoraError, from_json, load_strategy, read_conllu, to_json
from anaphora_core import (
    Cataphoric,
    Chain,
    Exophoric,
    Mention,
    NotReferring,
    OutOfScope,
    Resolution,
    Resolved,
    Result,
    Step,
    resolve,
)
from anaphora_core.model.resolution import Score, Weight
from support import EXAMPLES

ANA = Mention(0, 0, 1, 0, 0, 3, "Ana")
LA = Mention(1, 0, 1, 0, 11, 13, "La")
SCORES = (Score(ANA, 1.5, (Weight(("is_near",), 1.5),)), Score(None, 0.0))
OUTCOMES = (Resolved(ANA, "Ana", 0.75, (LA,)), Cataphoric(ANA, "Ana"), Exophoric())
EVERYTHING = Result(
    "d",
    "Ana\x9b\u2028vino. La",
    "mine",
    tuple(
        Resolution(LA, "clitic", outcome, (Step("rank", "ranking", (ANA,), (LA,), (ANA,), SCORES),))
        for outcome in (*OUTCOMES, NotReferring("impersonal_se"), OutOfScope("neuter"))
    ),
    (Chain("Ana", "person", (ANA, LA), (1, 2)),),
)


def test_it_loads_back_into_the_same_objects() -> None:
    real = resolve(next(read_conllu(EXAMPLES / "cuento.conllu")), load_strategy())
    for result in (EVERYTHING, real):
        assert from_json(to_json(result, steps=True)) == result
        bare = tuple(evolve(resolution, steps=()) for resolution in result)
        assert from_json(to_json(result)) == evolve(result, resolutions=bare)


def test_the_stored_shape() -> None:
    line = to_json(EVERYTHING)
    assert line.isprintable()
    data = json.loads(line)
    assert list(data) == ["version", "document_id", "strategy", "text", "resolutions", "chains", "quotations"]
    types = [resolution["outcome"]["type"] for resolution in data["resolutions"]]
    assert types == ["resolved", "cataphoric", "exophoric", "not_referring", "out_of_scope"]
    assert data["resolutions"][0]["outcome"]["confidence"] == 0.75


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "has version 2"),
        ("{", "", "not one line of JSON"),
        ('"clitic"', '"other"', "not a result"),
        ('"resolved"', '"other"', "not a result"),
        ('"kept":[0]', '"kept":[9]', "candidate 9"),
        ("vino", "vino\u0301", "'La' is not at offset 11"),
        ('"strategy":"mine"', '"strategy":null', "not a result: .* expected str @ ..strategy"),
    ],
)
def test_a_damaged_line_is_refused(old: str, new: str, cause: str) -> None:
    with pytest.raises(AnaphoraError, match=cause):
        from_json(to_json(EVERYTHING, steps=True).replace(old, new))
