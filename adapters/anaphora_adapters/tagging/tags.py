"""Part of speech and morphology, from UD's columns or from an EAGLES tag."""

import re
from functools import lru_cache

from conllu.parser import parse_dict_value

from anaphora_core.model.text import Gender, Mood, Morphology, Number, Person, Tense, VerbForm

_UPOS = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())
_OLD_UPOS = {"CONJ": "CCONJ", "SPACE": "PUNCT"}

# UD's values and EAGLES's letters cannot be confused, so each table holds both.
_GENDERS: dict[str | None, Gender] = {
    "Masc": "masculine",
    "Fem": "feminine",
    "m": "masculine",
    "f": "feminine",
}
_NUMBERS: dict[str | None, Number] = {"Sing": "singular", "Plur": "plural", "s": "singular", "p": "plural"}
_PERSONS: dict[str | None, Person] = {"1": 1, "2": 2, "3": 3}
_VERB_FORMS: dict[str | None, VerbForm] = {
    **{"Fin": "finite", "Inf": "infinitive", "Ger": "gerund", "Part": "participle"},
    **{"i": "finite", "s": "finite", "m": "finite", "n": "infinitive", "g": "gerund", "p": "participle"},
}
_MOODS: dict[str | None, Mood] = {
    **{"Ind": "indicative", "Sub": "subjunctive", "Cnd": "conditional", "Imp": "imperative"},
    **{"i": "indicative", "s": "subjunctive", "m": "imperative"},
}
_TENSES: dict[str | None, Tense] = {
    **{"Pres": "present", "Past": "past", "Imp": "imperfect", "Fut": "future"},
    **{"p": "present", "s": "past", "i": "imperfect", "f": "future"},
}

# Exact shapes, so that a Penn tag such as NN, CD or VBC is not taken for EAGLES.
_EAGLES = re.compile(
    r"a[qo0p][0-9a-z]{3,5}|d[adeinpt][0-3][0-9a-z]{3,5}|n[cp][0mfc][0-9a-z]{2,5}|p[0deinprtx][0-3][0-9a-z]{3,5}"
    r"|v[mas][ismngp][0pifsc][0-9a-z]{3}|sp(?:[sc0][0-9a-z]{2})?|r[gn]|c[cs]|f[a-z]{1,2}|z[dmpu0]?|[iw]"
)
_EAGLES_POS = {
    **{"np": "PROPN", "va": "AUX", "vs": "AUX", "cs": "SCONJ", "dn": "NUM", "pn": "NUM"},
    **{"a": "ADJ", "c": "CCONJ", "d": "DET", "f": "PUNCT", "i": "INTJ", "n": "NOUN", "p": "PRON"},
    **{"r": "ADV", "s": "ADP", "v": "VERB", "w": "NOUN", "z": "NUM"},
}


@lru_cache(maxsize=4096)
def read_tags(upos: str, xpos: str, feats: str) -> tuple[str, Morphology]:
    """A UD v2 part of speech, `X` if there is none, and the morphology."""
    # FreeLing joins the tags of a verb and its clitics with a plus sign.
    eagles = xpos.lower().partition("+")[0]
    if not _EAGLES.fullmatch(eagles):
        eagles = ""
    pos = _OLD_UPOS.get(upos.upper(), upos.upper())
    if pos not in _UPOS:
        if not eagles and _EAGLES.fullmatch(upos.lower()):
            eagles = upos.lower()
        pos = _EAGLES_POS.get(eagles[:2]) or _EAGLES_POS.get(eagles[:1], "X")
    morphology = _from_feats(feats)
    return pos, _from_eagles(eagles.ljust(7, "0")) if eagles and morphology == Morphology() else morphology


def _from_feats(feats: str) -> Morphology:
    value = (parse_dict_value(feats) or {}).get
    mood = _MOODS.get(value("Mood"))
    return Morphology(
        _GENDERS.get(value("Gender")),
        _NUMBERS.get(value("Number")),
        _PERSONS.get(value("Person")),
        _VERB_FORMS.get(value("VerbForm"), "finite" if mood else None),
        mood,
        _TENSES.get(value("Tense")),
    )


def _from_eagles(tag: str) -> Morphology:
    match tag[0]:
        case "n":
            return Morphology(_GENDERS.get(tag[2]), _NUMBERS.get(tag[3]))
        case "a":
            return Morphology(_GENDERS.get(tag[3]), _NUMBERS.get(tag[4]))
        case "d" | "p":
            return Morphology(_GENDERS.get(tag[3]), _NUMBERS.get(tag[4]), _PERSONS.get(tag[2]))
        case "v":
            return Morphology(
                _GENDERS.get(tag[6]),
                _NUMBERS.get(tag[5]),
                _PERSONS.get(tag[4]),
                _VERB_FORMS.get(tag[2]),
                "conditional" if tag[3] == "c" else _MOODS.get(tag[2]),
                "past" if tag[2] == "p" else _TENSES.get(tag[3]),
            )
    return Morphology()
