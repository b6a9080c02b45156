"""What an anaphor's own sentence says around it and after it."""

from collections.abc import Collection, Mapping, Sequence

from attrs import frozen

from anaphora_core.model.discourse import Discourse, Entity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.syntax import FULL_CATEGORIES, Clause, NounPhrase, Parse
from anaphora_core.spanish.pronouns import ACCUSATIVES, DATIVES

_JOINTS = frozenset({"ADP", "PUNCT", "CCONJ", "SCONJ", "ADV"})
_PAUSES = frozenset(",;:")
# Phrases further ahead, and clauses further up, tell nothing.
_AHEAD = 30
_DEPTH = 6
_PAUSE_WORDS = 200
_ENCLOSING = 12


def _is_under(clause: Clause | None, top: Clause) -> bool:
    for _ in range(_DEPTH):
        if clause is top or clause is None:
            break
        clause = clause.parent
    return clause is top


@frozen(eq=False, repr=False, slots=False)
class Setting:
    phrase: NounPhrase
    discourse: Discourse
    parse: Parse

    @lazy
    def near(self) -> Sequence[NounPhrase]:
        """The phrases of the sentence that are within reach."""
        return self.parse.phrases_near(self.phrase.head.index)

    @lazy
    def later(self) -> Sequence[NounPhrase]:
        """The full phrases after the anaphor."""
        at = self.phrase.head.index
        return [p for p in self.near if p.head.index > at and p.category in FULL_CATEGORIES][:_AHEAD]

    @lazy
    def later_subjects(self) -> Collection[Entity]:
        return {self.discourse.entities[p] for p in self.later if p.role == "subject"}

    @lazy
    def named_below(self) -> Collection[Entity]:
        """The entities named after the anaphor, in its clause or in one that depends on it."""
        clause = self.phrase.clause
        return {self.discourse.entities[p] for p in self.later if _is_under(p.clause, clause)}

    @lazy
    def arguments(self) -> Mapping[str, NounPhrase]:
        """The first other phrase in each role of the anaphor's clause."""
        own = self.phrase
        phrases = reversed(self.near)
        return {p.role: p for p in phrases if p.clause is own.clause and p.is_top_level and p is not own}

    @lazy
    def predicate(self) -> NounPhrase | None:
        """The noun that a copula says the anaphor is."""
        return self.arguments.get("predicate") if self.phrase.role == "subject" else None

    @lazy
    def clitic(self) -> NounPhrase | None:
        """A third-person object clitic of the verb whose subject the anaphor is."""
        if self.phrase.role != "subject":
            return None
        objects = [self.arguments.get("object"), self.arguments.get("indirect")]
        forms = (ACCUSATIVES, DATIVES)
        return next((p for p, f in zip(objects, forms, strict=True) if p and p.head.lower in f), None)

    @lazy
    def edge(self) -> int:
        """The last content word before the anaphor, or before what it owns."""
        own = self.phrase
        at = (own.parent if own.category == "possessive" and own.parent else own).mention.first - 1
        while at >= 0 and self.parse.tokens[at].pos in _JOINTS:
            at -= 1
        return at

    @lazy
    def pause(self) -> int:
        """The offset of the last comma or colon before the anaphor, or of the sentence."""
        at = self.phrase.head.index
        tokens = self.parse.tokens[max(at - _PAUSE_WORDS, 0) : at + 1]
        return next((token for token in reversed(tokens[:-1]) if token.form in _PAUSES), tokens[0]).start

    @lazy
    def controller(self) -> Entity | None:
        """The object that stands before the anaphor's infinitive or gerund, and may be its subject."""
        own, verb = self.phrase, self.phrase.verb
        if verb is None or verb is own.clause.head or verb.morphology.verb_form == "finite":
            return None
        for p in reversed(self.near):
            is_object = p.role in ("object", "indirect") or (p.preposition == "a" and p.is_top_level)
            if is_object and p.clause is own.clause and p.head.index < verb.index and p.verb is not verb:
                return self.discourse.entities.get(p)
        return None

    @lazy
    def enclosing(self) -> Sequence[NounPhrase]:
        """The phrases that include the anaphor, innermost first."""
        phrases: list[NounPhrase] = []
        phrase = self.phrase.parent
        while phrase and len(phrases) < _ENCLOSING:
            phrases.append(phrase)
            phrase = phrase.parent
        return phrases

    @lazy
    def enclosing_entities(self) -> Sequence[Entity | None]:
        return [self.discourse.entities.get(phrase) for phrase in self.enclosing]

    @lazy
    def _in_clause(self) -> Sequence[tuple[Entity, NounPhrase]]:
        clause, entity_of = self.phrase.clause, self.discourse.entities.get
        return [(entity, p) for p in self.near if p.clause is clause and (entity := entity_of(p))]

    @lazy
    def clause_entities(self) -> Collection[Entity]:
        """The entities known to be mentioned in the anaphor's clause, before or after it."""
        return dict(self._in_clause)

    @lazy
    def coarguments(self) -> Mapping[Entity, NounPhrase]:
        """The entities that depend on the same verb as the anaphor, subjects apart."""
        verb = self.phrase.verb
        return {
            entity: other
            for entity, other in self._in_clause
            if other.is_top_level and other.role != "subject" and (other.verb is verb or other.precedes_verb)
        }

    @lazy
    def host(self) -> Entity | None:
        """The entity that the anaphor's relative clause modifies."""
        host = self.phrase.clause.host
        return None if host is None else self.discourse.entities.get(self.parse.phrases[host])
