"""From CoNLL-U to the core's documents."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import TextIO

from anaphora_adapters.corefud.blocks import DOC_ID, NEWDOC, Block, read_blocks
from anaphora_adapters.corefud.rows import DEPS, NUMBERS, XPOS, Row, Rows, split_sentences
from anaphora_adapters.corefud.spacing import exact_space_after, sentence_text, space_after, surface_tokens
from anaphora_adapters.corefud.tokens import build_tokens
from anaphora_adapters.sources.files import DEFAULT_ENCODING, PathName, as_unicode, plain_name
from anaphora_adapters.tagging.doubts import doubts, warn_once
from anaphora_core.model.text import ROOT, Document, Sentence, Token

_NEWPAR = re.compile(r"#\s*newpar\b")
INFERRED = "inferred"
"""The XPOS of the empty nodes that the writer adds. They are guesses, and no evidence when read back."""


def read_conllu(source: PathName | TextIO, *, encoding: str = DEFAULT_ENCODING) -> Iterator[Document]:
    """The documents of a CoNLL-U file, one at a time. `.gz` is read as it is, and `-` is standard input.

    Raises `InputError` at a malformed line, and warns with `InputWarning` of input that will resolve badly.
    """
    warned: set[str] = set()
    for block in read_blocks(source, encoding=encoding):
        document = parse_block(block)
        if document.sentences:
            warn_once(doubts(document), block.file, warned)
            yield document


def parse_conllu(text: str) -> list[Document]:
    """The documents of a CoNLL-U string."""
    return list(read_conllu(io.StringIO(text, newline=None)))


def parse_block(block: Block, *, exact_spacing: bool = False) -> Document:
    """One document. It has no sentences if the block is all comments.

    Taggers that work line by line end each sentence with `SpaceAfter=No`, so that is believed only with
    `exact_spacing`.
    """
    sentences: list[Sentence] = []
    pieces: list[str] = []
    offset = 0
    name = ""
    last: Row | None = None
    for rows in split_sentences(block):
        if not sentences:
            name = _declared_name(rows.comments)
        if not rows.words:  # Comments after the last sentence are kept with it.
            if sentences:
                final = sentences[-1]
                source = (*final.source, *rows.lines)
                sentences[-1] = Sentence(final.tokens, final.omitted_subjects, final.opens_paragraph, source)
            continue
        opens_paragraph = any(_NEWPAR.match(line) for line in rows.comments)
        if last is not None:
            gap = space_after(last) if exact_spacing else exact_space_after(last)
            pieces.append(gap if gap is not None else "\n\n" if opens_paragraph else " ")
            offset += len(pieces[-1])
        surface = surface_tokens(rows)
        text, starts = sentence_text(rows, surface)
        tokens = build_tokens(rows, surface, starts, offset)
        sentences.append(
            Sentence(tokens, _omitted_subjects(rows, tokens), opens_paragraph, tuple(rows.lines))
        )
        pieces.append(text)
        offset += len(text)
        last = surface[-1]
    if last is not None:
        pieces.append(exact_space_after(last) or "")
    return Document(name or _default_name(block), "".join(pieces), tuple(sentences))


def _declared_name(comments: list[str]) -> str:
    matches = (mark.match(line) for mark in (NEWDOC, DOC_ID) for line in comments)
    return next((match[1] for match in matches if match and match[1]), "")


def _default_name(block: Block) -> str:
    stem = as_unicode(plain_name(block.file).stem.strip("<>"))
    return stem if block.first_line == 1 else f"{stem}:{block.first_line}"


def _omitted_subjects(rows: Rows, tokens: Sequence[Token]) -> tuple[int, ...]:
    verbs = {verb for node in rows.empty_nodes if node[XPOS] != INFERRED for verb in subject_of(node)}
    if not verbs:
        return ()
    return tuple(predicate_of(t, tokens).index for t in tokens if t.word in verbs and not t.fused)


def predicate_of(verb: Token, tokens: Sequence[Token]) -> Token:
    """The word that heads a verb's clause. Some corpora hang a subject from the copula or the auxiliary."""
    is_helper = verb.relation.partition(":")[0] in ("aux", "cop")
    return tokens[verb.head] if is_helper and verb.head is not None and verb.head != ROOT else verb


def subject_of(node: Row) -> list[int]:
    """The IDs of the words that have this empty node as their subject."""
    edges = (edge.split(":") for edge in node[DEPS].split("|"))
    return [NUMBERS[edge[0]] for edge in edges if edge[1:2] == ["nsubj"] and edge[0] in NUMBERS]
