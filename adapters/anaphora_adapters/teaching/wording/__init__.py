"""What explanations say, in each language."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from attrs import frozen

from anaphora_adapters.errors import AnaphoraError

Language = Literal["en", "es"]


@frozen(eq=False, repr=False)
class Wording:
    """The terminal and the page share it."""

    language: Language
    phrases: Mapping[str, str]
    """Keyed `table.name`, with `{fields}` to fill."""
    rules: Mapping[str, str]
    """Translations of the shipped rules' docstrings, by the rule's name."""
    cues: Mapping[str, str]
    """The same for the cues to an omitted subject."""
    reasons: Mapping[str, str]
    """What is true of a candidate that fails a shipped rule, by the rule's name."""

    def __call__(self, key: str, **fields: object) -> str:
        return self.phrases[key].format(**fields)


@cache
def load_wording(language: Language) -> Wording:
    if language not in get_args(Language):
        raise AnaphoraError(f"unknown language {language!r}: choose {' or '.join(get_args(Language))}")
    phrases = {f"{t}.{name}": text for t, table in _read(language).items() for name, text in table.items()}
    catalogue = {} if language == "en" else _read(f"rules.{language}")
    cues = catalogue.pop("cues", {})
    return Wording(language, phrases, _by_name(catalogue), cues, _by_name(_read(f"reasons.{language}")))


def _by_name(tables: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    return {name: text for table in tables.values() for name, text in table.items()}


def _read(name: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text("utf-8"))
