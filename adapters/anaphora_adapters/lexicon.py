"""Load the word tables that ship with the package."""

import gzip
import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from anaphora_core.model.lexicon import Lexicon

FORMAT = 1
SEPARATOR = "|"
LEXICON_PATH = Path(__file__).parent / "data" / "lexicon.json.gz"

_Value = TypeVar("_Value")


@cache
def load_lexicon() -> Lexicon:
    """The packaged lexicon, read once for each process."""
    return read_lexicon(LEXICON_PATH)


def read_lexicon(path: Path) -> Lexicon:
    """The lexicon in a file that `scripts/build_lexicon.py` wrote."""
    stored = json.loads(gzip.decompress(path.read_bytes()))
    if stored.get("format") != FORMAT:
        raise ValueError(f"{path} has lexicon format {stored.get('format')}; this version reads {FORMAT}")
    return Lexicon(
        nouns=_table(stored["nouns"], _several),
        names=_table(stored["names"], _one),
        first_names=_table(stored["first_names"], _one),
        collectives=frozenset(_several(stored["collectives"])),
        broader=_table(stored["broader"], _several),
    )


def _table(groups: Mapping[str, str], decode: Callable[[str], _Value]) -> dict[str, _Value]:
    # The file lists the words under their value, so each value is parsed once and shared.
    table: dict[str, _Value] = {}
    for value, words in groups.items():
        table.update(dict.fromkeys(words.split(SEPARATOR), decode(value)))
    return table


def _one(value: str) -> Any:
    return value


def _several(value: str) -> tuple[Any, ...]:
    return tuple(value.split(SEPARATOR)) if value else ()
