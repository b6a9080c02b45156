"""How far a noun reaches with the words that nothing may come between."""

from collections.abc import Sequence

from anaphora_core.model.text import Token
from anaphora_core.spanish.determiners import (
    DEFINITE_ARTICLES,
    DEGREE_ADVERBS,
    FEMININE_ENDINGS,
    STRESSED_A_NOUNS,
)
from anaphora_core.spanish.inflection import Gender, Number
from anaphora_core.spanish.pronouns import ARTICLES
from anaphora_core.spanish.word_order import JOINTS

NOUNS = ("NOUN", "PROPN")


def word_at(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].lower if 0 <= index < len(tokens) else ""


def pos_at(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].pos if 0 <= index < len(tokens) else ""


def article(gender: Gender, number: Number, following: Token) -> str:
    """The definite article to go before a word: *la llave*, but *el agua*."""
    lower = following.lower
    has_stressed_a = lower in STRESSED_A_NOUNS or lower.startswith(("á", "há"))
    if number == "singular" and has_stressed_a and following.pos != "ADJ":
        return "el"
    return DEFINITE_ARTICLES[gender, number]


def gender_of(noun: Token) -> Gender | None:
    return "feminine" if noun.lower.endswith(FEMININE_ENDINGS) else noun.morphology.gender


def _has_complement(tokens: Sequence[Token], adjective: int) -> bool:
    """*Lleno de polvo*, *situada en el río*. Without a tree, any preposition after it may be its own."""
    if pos_at(tokens, adjective + 1) not in ("ADP", "SCONJ"):
        return False
    token = tokens[adjective]
    if token.head is None or token.morphology.verb_form == "participle":
        return True
    return any(later.head == adjective and later.pos != "ADJ" for later in tokens[adjective + 2 :][:6])


def after_adjectives(tokens: Sequence[Token], noun: int, stop: int) -> int:
    """The index after the plain adjectives that follow a word: *ojos muy grandes y negros*."""
    end = noun + 1
    while True:
        at = end + (end > noun + 1 and word_at(tokens, end) in JOINTS)
        is_compared = word_at(tokens, at) in DEGREE_ADVERBS
        at += is_compared
        if at >= stop or tokens[at].pos != "ADJ" or _has_complement(tokens, at):
            return end
        if is_compared and word_at(tokens, at + 1) in ("que", "como"):
            return end
        if tokens[noun].pos not in NOUNS and pos_at(tokens, at + 1) == "NOUN":
            return end
        end = at + 1


def after_name(tokens: Sequence[Token], first: int, stop: int) -> int:
    """The index after a proper name, with its particles: *Miguel de la Torre*."""
    end = first
    for at in range(first, stop):
        token = tokens[at]
        if token.form[:1].isupper() and token.pos not in ("PUNCT", "PRON"):
            end = at + 1
        elif at == first or (token.lower != "de" and token.lower not in ARTICLES):
            break
    return end
