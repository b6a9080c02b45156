"""Finding the public encoder: in a folder that the user names, or on the Hugging Face hub."""

import logging
from importlib.util import find_spec
from pathlib import Path

from anaphora_adapters.errors import AnaphoraError

BASE = "FacebookAI/xlm-roberta-base"
TOKENIZER, WEIGHTS = FILES = ("tokenizer.json", "model.safetensors")

_PACKAGES = ("torch", "tokenizers", "safetensors", "huggingface_hub", "numpy")


def check_extra() -> None:
    if missing := [name for name in _PACKAGES if find_spec(name) is None]:
        raise AnaphoraError(
            f"neural needs {', '.join(missing)}; in your clone of anaphora-es, run: "
            'python -m pip install ".[neural]" (docs/neural.md tells of torch\'s smaller CPU build)'
        )


def locate(name: str, folder: str | None) -> tuple[Path, Path]:
    """The tokenizer and the weights. The hub is asked only for what its cache on this machine lacks."""
    if folder is None:
        return _from_hub(name, TOKENIZER), _from_hub(name, WEIGHTS)
    if missing := [file for file in FILES if not Path(folder, file).is_file()]:
        raise AnaphoraError(f"{folder}: no {' or '.join(missing)} here; name a folder that holds {name}")
    return Path(folder, TOKENIZER), Path(folder, WEIGHTS)


def _from_hub(name: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(name, file), str):
        return Path(cached)
    # The hub's client logs each of its retries, and the user is to get one line.
    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        return Path(hf_hub_download(name, file))
    except Exception as error:  # Its errors have no common class, and differ with its HTTP library.
        raise AnaphoraError(
            f"cannot download {name} (1.1 GB) from huggingface.co ({type(error).__name__}); "
            f"connect once, or give --encoder a folder with its {' and '.join(FILES)}"
        ) from error
    finally:
        logger.setLevel(level)
