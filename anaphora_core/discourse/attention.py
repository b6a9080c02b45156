"""Which entities are in the reader's mind at one anaphor."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count

from attrs import frozen

from anaphora_core.model.discourse import Entity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.lexicon import AGENTS
from anaphora_core.model.syntax import NounPhrase

_ROLE_SALIENCE = {"subject": 3.0, "object": 1.2, "indirect": 1.5, "possessor": 1.5}
_DECAY = 0.6
_PRONOMINAL = frozenset({"omitted", "clitic", "possessive", "pronoun"})


def _ranks(entities: Iterable[Entity]) -> Mapping[Entity, int]:
    return dict(zip(dict.fromkeys(entities), count()))


@frozen(eq=False, repr=False, slots=False)
class Attention:
    phrase: NounPhrase
    window: Mapping[NounPhrase, Entity]
    barred: Entity | None
    """The subject of a clitic's clause, which the reader does not consider."""

    @lazy
    def agreeing(self) -> Sequence[tuple[NounPhrase, Entity]]:
        """The earlier phrases on offer whose entities agree with the anaphor, nearest first."""
        pronoun, barred = self.phrase, self.barred
        gender, number, position = pronoun.gender, pronoun.number, pronoun.position
        here = position[0]
        return [
            (phrase, entity)
            for phrase, entity in self.window.items()
            if entity is not barred
            and (number is None or (phrase.number or entity.number) in (number, None))
            and (gender is None or entity.gender in (gender, None))
            and (phrase.mention.sentence < here or phrase.position < position)
        ]

    @lazy
    def by_recency(self) -> Mapping[Entity, int]:
        """The agreeing entities, numbered from the one mentioned last."""
        return _ranks([entity for _, entity in self.agreeing])

    @lazy
    def subjects_by_recency(self) -> Mapping[Entity, int]:
        return _ranks([entity for phrase, entity in self.agreeing if phrase.role == "subject"])

    @lazy
    def people_by_recency(self) -> Mapping[Entity, int]:
        return _ranks([entity for entity in self.by_recency if entity.type == "person"])

    @lazy
    def pronouns_by_recency(self) -> Mapping[Entity, int]:
        return _ranks([entity for phrase, entity in self.agreeing if phrase.category in _PRONOMINAL])

    @lazy
    def nearest_animate(self) -> Entity | None:
        return next((entity for entity in self.by_recency if entity.type in AGENTS), None)

    @lazy
    def nearest_main_subject(self) -> Entity | None:
        return next((e for p, e in self.agreeing if p.role == "subject" and p.clause.parent is None), None)

    @lazy
    def nearest_living_subject(self) -> Entity | None:
        return next((e for e in self.subjects_by_recency if e.type in ("person", "animal")), None)

    @lazy
    def last_of_kind(self) -> Entity | None:
        """What the last anaphor of this one's category stood for."""
        category = self.phrase.category
        return next((entity for phrase, entity in self.agreeing if phrase.category == category), None)

    @lazy
    def nearest_name(self) -> Entity | None:
        return next((entity for entity in self.by_recency if entity.has_name), None)

    @lazy
    def in_previous_sentence(self) -> Collection[Entity]:
        previous = self.phrase.mention.sentence - 1
        return {entity for phrase, entity in self.agreeing if phrase.mention.sentence == previous}

    @lazy
    def recent_objects(self) -> Collection[Entity]:
        previous = self.phrase.mention.sentence - 1
        roles = ("object", "indirect")
        return {entity for p, entity in self.agreeing if p.role in roles and p.mention.sentence >= previous}

    @lazy
    def salience(self) -> Mapping[Entity, float]:
        """Each agreeing entity's mentions, weighed by role and fading with distance."""
        here = self.phrase.mention.sentence
        totals: dict[Entity, float] = {}
        for phrase, entity in self.agreeing:
            weight = _ROLE_SALIENCE.get(phrase.role, 0.6) * _DECAY ** (here - phrase.mention.sentence)
            totals[entity] = totals.get(entity, 0.0) + (weight / 2 if phrase.depth else weight)
        return totals

    @lazy
    def by_salience(self) -> Mapping[Entity, int]:
        return _ranks(sorted(self.salience, key=self.salience.__getitem__, reverse=True))

    @lazy
    def dominant(self) -> Entity | None:
        """The most salient entity, if the second is far behind."""
        first, second, *_ = (*self.by_salience, None, None)
        return first if first and second and self.salience[first] > 1.7 * self.salience[second] else None

    @lazy
    def recent_subjects(self) -> Sequence[Collection[Entity]]:
        """The entities that were subjects in this sentence, in the one before, and earlier."""
        here = self.phrase.mention.sentence
        found: list[set[Entity]] = [set(), set(), set()]
        for phrase, entity in self.agreeing:
            if phrase.role == "subject":
                found[min(here - phrase.mention.sentence, 2)].add(entity)
        return found

    @lazy
    def recent_mentions(self) -> Mapping[Entity, int]:
        return Counter([entity for _, entity in self.agreeing])
