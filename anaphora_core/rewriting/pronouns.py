"""A name for a stressed pronoun, personal or demonstrative."""

from anaphora_core.model.syntax import Parse
from anaphora_core.rewriting.draft import Draft
from anaphora_core.rewriting.names import Name
from anaphora_core.rewriting.noun_groups import pos_at, word_at
from anaphora_core.spanish.determiners import INTENSIFIERS, LATTER, TOTALITY
from anaphora_core.spanish.pronouns import ARTICLES, DEMONSTRATIVES, PRONOUNS, RELATIVES


def name_pronoun(draft: Draft, parse: Parse, index: int, name: Name) -> bool:
    """Put the name in its place. False if the words around it need a pronoun: *ellos dos*, *aquel que*."""
    tokens = parse.tokens
    lower, following = tokens[index].lower, word_at(tokens, index + 1)
    if lower not in PRONOUNS:
        return False
    _, gender, number = PRONOUNS[lower]
    if name.number not in (None, number) or (not name.is_proper and name.gender not in (None, gender)):
        return False
    if pos_at(tokens, index + 1) == "NUM" or following in TOTALITY | INTENSIFIERS:
        return False
    if word_at(tokens, index - 1) in TOTALITY and name.text.partition(" ")[0] not in ARTICLES:
        return False
    if lower in DEMONSTRATIVES:
        if following in LATTER:
            draft.replace(index + 1, "")
        elif following in (*RELATIVES, "de") or pos_at(tokens, index + 1) in ("NOUN", "ADJ", "DET"):
            return False
    draft.replace(index, name.text)
    return True
