"""Tagged text, as an adapter hands it to the core."""

from typing import Literal

from attrs import field, frozen

from anaphora_core.spanish.inflection import Gender as Gender
from anaphora_core.spanish.inflection import Number as Number
from anaphora_core.spanish.inflection import Person as Person

VerbForm = Literal["finite", "infinitive", "gerund", "participle"]
Mood = Literal["indicative", "subjunctive", "conditional", "imperative"]
Tense = Literal["present", "past", "imperfect", "future"]

ROOT = -1


@frozen
class Morphology:
    """The inflection of a word. `None` is unknown, and agrees with anything."""

    gender: Gender | None = None
    number: Number | None = None
    person: Person | None = None
    verb_form: VerbForm | None = None
    mood: Mood | None = None
    tense: Tense | None = None

    @property
    def is_first_or_third(self) -> bool:
        """Whether *yo* and *él* share this form of a verb: *tenía*, *tenga*, *tendría*."""
        is_shared = self.tense == "imperfect" or self.mood in ("subjunctive", "conditional")
        return self.number == "singular" and self.person != 2 and (is_shared or self.mood == "imperative")


@frozen
class Token:
    """One syntactic word: *del* is two tokens and *dárselo* three, however the tagger wrote them."""

    index: int
    """Its place in the sentence, from 0."""
    form: str
    """As written, with composed accents."""
    lower: str
    lemma: str
    """In lower case, and never empty."""
    pos: str
    """A UD part of speech."""
    morphology: Morphology
    head: int | None
    """The index of its head, `ROOT`, or `None` when the sentence has no tree."""
    relation: str
    """A UD v2 relation in lower case, or empty. Only `syntax` reads it."""
    start: int
    """Its offset in `Document.text`."""
    end: int
    word: int
    """The ID of the input word that holds it."""
    fused: bool = False
    """Whether it was cut from the word of the token before it, as *lo* from an unsplit *verlo*."""


@frozen
class Sentence:
    """Tokens that either all have a head, and so form a tree, or all lack one."""

    tokens: tuple[Token, ...]
    omitted_subjects: tuple[int, ...] = ()
    """The indexes of the verbs that the input itself marks as having an omitted subject."""
    opens_paragraph: bool = False
    source: tuple[str, ...] = field(default=(), repr=False)
    """The lines that were read, which a writer patches. The core never looks at them."""

    @property
    def has_tree(self) -> bool:
        return bool(self.tokens) and self.tokens[0].head is not None


@frozen
class Document:
    """The unit of resolution: no link crosses a document's edge."""

    id: str
    text: str = field(repr=False)
    sentences: tuple[Sentence, ...] = field(repr=False)
