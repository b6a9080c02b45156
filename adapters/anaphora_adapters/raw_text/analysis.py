"""spaCy's analysis of a cleaned paragraph, placed in the original text."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from attrs import frozen

from anaphora_adapters.raw_text.abbreviations import ABBREVIATION, in_full
from anaphora_adapters.raw_text.capitals import is_in_capitals, usual_case
from anaphora_adapters.raw_text.cleaning import DASH
from anaphora_adapters.raw_text.draft import Draft
from anaphora_adapters.raw_text.sentences import sentence_starts
from anaphora_core.spanish.spelling import TITLES

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

_SIGN = "PUNCT\t_\t_"


@frozen
class Word:
    start: int
    end: int
    reading: str
    """How the rules should see it spelled, or empty if as it is written."""
    tags: str
    """LEMMA to FEATS."""
    head: int | None
    """The start of its head, its own for a root, or `None` with no tree."""
    relation: str


@frozen
class Prepared:
    """One paragraph, ready for the model. The first five sequences have an item for each token."""

    doc: "Doc"
    draft: Draft
    spans: Sequence[tuple[int, int]] = ()
    places: Sequence[tuple[int, int]] = ()
    forms: Sequence[str] = ()
    shown: Sequence[str] = ()
    starts: Sequence[bool | None] = ()
    kept: Sequence[int] = ()
    """The tokens that the model sees."""
    opens: Sequence[bool | None] = ()

    def sentences(self, doc: "Doc") -> Iterator[list[Word]]:
        """From the model's analysis of `self.doc`."""
        forms, shown, starts, kept = self.forms, self.shown, self.starts, self.kept
        parsed = doc.has_annotation("DEP")
        done = 0
        for span in _joined(_spans(doc), self.opens):
            first_root = next((token for token in span if token.head == token), span[0])
            stop = kept[span[-1].i] + 1 if span[-1].i + 1 < len(kept) else len(forms)
            stop += stop < len(forms) and not shown[stop] and starts[stop] is False
            words = {}
            for token in span:
                at = kept[token.i]
                is_dash = forms[at] == DASH
                reading = (
                    shown[at] if shown[at].startswith("usted") else self.draft.text[slice(*self.spans[at])]
                )
                parent, relation = (
                    (first_root, "parataxis") if token.head == token else (token.head, token.dep_)
                )
                head = self.places[kept[parent.i]][0] if parsed else None
                tags = f"{DASH}\t{_SIGN}" if is_dash else _tags(token)
                words[at] = Word(*self.places[at], reading, tags, head, relation.lower() or "dep")
            root = next((word.head for word in words.values() if word.head == word.start), None)
            yield [
                words.get(at) or Word(*self.places[at], DASH, f"{DASH}\t{_SIGN}", root, "punct")
                for at in range(done, stop)
            ]
            done = stop


def prepare(draft: Draft, nlp: "Language") -> Prepared:
    from spacy.tokens import Doc

    text = usual_case(draft.text, nlp) if is_in_capitals(draft.text) else draft.text
    spans = list(_tokenize(text, nlp))
    if not spans:
        return Prepared(Doc(nlp.vocab), draft)
    forms = [text[start:end] for start, end in spans]
    places = [(draft.starts[start], draft.ends[end - 1]) for start, end in spans]
    paused = [at > 0 and start - places[at - 1][1] > 2 for at, (start, _) in enumerate(places)]
    starts = sentence_starts(forms, [text[start - 1 : start] == " " for start, _ in spans], paused)
    shown = _as_in_news(forms, starts)
    kept = [at for at, form in enumerate(shown) if form]
    # The start of a sentence passes from a hidden dash to the word after it.
    opens = [starts[at] if not at or shown[at - 1] else starts[at - 1] or starts[at] for at in kept]
    spaces = [text[spans[at][1] : spans[at][1] + 1] == " " for at in kept]
    doc = Doc(nlp.vocab, [shown[at] for at in kept], spaces, sent_starts=[True, *opens[1:]])
    return Prepared(doc, draft, spans, places, forms, shown, starts, kept, opens)


def words_of(doc: "Doc") -> Iterator[list[Word]]:
    """The sentences of an analysis that the user's own pipeline made."""
    parsed = doc.has_annotation("DEP")
    for span in _spans(doc):
        tokens = {token.i: token for token in span if token.text.strip("\ufeff\u200b").strip()}
        words = []
        for token in tokens.values():
            # The nearest ancestor that is a word: spaCy makes tokens of white space too.
            head = next((up for up in token.ancestors if up.i in tokens), token).idx if parsed else None
            relation = token.dep_.lower() or "dep"
            words.append(Word(token.idx, token.idx + len(token), "", _tags(token), head, relation))
        if words:
            yield words


def _spans(doc: "Doc") -> list[list["Token"]]:
    return [list(span) for span in (doc.sents if doc.has_annotation("SENT_START") else [doc[:]]) if len(span)]


def _joined(spans: list[list["Token"]], opens: Sequence[bool | None]) -> list[list["Token"]]:
    """The parser can leave several roots in a sentence that it was told not to cut."""
    joined: list[list[Token]] = []
    for span in spans:
        if joined and opens[span[0].i] is False:
            joined[-1] += span
        else:
            joined.append(span)
    return joined


def _tags(token: "Token") -> str:
    feats = "|".join(sorted(str(token.morph).split("|"), key=str.lower))  # UD's order ignores case.
    return "\t".join(tag or "_" for tag in (" ".join(token.lemma_.split()), token.pos_, "_", feats))


def _tokenize(text: str, nlp: "Language") -> Iterator[tuple[int, int]]:
    done = 0
    for start, end in [*(match.span() for match in ABBREVIATION.finditer(text)), (len(text), len(text))]:
        for token in nlp.make_doc(text[done:start]):
            if not token.is_space:
                yield done + token.idx, done + token.idx + len(token)
        if start < end:
            yield start, end
        done = end


def _as_in_news(forms: Sequence[str], starts: Sequence[bool | None]) -> list[str]:
    """What the model is shown: titles in full, and for a dash a comma or nothing."""
    shown: list[str] = []
    for at, form in enumerate(forms):
        before, after = forms[at - 1] if at else "", forms[at + 1] if at + 1 < len(forms) else ""
        if form == DASH and DASH not in (before, after) and len(forms) > 1:
            is_between_words = before[-1:].isalnum() and (after[:1].isalnum() or after in ("¿", "¡"))
            form = "," if is_between_words and not starts[at] else ""
        elif not (form == "D." and at + 1 < len(forms) and starts[at + 1]):
            form = in_full(form, before, after) or form
            form = form.capitalize() if starts[at] and form in TITLES.values() else form
        shown.append(form)
    return shown if any(shown) else list(forms)
