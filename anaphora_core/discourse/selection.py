"""What an anaphor's verb or noun takes in its place."""

from bisect import bisect_left
from collections.abc import Collection, Sequence

from attrs import frozen

from anaphora_core.discourse.clauses import ClauseFocus
from anaphora_core.model.discourse import Entity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.slots import slot_of
from anaphora_core.model.usage import CLASSES, EVERY_WORD, OTHER_CLASS

_FILLERS = 6


@frozen(eq=False, repr=False, slots=False)
class SelectionFocus(ClauseFocus):
    """The part of `Focus` that follows from how words are used."""

    @lazy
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

    @lazy
    def selection(self) -> Sequence[float]:
        """The share of each class of noun in the anaphor's place with its verb or noun."""
        return self.discourse.lexicon.usage.shares(*slot_of(self.anaphor.phrase))

    @lazy
    def affinity(self) -> Sequence[float]:
        """`selection` against what is usual for any verb or noun."""
        usual = self.discourse.lexicon.usage.shares(slot_of(self.anaphor.phrase)[0], EVERY_WORD)
        return [share / base for share, base in zip(self.selection, usual, strict=True)]

    def suitability(self, entity: Entity) -> float:
        """Over 1 when the anaphor's verb or noun favours the entity's kind."""
        types, affinity = entity.types, self.affinity
        return affinity[CLASSES.get(types[0], OTHER_CLASS)] if types and affinity else 1.0

    @lazy
    def chance_of_antecedent(self) -> float:
        """How often a noun phrase is found for an anaphor in this place."""
        return self.discourse.lexicon.usage.chance("referring", " ".join(slot_of(self.anaphor.phrase)))

    @lazy
    def same_place(self) -> Collection[Entity | None]:
        """The entities in the anaphor's place with the same verb or noun, in the sentences around."""
        own, entities = self.anaphor.phrase, self.discourse.entities
        fillers = self.discourse.fillers.get(slot_of(own), ())
        at = bisect_left(fillers, own.head.start, key=lambda phrase: phrase.head.start)
        return {entities.get(phrase) for phrase in fillers[max(at - _FILLERS, 0) : at + _FILLERS]}
