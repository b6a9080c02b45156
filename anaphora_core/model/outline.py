"""A sentence as a short string, which shows its shape whatever the parser made of it."""

from collections.abc import Sequence

from attrs import frozen

from anaphora_core.model.text import Token
from anaphora_core.spanish.pronouns import CLITICS, RELATIVES

_BY_WORD = {
    **dict.fromkeys(RELATIVES, "r"),
    **dict.fromkeys('—–―-«»“”"', "-"),
    **dict.fromkeys(",:;¿¡?!()", ""),
    "--": "-",
    "que": "q",
    "se": "s",
}
_BY_TAG = {"CCONJ": "y", "SCONJ": "c", "ADP": "p", "INTJ": "i"}
_NOMINAL = frozenset({"NOUN", "PROPN", "PRON"})


@frozen(eq=False)
class Outline:
    """*Los chicos, cuando vieron al cura, vinieron* is `M,cWA,W`.

    `N` and `M` are a singular and a plural noun, `V` and `W` such finite verbs, and `v` any other. A noun
    after *a* is `A`. Other prepositional phrases, determiners, adjectives and adverbs are left out.
    """

    signs: str
    places: Sequence[int]
    """For each token, how many signs come before its own."""
    words: Sequence[str]
    """In lower case, and then marks for the sentence's edge, which a negative index finds too."""

    def before(self, token: int, size: int) -> str:
        at = self.places[token]
        return self.signs[at - size : at] if at >= size else "^" + self.signs[:at]

    def after(self, token: int, size: int) -> str:
        at = self.places[token + 1]
        return self.signs[at : at + size]

    def between(self, first: int, stop: int) -> str:
        return self.signs[self.places[first + 1] : self.places[stop]]


def _sign(token: Token) -> str:
    pos, shown = token.pos, token.morphology
    if (sign := _BY_WORD.get(token.lower)) is not None:
        return sign or token.lower
    if pos in _NOMINAL:
        return "" if token.lower in CLITICS else "M" if shown.number == "plural" else "N"
    if pos == "VERB" or pos == "AUX":
        return "v" if shown.verb_form != "finite" else "W" if shown.number == "plural" else "V"
    return _BY_TAG.get(pos, "")


def outline_of(tokens: Sequence[Token]) -> Outline:
    signs, places, preposition, last = "", [], "", ""
    for token in tokens:
        places.append(len(signs))
        sign = _sign(token)
        if sign == "p":
            preposition = token.lower
        elif sign == "N" or sign == "M":
            if preposition:
                signs += "A" if preposition == "a" else ""
            elif last != "N":  # The words of a name are one.
                signs += sign
            preposition, last = "", "N"
        elif sign:
            signs += "p" + sign if preposition and sign in "qr" else sign
            preposition = last = ""
        elif token.pos == "DET":
            last = ""
    return Outline(signs, [*places, len(signs)], [*[token.lower for token in tokens], "$", "$"])
