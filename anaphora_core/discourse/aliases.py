"""One entity for all the names that a user gave to it, whatever a strategy linked."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from anaphora_core.model.discourse import Entity
from anaphora_core.model.gazetteer import KnownEntity
from anaphora_core.model.syntax import NounPhrase

T = TypeVar("T")


def unanimous(values: Iterable[T | None]) -> T | None:
    """The one value among those that are known, if they agree."""
    known = {value for value in values if value is not None}
    return known.pop() if len(known) == 1 else None


def join_aliases(entities: Iterable[Entity]) -> Iterator[Entity]:
    """An entity for each known one that is mentioned. A phrase linked to several goes with the latest."""
    members: dict[KnownEntity, list[NounPhrase]] = {}
    for entity in entities:
        known = next((phrase.known for phrase in entity.phrases if phrase.known), None)
        for phrase in entity.phrases if known else ():
            known = phrase.known or known
            if known and (phrase.known or _fits(phrase, known)):
                members.setdefault(known, []).append(phrase)
            else:
                yield Entity.of(phrase)
    for known, phrases in members.items():
        yield _entity(known, sorted(phrases, key=lambda phrase: phrase.position))


def _fits(phrase: NounPhrase, known: KnownEntity) -> bool:
    """A strategy's own link stands, unless it gives a person another gender."""
    return phrase.type != "person" or len({phrase.gender, known.gender} - {None}) < 2


def _entity(known: KnownEntity, phrases: Sequence[NounPhrase]) -> Entity:
    return Entity(
        tuple(phrases),
        known.name,
        known.gender or unanimous(phrase.gender for phrase in phrases),
        known.number or unanimous(phrase.number for phrase in phrases),
        (known.type,) if known.type else next((phrase.types for phrase in phrases if phrase.types), ()),
    )
