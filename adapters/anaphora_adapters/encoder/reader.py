"""What a `neural` strategy holds of its encoder. It is small enough to send to a worker."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from attrs import field, frozen

from anaphora_core.model.evidence import Evidence
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.text import Document

if TYPE_CHECKING:
    from anaphora_adapters.encoder.running import Running


@frozen
class EncoderReader:
    weights: bytes = field(repr=False)
    """A safetensors file."""
    fingerprint: str
    """That of the base which they fit."""
    folder: str | None
    device: str

    def __call__(self, document: Document, lexicon: Lexicon) -> Evidence:
        return self._running().read(document, lexicon)

    def for_batch(self, texts: Iterable[str]) -> Callable[[Document, Lexicon], Evidence]:
        """A reader that gives the same evidence on these texts, and sooner if they are short."""
        running = self._running()
        return partial(running.read, ahead=running.read_ahead(texts))

    def _running(self) -> "Running":
        # Importing torch takes seconds, and a process that only hands out work never needs it.
        from anaphora_adapters.encoder.running import start

        return start(self.weights, self.fingerprint, self.folder, self.device)
