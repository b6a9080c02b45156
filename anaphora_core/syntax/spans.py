"""The words of a noun phrase: its stretch of text, its short label and its preposition."""

from collections.abc import Sequence

from anaphora_core.model.resolution import Mention
from anaphora_core.model.text import Token
from anaphora_core.syntax.tree import Tree

_PAIRED = {")": "(", "»": "«", "”": "“"}


def _closes(tokens: Sequence[Token], first: int, last: int) -> bool:
    mark = tokens[last].form
    if mark == '"':
        return sum(token.form == mark for token in tokens[first:last]) % 2 == 1
    return mark in _PAIRED and any(token.form == _PAIRED[mark] for token in tokens[first:last])


def mention(tree: Tree, head: int, members: Sequence[int], sentence: int, text: str) -> Mention:
    tokens = tree.tokens
    first, last = tree.stretch(head, members) if members else (head, head)
    while first < head and tokens[first].pos in ("PUNCT", "ADP", "CCONJ"):
        first += 1
    while last > head and tokens[last].pos == "PUNCT" and not _closes(tokens, first, last):
        last -= 1
    # The article of *al* or *del* cannot be cut out of the text.
    start = tokens[first].start
    if first and tokens[first].lower == "el" and tokens[first - 1].end >= start:
        start = tokens[first - 1].start if tokens[first - 1].pos == "ADP" else start
    end = tokens[last].end
    return Mention(
        sentence, first, last + 1, head, start, end, text[start:end], tokens[head].start, tokens[head].end
    )


def label(tokens: Sequence[Token], first: int, head: int, last: int) -> str:
    opening = tokens[first]
    if first + 1 == last and opening.pos != "PUNCT" != tokens[last].pos:
        return (
            f"{opening.lower if first < head and opening.pos == 'DET' else opening.form} {tokens[last].form}"
        )
    forms = [token.form for token in tokens[first : last + 1] if token.pos != "PUNCT"]
    if first < head and opening.pos == "DET":
        forms[0] = opening.lower
    return " ".join(forms).replace(" de el ", " del ").replace(" a el ", " al ")


def preposition(tree: Tree, head: int, heads_clause: bool) -> str:
    tokens = tree.tokens
    for child in tree.children[head]:
        if child > head:
            break
        relation = tree.relations[child]
        if relation == "case" or (relation == "mark" and tokens[child].pos == "ADP" and not heads_clause):
            if not tree.children[child]:
                return tokens[child].lower
            return " ".join([tokens[word].lower for word in (child, *tree.children[child]) if word >= child])
    return ""
