"""What a strategy answers, and why. These are plain values that hold no phrase or clause."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Literal

from attrs import field, frozen

from anaphora_core.model.lexicon import SemanticType
from anaphora_core.model.text import Document
from anaphora_core.spanish.inflection import Gender, Number, Person

AnaphorKind = Literal[
    "omitted",
    "clitic",
    "reflexive",
    "personal_in_pp",
    "personal",
    "demonstrative_in_pp",
    "demonstrative",
    "possessive",
    "participant",
]
"""The paper's seven kinds, then the two that it leaves out. A participant is a speaker or a hearer."""

PAPER_KINDS: tuple[AnaphorKind, ...] = (
    "omitted",
    "clitic",
    "reflexive",
    "personal_in_pp",
    "personal",
    "demonstrative_in_pp",
    "demonstrative",
)

Stage = Literal["candidates", "constraint", "preference", "tie_breaker", "ranking"]


@frozen
class Mention:
    """A stretch of text that refers to something. An omitted subject is an empty stretch."""

    sentence: int
    """The index of its sentence in the document."""
    first: int
    """The index of its first token. An omitted subject stands just before this token."""
    stop: int
    """The index after its last token."""
    head: int
    """The index of its head token. For an omitted subject, the head of its clause."""
    start: int
    """Its offset in the document's text."""
    end: int
    text: str
    # Like every fact that the first release lacked, these are `None` in a result that it stored.
    head_start: int | None = field(default=None, eq=False, repr=False)
    """The offset of its head token."""
    head_end: int | None = field(default=None, eq=False, repr=False)

    @property
    def is_omitted(self) -> bool:
        return self.first == self.stop


@frozen
class Stretch:
    """Words of the document's text, with their offsets."""

    start: int
    end: int
    text: str


@frozen
class Weight:
    """What a candidate gains or loses when all of these rules hold."""

    rules: tuple[str, ...]
    value: float


@frozen
class Score:
    """How one candidate measures at one step."""

    candidate: Mention | None
    """`None` is the option that there is no antecedent."""
    value: float
    weights: Sequence[Weight] = ()
    """The terms that add up to `value`, or labels of no weight such as an S-list's OLD."""


@frozen
class Step:
    """One rule at work: who stayed and who fell.

    A resolution's first step lists every candidate as `kept`. An ordered pipeline records all its
    preferences and tie-breakers, even when one candidate is left, and gives `satisfied` and `scores` for
    all who passed the constraints. So the outcome of any other order can be read from the steps.
    """

    rule: str
    stage: Stage
    kept: tuple[Mention, ...]
    dropped: tuple[Mention, ...] = ()
    satisfied: tuple[Mention, ...] = ()
    """For a preference: the candidates of which it is true."""
    scores: tuple[Score, ...] = ()
    """For a tie-breaker: what it compares. For a ranking: the candidates, best first."""


@frozen
class Resolved:
    """The anaphor takes up something said before."""

    antecedent: Mention
    name: str
    """The best name that the text gives the entity."""
    confidence: float | None = None
    """The chance that the answer is right, where the strategy estimates it."""
    split_with: tuple[Mention, ...] = ()
    """The other parts of a split antecedent: *Ana* llamó a *Luis*. Ø Salieron juntos."""


@frozen
class Cataphoric:
    """The anaphor points ahead."""

    postcedent: Mention
    name: str
    confidence: float | None = None
    inverted: bool = False
    """Whether it is only a subject after its verb. AGIR counts those; they get no empty node."""


@frozen
class Exophoric:
    """The anaphor refers, but to nothing that was found in the text."""

    reason: Literal["no_candidate", "no_likely_candidate", "unnamed_entity", "low_confidence"] = (
        "no_candidate"
    )
    """With `unnamed_entity` it takes up an earlier anaphor, but no noun phrase says who that is."""


@frozen
class NotReferring:
    """The form stands for nobody in particular."""

    reason: Literal["impersonal_se", "pronominal_verb", "generic_plural"]


@frozen
class OutOfScope:
    """The form refers to a clause, or is of a kind that the strategy does not resolve."""

    reason: Literal["neuter", "unsupported_kind"]


Outcome = Resolved | Cataphoric | Exophoric | NotReferring | OutOfScope


@frozen
class Resolution:
    """One anaphor, its outcome, and the steps that led there."""

    anaphor: Mention
    kind: AnaphorKind
    outcome: Outcome
    steps: tuple[Step, ...] = field(default=(), repr=False)
    person: Person | None = field(default=None, kw_only=True, repr=False)
    number: Number | None = field(default=None, kw_only=True, repr=False)
    gender: Gender | None = field(default=None, kw_only=True, repr=False)
    """What the anaphor itself shows, so neither gender nor number for *su*."""
    verb: Stretch | None = field(default=None, kw_only=True, repr=False)
    """The finite verb of an omitted subject."""
    chain: int | None = field(default=None, kw_only=True, repr=False)
    """The index of its entity in `Result.chains`."""


@frozen
class Chain:
    """The mentions of one entity, in the order of the text."""

    name: str
    type: SemanticType | None
    mentions: tuple[Mention, ...]
    parts: tuple[int, ...] = ()
    """For a group with a split antecedent: the indexes of its members in `Result.chains`."""
    gender: Gender | None = field(default=None, kw_only=True, repr=False)
    number: Number | None = field(default=None, kw_only=True, repr=False)
    is_person: bool | None = field(default=None, kw_only=True, repr=False)
    """`None` if nothing tells."""
    is_known: bool = field(default=False, kw_only=True, repr=False)
    """Whether it is one of the user's own entities, and so has the name that they gave it."""


@frozen
class Quotation:
    """Quoted words, without their marks. A turn that the narrator interrupts makes two."""

    start: int
    end: int
    speaker: Mention | None = None
    name: str | None = None
    """The best name that the text gives the speaker."""
    chain: int | None = None
    """The index of the speaker in `Result.chains`, if the text mentions them more than once."""
    is_stated: bool = False
    """Whether the text says who speaks, as by *dijo Ana*. Otherwise the speaker is a guess from the turns."""


@frozen
class Result:
    """A resolved document. It iterates over its resolutions, in the order of the text."""

    document_id: str
    text: str = field(repr=False)
    strategy: str
    resolutions: tuple[Resolution, ...]
    chains: tuple[Chain, ...]
    quotations: tuple[Quotation, ...] = field(default=(), repr=False)
    document: Document | None = field(default=None, eq=False, repr=False)
    """The tagged text as the strategy read it, which a rewriting needs. JSON does not store it."""

    def __iter__(self) -> Iterator[Resolution]:
        return iter(self.resolutions)

    def glossed(self) -> Iterator[tuple[str, str]]:
        """The text in pieces, each with the name to show after it, which may be empty."""
        done = 0
        for resolution in sorted(self.resolutions, key=lambda r: r.anaphor.end):
            outcome = resolution.outcome
            if isinstance(outcome, Resolved) or (isinstance(outcome, Cataphoric) and not outcome.inverted):
                yield self.text[done : resolution.anaphor.end], outcome.name
                done = resolution.anaphor.end
        yield self.text[done:], ""

    def _repr_html_(self) -> str:
        """How Jupyter shows a result."""
        pieces = (
            escape(text) + (f" <mark>[{escape(name)}]</mark> " if name else "")
            for text, name in self.glossed()
        )
        return f'<p lang="es" class="tex2jax_ignore" style="white-space:pre-line">{"".join(pieces)}</p>'
