"""The extension `._.anaphora` of a `Doc`, a `Span` and a `Token`."""

import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from attrs import evolve, frozen
from spacy.tokens import Doc, Span, Token

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.spacy_docs.spans import span_of

if TYPE_CHECKING:
    from anaphora_core import Resolution, Result

# The result is kept as JSON, which survives `Doc.to_bytes` and `nlp.pipe(n_process=...)`. Spans do not.
KEY = "anaphora_es"

_AGAIN = 'resolve it with nlp.get_pipe("anaphora_es")(doc)'


@frozen
class Link(dict[str, object]):
    """A resolution, as spans of the user's `Doc`. For `Doc.to_json`, it is also that resolution's JSON."""

    anaphor: Span
    """Empty for an omitted subject, and the whole token for the *lo* of *verlo*."""
    referent: Span | None
    """The antecedent or the postcedent, if there is one."""
    resolution: "Resolution"
    verb: Span | None = None
    """The finite verb of an omitted subject."""

    def __attrs_post_init__(self) -> None:
        from anaphora_adapters.formats.json_lines import resolution_to_data

        self.update(resolution_to_data(self.resolution))


@frozen
class _Stored:
    result: "Result"
    places: Sequence[tuple[int, int]]
    """The offset of each anaphor and of each verb, in order, with the index of its resolution."""


@lru_cache(maxsize=4)
def _read(line: str) -> _Stored:
    """A loop over a document's tokens would otherwise read its result once for each."""
    from anaphora_adapters.formats.json_lines import from_json

    stored = from_json(line)
    places = [(one.anaphor.start, at) for at, one in enumerate(stored) if not one.verb]
    places += [(one.verb.start, at) for at, one in enumerate(stored) if one.verb]
    return _Stored(stored, sorted(places))


def _absence(doc: Doc) -> str:
    """Why a `Doc` has no links, or nothing if it has."""
    if KEY not in doc.user_data:
        if any("is_person" in group.attrs for group in doc.spans.values()):
            return (
                "this Doc was resolved, but copied without its user_data, which holds the links; "
                f"use DocBin(store_user_data=True), or {_AGAIN}"
            )
        return (
            'this Doc was not resolved; call nlp.add_pipe("anaphora_es") first. If it is a copy, '
            "then Span.as_doc, Doc.from_docs, Doc.from_json or a DocBin without store_user_data=True "
            f"left the links out; {_AGAIN}"
        )
    # A part of a text is shorter than the whole, and `doc.text` is too slow to ask for at each token.
    length = doc[-1].idx + len(doc[-1].text_with_ws) if len(doc) else 0
    stored = _read(doc.user_data[KEY]).result.text
    if length != len(stored) and stored:
        return (
            f"this Doc's links were copied from another text, as by Span.as_doc, and do not fit it; {_AGAIN}"
        )
    return ""


def _stored(doc: Doc) -> _Stored:
    if cause := _absence(doc):
        raise AnaphoraError(cause)
    return _read(doc.user_data[KEY])


def _link(doc: Doc, resolution: "Resolution") -> Link:
    from anaphora_core import Cataphoric, Resolved

    anaphor = span_of(doc, resolution.anaphor)
    verb = span_of(doc, resolution.verb) if resolution.verb else None
    match resolution.outcome:
        case Resolved(antecedent=referent) | Cataphoric(postcedent=referent):
            return Link(anaphor, span_of(doc, referent), resolution, verb)
        case _:
            return Link(anaphor, None, resolution, verb)


def links(doc: Doc | Span | Token) -> list[Link]:
    """The same as `._.anaphora`, but typed. A span or a token has the links of its pronouns and its verbs."""
    if isinstance(doc, Doc):
        return [_link(doc, resolution) for resolution in _stored(doc).result]
    stored, whole = _stored(doc.doc), doc.doc
    span = whole[doc.i : doc.i + 1] if isinstance(doc, Token) else doc
    if not len(span):
        omitted = [one for one in stored.result if one.anaphor.is_omitted]
        return [_link(whole, one) for one in omitted if span_of(whole, one.anaphor).start == span.start]
    first, stop = (bisect_left(stored.places, (offset, 0)) for offset in (span.start_char, span.end_char))
    indexes = sorted(at for _, at in stored.places[first:stop])
    return [_link(whole, stored.result.resolutions[at]) for at in indexes]


def result(doc: Doc) -> "Result":
    """The whole result, as `rewrite`, `to_text` and `to_json` take it."""
    from anaphora_adapters.raw_text.parsing import parse_doc

    stored = _stored(doc).result
    if not stored.strategy:
        raise AnaphoraError(
            f"Doc.from_json restores the links and the clusters, but no whole result; {_AGAIN}"
        )
    return evolve(stored, document=parse_doc(doc))


def _links_or_none(part: Doc | Span | Token) -> list[Link] | None:
    return None if _absence(part if isinstance(part, Doc) else part.doc) else links(part)


def _restore(doc: Doc, resolutions: Sequence[Mapping[str, object]] | None) -> None:
    """What `Doc.from_json` calls."""
    from anaphora_adapters.formats.json_lines import VERSION

    doc.user_data.pop(KEY, None)
    if resolutions is not None:
        line = {"version": VERSION, "document_id": "doc", "strategy": "", "text": doc.text, "chains": []}
        doc.user_data[KEY] = json.dumps(line | {"resolutions": resolutions})


Doc.set_extension("anaphora", getter=_links_or_none, setter=_restore, force=True)
Span.set_extension("anaphora", getter=_links_or_none, force=True)
Token.set_extension("anaphora", getter=_links_or_none, force=True)
