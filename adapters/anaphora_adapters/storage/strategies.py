"""Strategies by name or from a file, ready to run."""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, overload

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.sources.files import plain_name
from anaphora_core import PipelineStrategy, RankedStrategy, Strategy

DEFAULT = "ranked"
NAMES = ("palomar", "agir", "proximity", "hobbs", "lappin-leass", "centering", "tuned", "ranked")
TUNED_PATH = Path(__file__).parents[1] / "data" / "tuned.toml"


@overload
def load_strategy(name_or_path: Literal["ranked"] = "ranked") -> RankedStrategy: ...
@overload
def load_strategy(name_or_path: Literal["palomar", "agir", "tuned"]) -> PipelineStrategy: ...
@overload
def load_strategy(name_or_path: str | Path) -> Strategy: ...
def load_strategy(name_or_path: str | Path = DEFAULT) -> Strategy:
    """A shipped strategy by its name, or the one in a strategy file. A `Path` is always a file."""
    if isinstance(name_or_path, str) and name_or_path in NAMES:
        return _shipped(name_or_path)
    path = Path(name_or_path)
    if isinstance(name_or_path, str) and not (path.suffix or len(path.parts) > 1 or path.is_file()):
        nearest = get_close_matches(name_or_path.lower(), NAMES, n=1)
        hint = f"did you mean {nearest[0]}?" if nearest else f"give a file, or one of {', '.join(NAMES)}"
        raise AnaphoraError(f"unknown strategy {name_or_path!r}; {hint}")
    return _ranked(path) if is_ranked_file(path) else _pipelines(path)


def is_ranked_file(path: Path) -> bool:
    """Weights are kept as JSON, and ordered pipelines as TOML."""
    return plain_name(path).suffix.lower() == ".json"


@cache
def _shipped(name: str) -> Strategy:
    # Each is imported only when asked for, so that the command starts quickly.
    if name == "ranked":
        return _ranked(None)
    if name == "tuned":
        return _pipelines(TUNED_PATH)
    function = name.replace("-", "_")
    module = import_module(f"anaphora_core.strategies.{'palomar' if name == 'agir' else function}")
    strategy: Strategy = getattr(module, function)(load_lexicon())
    return strategy


def _ranked(path: Path | None) -> Strategy:
    from anaphora_adapters.storage.ranked_file import load_ranked

    return load_ranked(path)


def _pipelines(path: Path) -> Strategy:
    from anaphora_adapters.storage.strategy_file import load_pipelines

    return load_pipelines(path)
