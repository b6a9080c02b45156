"""The clauses around an anaphor, and their subjects."""

from collections.abc import Sequence

from attrs import frozen

from anaphora_core.model.discourse import Discourse, Entity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.syntax import Clause, NounPhrase

# How many sentences and clauses back a subject or a speaker is looked for.
_SENTENCES = 6
_CLAUSES = 12


@frozen(eq=False, repr=False, slots=False)
class Clauses:
    phrase: NounPhrase
    discourse: Discourse

    @lazy
    def own_subject(self) -> Entity | None:
        return self.discourse.subject_entity(self.phrase.clause)

    @lazy
    def governing_subject(self) -> Entity | None:
        """The subject of the clause on which the anaphor's depends."""
        return self.discourse.subject_entity(self.phrase.clause.parent)

    @lazy
    def governing(self) -> Sequence[Clause]:
        """The clauses above the anaphor's, nearest first."""
        clauses: list[Clause] = []
        clause = self.phrase.clause.parent
        while clause and len(clauses) < _CLAUSES:
            clauses.append(clause)
            clause = clause.parent
        return clauses

    @lazy
    def higher_subjects(self) -> Sequence[Entity | None]:
        return [self.discourse.subject_entity(clause) for clause in self.governing]

    @lazy
    def main_subjects(self) -> Sequence[Entity | None]:
        """The subjects of the main clauses of this sentence and of the two before, nearest first."""
        parses, here = self.discourse.parses, self.phrase.mention.sentence
        sentences = [parses[at].clauses if at >= 0 else () for at in range(here, here - 3, -1)]
        return [self.discourse.subject_entity(clauses[0]) if clauses else None for clauses in sentences]

    @lazy
    def earlier(self) -> Sequence[Clause]:
        """The finite clauses whose verbs come before the anaphor's, nearest first."""
        phrase = self.phrase
        here, clauses = phrase.mention.sentence, list[Clause]()
        for at in range(here, max(here - _SENTENCES, -1), -1):
            parse = self.discourse.parses[at]
            near = parse.clauses_near(phrase.head.index if at == here else len(parse.tokens))
            found = [clause for clause in near if clause.verb]
            if at == here:
                found = [c for c in found if c.onset < phrase.head.index and c is not phrase.clause]
            clauses += sorted(found, key=lambda clause: -clause.onset)
        return clauses[: 2 * _CLAUSES]

    @lazy
    def previous_subject(self) -> Entity | None:
        """The subject of the finite verb before the anaphor's."""
        return self.discourse.subject_entity(self.earlier[0]) if self.earlier else None

    @lazy
    def sibling_subject(self) -> Entity | None:
        """The subject of the last clause that shares a parent with the anaphor's, or is its conjunct."""
        own = self.phrase.clause
        is_conjunct = own.kind == "coordinate"
        for clause in self.earlier if own.parent else ():
            is_beside = clause.parent is own.parent and (clause.kind == "coordinate" or not is_conjunct)
            if is_beside or (is_conjunct and clause is own.parent):
                return self.discourse.subject_entity(clause)
        return None

    @lazy
    def fronted_subjects(self) -> Sequence[Entity | None]:
        return [self.discourse.subject_entity(c) for c in self.earlier if c.parent is self.phrase.clause]
