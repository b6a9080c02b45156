"""What is known of words before any text is read."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from attrs import field, frozen

from anaphora_core.model.read_only import freeze
from anaphora_core.model.text import Gender
from anaphora_core.model.usage import Usage

if TYPE_CHECKING:
    from anaphora_core.model.gazetteer import Gazetteer

SemanticType = Literal[
    "person",
    "animal",
    "company",
    "address",
    "time",
    "quantity",
    "abstract",
    "event",
    "communication",
    "thing",
]
"""`company` is any organisation or body of people, and `address` (the paper's *direction*) any place."""

AGENTS = ("person", "company")
"""Those who speak and decide."""
ANIMATE = ("person", "company", "animal")


def likeliest(types: Sequence[SemanticType]) -> SemanticType | None:
    return types[0] if types else None


@frozen(eq=False, repr=False)
class Lexicon:
    """Read-only word tables, keyed in lower case. The empty lexicon is valid and knows nothing."""

    nouns: Mapping[str, tuple[SemanticType, ...]] = field(factory=dict)
    """The types of a common noun's lemma, the likeliest first."""
    names: Mapping[str, SemanticType] = field(factory=dict)
    """The type of a well-known proper name, such as *estados unidos*."""
    first_names: Mapping[str, Gender] = field(factory=dict)
    """Keyed without accents: see `unaccented`."""
    collectives: frozenset[str] = frozenset()
    """Singular nouns for many people, such as *gente* and *equipo*."""
    broader: Mapping[str, tuple[str, ...]] = field(factory=dict)
    """Nouns that can describe a noun or name again: its synonyms and near hypernyms."""
    usage: Usage = field(factory=Usage)
    """Counted on a corpus, for the strategies that are trained."""
    known: "Gazetteer | None" = None
    """The user's own entities, which overrule the tables above."""

    def __attrs_post_init__(self) -> None:
        freeze(self, "nouns", "names", "first_names", "broader")


def unaccented(word: str) -> str:
    """The word without its accents and tildes."""
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
