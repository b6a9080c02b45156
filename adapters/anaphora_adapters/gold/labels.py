"""The marks of the label format: `Ana{1} entró y cerró{z1} su{1} puerta`."""

import re

from attrs import frozen

NO_REFERENT = "0"
UNSCORED = "?"

LABEL = re.compile(r"\{(z|p|se|l[oae]s?|)(\d+|\?)\}")
_WORD_AND_LABELS = re.compile(rf"(\w+|\S)((?:{LABEL.pattern})*)")


@frozen
class Label:
    start: int
    """Where its word is in the text without labels."""
    end: int
    kind: str
    """`z` or `p` for a verb's dropped subject, a clitic that ends the word, or empty for the word itself."""
    entity: str


def read_labels(marked: str) -> tuple[str, list[Label]]:
    """The text without its labels, and the labels in its order."""
    pieces: list[str] = []
    labels: list[Label] = []
    done = removed = 0
    for match in _WORD_AND_LABELS.finditer(marked):
        if match[2]:
            start, end = match.start(1) - removed, match.end(1) - removed
            labels += [Label(start, end, kind, entity) for kind, entity in LABEL.findall(match[2])]
            pieces.append(marked[done : match.end(1)])
            done, removed = match.end(), removed + len(match[2])
    return "".join([*pieces, marked[done:]]), labels


def has_labels(text: str) -> bool:
    """Whether a text labels some anaphor's entity twice, as a formula such as `x{2}` does not."""
    entities = [entity for _, entity in LABEL.findall(text)]
    return len(set(entities)) < len(entities)
