"""A user's strategy and entities as bytes, which travel where their paths cannot."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import frozen

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.storage.entity_file import with_entities
from anaphora_adapters.storage.strategies import load_strategy
from anaphora_core import Strategy

FORMAT = 1


@frozen
class OwnFile:
    name: str
    """It tells the file's format, and may name a strategy."""
    content: bytes

    @classmethod
    def read(cls, path: str) -> "OwnFile":
        return cls(Path(path).name, Path(path).read_bytes())


def pack(files: Mapping[str, OwnFile]) -> bytes:
    stored = {role: {"name": f.name, "base64": b64encode(f.content).decode()} for role, f in files.items()}
    return json.dumps({"format": FORMAT, "files": stored}).encode()


def unpack(data: bytes) -> dict[str, OwnFile]:
    try:
        stored = json.loads(data)
        if stored["format"] != FORMAT:
            raise AnaphoraError(
                f"the saved component has format {stored['format']!r}; this release reads {FORMAT}"
            )
        return {role: OwnFile(f["name"], b64decode(f["base64"])) for role, f in stored["files"].items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise AnaphoraError("the saved component anaphora_es is damaged; save the pipeline again") from None


def load_own(
    files: Mapping[str, OwnFile], configured: Strategy, encoder: str | None, device: str
) -> Strategy:
    """The `strategy` and the `entities` among these files. What they lack is as it was configured."""
    with TemporaryDirectory() as folder:
        paths = {}
        for role in files.keys() & {"strategy", "entities"}:
            paths[role] = Path(folder, role, Path(files[role].name).name)
            paths[role].parent.mkdir()
            paths[role].write_bytes(files[role].content)
        strategy = load_strategy(paths.get("strategy", configured.name), encoder=encoder, device=device)
        known = configured.lexicon.known
        return with_entities(strategy, paths.get("entities") or (known.entities if known else ()))
