"""Which entities are in the reader's mind at one anaphor."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property

from attrs import frozen

from anaphora_core.model import words
from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.setting import Setting
from anaphora_core.model.slots import slot_of
from anaphora_core.model.syntax import Clause, NounPhrase
from anaphora_core.model.usage import CLASSES, EVERY_WORD, OTHER_CLASS

_ROLE_SALIENCE = {"subject": 3.0, "object": 1.2, "indirect": 1.5, "possessor": 1.5}
_DECAY = 0.6
# How many sentences and clauses back a subject or a speaker is looked for.
_SENTENCES = 6
_CLAUSES = 12
_FILLERS = 6


@frozen(eq=False, repr=False)
class Focus:
    """The facts that the candidates of one anaphor share. Each is worked out when first asked for."""

    anaphor: Anaphor
    discourse: Discourse
    window: Sequence[NounPhrase]
    """The phrases on offer, nearest first. Those after the anaphor come last."""

    @cached_property
    def setting(self) -> Setting:
        phrase = self.anaphor.phrase
        return Setting(phrase, self.discourse, self.discourse.parses[phrase.mention.sentence])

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
    def sibling_subject(self) -> Entity | None:
        """The subject of the last clause that shares a parent with the anaphor's, or is its conjunct."""
        own = self.anaphor.phrase.clause
        is_conjunct = own.kind == "coordinate"
        for clause in self.earlier_clauses if own.parent else ():
            is_beside = clause.parent is own.parent and (clause.kind == "coordinate" or not is_conjunct)
            if is_beside or (is_conjunct and clause is own.parent):
                return self.discourse.subject_entity(clause)
        return None

    @cached_property
    def fronted_subjects(self) -> Sequence[Entity | None]:
        own = self.anaphor.phrase.clause
        return [self.discourse.subject_entity(c) for c in self.earlier_clauses if c.parent is own]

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

    def _nearest(self, test: Callable[[NounPhrase, Entity], bool]) -> Entity | None:
        return next((entity for phrase, entity in self.agreeing if test(phrase, entity)), None)

    @cached_property
    def nearest_suitable_subject(self) -> Entity | None:
        return self._nearest(
            lambda phrase, entity: phrase.role == "subject" and self.suitability(entity) > 0.6
        )

    @cached_property
    def nearest_animate(self) -> Entity | None:
        return self._nearest(lambda phrase, entity: entity.types[:1] in (("person",), ("company",)))

    @cached_property
    def nearest_name(self) -> Entity | None:
        return self._nearest(lambda phrase, entity: entity.has_name)

    @cached_property
    def for_clitic(self) -> Entity | None:
        """The nearest entity that could answer the clitic of the anaphor's verb."""
        clitic, entities = self.setting.clitic, self.discourse.entities
        for phrase in self.window if clitic else ():
            entity = entities[phrase]
            if clitic and phrase.is_top_level and entity.number == clitic.number:
                is_person = entity.types[:1] == ("person",)
                if entity.gender == clitic.gender if clitic.gender else is_person:
                    return entity
        return None

    @cached_property
    def in_previous_sentence(self) -> Collection[Entity]:
        previous = self.anaphor.phrase.mention.sentence - 1
        return {entity for phrase, entity in self.agreeing if phrase.mention.sentence == previous}

    @cached_property
    def recent_objects(self) -> Collection[Entity]:
        previous = self.anaphor.phrase.mention.sentence - 1
        roles = ("object", "indirect")
        return {entity for p, entity in self.agreeing if p.role in roles and p.mention.sentence >= previous}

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
    def dominant(self) -> Entity | None:
        """The most salient entity, if the second is far behind."""
        first, second, *_ = (*self.by_salience, None, None)
        return first if first and second and self.salience[first] > 1.7 * self.salience[second] else None

    @cached_property
    def clause_entities(self) -> Mapping[Entity, NounPhrase]:
        """The entities known to be mentioned in the anaphor's clause, before or after it."""
        phrase, entities = self.anaphor.phrase, self.discourse.entities
        return {
            entities[other]: other
            for other in reversed(self.discourse.parses[phrase.mention.sentence].phrases)
            if other.clause is phrase.clause and other in entities
        }

    @cached_property
    def coarguments(self) -> Mapping[Entity, NounPhrase]:
        """The entities that depend on the same verb as the anaphor, subjects apart."""
        phrase, entities = self.anaphor.phrase, self.discourse.entities
        return {
            entities[other]: other
            for other in self.discourse.parses[phrase.mention.sentence].phrases
            if other.clause is phrase.clause
            and other.is_top_level
            and other.role != "subject"
            and (other.verb is phrase.verb or other.precedes_verb)
            and other in entities
        }

    @cached_property
    def enclosing_entities(self) -> Sequence[Entity | None]:
        return [self.discourse.entities.get(phrase) for phrase in self.enclosing]

    @cached_property
    def host(self) -> Entity | None:
        """The entity that the anaphor's relative clause modifies."""
        phrase = self.anaphor.phrase
        if phrase.clause.host is None:
            return None
        return self.discourse.entities.get(
            self.discourse.parses[phrase.mention.sentence].phrases[phrase.clause.host]
        )

    @cached_property
    def governing_objects(self) -> Mapping[Entity, NounPhrase]:
        """The entities that are objects in the clause above the anaphor's."""
        parent, entities = self.anaphor.phrase.clause.parent, self.discourse.entities
        return {
            entities[p]: p for p in self.window if p.clause is parent and p.role in ("object", "indirect")
        }

    @cached_property
    def recent_subjects(self) -> Sequence[Collection[Entity]]:
        """The entities that were subjects in this sentence, in the one before, and earlier."""
        here = self.anaphor.phrase.mention.sentence
        found: list[set[Entity]] = [set(), set(), set()]
        for phrase, entity in self.agreeing:
            if phrase.role == "subject":
                found[min(here - phrase.mention.sentence, 2)].add(entity)
        return found

    @cached_property
    def recent_mentions(self) -> Mapping[Entity, int]:
        return Counter([entity for _, entity in self.agreeing])

    @cached_property
    def speakers(self) -> Collection[Entity | None]:
        """The recent subjects of verbs of saying."""
        clauses = [clause for clause in self.earlier_clauses if clause.lemma in words.SPEECH_VERBS]
        return {self.discourse.subject_entity(clause) for clause in clauses}

    @cached_property
    def same_verb(self) -> Collection[Entity]:
        """The entities that filled the anaphor's place with the same verb, or owned the same noun."""
        own, entities = self.anaphor.phrase, self.discourse.entities
        lemma = slot_of(own)[1]
        if own.category == "possessive":
            return {entities[p] for p in self.window if p.parent and p.parent.head.lemma == lemma}
        is_subject = own.role == "subject"
        return {
            entities[p]
            for p in self.window
            if p.verb and p.verb.lemma == lemma and (p.role == "subject") == is_subject
        }

    @cached_property
    def selection(self) -> Sequence[float]:
        """The share of each class of noun in the anaphor's place with its verb or noun."""
        return self.discourse.lexicon.usage.shares(*slot_of(self.anaphor.phrase))

    @cached_property
    def affinity(self) -> Sequence[float]:
        """`selection` against what is usual for any verb or noun."""
        usual = self.discourse.lexicon.usage.shares(slot_of(self.anaphor.phrase)[0], EVERY_WORD)
        return [share / base for share, base in zip(self.selection, usual, strict=True)]

    def suitability(self, entity: Entity) -> float:
        """Over 1 when the anaphor's verb or noun favours the entity's kind."""
        types, affinity = entity.types, self.affinity
        return affinity[CLASSES.get(types[0], OTHER_CLASS)] if types and affinity else 1.0

    @cached_property
    def chance_of_antecedent(self) -> float:
        """How often a noun phrase is found for an anaphor in this place."""
        return self.discourse.lexicon.usage.chance("referring", " ".join(slot_of(self.anaphor.phrase)))

    @cached_property
    def same_place(self) -> Collection[Entity | None]:
        """The entities in the anaphor's place with the same verb or noun, in the sentences around."""
        own, entities = self.anaphor.phrase, self.discourse.entities
        fillers = self.discourse.fillers.get(slot_of(own), ())
        at = bisect_left(fillers, own.head.start, key=lambda phrase: phrase.head.start)
        return {entities.get(phrase) for phrase in fillers[max(at - _FILLERS, 0) : at + _FILLERS]}
