"""The file that holds a fitted `ranked` strategy: JSON, plain or gzipped."""

import json
import math
from collections.abc import Collection, Sequence
from pathlib import Path

import cattrs
from attrs import evolve, frozen

from anaphora_adapters.errors import InputError
from anaphora_adapters.files import open_input, open_output, plain_name
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.provenance import Provenance
from anaphora_core.model.resolution import Weight
from anaphora_core.model.usage import EVERY_WORD, Table, Usage, width_of
from anaphora_core.rules.catalogue import CONTEXT_RULES
from anaphora_core.strategies.ranked.model import RankedModel
from anaphora_core.strategies.ranked.predicates import CANDIDATE_RULES, DETECTION_CUES
from anaphora_core.strategies.ranked.strategy import RankedStrategy
from anaphora_core.strategies.ranked.weighing import NO_ANTECEDENT, NOT

FORMAT = 1
SHIPPED_PATH = Path(__file__).parent / "data" / "ranked.json.gz"
_AND = " & "


@frozen
class _Stored:
    format: int
    provenance: Provenance
    model: RankedModel
    usage: dict[Table, dict[str, list[str]]]
    """The words of each table under their row of counts, which keeps the file quick to load."""


def _weight(pair: tuple[str, float], _: type[Weight]) -> Weight:
    rules, value = pair
    return Weight(tuple(rules.split(_AND)), float(value))


def _converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True)
    converter.register_unstructure_hook(Weight, lambda weight: [_AND.join(weight.rules), weight.value])
    converter.register_structure_hook(Weight, _weight)
    return converter


def save_ranked(strategy: RankedStrategy, path: Path, provenance: Provenance) -> None:
    usage: dict[Table, dict[str, list[str]]] = {}
    for table, rows in strategy.lexicon.usage.tables.items():
        for word, row in rows.items():
            usage.setdefault(table, {}).setdefault(" ".join(map(str, row)), []).append(word)
    stored = _converter().unstructure(_Stored(FORMAT, provenance, strategy.model, usage))
    with open_output(path) as file:
        file.write(json.dumps(stored, ensure_ascii=False) + "\n")


def _usage(stored: _Stored) -> Usage:
    tables: dict[Table, dict[str, tuple[int, ...]]] = {}
    for table, groups in stored.usage.items():
        rows = tables[table] = {}
        for counts, words in groups.items():
            row = tuple(map(int, counts.split()))
            if len(row) != width_of(table) or min(row) < 0:
                raise ValueError(f"the counts {counts!r} do not fit the table {table}")
            rows.update(dict.fromkeys(words, row))
        if EVERY_WORD not in rows:
            raise ValueError(f"the table {table} has no totals")
    return Usage(tables)


def _check(weights: Sequence[Weight], known: Collection[str]) -> None:
    for weight in weights:
        if not math.isfinite(weight.value):
            raise ValueError(f"{_AND.join(weight.rules)} needs a finite weight")
        for name in weight.rules:
            if name.removeprefix(NOT) not in known:
                raise ValueError(f"unknown rule {name!r}")


def load_ranked(path: Path | None) -> RankedStrategy:
    """The strategy in a file, or the shipped one."""
    source = path or SHIPPED_PATH
    try:
        with open_input(source) as file:
            raw = json.load(file)
    except json.JSONDecodeError as error:
        raise InputError(str(source), error.lineno, f"not JSON: {error.msg}") from None
    version = raw.get("format") if isinstance(raw, dict) else None
    if version != FORMAT:
        cause = (
            "not a ranked model" if version is None else f"format {version!r}; this release reads {FORMAT}"
        )
        raise InputError(str(source), None, cause)
    try:
        stored = _converter().structure(raw, _Stored)
        _check(stored.model.preferences, {*CANDIDATE_RULES, *CONTEXT_RULES, NO_ANTECEDENT})
        _check(stored.model.detection, DETECTION_CUES)
        usage = _usage(stored)
    except cattrs.BaseValidationError as error:
        raise InputError(
            str(source), None, f"not a ranked model: {cattrs.transform_error(error)[0]}"
        ) from None
    except ValueError as error:
        raise InputError(str(source), None, str(error)) from None
    return RankedStrategy(plain_name(source).stem, stored.model, evolve(load_lexicon(), usage=usage))
