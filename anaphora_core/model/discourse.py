"""Anaphors, entities and the record of a text that rules may consult."""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate

from attrs import field, frozen

from anaphora_core.model.lazy import lazy
from anaphora_core.model.lexicon import Lexicon, SemanticType
from anaphora_core.model.read_only import ReadOnly
from anaphora_core.model.resolution import AnaphorKind, Outcome
from anaphora_core.model.slots import slot_of
from anaphora_core.model.syntax import Clause, NounPhrase, Parse
from anaphora_core.model.text import Gender, Number
from anaphora_core.model.turns import Cue, Turn
from anaphora_core.model.usage import Table


@frozen(eq=False)
class Anaphor:
    """A pronoun or an omitted subject."""

    kind: AnaphorKind
    phrase: NounPhrase
    settled: Outcome | None = None
    """The outcome, when the form and its clause decide it and no antecedent need be sought."""


# With slots, `attrs` would cache through `__getattr__`, which slows the reading of every attribute.
@frozen(eq=False, slots=False)
class Entity:
    """What one or more noun phrases refer to. The paper's strategies make one for each phrase."""

    phrases: tuple[NounPhrase, ...] = field(repr=False)
    """In the order of the text; no anaphor is among them, unless it has no antecedent."""
    name: str
    gender: Gender | None
    number: Number | None
    types: tuple[SemanticType, ...]
    type: SemanticType | None = field(init=False, repr=False)
    """The likeliest."""

    @type.default
    def _likeliest(self) -> SemanticType | None:
        return self.types[0] if self.types else None

    @classmethod
    def of(cls, phrase: NounPhrase) -> "Entity":
        return cls((phrase,), phrase.label, phrase.gender, phrase.number, phrase.types)

    @lazy
    def has_name(self) -> bool:
        return any(phrase.name for phrase in self.phrases)

    @lazy
    def times_subject(self) -> int:
        return sum([phrase.role == "subject" for phrase in self.phrases])

    @lazy
    def speaks(self) -> bool:
        return any(phrase.speaks for phrase in self.phrases)


@frozen
class Party:
    """Who speaks or hears a turn, and how that is known."""

    entity: Entity
    cue: Cue


@frozen
class Cast:
    speaker: Party | None = None
    hearer: Party | None = None


@frozen(eq=False, repr=False)
class Discourse:
    """What the text had shown when one anaphor came to be resolved. Later answers do not change it."""

    parses: Sequence[Parse]
    lexicon: Lexicon
    repetitions: Mapping[str, int]
    """How often each `NounPhrase.key` occurs in the whole document."""
    collocations: Mapping[tuple[str, str], int]
    """How often each key occurs with each verb lemma in the whole document."""
    entities: Mapping[NounPhrase, Entity]
    """The entity of every full noun phrase and of every pronoun resolved so far."""
    antecedents: Mapping[NounPhrase, NounPhrase]
    """The full noun phrase that each resolved pronoun stands for."""
    anaphors: Mapping[Entity, Sequence[NounPhrase]]
    """The anaphors resolved to each entity so far, in that order."""
    subjects: Mapping[Clause, NounPhrase]
    """The subject of each clause, overt or omitted."""
    doubtful: Collection[NounPhrase] = frozenset()
    """The anaphors so far whose answer is in doubt, or, until it is resolved, whose very presence is."""
    sentence_starts: Sequence[int] = field()
    """How many tokens come before each sentence."""
    fillers: Mapping[tuple[Table, str], Sequence[NounPhrase]] = field()
    """The phrases in each place of each verb or noun, in the order of the text."""
    paragraphs: Sequence[int] = field(kw_only=True)
    """The number of each sentence's paragraph."""
    turns: Sequence[Turn] = field(default=(), kw_only=True)
    turn_at: Mapping[int | Clause, int] = field(factory=dict, kw_only=True)
    """The index of the turn that a quotation is, or that a clause attributes."""
    casts: Sequence[Cast] = field(default=(), kw_only=True)
    """Those of the turns that are over."""
    narrator: Entity | None = field(default=None, kw_only=True)
    """Who says *yo* outside quotations."""
    protagonist: Entity | None = field(default=None, kw_only=True)
    """Who has answered the most third-person anaphors."""
    first_human: Entity | None = field(default=None, kw_only=True)
    """The first human being whom the text mentions."""

    @paragraphs.default
    def _paragraphs(self) -> Sequence[int]:
        return tuple(accumulate([int(parse.opens_paragraph) for parse in self.parses]))

    @sentence_starts.default
    def _sentence_starts(self) -> Sequence[int]:
        return tuple(accumulate([len(parse.tokens) for parse in self.parses], initial=0))

    @fillers.default
    def _fillers(self) -> Mapping[tuple[Table, str], Sequence[NounPhrase]]:
        found: dict[tuple[Table, str], list[NounPhrase]] = {}
        for parse in self.parses:
            for phrase in parse.phrases:
                found.setdefault(slot_of(phrase), []).append(phrase)
        return ReadOnly(zip(found, map(tuple, found.values()), strict=True))

    def subject_entity(self, clause: Clause | None) -> Entity | None:
        subject = self.subjects.get(clause) if clause else None
        return self.entities.get(subject) if subject else None
