"""From offsets in a text to the tokens of its `Doc`."""

from typing import TYPE_CHECKING

from spacy.tokens import Doc, Span

if TYPE_CHECKING:
    from anaphora_core import Mention, Stretch


def span_of(doc: Doc, stretch: "Mention | Stretch", label: str = "") -> Span:
    """Whole tokens, so *verlo* for its *lo*. An omitted subject is an empty span."""
    span = doc.char_span(stretch.start, max(stretch.end, stretch.start + 1), alignment_mode="expand")
    if span is None:
        return doc[len(doc) :]
    return Span(doc, span.start, span.end if stretch.text else span.start, label)
