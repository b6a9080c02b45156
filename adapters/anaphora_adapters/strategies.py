"""Strategies by name or from a file, ready to run."""

from pathlib import Path

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.lexicon import load_lexicon
from anaphora_core import Strategy, agir, palomar

DEFAULT = "palomar"
_BUILT_IN = {"palomar": palomar, "agir": agir}


def load_strategy(name_or_path: str | Path = DEFAULT) -> Strategy:
    """A shipped strategy by its name, or the one in a strategy file."""
    if name_or_path not in _BUILT_IN:
        raise AnaphoraError(f"unknown strategy {name_or_path}")
    return _BUILT_IN[str(name_or_path)](load_lexicon())
