"""The inflection that a word's ending shows, where a tagger missed it or contradicts it."""

import re

from attrs import evolve

from anaphora_core.model.text import Morphology, Number, Person, VerbForm

_STRONG_PAST = r"(?:dij|hiz|hic|pus|tuv|^pud|^quis|^sup|vin|^hub|duj|traj|^anduv|^cup|sfiz|sfic)"
_IMPERATIVES = frozenset("haz sal ten pon ven mantén".split())

# The first pattern that fits gives the persons that are possible, the likeliest first, and the number.
_ENDINGS: list[tuple[re.Pattern[str], tuple[Person, ...], Number]] = [
    (re.compile(r"^(?:es|hay|fue|dio|vio|rio|esté|dé|prevé|fué)$"), (3,), "singular"),
    (re.compile(r"^(?:he|fui|vi|di|sé)$"), (1,), "singular"),
    (re.compile(r"mos$"), (1,), "plural"),
    (re.compile(r"(?:[aáeéo]is|ís|[aei]d)$"), (2,), "plural"),
    (re.compile(r"[aáeéo]n$"), (3,), "plural"),
    (re.compile(r"[aáeé]s$"), (2,), "singular"),
    (re.compile(rf"(?:[óá]|{_STRONG_PAST}o)$"), (3,), "singular"),
    (re.compile(rf"(?:[éí]|oy|{_STRONG_PAST}e)$"), (1,), "singular"),
    (re.compile(r"o$"), (1,), "singular"),
    (
        re.compile(r"(?:(?<![xs])(?<!^v)i|(?<!^[bg])(?<!desg)(?<!contr)(?<!apl)a|[iu]si)ste$"),
        (2, 3),
        "singular",
    ),
    (re.compile(r"ste$"), (3, 2), "singular"),
    (re.compile(r"(?:[ai]ba|ía|[ae]ra|[ae]se)$"), (3, 1), "singular"),
    (re.compile(r"[ae]$"), (3,), "singular"),
]
_NON_FINITE: list[tuple[re.Pattern[str], VerbForm]] = [
    (re.compile(r"[aeií]r$"), "infinitive"),
    (re.compile(r"(?:(?<!^m)(?<!^)a|ie|ye)ndo$"), "gerund"),
    (re.compile(r"(?:[aií]d[oa]s?|^(?:hech|dich|puest|vist|escrit|abiert|muert|vuelt|rot)o)$"), "participle"),
]


def repair_verb(lower: str, given: Morphology) -> Morphology:
    """The tagger's reading, unless the ending rules it out."""
    verb_form = given.verb_form
    if verb_form is None:
        shown = (form for ending, form in _NON_FINITE if ending.search(lower))
        verb_form = "finite" if given.person else next(shown, "finite")
    elif lower.endswith(("ó", "aron", "ieron")):
        verb_form = "finite"
    elif lower.endswith(("ar", "er", "ir", "ír")):
        return Morphology(verb_form="infinitive")
    if verb_form != "finite":
        return evolve(given, verb_form=verb_form)
    if lower in _IMPERATIVES and (lower != "ven" or given.mood == "imperative"):
        return Morphology(None, "singular", 2, "finite", "imperative")
    for ending, persons, number in _ENDINGS:
        if ending.search(lower):
            mood = given.mood
            if mood == "imperative" and lower.endswith(("ó", "á", "í", "ron", "aba", "aban")):
                mood = "indicative"
            if lower[-1] in "aeéi" and mood in ("imperative", "subjunctive"):
                persons += (2,) if mood == "imperative" else (1,)
            person = given.person if given.person in persons else persons[0]
            return Morphology(None, number, person, "finite", mood, given.tense)
    return evolve(given, verb_form="finite")
