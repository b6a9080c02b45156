"""What the partial parser works with: chunks, the arcs made so far, and its place in the sentence."""

from collections.abc import Sequence
from typing import Literal

from attrs import define, field

from anaphora_core.model.lexicon import Lexicon, SemanticType
from anaphora_core.model.text import ROOT, Number, Person, Token
from anaphora_core.spanish import expressions

ChunkKind = Literal[
    "noun",
    "finite",
    "nonfinite",
    "adjective",
    "conjunction",
    "subordinator",
    "relative",
    "comma",
    "stop",
    "other",
]


@define
class Arcs:
    """The attachments made so far."""

    heads: list[int]
    relations: list[str]

    @classmethod
    def empty(cls, length: int) -> "Arcs":
        return cls([ROOT] * length, ["dep"] * length)

    def add(self, dependent: int, head: int, relation: str) -> None:
        self.heads[dependent], self.relations[dependent] = head, relation


@define(eq=False)
class Chunk:
    kind: ChunkKind
    head: Token
    preposition: str = ""
    person: Person | None = None
    number: Number | None = None
    type: SemanticType | None = None
    is_determined: bool = False
    is_name: bool = False
    clitics: list[str] = field(factory=list)
    last_verb: Token | None = None
    """The verb of a periphrasis that takes the objects: *ver* in *quería ver*."""
    is_passive: bool = False
    governor: "Chunk | None" = None
    """The noun chunk that this one modifies."""

    @property
    def is_bare_noun(self) -> bool:
        return self.kind == "noun" and not self.preposition

    def agrees_with(self, verb: "Chunk") -> bool:
        same_number = self.number is None or verb.number in (None, self.number)
        return same_number and verb.person in (None, self.person)


@define
class Cursor:
    tokens: Sequence[Token]
    lexicon: Lexicon
    arcs: Arcs
    pos: list[str]
    lower: list[str]
    """Both end in blanks, so that a look past either end of the sentence finds nothing."""
    at: int = 0

    @classmethod
    def at_start(cls, tokens: Sequence[Token], lexicon: Lexicon, arcs: Arcs) -> "Cursor":
        blanks = [""] * 5
        return cls(
            tokens, lexicon, arcs, [t.pos for t in tokens] + blanks, [t.lower for t in tokens] + blanks
        )

    def fixed(self, at: int) -> tuple[str, ...]:
        """The set expression that starts here, if any."""
        lower = self.lower
        if (lower[at], lower[at + 1]) in expressions.FIXED_OPENINGS:
            for length in (4, 3, 2):
                if (found := tuple(lower[at : at + length])) in expressions.FIXED:
                    return found
        return ()
