"""Constituents and clauses. Both analysers give these, and they compare by identity."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Literal

from attrs import field, frozen

from anaphora_core.model.gazetteer import KnownEntity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.lexicon import SemanticType
from anaphora_core.model.outline import Outline, outline_of
from anaphora_core.model.resolution import Mention
from anaphora_core.model.text import Gender, Morphology, Number, Person, Token
from anaphora_core.spanish.verbs import SPEECH_VERBS

REACH = 100
"""How many phrases or clauses of one sentence are looked at, each way. It keeps the time linear."""

Category = Literal[
    "common", "proper", "headless", "coordination", "pronoun", "clitic", "possessive", "relative", "omitted"
]
"""A headless phrase has no noun: *los dos*, *uno de ellos*, *el más alto*."""

FULL_CATEGORIES: frozenset[Category] = frozenset({"common", "proper", "headless", "coordination"})

Role = Literal["subject", "object", "indirect", "oblique", "predicate", "modifier", "appositive", "possessor"]
Determiner = Literal["definite", "indefinite", "demonstrative", "possessive", "bare"]
ClauseKind = Literal["main", "coordinate", "complement", "adverbial", "relative", "parenthetical"]
SeUse = Literal["reflexive", "passive", "impersonal", "dative"]
_UNINFLECTED = Morphology()


@frozen(eq=False)
class Clause:
    """A finite verb with all that depends on it, infinitives and gerunds included."""

    kind: ClauseKind
    head: Token
    """The lexical verb, or the predicate of a copula."""
    verb: Token | None
    """The finite verb. A headline may have none."""
    lemma: str
    """The lemma of the lexical verb or the copula."""
    marker: str
    """The conjunction that opens it, or empty."""
    first: int
    stop: int
    onset: int
    """The first token of the verb chunk, with its negation and clitics."""
    parent: "Clause | None" = field(repr=False)
    host: int | None
    """The index in `Parse.phrases` of the noun phrase that includes it."""
    subject: int | None
    """The index in `Parse.phrases` of its overt subject."""
    has_clausal_subject: bool
    has_clausal_object: bool
    gender: Gender | None
    """The gender that a participle or adjective gives the subject: *estaba cansada*."""
    se: SeUse | None
    is_marked_omitted: bool
    """Whether the input itself has an empty subject node for it."""
    predicate: str = ""
    """The lemma at the end of its periphrasis: *caminar* in *empezó a caminar*."""

    @property
    def inflection(self) -> Morphology:
        """That of the finite verb; all unknown if there is none."""
        return self.verb.morphology if self.verb else _UNINFLECTED


@frozen(eq=False)
class NounPhrase:
    """A noun phrase or a pronoun, in its place."""

    mention: Mention
    category: Category
    head: Token
    key: str
    """Equal for repetitions of one phrase: a lemma, or the telling part of a name."""
    label: str
    """The phrase without its complements."""
    name: tuple[str, ...]
    """The words of its proper name, in lower case: also for *la juez Suárez*."""
    person: Person
    gender: Gender | None
    number: Number | None
    types: tuple[SemanticType, ...]
    """The likeliest first; empty when unknown."""
    determiner: Determiner
    preposition: str
    """That of the prepositional phrase which it completes, or empty."""
    role: Role
    verb: Token | None
    """The nearest verb that governs it, finite or not."""
    precedes_verb: bool
    clause: Clause = field(repr=False)
    parent: "NounPhrase | None" = field(repr=False)
    """The noun phrase whose head it modifies, directly or from inside a relative clause."""
    is_top_level: bool
    """Whether no noun phrase of its own clause includes it."""
    depth: int
    """How many noun phrases include it."""
    coordination: "NounPhrase | None" = field(repr=False)
    """The coordinated phrase of which it is a conjunct."""
    place: int
    """The number, among the constituents of its clause, of the one that holds it."""
    quotation: int
    """Which quotation of the document it is in, from 1; 0 outside them."""
    known: KnownEntity | None = None
    """The user's own entity that it names."""

    @property
    def type(self) -> SemanticType | None:
        """The likeliest."""
        return self.types[0] if self.types else None

    @property
    def speaks(self) -> bool:
        """Whether it is the subject of a verb of saying."""
        return self.role == "subject" and self.clause.lemma in SPEECH_VERBS

    @property
    def position(self) -> tuple[int, float]:
        """Its order in the text. An omitted subject comes before the clitics of its verb."""
        mention = self.mention
        return mention.sentence, mention.first - 0.5 if self.category == "omitted" else mention.head


@frozen
class Voice:
    """What the narration, or one quotation, shows of who talks in it and to whom."""

    first_person: tuple[int, ...] = ()
    """The offsets of *yo*, and of the verbs that can only be its."""
    third_person: tuple[int, ...] = ()
    """Those of the singular verbs that cannot."""
    politeness: int = 0
    """How often it says *usted*, calls someone by a title, or gives a polite order."""
    is_familiar: bool = False
    """Whether it speaks to *tú*."""


_SILENT = Voice()


@frozen(eq=False, slots=False)
class Parse:
    """One analysed sentence."""

    index: int
    tokens: tuple[Token, ...]
    clauses: tuple[Clause, ...]
    """Each before those that depend on it."""
    phrases: tuple[NounPhrase, ...]
    """By the place of their heads, a coordination before its first conjunct."""
    quotations: tuple[int, ...]
    """For each token, as `NounPhrase.quotation`."""
    is_partial: bool
    """Whether it was made from tags alone, and so deserves less trust."""
    opens_paragraph: bool = False
    label_stop: int = 0
    """How many of its tokens name the speaker of a turn, as in *ANA:*."""
    voices: Mapping[int, Voice] = field(factory=dict, repr=False)
    """Those of the whole document, by the number of the quotation."""

    def voice(self, clause: Clause) -> Voice:
        return self.voices.get(self.quotations[(clause.verb or clause.head).index], _SILENT)

    @lazy
    def outline(self) -> Outline:
        return outline_of(self.tokens)

    @lazy
    def _heads(self) -> Sequence[int]:
        return [phrase.head.index for phrase in self.phrases]

    @lazy
    def _by_onset(self) -> Sequence[Clause]:
        return sorted(self.clauses, key=lambda clause: clause.onset)

    def phrases_in(self, first: int, stop: int) -> Sequence[NounPhrase]:
        """The phrases whose heads are among these tokens."""
        return self.phrases[bisect_left(self._heads, first) : bisect_left(self._heads, stop)]

    def phrases_near(self, token: int) -> Sequence[NounPhrase]:
        """All the phrases of any usual sentence; of an endless one, those within reach of a token."""
        if len(self.phrases) <= REACH:
            return self.phrases
        at = bisect_left(self._heads, token)
        return self.phrases[max(at - REACH, 0) : at + REACH]

    def clauses_near(self, token: int) -> Sequence[Clause]:
        """The same for clauses."""
        if len(self.clauses) <= REACH:
            return self.clauses
        at = bisect_left(self._by_onset, token, key=lambda clause: clause.onset)
        return self._by_onset[max(at - REACH, 0) : at + REACH]
