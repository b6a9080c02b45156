"""Which words are inside quotation marks or a line of dialogue."""

from collections.abc import Iterator, Sequence

from anaphora_core.model.text import Sentence, Token

_OPENING = frozenset("«“")
_CLOSING = frozenset("»”")
_DASHES = frozenset({"—", "–", "―", "-", "--"})
_MARKS = _OPENING | _CLOSING | {'"'}
_ALL_MARKS = _MARKS | _DASHES
# A quotation that runs on for longer has more likely lost its closing mark.
_LONGEST = 6


def _opens(token: Token, tokens: Sequence[Token], inside: bool) -> bool:
    """A straight mark opens or closes by the side on which it touches a word."""
    if token.form != '"':
        return token.form in _OPENING
    at = token.index
    touches_left = at > 0 and tokens[at - 1].end == token.start
    touches_right = at + 1 < len(tokens) and tokens[at + 1].start == token.end
    return not inside if touches_left == touches_right else touches_right


def number_quotations(sentences: Sequence[Sentence]) -> Iterator[tuple[int, ...]]:
    """For each token of each sentence, the number of its quotation, or 0."""
    count = current = opened = 0
    in_dialogue = False
    for index, sentence in enumerate(sentences):
        tokens = sentence.tokens
        if sentence.opens_paragraph or index - opened > _LONGEST:
            current, in_dialogue = 0, False
        if _ALL_MARKS.isdisjoint([token.form for token in tokens]):
            yield (current,) * len(tokens)
            continue
        numbers = []
        for token in tokens:
            if token.form in _MARKS:
                if _opens(token, tokens, current > 0):
                    count, current, opened = count + 1, count + 1, index
                else:
                    current = 0
            elif token.form in _DASHES:
                if token.index == 0:
                    count, current, opened, in_dialogue = count + 1, count + 1, index, True
                elif in_dialogue:
                    current = 0 if current else count
            numbers.append(current)
        yield tuple(numbers)
