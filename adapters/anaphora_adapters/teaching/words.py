"""Words as they are written: *al* and *del* are one word, though two tokens."""

import re
from collections.abc import Iterator, Sequence

from anaphora_core import Document
from anaphora_core.model.text import Token

_CONTRACTION = re.compile(r"^(?:al|del|l)\b", re.IGNORECASE)


def is_contracted(tokens: Sequence[Token], index: int) -> bool:
    """Whether a token is the article of *al* or *del*."""
    if not 0 < index < len(tokens):
        return False
    before, token = tokens[index - 1], tokens[index]
    return token.lower == "el" and before.lower in ("a", "de") and token.start <= before.end


def uncontracted(text: str) -> str:
    """*el taller*, of a phrase that the text writes *al taller*."""
    return _CONTRACTION.sub("el", text)


def written(document: Document) -> Iterator[tuple[str, str]]:
    """Each token as written, after the space before it. A contraction goes whole to its first token."""
    done = 0
    for sentence in document.sentences:
        tokens = sentence.tokens
        for token in tokens:
            last = tokens[token.index + is_contracted(tokens, token.index + 1)]
            start, end = max(token.start, done), max(last.end, done)
            yield document.text[done:start], document.text[start:end]
            done = end
