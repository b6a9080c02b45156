"""Which entities are in the reader's mind at one anaphor."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from attrs import frozen

from anaphora_core.model import words
from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.syntax import Clause, NounPhrase

_ROLE_SALIENCE = {"subject": 3.0, "object": 1.2, "indirect": 1.5, "possessor": 1.5}
_DECAY = 0.6
# How many sentences and clauses back a subject or a speaker is looked for.
_SENTENCES = 6
_CLAUSES = 12


@frozen(eq=False, repr=False)
class Focus:
    """The facts that the candidates of one anaphor share. Each is worked out when first asked for."""

    anaphor: Anaphor
    discourse: Discourse
    window: Sequence[NounPhrase]
    """The phrases on offer, nearest first. Those after the anaphor come last."""

    @cached_property
    def clausemates(self) -> Sequence[NounPhrase]:
        """The phrases on offer that stand in the anaphor's clause."""
        clause = self.anaphor.phrase.clause
        return [phrase for phrase in self.window if phrase.clause is clause]

    @cached_property
    def own_subject(self) -> Entity | None:
        return self.discourse.subject_entity(self.anaphor.phrase.clause)

    @cached_property
    def governing_subject(self) -> Entity | None:
        """The subject of the clause on which the anaphor's depends."""
        return self.discourse.subject_entity(self.anaphor.phrase.clause.parent)

    @cached_property
    def governing_clauses(self) -> Sequence[Clause]:
        """The clauses above the anaphor's, nearest first."""
        clauses: list[Clause] = []
        clause = self.anaphor.phrase.clause.parent
        while clause and len(clauses) < _CLAUSES:
            clauses.append(clause)
            clause = clause.parent
        return clauses

    @cached_property
    def higher_subjects(self) -> Sequence[Entity | None]:
        return [self.discourse.subject_entity(clause) for clause in self.governing_clauses]

    @cached_property
    def enclosing(self) -> Sequence[NounPhrase]:
        """The phrases that include the anaphor, innermost first."""
        phrases: list[NounPhrase] = []
        phrase = self.anaphor.phrase.parent
        while phrase and len(phrases) < _CLAUSES:
            phrases.append(phrase)
            phrase = phrase.parent
        return phrases

    @cached_property
    def main_subjects(self) -> Sequence[Entity | None]:
        """The subjects of the main clauses of this sentence and of those before, nearest first."""
        discourse, here = self.discourse, self.anaphor.phrase.mention.sentence
        return [
            discourse.subject_entity(discourse.parses[at].clauses[0])
            if at >= 0 and discourse.parses[at].clauses
            else None
            for at in range(here, here - 3, -1)
        ]

    @cached_property
    def earlier_clauses(self) -> Sequence[Clause]:
        """The finite clauses whose verbs come before the anaphor's, nearest first."""
        phrase = self.anaphor.phrase
        here, clauses = phrase.mention.sentence, list[Clause]()
        for at in range(here, max(here - _SENTENCES, -1), -1):
            found = [clause for clause in self.discourse.parses[at].clauses if clause.verb]
            if at == here:
                found = [c for c in found if c.onset < phrase.head.index and c is not phrase.clause]
            clauses += sorted(found, key=lambda clause: -clause.onset)
        return clauses[: 2 * _CLAUSES]

    @cached_property
    def previous_subject(self) -> Entity | None:
        """The subject of the finite verb before the anaphor's."""
        return self.discourse.subject_entity(self.earlier_clauses[0]) if self.earlier_clauses else None

    @cached_property
    def last_speaker(self) -> Entity | None:
        """The subject of the latest verb of saying outside a quotation."""
        for clause in self.earlier_clauses:
            if clause.lemma in words.SPEECH_VERBS and (subject := self.discourse.subjects.get(clause)):
                entity = self.discourse.entities.get(subject)
                if entity and not subject.quotation:
                    return entity
        return None

    @cached_property
    def quoted_speaker(self) -> Entity | None:
        """Who says the quotation in which the anaphor stands."""
        phrase, discourse = self.anaphor.phrase, self.discourse
        if not phrase.quotation:
            return None
        here = phrase.mention.sentence
        for parse in discourse.parses[here : here + 3]:
            if phrase.quotation not in parse.quotations:
                break
            outside = [c for c in parse.clauses if c.verb and not parse.quotations[c.verb.index]]
            for clause in sorted(outside, key=lambda clause: clause.lemma not in words.SPEECH_VERBS):
                if entity := discourse.subject_entity(clause):
                    return entity
        return self.last_speaker

    @cached_property
    def agreeing(self) -> Sequence[tuple[NounPhrase, Entity]]:
        """The earlier phrases on offer whose entities agree with the anaphor, nearest first."""
        pronoun, entities = self.anaphor.phrase, self.discourse.entities
        gender, number, position = pronoun.gender, pronoun.number, pronoun.position
        here = position[0]
        barred = self.own_subject if self.anaphor.kind == "clitic" else None
        return [
            (phrase, entity)
            for phrase in self.window
            if (entity := entities[phrase]) is not barred
            and (number is None or (phrase.number or entity.number) in (number, None))
            and (gender is None or entity.gender in (gender, None))
            and (phrase.mention.sentence < here or phrase.position < position)
        ]

    def _ranks(self, test: Callable[[NounPhrase, Entity], bool]) -> Mapping[Entity, int]:
        entities = dict.fromkeys([entity for phrase, entity in self.agreeing if test(phrase, entity)])
        return {entity: rank for rank, entity in enumerate(entities)}

    @cached_property
    def by_recency(self) -> Mapping[Entity, int]:
        """The agreeing entities, numbered from the one mentioned last."""
        return self._ranks(lambda phrase, entity: True)

    @cached_property
    def subjects_by_recency(self) -> Mapping[Entity, int]:
        return self._ranks(lambda phrase, entity: phrase.role == "subject")

    @cached_property
    def people_by_recency(self) -> Mapping[Entity, int]:
        return self._ranks(lambda phrase, entity: entity.types[:1] == ("person",))

    @cached_property
    def pronouns_by_recency(self) -> Mapping[Entity, int]:
        return self._ranks(
            lambda phrase, entity: phrase.category in ("omitted", "clitic", "possessive", "pronoun")
        )

    @cached_property
    def salience(self) -> Mapping[Entity, float]:
        """Each agreeing entity's mentions, weighed by role and fading with distance."""
        here = self.anaphor.phrase.mention.sentence
        totals: dict[Entity, float] = {}
        for phrase, entity in self.agreeing:
            weight = _ROLE_SALIENCE.get(phrase.role, 0.6) * _DECAY ** (here - phrase.mention.sentence)
            totals[entity] = totals.get(entity, 0.0) + (weight / 2 if phrase.depth else weight)
        return totals

    @cached_property
    def by_salience(self) -> Mapping[Entity, int]:
        ranked = sorted(self.salience, key=self.salience.__getitem__, reverse=True)
        return {entity: rank for rank, entity in enumerate(ranked)}

    @cached_property
    def latest_mentions(self) -> Mapping[Entity, NounPhrase]:
        entities = self.discourse.entities
        return {entities[phrase]: phrase for phrase in reversed(self.window)}

    @cached_property
    def clause_entities(self) -> Mapping[Entity, NounPhrase]:
        """The entities known to be mentioned in the anaphor's clause, before or after it."""
        phrase, entities = self.anaphor.phrase, self.discourse.entities
        return {
            entities[other]: other
            for other in self.discourse.parses[phrase.mention.sentence].phrases
            if other.clause is phrase.clause and other in entities
        }
