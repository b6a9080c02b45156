"""The usual case of a text in capitals, which the model would take for a row of names."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language

_WORD_IN_SENTENCE = re.compile(r'((?:^|[.!?] )[¿¡«“"—( -]*)?([^\W\d_]+)')


def is_in_capitals(text: str) -> bool:
    """An ordinal sign or a unit such as *kg* does not count against it."""
    small = sum(character.islower() and character not in "ºª" for character in text)
    return sum(map(str.isupper, text)) > 9 * small


def usual_case(capitals: str, nlp: "Language") -> str:
    """Each word as it is most often written. No character moves."""
    strings, ranks = nlp.vocab.strings, _ranks(nlp)

    def recase(match: re.Match[str]) -> str:
        opening, word = match.groups()
        spellings = [word.capitalize(), word]
        if opening is None:
            # A word that the model does not know is likelier a name, unless there is no list.
            spellings.insert(2 if ranks else 0, word.lower())
        usual: str = min(spellings, key=lambda spelling: ranks.get(strings[spelling], len(ranks)))
        return f"{opening or ''}{usual if len(usual) == len(word) else word}"

    return _WORD_IN_SENTENCE.sub(recase, capitals)


@cache
def _ranks(nlp: "Language") -> dict[int, int]:
    """A model lists the words that have vectors from the most frequent down."""
    return {key: rank for rank, key in enumerate(nlp.vocab.vectors.key2row)}
