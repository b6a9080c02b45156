"""The file that holds a fitted `neural` strategy: safetensors, with a record in its header."""

import json
from pathlib import Path

import cattrs
from attrs import asdict, frozen

from anaphora_adapters.encoder.hub import BASE, check_extra
from anaphora_adapters.encoder.reader import EncoderReader
from anaphora_adapters.errors import InputError
from anaphora_adapters.storage.provenance import Provenance
from anaphora_adapters.storage.strategies import load_strategy
from anaphora_core.scoring.weighing import NO_ANTECEDENT, names_in
from anaphora_core.strategies.neural.judge import NEURAL_RULES
from anaphora_core.strategies.neural.mixture import Mixture
from anaphora_core.strategies.neural.strategy import NeuralStrategy

FORMAT = 1
SHIPPED_PATH = Path(__file__).parents[1] / "data" / "neural.safetensors"
_KEY = "anaphora-es"
_LARGEST = 1000


@frozen
class Record:
    format: int
    base: str
    fingerprint: str
    provenance: tuple[Provenance, ...]
    """Every corpus that the weights were fitted on, in order."""
    mixture: Mixture


def header_of(record: Record) -> dict[str, str]:
    return {_KEY: json.dumps(cattrs.unstructure(record), ensure_ascii=False)}


def read_neural(path: Path) -> tuple[Record, bytes]:
    check_extra()
    from safetensors import SafetensorError, safe_open

    try:
        weights = path.read_bytes()
        with safe_open(path, "numpy") as file:
            raw = json.loads((file.metadata() or {})[_KEY])
        if raw["format"] != FORMAT:
            raise InputError(str(path), None, f"format {raw['format']!r}; this release reads {FORMAT}")
        record = cattrs.structure(raw, Record)
    except OSError as error:
        raise InputError(str(path), None, error.strerror or str(error)) from None
    except cattrs.BaseValidationError as error:
        raise InputError(str(path), None, f"not a neural file: {cattrs.transform_error(error)[0]}") from None
    except (SafetensorError, KeyError, TypeError, ValueError):
        cause = "not a whole neural file, as `anaphora train --strategy neural` writes"
        raise InputError(str(path), None, cause) from None
    if cause := _fault(record):
        raise InputError(str(path), None, cause)
    return record, weights


def _fault(record: Record) -> str:
    mixture = record.mixture
    numbers = [value for value in asdict(mixture).values() if isinstance(value, float)]
    if record.base != BASE:
        return f"it fits {record.base}, and this release runs {BASE}"
    if unknown := names_in(mixture.preferences).difference(NEURAL_RULES, [NO_ANTECEDENT]):
        return f"unknown rule {min(unknown)!r}"
    if not all(abs(value) <= _LARGEST for value in (*numbers, *(w.value for w in mixture.preferences))):
        return f"a number of its mixture is not from {-_LARGEST} to {_LARGEST}"
    return ""


def load_neural(path: Path | None, folder: str | None, device: str) -> NeuralStrategy:
    """The strategy in a file, or the shipped one. Its encoder is loaded when it first reads."""
    source = path or SHIPPED_PATH
    record, weights = read_neural(source)
    reader = EncoderReader(weights, record.fingerprint, folder, device)
    return advised(source.stem, reader, record.mixture)


def advised(name: str, reader: EncoderReader, mixture: Mixture) -> NeuralStrategy:
    """With the shipped `ranked` as its second opinion."""
    ranked = load_strategy("ranked")
    return NeuralStrategy(name, reader, ranked.lexicon, mixture, ranked=ranked.model)
