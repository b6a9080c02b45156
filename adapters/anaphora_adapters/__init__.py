"""Ways in and out of `anaphora_core`: CoNLL-U, raw text, JSON, strategies and whole corpora."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "AnaphoraError",
    "InputError",
    "InputWarning",
    "from_json",
    "load_lexicon",
    "load_strategy",
    "parse_conllu",
    "read_conllu",
    "resolve_files",
    "resolve_text",
    "resolve_texts",
    "rewrite",
    "to_conllu",
    "to_json",
    "to_text",
    "with_entities",
]

if TYPE_CHECKING:
    from anaphora_adapters.corefud import parse_conllu, read_conllu, to_conllu
    from anaphora_adapters.errors import AnaphoraError, InputError, InputWarning
    from anaphora_adapters.formats.gloss import to_text
    from anaphora_adapters.formats.json_lines import from_json, to_json
    from anaphora_adapters.formats.rewriting import rewrite
    from anaphora_adapters.lexicon import load_lexicon
    from anaphora_adapters.resolving import resolve_files, resolve_text, resolve_texts
    from anaphora_adapters.storage.entity_file import with_entities
    from anaphora_adapters.storage.strategies import load_strategy
else:
    # Each name is imported when first used, so that the command loads only what it needs.
    _MODULES = {
        "corefud": ("parse_conllu", "read_conllu", "to_conllu"),
        "errors": ("AnaphoraError", "InputError", "InputWarning"),
        "formats.gloss": ("to_text",),
        "formats.json_lines": ("from_json", "to_json"),
        "formats.rewriting": ("rewrite",),
        "lexicon": ("load_lexicon",),
        "resolving": ("resolve_files", "resolve_text", "resolve_texts"),
        "storage.entity_file": ("with_entities",),
        "storage.strategies": ("load_strategy",),
    }

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
