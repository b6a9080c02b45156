"""Raw text, through spaCy. Its analysis becomes CoNLL-U, so that one reader serves every tagger."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from attrs import frozen

from anaphora_adapters.corefud import Block, parse_block
from anaphora_adapters.corefud.spacing import escape_spaces
from anaphora_adapters.errors import AnaphoraError, InputError
from anaphora_adapters.sources import limits
from anaphora_adapters.sources.files import check_decoded, plain_name
from anaphora_core.model.text import Document

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

DEFAULT_MODEL = "es_core_news_md"

# spaCy's parser needs about a gigabyte for each 100,000 characters that it sees at once.
_PIECE_CHARACTERS = 10_000
_WORD = re.compile(r"[^\s\ufeff\u200b]+")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n|\u2029")
_LETTER_WITH_MARKS = re.compile(".[\u0300-\u036f]*", re.DOTALL)
_WORD_IN_SENTENCE = re.compile(r'((?:^|[.!?] )[¿¡«“"—(-]*)?([^\W\d_]+)')
_CONLLU_LINE = re.compile(r"^1(?:\t[^\t\n]+){9}$", re.MULTILINE)


@frozen
class _Word:
    start: int
    end: int
    columns: str
    """LEMMA to DEPS."""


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


def parse_text(text: str, file: str = "<text>", model: str = DEFAULT_MODEL, name: str = "") -> Document:
    """One document, whose offsets index `text`. Its id is `name`, or else the file's."""
    check_length(text, file)
    check_decoded(text, file)
    if found := _CONLLU_LINE.search(text):
        cause = "this is CoNLL-U and not raw text; use --input-format conllu"
        raise InputError(file, text.count("\n", 0, found.start()) + 1, cause)
    nlp = load_model(model)
    sentences: list[list[_Word]] = []
    for start, end in _pieces(text):
        clean, places = _cleaned(text, start, end)
        sentences += _sentences(nlp(_usual_case(clean, model) if clean.isupper() else clean), places)
    return _document(text, sentences, file, name or name_of(file))


def parse_doc(doc: "Doc") -> Document:
    """The document for an analysis that the user's own pipeline made. Its offsets index `doc.text`."""
    text = doc.text
    return _document(text, _sentences(doc, range(len(text) + 1)), "<doc>", "doc")


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    """The paragraphs, and a very long one in parts that end with a sentence where one can be found."""
    edges = [0, *(match.end() for match in _PARAGRAPH_BREAK.finditer(text)), len(text)]
    for start, end in pairwise(edges):
        while end - start > _PIECE_CHARACTERS:
            limit = start + _PIECE_CHARACTERS
            cuts = (text.rfind(mark, start + 1, limit) for mark in (".\n", ". ", "\n", " "))
            cut = next((place + 1 for place in cuts if place > 0), limit)
            yield start, cut
            start = cut
        yield start, end


def _cleaned(text: str, start: int, end: int) -> tuple[str, list[int]]:
    """A piece as the model was trained to see it, and the place in `text` of each of its characters.

    Line breaks and decomposed accents would otherwise change the analysis.
    """
    characters: list[str] = []
    places: list[int] = []
    for word in _WORD.finditer(text, start, end):
        if unicodedata.is_normalized("NFC", word[0]):
            characters.append(word[0])
            places += range(*word.span())
        else:
            for letter in _LETTER_WITH_MARKS.finditer(text, *word.span()):
                composed = unicodedata.normalize("NFC", letter[0])
                characters.append(composed)
                places += [letter.start()] * len(composed)
        characters.append(" ")
        places.append(word.end())
    return "".join(characters[:-1]), places


def _usual_case(capitals: str, model: str) -> str:
    """Each word as it is most often written, since the model takes a text in capitals for a row of names."""
    strings, ranks = load_model(model).vocab.strings, _ranks(model)

    def recase(match: re.Match[str]) -> str:
        opening, word = match.groups()
        spellings = [word.capitalize(), word]
        if (
            opening is None
        ):  # A word that the model does not know is likelier a name, unless there is no list.
            spellings.insert(2 if ranks else 0, word.lower())
        usual: str = min(spellings, key=lambda spelling: ranks.get(strings[spelling], len(ranks)))
        return f"{opening or ''}{usual if len(usual) == len(word) else word}"

    return _WORD_IN_SENTENCE.sub(recase, capitals)


@cache
def _ranks(model: str) -> dict[int, int]:
    """A model lists the words that have vectors from the most frequent down."""
    return {key: rank for rank, key in enumerate(load_model(model).vocab.vectors.key2row)}


def _sentences(doc: "Doc", places: Sequence[int]) -> Iterator[list[_Word]]:
    parsed = doc.has_annotation("DEP")
    for span in doc.sents if doc.has_annotation("SENT_START") else [doc[:]]:
        tokens = [token for token in span if _WORD.search(token.text)]
        ids = {token.i: number for number, token in enumerate(tokens, 1)}
        words = []
        for token in tokens:
            head = _head(token, ids)
            tree = (str(head), token.dep_.lower() or "dep" if head else "root") if parsed else ("_", "_")
            feats = "|".join(sorted(str(token.morph).split("|"), key=str.lower))  # UD's order ignores case.
            tags = (" ".join(token.lemma_.split()), token.pos_, "_", feats, *tree, "_")
            start, end = places[token.idx], places[token.idx + len(token)]
            words.append(_Word(start, end, "\t".join(tag or "_" for tag in tags)))
        if words:
            yield words


def _head(token: "Token", ids: dict[int, int]) -> int:
    """The nearest ancestor that is a word: spaCy makes tokens of white space too."""
    return next((ids[ancestor.i] for ancestor in token.ancestors if ancestor.i in ids), 0)


def name_of(file: str) -> str:
    return "_".join(plain_name(file).stem.strip("<>").split()) or "text"


def _document(text: str, sentences: Iterable[list[_Word]], file: str, name: str) -> Document:
    kept = [words for sentence in sentences if (words := [w for w in sentence if w.start < w.end])]
    if not kept:
        return Document(name, text, ())
    for sentence in kept:
        if len(sentence) > limits.SENTENCE_WORDS:
            line = text.count("\n", 0, sentence[0].start) + 1
            raise InputError(file, line, f"the sentence has more than {limits.SENTENCE_WORDS:,} words")
    return parse_block(Block(file, 1, tuple(_lines(text, kept, name))), exact_spacing=True)


def _lines(text: str, sentences: list[list[_Word]], name: str) -> Iterator[str]:
    yield f"# newdoc id = {name}"
    next_starts = iter([*(word.start for sentence in sentences for word in sentence), len(text)])
    gap = text[: next(next_starts)]
    for count, sentence in enumerate(sentences, 1):
        if count == 1 or _PARAGRAPH_BREAK.search(gap):
            yield "# newpar"
        yield f"# sent_id = {name}-s{count}"
        yield f"# text = {_one_line(text[sentence[0].start : sentence[-1].end])}"
        for number, word in enumerate(sentence, 1):
            misc = [f"SpacesBefore={escape_spaces(gap)}"] if gap and count == number == 1 else []
            gap = text[word.end : next(next_starts)]
            # UD lets no document end with `SpaceAfter=No`, so there nothing stands for no space.
            if gap != ("" if word is sentences[-1][-1] else " "):
                misc.append(f"SpacesAfter={escape_spaces(gap)}" if gap else "SpaceAfter=No")
            form = re.sub(r"\s", " ", text[word.start : word.end])
            yield f"{number}\t{form}\t{word.columns}\t{'|'.join(sorted(misc)) or '_'}"
        yield ""


def _one_line(text: str) -> str:
    return " ".join(_WORD.findall(text))
