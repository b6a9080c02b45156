"""Strategies by name or from a file, ready to run."""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, overload

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.sources.files import plain_name
from anaphora_core import NeuralStrategy, PipelineStrategy, RankedStrategy, Strategy

DEFAULT = "ranked"
NAMES = ("palomar", "agir", "proximity", "hobbs", "lappin-leass", "centering", "tuned", "ranked")
"""Those that need no extra."""
NEURAL = "neural"
DEFAULT_DEVICE = "cpu"
TUNED_PATH = Path(__file__).parents[1] / "data" / "tuned.toml"


@overload
def load_strategy(name_or_path: Literal["ranked"] = "ranked") -> RankedStrategy: ...
@overload
def load_strategy(name_or_path: Literal["palomar", "agir", "tuned"]) -> PipelineStrategy: ...
@overload
def load_strategy(
    name_or_path: Literal["neural"], *, encoder: str | Path | None = None, device: str = DEFAULT_DEVICE
) -> NeuralStrategy: ...
@overload
def load_strategy(
    name_or_path: str | Path, *, encoder: str | Path | None = None, device: str = DEFAULT_DEVICE
) -> Strategy: ...
def load_strategy(
    name_or_path: str | Path = DEFAULT, *, encoder: str | Path | None = None, device: str = DEFAULT_DEVICE
) -> Strategy:
    """A shipped strategy by its name, or the one in a strategy file. A `Path` is always a file.

    A neural one reads its base encoder from the folder `encoder`, or else from the Hugging Face hub, and runs
    it on torch's `device`. The others need neither.
    """
    if name_or_path == NEURAL or is_neural_file(Path(name_or_path)):
        from anaphora_adapters.storage.neural_file import load_neural

        folder = None if encoder is None else str(Path(encoder).expanduser().absolute())
        return load_neural(None if name_or_path == NEURAL else Path(name_or_path), folder, device)
    if isinstance(name_or_path, str) and name_or_path in NAMES:
        return _shipped(name_or_path)
    path = Path(name_or_path)
    if isinstance(name_or_path, str) and not (path.suffix or len(path.parts) > 1 or path.is_file()):
        names = (*NAMES, NEURAL)
        nearest = get_close_matches(name_or_path.lower(), names, n=1)
        hint = f"did you mean {nearest[0]}?" if nearest else f"give a file, or one of {', '.join(names)}"
        raise AnaphoraError(f"unknown strategy {name_or_path!r}; {hint}")
    return _ranked(path) if is_ranked_file(path) else _pipelines(path)


def is_neural_file(path: Path) -> bool:
    return path.suffix.lower() == ".safetensors"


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
