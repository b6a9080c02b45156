"""The spaCy component: `nlp.add_pipe("anaphora_es")`, then `doc._.anaphora`.

spaCy imports this module whenever it loads any pipeline, so the rest of the library is imported late.
"""

from typing import TYPE_CHECKING

from attrs import frozen
from spacy.language import Language
from spacy.tokens import Doc, Span

from anaphora_adapters.errors import AnaphoraError

if TYPE_CHECKING:
    from anaphora_core import Strategy
    from anaphora_core.model.resolution import Mention, Resolution

__all__ = ["Link", "Resolver", "links"]

# The result is kept as JSON, which survives `Doc.to_bytes` and `nlp.pipe(n_process=...)`. Spans do not.
_KEY = "anaphora_es"


@frozen
class Link:
    """A resolution, as spans of the user's `Doc`."""

    anaphor: Span
    """Empty for an omitted subject, and the whole token for the *lo* of *verlo*."""
    referent: Span | None
    """The antecedent or the postcedent, if there is one."""
    resolution: "Resolution"


@frozen
class Resolver:
    """The component. It comes after the morphologizer, the parser and the lemmatizer."""

    strategy: "Strategy"
    min_confidence: float = 0.0

    def __call__(self, doc: Doc) -> Doc:
        from anaphora_adapters.formats.json_lines import to_json
        from anaphora_adapters.raw_text.parsing import parse_doc
        from anaphora_adapters.tagging.doubts import doubts, warn_once
        from anaphora_core import resolve

        document = parse_doc(doc)
        warn_once(doubts(document), _KEY, set())
        doc.user_data[_KEY] = to_json(resolve(document, self.strategy, min_confidence=self.min_confidence))
        return doc


def links(doc: Doc) -> list[Link]:
    """The same as `doc._.anaphora`, but typed."""
    from anaphora_adapters.formats.json_lines import from_json
    from anaphora_core.model.resolution import Cataphoric, Resolved

    if _KEY not in doc.user_data:
        raise AnaphoraError('this Doc was not resolved; call nlp.add_pipe("anaphora_es") first')
    found = []
    for resolution in from_json(doc.user_data[_KEY]):
        match resolution.outcome:
            case Resolved(antecedent=referent) | Cataphoric(postcedent=referent):
                found.append(Link(_span(doc, resolution.anaphor), _span(doc, referent), resolution))
            case _:
                found.append(Link(_span(doc, resolution.anaphor), None, resolution))
    return found


def _span(doc: Doc, mention: "Mention") -> Span:
    span = doc.char_span(mention.start, max(mention.end, mention.start + 1), alignment_mode="expand")
    if span is None:
        return doc[len(doc) :]
    return doc[span.start : span.start] if mention.is_omitted else span


@Language.factory(
    "anaphora_es",
    default_config={"strategy": None, "min_confidence": 0.0},
    requires=["token.pos", "token.morph"],
    assigns=["doc._.anaphora"],
)
def make_component(nlp: Language, name: str, strategy: str | None, min_confidence: float) -> Resolver:
    from anaphora_adapters.storage.strategies import DEFAULT, load_strategy

    return Resolver(load_strategy(strategy or DEFAULT), min_confidence)


def _links_or_none(doc: Doc) -> list[Link] | None:
    return links(doc) if _KEY in doc.user_data else None


Doc.set_extension("anaphora", getter=_links_or_none, force=True)
