"""The clauses around an anaphor: their subjects, objects and speakers."""

from collections.abc import Collection, Mapping, Sequence

from attrs import frozen

from anaphora_core.discourse.setting import Setting
from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.syntax import Clause, NounPhrase
from anaphora_core.spanish.verbs import SPEECH_VERBS

# How many sentences and clauses back a subject or a speaker is looked for.
_SENTENCES = 6
_CLAUSES = 12


@frozen(eq=False, repr=False, slots=False)
class ClauseFocus:
    """The part of `Focus` that follows from the syntax."""

    anaphor: Anaphor
    discourse: Discourse
    window: Sequence[NounPhrase]
    """The phrases on offer, nearest first. Those after the anaphor come last."""

    @lazy
    def setting(self) -> Setting:
        phrase = self.anaphor.phrase
        return Setting(phrase, self.discourse, self.discourse.parses[phrase.mention.sentence])

    @lazy
    def clausemates(self) -> Sequence[NounPhrase]:
        """The phrases on offer that stand in the anaphor's clause."""
        clause = self.anaphor.phrase.clause
        return [phrase for phrase in self.window if phrase.clause is clause]

    @lazy
    def own_subject(self) -> Entity | None:
        return self.discourse.subject_entity(self.anaphor.phrase.clause)

    @lazy
    def governing_subject(self) -> Entity | None:
        """The subject of the clause on which the anaphor's depends."""
        return self.discourse.subject_entity(self.anaphor.phrase.clause.parent)

    @lazy
    def governing_clauses(self) -> Sequence[Clause]:
        """The clauses above the anaphor's, nearest first."""
        clauses: list[Clause] = []
        clause = self.anaphor.phrase.clause.parent
        while clause and len(clauses) < _CLAUSES:
            clauses.append(clause)
            clause = clause.parent
        return clauses

    @lazy
    def higher_subjects(self) -> Sequence[Entity | None]:
        return [self.discourse.subject_entity(clause) for clause in self.governing_clauses]

    @lazy
    def enclosing(self) -> Sequence[NounPhrase]:
        """The phrases that include the anaphor, innermost first."""
        phrases: list[NounPhrase] = []
        phrase = self.anaphor.phrase.parent
        while phrase and len(phrases) < _CLAUSES:
            phrases.append(phrase)
            phrase = phrase.parent
        return phrases

    @lazy
    def main_subjects(self) -> Sequence[Entity | None]:
        """The subjects of the main clauses of this sentence and of those before, nearest first."""
        discourse, here = self.discourse, self.anaphor.phrase.mention.sentence
        return [
            discourse.subject_entity(discourse.parses[at].clauses[0])
            if at >= 0 and discourse.parses[at].clauses
            else None
            for at in range(here, here - 3, -1)
        ]

    @lazy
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

    @lazy
    def previous_subject(self) -> Entity | None:
        """The subject of the finite verb before the anaphor's."""
        return self.discourse.subject_entity(self.earlier_clauses[0]) if self.earlier_clauses else None

    @lazy
    def sibling_subject(self) -> Entity | None:
        """The subject of the last clause that shares a parent with the anaphor's, or is its conjunct."""
        own = self.anaphor.phrase.clause
        is_conjunct = own.kind == "coordinate"
        for clause in self.earlier_clauses if own.parent else ():
            is_beside = clause.parent is own.parent and (clause.kind == "coordinate" or not is_conjunct)
            if is_beside or (is_conjunct and clause is own.parent):
                return self.discourse.subject_entity(clause)
        return None

    @lazy
    def fronted_subjects(self) -> Sequence[Entity | None]:
        own = self.anaphor.phrase.clause
        return [self.discourse.subject_entity(c) for c in self.earlier_clauses if c.parent is own]

    @lazy
    def last_speaker(self) -> Entity | None:
        """The subject of the latest verb of saying outside a quotation."""
        for clause in self.earlier_clauses:
            if clause.lemma in SPEECH_VERBS and (subject := self.discourse.subjects.get(clause)):
                entity = self.discourse.entities.get(subject)
                if entity and not subject.quotation:
                    return entity
        return None

    @lazy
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
            for clause in sorted(outside, key=lambda clause: clause.lemma not in SPEECH_VERBS):
                if entity := discourse.subject_entity(clause):
                    return entity
        return self.last_speaker

    @lazy
    def addressee(self) -> NounPhrase | None:
        """To whom the sentence says that the anaphor's quotation is spoken: «…», dijo Ana *a Luis*."""
        phrases = self.setting.parse.phrases if self.anaphor.phrase.quotation else ()
        for phrase in sorted(phrases, key=lambda phrase: phrase.category == "clitic"):
            is_told = phrase.clause.lemma in SPEECH_VERBS and phrase.is_top_level and not phrase.quotation
            entity = self.discourse.entities.get(phrase)
            is_dative = phrase.preposition == "a" or phrase.role == "indirect"
            if is_told and is_dative and entity and entity.types[:1] in (("person",), ()):
                return phrase
        return None

    @lazy
    def speakers(self) -> Collection[Entity | None]:
        """The recent subjects of verbs of saying."""
        clauses = [clause for clause in self.earlier_clauses if clause.lemma in SPEECH_VERBS]
        return {self.discourse.subject_entity(clause) for clause in clauses}

    @lazy
    def clause_entities(self) -> Mapping[Entity, NounPhrase]:
        """The entities known to be mentioned in the anaphor's clause, before or after it."""
        phrase, entities = self.anaphor.phrase, self.discourse.entities
        return {
            entities[other]: other
            for other in reversed(self.discourse.parses[phrase.mention.sentence].phrases)
            if other.clause is phrase.clause and other in entities
        }

    @lazy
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

    @lazy
    def enclosing_entities(self) -> Sequence[Entity | None]:
        return [self.discourse.entities.get(phrase) for phrase in self.enclosing]

    @lazy
    def host(self) -> Entity | None:
        """The entity that the anaphor's relative clause modifies."""
        phrase = self.anaphor.phrase
        if phrase.clause.host is None:
            return None
        return self.discourse.entities.get(
            self.discourse.parses[phrase.mention.sentence].phrases[phrase.clause.host]
        )

    @lazy
    def governing_objects(self) -> Mapping[Entity, NounPhrase]:
        """The entities that are objects in the clause above the anaphor's."""
        parent, entities = self.anaphor.phrase.clause.parent, self.discourse.entities
        return {
            entities[p]: p for p in self.window if p.clause is parent and p.role in ("object", "indirect")
        }
