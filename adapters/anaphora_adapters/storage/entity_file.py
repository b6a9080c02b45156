"""A user's own entities, as a TOML file of `[[entity]]` tables."""

import os
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar, get_args

from attrs import evolve, fields_dict, has

from anaphora_adapters.errors import AnaphoraError, InputError, InputWarning
from anaphora_adapters.sources.files import PathName
from anaphora_adapters.storage.toml_source import TomlSource
from anaphora_core import Gender, KnownEntity, Number, SemanticType, Strategy
from anaphora_core.model.gazetteer import Gazetteer, key_of

FORMAT = 1

AnyStrategy = TypeVar("AnyStrategy", bound=Strategy)

_MOST_CHARACTERS = 20_000_000
_TABLE = re.compile(r"\s*\[\[\s*entity\s*\]\]")
_CHOICES = {"gender": get_args(Gender), "number": get_args(Number), "type": get_args(SemanticType)}
# The paper's names for these types are not the ones that people think of.
_SYNONYMS = {"place": "address", "organisation": "company", "organization": "company"}


def with_entities(strategy: AnyStrategy, entities: PathName | Iterable[KnownEntity]) -> AnyStrategy:
    """A copy of a strategy that knows these entities, or those of this file, in place of any that it knew."""
    known = read_entities(entities) if isinstance(entities, str | os.PathLike) else tuple(entities)
    if strangers := [entity for entity in known if not isinstance(entity, KnownEntity)]:
        raise TypeError(f"expected a path or KnownEntity objects, not {strangers[0]!r}")
    if not has(type(strategy)):
        raise TypeError(f"expected a strategy, as from load_strategy(), not {strategy!r}")
    try:
        lexicon = evolve(strategy.lexicon, known=Gazetteer(known) if known else None)
    except ValueError as error:
        raise AnaphoraError(str(error)) from None
    return evolve(strategy, lexicon=lexicon)  # type: ignore[misc]


def entities_of(tables: Iterable[Mapping[str, object]]) -> tuple[KnownEntity, ...]:
    """The entities of tables that come from a spaCy config, where there is no line to name."""
    try:
        return _entities(list(tables), TomlSource("entities", ""))
    except InputError as error:
        raise AnaphoraError(f"the config's entities: {error.cause}") from None


def read_entities(path: PathName) -> tuple[KnownEntity, ...]:
    source = TomlSource.read(path, "a file of entities", _MOST_CHARACTERS)
    data = source.data()
    source.check_format(data.get("format", FORMAT), FORMAT)
    for key in data:
        source.check([key], "key", ("format", "entity"), "start each entity with the line [[entity]]")
    tables = data.get("entity", [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        source.refuse(["entity"], "start each entity with the line [[entity]], in double brackets")
    if not tables:
        warnings.warn(f"{source.file}: there is no [[entity]] in it", InputWarning, stacklevel=3)
    return _entities(tables, source)


def _entities(tables: Sequence[Mapping[str, object]], source: TomlSource) -> tuple[KnownEntity, ...]:
    starts = [at for at, line in enumerate(source.text.split("\n")) if _TABLE.match(line)]
    entities: list[KnownEntity] = []
    bearers: dict[str, KnownEntity] = {}
    for index, table in enumerate(tables):
        start = starts[index] if index < len(starts) else 0
        entities.append(entity := _entity(table, source, start))
        for name in (entity.name, *entity.aliases):
            if (other := bearers.setdefault(key_of(name), entity)) != entity:
                source.refuse([name], f"{name!r} already names the entity {other.name!r}", start)
    return tuple(entities)


def _entity(table: Mapping[str, object], source: TomlSource, start: int) -> KnownEntity:
    for key in table:
        source.check([key], "key", fields_dict(KnownEntity), start=start)
    name, aliases = table.get("name"), table.get("aliases", [])
    if not isinstance(name, str) or not key_of(name):
        source.refuse(
            ["name"] if "name" in table else [], 'an entity needs a name, as in name = "Ana Soler"', start
        )
    if not isinstance(aliases, list) or not all(
        isinstance(alias, str) and key_of(alias) for alias in aliases
    ):
        source.refuse(["aliases"], 'expected a list of names, as in aliases = ["Ana", "la doctora"]', start)
    choices = {}
    for key, known in _CHOICES.items():
        # An empty string is what a spreadsheet gives for an unknown value.
        if word := str(table.get(key, "")).strip().lower():
            choices[key] = _SYNONYMS.get(word, word) if key == "type" else word
            if choices[key] not in known:
                source.refuse([key], f"unknown {key} {word[:60]!r}; use {', '.join(known)}", start)
    return KnownEntity(" ".join(name.split()), aliases, **choices)  # type: ignore[arg-type]
