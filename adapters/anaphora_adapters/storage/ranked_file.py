"""The file that holds a fitted `ranked` strategy: JSON, plain or gzipped."""

import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import get_args

import cattrs
from attrs import asdict, evolve, frozen

from anaphora_adapters.errors import InputError
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.sources.files import open_input, open_output, plain_name
from anaphora_adapters.storage.provenance import Provenance
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.resolution import Weight
from anaphora_core.model.turns import Cue
from anaphora_core.model.usage import EVERY_WORD, Table, Usage, width_of
from anaphora_core.rules.registry import (
    DETECTION_CUES,
    LINK_CUES,
    RULES,
    Registry,
)
from anaphora_core.scoring.weighing import NO_ANTECEDENT, names_in
from anaphora_core.strategies.ranked.model import Collocations, RankedModel
from anaphora_core.strategies.ranked.reading import DOUBLING
from anaphora_core.strategies.ranked.strategy import RankedStrategy

FORMAT = 1
SHIPPED_PATH = Path(__file__).parents[1] / "data" / "ranked.json.gz"
_AND = " & "
# Far above what training gives, and far below what would overflow a sum.
_LARGEST_WEIGHT = 1_000_000
_LARGEST_COUNT = 10**15
_RANGES = {
    "shortlist": (1, 1_000_000),
    "runners_up": (0, 1_000_000),
    "reflexive_confidence": (0, 1),
    "no_antecedent_above": (0, 1),
    "no_antecedent_in_short_text_above": (0, 1),
    "link_above": (0, 1),
    "answer_above": (0, 1),
}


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


def _words(words: list[str], _: object) -> list[str]:
    """Checked in one pass, as there are tens of thousands."""
    if not isinstance(words, list) or not set(map(type, words)) <= {str}:
        raise TypeError("expected a list of words")
    return words


def _by_value(collocations: Collocations) -> dict[str, dict[str, list[str]]]:
    """Each table's collocations under their weight, which keeps the file small and quick to load."""
    tables: dict[str, dict[str, list[str]]] = {}
    for table, weights in asdict(collocations).items():
        for name, value in weights.items():
            tables.setdefault(table, {}).setdefault(str(value), []).append(name)
    return tables


def _collocations(tables: Mapping[str, Mapping[str, list[str]]], _: object) -> Collocations:
    weights: dict[str, dict[str, float]] = {table: {} for table in tables}
    for table, groups in tables.items():
        for value, names in groups.items():
            _check_range(f"a weight of {table}", float(value), -_LARGEST_WEIGHT, _LARGEST_WEIGHT)
            weights[table].update(dict.fromkeys(_words(names, None), float(value)))
    return Collocations(**weights)


def _converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True)
    converter.register_unstructure_hook(Weight, lambda weight: [_AND.join(weight.rules), weight.value])
    converter.register_structure_hook(Weight, _weight)
    converter.register_structure_hook_func(lambda kind: kind == list[str], _words)
    converter.register_unstructure_hook(Collocations, _by_value)
    converter.register_structure_hook(Collocations, _collocations)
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
            if len(row) != width_of(table) or not 0 <= min(row) <= max(row) <= _LARGEST_COUNT:
                raise ValueError(f"the counts {counts!r} do not fit the table {table}")
            rows.update(dict.fromkeys(words, row))
        if EVERY_WORD not in rows:
            raise ValueError(f"the table {table} has no totals")
    return Usage(tables)


def _check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise ValueError(f"{name} is {value}, and must be from {low:,} to {high:,}")


def _check_rules(part: str, weights: Sequence[Weight], known: Collection[str]) -> None:
    if unknown := names_in(weights).difference(known):
        raise ValueError(f"unknown rule {min(unknown)!r} in {part}")


def _check(model: RankedModel, registry: Registry[Candidate]) -> None:
    over_candidates = {*registry.used_as("screening", "weighed", "context"), NO_ANTECEDENT}
    _check_rules("preferences", model.preferences, over_candidates)
    _check_rules("screening", model.screening, over_candidates)
    _check_rules("detection", model.detection, DETECTION_CUES)
    _check_rules("participants", model.participants, DETECTION_CUES)
    _check_rules("voices", model.voices, {*get_args(Cue), DOUBLING})
    for voice in model.voices:
        _check_range(_AND.join(voice.rules), voice.value, 0, 1)
    _check_rules("links", model.links, LINK_CUES)
    for weight in (*model.detection, *model.participants, *model.links, *model.screening, *model.preferences):
        if not abs(weight.value) <= _LARGEST_WEIGHT:
            _check_range(_AND.join(weight.rules), weight.value, -_LARGEST_WEIGHT, _LARGEST_WEIGHT)
    for name, value in asdict(model, recurse=False).items():
        if isinstance(value, int | float):
            _check_range(name, value, *_RANGES.get(name, (-_LARGEST_WEIGHT, _LARGEST_WEIGHT)))


def load_ranked(path: Path | None, registry: Registry[Candidate] = RULES) -> RankedStrategy:
    """The strategy in a file, or the shipped one."""
    source = path or SHIPPED_PATH
    try:
        with open_input(source) as file:
            raw = json.load(file)
    except json.JSONDecodeError as error:
        raise InputError(str(source), error.lineno, f"not JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(str(source), None, f"not a ranked model: {error}") from None
    version = raw.get("format") if isinstance(raw, dict) else None
    if version != FORMAT:
        cause = (
            "not a ranked model" if version is None else f"format {version!r}; this release reads {FORMAT}"
        )
        raise InputError(str(source), None, cause)
    try:
        stored = _converter().structure(raw, _Stored)
        _check(stored.model, registry)
        usage = _usage(stored)
    except cattrs.BaseValidationError as error:
        raise InputError(
            str(source), None, f"not a ranked model: {cattrs.transform_error(error)[0]}"
        ) from None
    except ValueError as error:
        raise InputError(str(source), None, str(error)) from None
    lexicon = evolve(load_lexicon(), usage=usage)
    return RankedStrategy(plain_name(source).stem, stored.model, lexicon, registry=registry)
