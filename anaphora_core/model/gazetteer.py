"""What a user knows of a text's entities before it is read."""

import re
from collections.abc import Iterable, Mapping
from typing import get_args

from attrs import field, frozen

from anaphora_core.model.lexicon import SemanticType, unaccented
from anaphora_core.model.read_only import ReadOnly
from anaphora_core.spanish.inflection import Gender, Number

_CONTRACTION = re.compile(r"\b(de|a)l\b")


def _aliases(aliases: Iterable[str]) -> tuple[str, ...]:
    return (aliases,) if isinstance(aliases, str) else tuple(aliases)


def letters(word: str) -> str:
    """What is compared of a word in lower case: no accents, spaces or signs."""
    return word if word.isascii() and word.isalnum() else "".join(filter(str.isalnum, unaccented(word)))


def key_of(name: str) -> str:
    """The `letters` of a name's tokens, in which *del* is two."""
    return letters(_CONTRACTION.sub(r"\1 el", name.lower()))


@frozen
class KnownEntity:
    """Someone or something by all its names. What is given overrules the lexicon and the tagger."""

    name: str
    aliases: tuple[str, ...] = field(default=(), converter=_aliases)
    """Other names, or descriptions such as *la doctora*."""
    gender: Gender | None = None
    number: Number | None = None
    type: SemanticType | None = None

    def __attrs_post_init__(self) -> None:
        for name in (self.name, *self.aliases):
            if not isinstance(name, str) or not key_of(name):
                raise ValueError(f"a name must be a string with a letter or a digit, not {name!r}")
        for key, kind in (("gender", Gender), ("number", Number), ("type", SemanticType)):
            if (value := getattr(self, key)) not in (None, *get_args(kind)):
                raise ValueError(f"unknown {key} {value!r}; use {', '.join(get_args(kind))}")


@frozen(eq=False, repr=False)
class Gazetteer:
    """Known entities by the keys of their names."""

    entities: tuple[KnownEntity, ...] = ()
    by_key: Mapping[str, tuple[KnownEntity, bool]] = field(init=False)
    """With each, whether that name is written with a capital."""
    prefixes: frozenset[str] = field(init=False)

    @by_key.default
    def _by_key(self) -> Mapping[str, tuple[KnownEntity, bool]]:
        found: dict[str, tuple[KnownEntity, bool]] = {}
        for entity in self.entities:
            for name in (entity.name, *entity.aliases):
                other, is_capitalised = found.get(key_of(name), (entity, True))
                if other != entity:
                    raise ValueError(f"{name!r} names both {other.name!r} and {entity.name!r}")
                found[key_of(name)] = entity, is_capitalised and name != name.lower()
        return ReadOnly(found)

    @prefixes.default
    def _prefixes(self) -> frozenset[str]:
        return frozenset(key[:end] for key in self.by_key for end in range(1, len(key) + 1))
