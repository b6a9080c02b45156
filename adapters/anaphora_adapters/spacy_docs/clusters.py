"""Chains as groups in `doc.spans`, named as spaCy's own coreference component names them."""

import re

from spacy.tokens import Doc, SpanGroup

from anaphora_adapters.spacy_docs.spans import span_of
from anaphora_core import Result


def set_clusters(doc: Doc, result: Result, prefix: str) -> None:
    """One group for each chain, from 1. spaCy stores no empty span, so a verb stands for its subject."""
    for key in [key for key in doc.spans if re.fullmatch(rf"{re.escape(prefix)}_\d+", key)]:
        del doc.spans[key]
    verbs = {resolution.anaphor: resolution.verb for resolution in result if resolution.verb}
    for number, chain in enumerate(result.chains, 1):
        spans = [span_of(doc, verbs[m], "omitted") if m in verbs else span_of(doc, m) for m in chain.mentions]
        distinct = {(span.start, span.end): span for span in spans if len(span)}
        facts = {key: getattr(chain, key) for key in ("name", "type", "gender", "number", "is_person")}
        name = f"{prefix}_{number}"
        doc.spans[name] = SpanGroup(doc, name=name, attrs=facts, spans=list(distinct.values()))
