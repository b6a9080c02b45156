"""Raw text, through spaCy. Its analysis becomes CoNLL-U, so that one reader serves every tagger."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cache
from itertools import chain, islice, pairwise
from typing import TYPE_CHECKING

from anaphora_adapters.corefud import Block, parse_block
from anaphora_adapters.errors import AnaphoraError, InputError
from anaphora_adapters.raw_text.analysis import Word, prepare, words_of
from anaphora_adapters.raw_text.cleaning import clean
from anaphora_adapters.raw_text.draft import Draft
from anaphora_adapters.raw_text.lines import lines, with_markup
from anaphora_adapters.raw_text.paragraphs import paragraphs
from anaphora_adapters.sources import limits
from anaphora_adapters.sources.files import check_decoded, plain_name
from anaphora_core.model.text import Document

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

DEFAULT_MODEL = "es_core_news_md"

# spaCy's parser needs about a gigabyte for each 100,000 characters that it sees at once.
_PIECE_CHARACTERS = 10_000
_CONLLU_LINE = re.compile(r"^1(?:\t[^\t\n]+){9}$", re.MULTILINE)


@cache
def load_model(name: str) -> "Language":
    try:
        import spacy
    except ImportError:
        raise AnaphoraError(
            "raw text needs spaCy and a Spanish model; install them with: "
            f'python -m pip install "spacy>=3.8,<3.9" && python -m spacy download {DEFAULT_MODEL}'
        ) from None
    try:
        return spacy.load(name, exclude=["ner"])
    except OSError:
        raise AnaphoraError(
            f"spaCy's model {name} is not installed; install it with: python -m spacy download {name}"
        ) from None


def check_length(text: str, file: str) -> None:
    if len(text) > limits.RAW_TEXT_CHARACTERS:
        cause = f"the text has more than {limits.RAW_TEXT_CHARACTERS:,} characters; divide it into documents"
        raise InputError(file, None, cause)


def check_text(text: str, file: str) -> None:
    check_length(text, file)
    check_decoded(text, file)
    if found := _CONLLU_LINE.search(text):
        cause = "this is CoNLL-U and not raw text; use --input-format conllu"
        raise InputError(file, text.count("\n", 0, found.start()) + 1, cause)


def parse_text(text: str, file: str = "<text>", model: str = DEFAULT_MODEL, name: str = "") -> Document:
    """One document, whose offsets index `text`. Its id is `name`, or else the file's."""
    check_text(text, file)
    (document,) = parse_texts([(text, file, name or name_of(file))], model)
    return document


def parse_texts(texts: Sequence[tuple[str, str, str]], model: str) -> Iterator[Document]:
    """A document for each checked text, file and id. Short paragraphs share a pass of the model."""
    layouts = [[list(_pieces(text, *paragraph)) for paragraph in paragraphs(text)] for text, _, _ in texts]
    drafts = (
        clean(text, *piece)
        for (text, _, _), layout in zip(texts, layouts, strict=True)
        for pieces in layout
        for piece in pieces
    )
    analyses = _analysed(drafts, load_model(model))
    for (text, file, name), layout in zip(texts, layouts, strict=True):
        sentences: list[list[Word]] = []
        opening: set[int] = set()
        for pieces in layout:
            opening.add(len(sentences))
            sentences += chain.from_iterable(islice(analyses, len(pieces)))
        yield _document(text, sentences, opening, file, name)


def _analysed(drafts: Iterator[Draft], nlp: "Language") -> Iterator[Iterator[list[Word]]]:
    """The sentences of each draft."""
    while True:
        batch, size = [], 0
        for draft in drafts:
            batch.append(prepare(draft, nlp))
            if (size := size + len(draft.text)) >= _PIECE_CHARACTERS:
                break
        if not batch:
            return
        for prepared, doc in zip(batch, nlp.pipe([prepared.doc for prepared in batch]), strict=True):
            yield prepared.sentences(doc)


def parse_doc(doc: "Doc") -> Document:
    """The document for an analysis that the user's own pipeline made. Its offsets index `doc.text`."""
    text = doc.text
    sentences = list(words_of(doc))
    breaks = {start for start, _ in paragraphs(text)}
    gaps = (range(a[-1].end, b[0].start + 1) for a, b in pairwise(sentences))
    opening = {index for index, gap in enumerate(gaps, 1) if not breaks.isdisjoint(gap)}
    return _document(text, sentences, opening, "<doc>", "doc")


def name_of(file: str) -> str:
    return "_".join(plain_name(file).stem.strip("<>").split()) or "text"


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A very long paragraph, in parts that end with a sentence where one can be found."""
    while end - start > _PIECE_CHARACTERS:
        limit = start + _PIECE_CHARACTERS
        cuts = (text.rfind(mark, start + 1, limit) for mark in (".\n", ". ", "\n", " "))
        cut = next((place + 1 for place in cuts if place > 0), limit)
        yield start, cut
        start = cut
    yield start, end


def _document(text: str, sentences: list[list[Word]], opening: Set[int], file: str, name: str) -> Document:
    if not sentences:
        return Document(name, text, ())
    sentences = with_markup(text, sentences, opening)
    for sentence in sentences:
        if len(sentence) > limits.SENTENCE_WORDS:
            line = text.count("\n", 0, sentence[0].start) + 1
            raise InputError(file, line, f"the sentence has more than {limits.SENTENCE_WORDS:,} words")
    return parse_block(Block(file, 1, tuple(lines(text, sentences, opening, name))), exact_spacing=True)
