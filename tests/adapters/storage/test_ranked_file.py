"""The file of a fitted `ranked`."""

import json
from pathlib import Path

import pytest
from attrs import evolve

from anaphora_adapters import InputError, load_strategy
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.storage.provenance import Provenance
from anaphora_adapters.storage.ranked_file import FORMAT, load_ranked, save_ranked
from anaphora_core import RankedStrategy
from anaphora_core.model.resolution import Weight
from anaphora_core.model.usage import Usage
from anaphora_core.strategies.ranked.model import Collocations, RankedModel

MODEL = RankedModel(
    detection=(Weight(("has_no_subject",), 3.0),),
    links=(Weight(("same_name", "not common"), 1.5),),
    screening=(Weight(("is_subject",), 0.5),),
    preferences=(Weight(("is_subject", "not in_same_sentence"), -1.24), Weight(("no_antecedent",), 0.1)),
    shortlist=3,
    slope=0.8,
    collocations=Collocations(
        {"next que none s3": -0.5, "last y none s3": -0.5}, parties={"place 0 first": 1.0}
    ),
)
USAGE = Usage({"pair": {"": (3, 9), "país nación": (1, 0), "a|b": (1, 0)}})
STRATEGY = RankedStrategy("small", MODEL, evolve(load_lexicon(), usage=USAGE))
ORIGIN = Provenance("gold.conllu", "0" * 64, "0.1.0", "2026-01-01")


def refusal(path: Path) -> str:
    with pytest.raises(InputError) as caught:
        load_strategy(path)
    assert caught.value.file == str(path)
    return caught.value.cause


@pytest.mark.parametrize("name", ["mine.json", "mine.json.gz"])
def test_a_model_comes_back_the_same_under_the_name_of_its_file(tmp_path: Path, name: str) -> None:
    save_ranked(STRATEGY, tmp_path / name, ORIGIN)
    loaded = load_ranked(tmp_path / name)
    assert (loaded.name, loaded.model, loaded.lexicon.usage.tables) == ("mine", MODEL, USAGE.tables)


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("format", FORMAT + 1, f"format {FORMAT + 1}; this release reads {FORMAT}"),
        ("format", None, "not a ranked model"),
        ("model", [], "$.model"),
        ("model.collocations", [1], "$.model.collocations"),
        ("model.collocations", {"verbs": {}}, "$.model.collocations"),
        ("model.collocations", {"detection": {"nan": ["a"]}}, "$.model.collocations"),
        ("model.collocations", {"detection": {"1": [2]}}, "$.model.collocations"),
        ("model.shortlst", 3, "shortlst"),
        ("model.preferences", [["is_subjet", 1]], "unknown rule 'is_subjet' in preferences"),
        ("model.screening", [["is_subject & not nope", 1]], "unknown rule 'nope' in screening"),
        ("model.links", [["same_name & not same_nam", 1]], "unknown rule 'same_nam' in links"),
        ("model.detection", [["", 1]], "unknown rule '' in detection"),
        ("model.screening", [["is_subject", float("nan")]], "is_subject is nan"),
        ("model.links", [["same_name", 1e308]], "same_name is 1e+308"),
        ("model.preferences", [["is_subject"]], "$.model.preferences[0]"),
        ("model.preferences", [[1, "is_subject"]], "$.model.preferences[0]"),
        ("model.screening", None, "$.model.screening"),
        ("model.shortlist", 0, "shortlist is 0"),
        ("model.shortlist", float("inf"), "$.model.shortlist"),
        ("model.slope", float("inf"), "slope is inf"),
        ("model.intercept", "steep", "$.model.intercept"),
        ("model.omitted_above", float("nan"), "omitted_above is nan"),
        ("model.no_antecedent_above", 65, "must be from 0 to 1"),
        ("model.link_above", -0.1, "must be from 0 to 1"),
        ("model.reflexive_confidence", 1.1, "must be from 0 to 1"),
        ("usage.pair", {"1 2": ["a"]}, "has no totals"),
        ("usage.pair", {"1 2 3": [""]}, "do not fit"),
        ("usage.pair", {"1 -2": [""]}, "do not fit"),
        ("usage.pair", {"1 " + "9" * 400: [""]}, "do not fit"),
        ("usage.pair", {"1 x": [""]}, "'x'"),
        ("usage.pair", {"1 2": [[""]]}, "$.usage"),
        ("usage.colour", {}, "$.usage"),
    ],
)
def test_a_bad_edit_is_named(tmp_path: Path, place: str, value: object, cause: str) -> None:
    path = tmp_path / "mine.json"
    save_ranked(STRATEGY, path, ORIGIN)
    stored = json.loads(path.read_text(encoding="utf-8"))
    table, _, key = place.rpartition(".")
    (stored[table] if table else stored)[key] = value
    path.write_text(json.dumps(stored), encoding="utf-8")
    assert cause in refusal(path)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("mine.json", b"", "not JSON"),
        ("mine.json", b"\xff\xfe", "not JSON"),
        ("mine.json", b"[1]", "not a ranked model"),
        ("mine.json", b"[" * 100_000, "not a ranked model"),
        ("mine.json", b"9" * 5_000, "not a ranked model"),
        ("mine.json.gz", b"{}", "not a whole gzip file"),
    ],
    ids=["empty", "binary", "list", "deep", "long number", "not gzip"],
)
def test_another_kind_of_file_is_refused(tmp_path: Path, name: str, content: bytes, cause: str) -> None:
    (tmp_path / name).write_bytes(content)
    assert cause in refusal(tmp_path / name)
