"""What an anaphor's verb or noun takes in its place."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence

from attrs import frozen

from anaphora_core.model.discourse import Discourse, Entity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.slots import slot_of
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.model.usage import CLASSES, EVERY_WORD, OTHER_CLASS

_FILLERS = 6


@frozen(eq=False, repr=False, slots=False)
class Selection:
    phrase: NounPhrase
    discourse: Discourse
    window: Mapping[NounPhrase, Entity]

    @lazy
    def same_verb(self) -> Collection[Entity]:
        """The entities that filled the anaphor's place with the same verb, or owned the same noun."""
        own, window, lemma = self.phrase, self.window, slot_of(self.phrase)[1]
        if own.category == "possessive":
            return {window[p] for p in window if p.parent and p.parent.head.lemma == lemma}
        with_verb = [p for p in window if p.verb and p.verb.lemma == lemma]
        return {window[p] for p in with_verb if (p.role == "subject") == (own.role == "subject")}

    @lazy
    def shares(self) -> Sequence[float]:
        """The share of each class of noun in the anaphor's place with its verb or noun."""
        return self.discourse.lexicon.usage.shares(*slot_of(self.phrase))

    @lazy
    def share_of_people(self) -> float:
        return self.shares[0] if self.shares else 0.4

    @lazy
    def affinity(self) -> Sequence[float]:
        """`shares` against what is usual for any verb or noun."""
        usual = self.discourse.lexicon.usage.shares(slot_of(self.phrase)[0], EVERY_WORD)
        return [share / base for share, base in zip(self.shares, usual, strict=True)]

    def suitability(self, entity: Entity) -> float:
        """Over 1 when the anaphor's verb or noun favours the entity's kind."""
        kind, affinity = entity.type, self.affinity
        return affinity[CLASSES.get(kind, OTHER_CLASS)] if kind and affinity else 1.0

    @lazy
    def chance_of_antecedent(self) -> float:
        """How often a noun phrase is found for an anaphor in this place."""
        return self.discourse.lexicon.usage.chance("referring", " ".join(slot_of(self.phrase)))

    @lazy
    def same_place(self) -> Collection[Entity | None]:
        """The entities in the anaphor's place with the same verb or noun, in the sentences around."""
        own, entities = self.phrase, self.discourse.entities
        fillers = self.discourse.fillers.get(slot_of(own), ())
        at = bisect_left(fillers, own.head.start, key=lambda phrase: phrase.head.start)
        return {entities.get(phrase) for phrase in fillers[max(at - _FILLERS, 0) : at + _FILLERS]}
