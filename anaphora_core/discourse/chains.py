"""From entities and their phrases to the chains of a result."""

from collections.abc import Mapping, Sequence

from anaphora_core.discourse.aliases import unanimous
from anaphora_core.model.discourse import Entity
from anaphora_core.model.resolution import Chain
from anaphora_core.model.syntax import NounPhrase


def _order(phrase: NounPhrase) -> tuple[tuple[int, float], int]:
    return phrase.position, -phrase.mention.stop


def make_chains(
    members: Mapping[Entity, Sequence[NounPhrase]], groups: Mapping[Entity, Sequence[Entity]]
) -> tuple[Chain, ...]:
    """The entities with two mentions or more, and the groups with their parts, by first mention."""
    needed = {*groups, *(part for parts in groups.values() for part in parts)}
    ordered = {
        entity: sorted(set(phrases), key=_order)
        for entity, phrases in members.items()
        if len(phrases) > 1 or entity in needed
    }
    entities = sorted(ordered, key=lambda entity: _order(ordered[entity][0]))
    number = {entity: index for index, entity in enumerate(entities)}
    return tuple(
        Chain(
            entity.name,
            entity.type,
            tuple([phrase.mention for phrase in ordered[entity]]),
            tuple([number[part] for part in groups.get(entity, ())]),
            gender=entity.gender or unanimous([phrase.gender for phrase in ordered[entity]]),
            number=entity.number or unanimous([phrase.number for phrase in ordered[entity]]),
            is_person=None if entity.type is None else entity.type == "person",
            is_known=any(phrase.known for phrase in entity.phrases),
        )
        for entity in entities
    )
