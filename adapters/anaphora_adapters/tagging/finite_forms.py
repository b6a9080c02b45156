"""Reading a word as a finite form of a known verb, whatever the tagger made of it."""

import re
from functools import lru_cache

from anaphora_adapters.tagging.inflection import repair_verb
from anaphora_adapters.tagging.verbs import STEMS
from anaphora_core.model.text import Mood, Morphology, Tense

_ENDINGS: list[tuple[re.Pattern[str], Tense]] = [
    (re.compile(r"(.{2,}?)(?:i?ó|aron|ieron|[éí])"), "past"),
    (re.compile(r"(.{2,}?)(?:aban?|ían?)"), "imperfect"),
    (re.compile(r"(.{2,}?)[aei]rán?"), "future"),
    (re.compile(r"(.{2,}?)(?:[ae]n?|o)"), "present"),
]


@lru_cache(maxsize=2048)
def finite_reading(lower: str) -> tuple[str, Morphology] | None:
    """The infinitive and the inflection."""
    for ending, tense in _ENDINGS:
        if (match := ending.fullmatch(lower)) and (infinitive := STEMS.get(match[1])):
            other_vowel = "e" if infinitive.endswith("ar") else "a"
            is_subjunctive = tense == "present" and lower[match.end(1)] == other_vowel
            mood: Mood = "subjunctive" if is_subjunctive else "indicative"
            return infinitive, repair_verb(lower, Morphology(verb_form="finite", mood=mood, tense=tense))
    return None
