"""Two slips of taggers trained on news that hide an anaphor, and that the tree gives away."""

import re

from attrs import evolve

from anaphora_adapters.tagging.inflection import repair_verb
from anaphora_adapters.tagging.lemmas import guess_infinitive
from anaphora_adapters.tagging.verbs import STEMS
from anaphora_adapters.tagging.words import CLITICS, Word
from anaphora_core.model.text import ROOT, Morphology

_PAST = re.compile(r"(.{2,}?)(i?ó|aron|ieron|[éí]|aban?|ían?)")
_AFTER_A_VERB = ("ADP", "ADV", "DET", "SCONJ")


def retag(words: list[Word], heads: list[int], relations: list[str]) -> None:
    """Mend `words` in place."""
    first = next((index for index, word in enumerate(words) if word.pos != "PUNCT"), 0)
    if heads[first] == ROOT and words[first].pos in ("NOUN", "PROPN", "ADJ"):
        has_copula = any(head == first and r == "cop" for head, r in zip(heads, relations, strict=True))
        following = words[first + 1].pos if first + 1 < len(words) else ""
        if not has_copula and _is_verb(words[first].lower, following):
            words[first] = _as_verb(words[first])
    for index in [index for index, relation in enumerate(relations) if relation == "obj"]:
        word = words[index]
        # *y las riega*: an article is not the object of the verb that follows it.
        if word.pos == "DET" and word.lower in CLITICS and heads[index] == index + 1:
            lemma, morphology = CLITICS[word.lower]
            words[index] = evolve(word, lemma=lemma, pos="PRON", morphology=morphology)


def _is_verb(lower: str, following: str) -> bool:
    """*Soñó con Ana*: its capital letter makes a verb that opens the sentence pass for a name."""
    if past := _PAST.fullmatch(lower):
        return past[1] in STEMS or (past[2] in ("ó", "ió", "aron", "ieron") and following in _AFTER_A_VERB)
    return lower in ("llueve", "nieva")


def _as_verb(word: Word) -> Word:
    morphology = repair_verb(word.lower, Morphology(verb_form="finite", mood="indicative"))
    return evolve(word, lemma=guess_infinitive(word.lower), pos="VERB", morphology=morphology)
