"""The phrases that call the hearer by name: *Ven, Ana.*"""

from collections.abc import Sequence

from anaphora_core.model.syntax import NounPhrase, Parse
from anaphora_core.model.text import Token
from anaphora_core.spanish.address import ADDRESS_NOUNS, GREETINGS, INTERJECTED_NAMES
from anaphora_core.spanish.names import TITLES

_BEFORE = frozenset({",", "¡", "¿", "—", "-", "«", "“", '"', ":", ";", "!", "…", "..."})
_AFTER = frozenset({",", "!", "?", ".", "—", "-", "»", "”", '"', ":", ";", "…", "...", "¡", "¿"})
_EPITHETS = TITLES | GREETINGS | {"mi", "mío", "mía"}
_LONGEST = 5


def _is_epithet(token: Token) -> bool:
    return token.pos in ("ADJ", "PROPN") or token.lower in _EPITHETS


def _edges(phrase: NounPhrase, tokens: Sequence[Token]) -> tuple[int, int]:
    """By the words alone, since parsers seldom know what to do with a vocative."""
    first = last = phrase.head.index
    while first > max(phrase.head.index - _LONGEST, 0) and _is_epithet(tokens[first - 1]):
        first -= 1
    while last + 1 < min(phrase.head.index + _LONGEST, len(tokens)) and _is_epithet(tokens[last + 1]):
        last += 1
    return first, last


def is_vocative(phrase: NounPhrase, parse: Parse) -> bool:
    if phrase.category not in ("common", "proper") or phrase.number == "plural":
        return False
    if phrase.determiner not in ("bare", "possessive") or phrase.head.lower in INTERJECTED_NAMES:
        return False
    is_name = phrase.category == "proper" and phrase.type in ("person", None)
    if not (is_name or phrase.type == "person" or phrase.head.lower in ADDRESS_NOUNS):
        return False
    if phrase.determiner == "possessive" and parse.tokens[phrase.mention.first].lower != "mi":
        return False
    tokens = parse.tokens
    first, last = _edges(phrase, tokens)
    before = tokens[first - 1].form if first else "—"
    after = tokens[last + 1].form if last + 1 < len(tokens) else "."
    if before not in _BEFORE or after not in _AFTER:
        return False
    if before != ",":  # Alone, a name answers a question or labels a turn.
        return after in (",", "!") or (after == ":" and tokens[first].lower in GREETINGS)
    # After another person it is an appositive, and before *y* one of a list.
    host = next(reversed(parse.phrases_in(first - 2, first - 1)), None)
    is_apposed = host is not None and host.type == "person" and host.person == 3 and host.determiner != "bare"
    return not is_apposed and not (phrase.coordination and host and host.coordination is phrase.coordination)
