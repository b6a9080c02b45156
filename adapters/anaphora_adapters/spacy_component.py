"""The spaCy component: `nlp.add_pipe("anaphora_es")`, then `doc._.anaphora`.

spaCy imports this module whenever it loads any pipeline, so the rest of the library is imported late.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import define, field, frozen
from spacy.language import Language
from spacy.tokens import Doc

from anaphora_adapters.errors import InputError
from anaphora_adapters.spacy_docs.links import KEY, Link, links, result

if TYPE_CHECKING:
    from anaphora_adapters.storage.own_files import OwnFile
    from anaphora_core import Document, Lexicon, Result, Strategy

__all__ = ["Link", "Resolver", "links", "result"]

_SAVED = "files.json"
_PREFIX = "coref_clusters"


@frozen
class _Unread:
    """`spacy.load` makes the component before it hands over the saved files, so their paths may fail."""

    name: str
    lexicon: "Lexicon"
    error: InputError

    def resolve(self, document: "Document", min_confidence: float = 0.0) -> "Result":
        raise self.error


@define(eq=False)
class Resolver:
    """The component. It comes after the morphologizer, the parser and the lemmatizer."""

    strategy: "Strategy"
    min_confidence: float = 0.0
    span_cluster_prefix: str = field(default=_PREFIX, kw_only=True)
    _files: Mapping[str, "OwnFile"] = field(factory=dict, kw_only=True, repr=False)
    _encoder: str | None = field(default=None, kw_only=True, repr=False)
    _device: str = field(default="cpu", kw_only=True, repr=False)

    def __call__(self, doc: Doc) -> Doc:
        from anaphora_adapters.formats.json_lines import to_json
        from anaphora_adapters.raw_text.parsing import parse_doc
        from anaphora_adapters.spacy_docs.clusters import set_clusters
        from anaphora_adapters.tagging.doubts import doubts, warn_once
        from anaphora_core import resolve

        document = parse_doc(doc)
        warn_once(doubts(document), KEY, set())
        found = resolve(document, self.strategy, min_confidence=self.min_confidence)
        doc.user_data[KEY] = to_json(found)
        set_clusters(doc, found, self.span_cluster_prefix)
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The content of the files that the config names."""
        from anaphora_adapters.storage.own_files import pack

        if isinstance(self.strategy, _Unread):
            raise self.strategy.error
        return pack(self._files)

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "Resolver":
        from anaphora_adapters.storage.own_files import load_own, unpack

        if files := unpack(data):
            self._files, self.strategy = files, load_own(files, self.strategy, self._encoder, self._device)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        data = self.to_bytes()
        Path(path).mkdir(exist_ok=True)
        Path(path, _SAVED).write_bytes(data)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "Resolver":
        saved = Path(path, _SAVED)
        # The first release saved nothing but the config.
        return self.from_bytes(saved.read_bytes()) if saved.is_file() else self


@Language.factory(
    "anaphora_es",
    default_config={
        "strategy": None,
        "min_confidence": 0.0,
        "entities": None,
        "span_cluster_prefix": _PREFIX,
        "encoder": None,
        "device": "cpu",
    },
    requires=["token.pos", "token.morph"],
    assigns=["doc._.anaphora", "doc.spans"],
)
def make_component(
    nlp: Language,
    name: str,
    strategy: str | None,
    min_confidence: float,
    entities: str | list[dict[str, str | list[str]]] | None = None,
    span_cluster_prefix: str = _PREFIX,
    encoder: str | None = None,
    device: str = "cpu",
) -> Resolver:
    """`entities` is the path of a file of entities, or a list of its tables."""
    from anaphora_adapters.storage.entity_file import entities_of, with_entities
    from anaphora_adapters.storage.own_files import OwnFile
    from anaphora_adapters.storage.strategies import DEFAULT, NAMES, NEURAL, load_strategy
    from anaphora_core import Lexicon
    from anaphora_core.model.gazetteer import Gazetteer

    listed = Gazetteer(entities_of(entities)) if isinstance(entities, list) else None
    ready: Strategy
    files = {}
    try:
        ready = load_strategy(strategy or DEFAULT, encoder=encoder, device=device)
        if strategy and strategy not in (*NAMES, NEURAL):
            files["strategy"] = OwnFile.read(strategy)
        if isinstance(entities, str):
            ready, files["entities"] = with_entities(ready, entities), OwnFile.read(entities)
        elif listed:
            ready = with_entities(ready, listed.entities)
    except InputError as error:
        ready = _Unread(strategy or DEFAULT, Lexicon(known=listed), error)
    return Resolver(
        ready,
        min_confidence,
        span_cluster_prefix=span_cluster_prefix,
        files=files,
        encoder=encoder,
        device=device,
    )
