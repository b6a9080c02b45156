"""What a strategy is, and the entry point that runs one."""

from typing import Protocol

from attrs import evolve

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Result
from anaphora_core.model.text import Document


class Strategy(Protocol):
    """A way to resolve a document, with all the knowledge that it needs."""

    @property
    def name(self) -> str: ...

    @property
    def lexicon(self) -> Lexicon: ...

    def resolve(self, document: Document, min_confidence: float = 0.0) -> Result: ...


def resolve(document: Document, strategy: Strategy, *, min_confidence: float = 0.0) -> Result:
    """Resolve every anaphor of a document.

    An answer whose confidence is under `min_confidence` is withheld. Strategies that estimate no
    confidence withhold nothing.
    """
    if isinstance(strategy, str):
        raise TypeError(f"expected a strategy, not its name: use load_strategy({strategy!r})")
    if not 0 <= min_confidence <= 1:
        raise ValueError(f"min_confidence must be from 0 to 1, not {min_confidence}")
    result = strategy.resolve(document, min_confidence)
    return result if result.document else evolve(result, document=document)
