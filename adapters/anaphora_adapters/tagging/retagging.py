"""Slips of taggers trained on news that hide an anaphor, and that the tree gives away."""

from attrs import evolve

from anaphora_adapters.tagging.finite_forms import finite_reading
from anaphora_adapters.tagging.inflection import repair_verb
from anaphora_adapters.tagging.lemmas import guess_infinitive
from anaphora_adapters.tagging.words import CLITICS, Word
from anaphora_core.model.text import ROOT, Morphology
from anaphora_core.spanish.address import TAG_VERBS

_NOMINAL = ("NOUN", "PROPN", "ADJ")
_CLAUSAL = frozenset({"root", "advcl", "ccomp", "conj", "parataxis"})
_AFTER_A_VERB = ("ADP", "ADV", "DET", "SCONJ")
_OBJECT_PRONOUNS = ("lo", "la", "los", "las")


def retag(words: list[Word], heads: list[int], relations: list[str]) -> None:
    """Mend `words` and `relations` in place."""
    for index, relation in enumerate(relations):
        word = words[index]
        if word.pos in _NOMINAL and relation in _CLAUSAL:
            if verb := _hidden_verb(index, words, heads, relations):
                words[index] = verb
                _relabel_dependents(index, words, heads, relations)
        # *y las riega*: an article is not the object of the verb that follows it.
        elif relation == "obj" and word.pos == "DET" and word.lower in CLITICS and heads[index] == index + 1:
            words[index] = _as_clitic(word)
        # *Los baña*: nor is a pronoun its determiner.
        elif relation == "det" and word.lower in _OBJECT_PRONOUNS and word.pos == "PRON":
            if heads[index] == index + 1 and words[index + 1].morphology.verb_form == "finite":
                relations[index] = "obj"
        elif word.lower == "a" and 0 < index < len(words) - 1:
            _part_names(index, words, heads, relations)


def _part_names(at: int, words: list[Word], heads: list[int], relations: list[str]) -> None:
    """*Preguntó Marta a Luis* holds two names, and the second is the verb's."""
    second, first = at + 1, heads[at + 1]
    if not (words[at - 1].pos == words[second].pos == "PROPN" and 0 <= first < at):
        return
    verb = heads[first]
    if words[first].pos == "PROPN" and 0 <= verb < first and words[verb].lemma in TAG_VERBS:
        heads[at], relations[at] = second, "case"
        heads[second], relations[second] = verb, "obl"
        for later in range(second + 1, min(second + 4, len(words))):
            if heads[later] == first and relations[later] == "flat":
                heads[later] = second


def _hidden_verb(index: int, words: list[Word], heads: list[int], relations: list[str]) -> Word | None:
    """The verb that a noun or adjective must be when it heads a clause with no copula and no article."""
    word, head = words[index], heads[index]
    if relations[index] == "conj" and head != ROOT and words[head].pos != "VERB":
        return None
    is_first = all(earlier.pos == "PUNCT" for earlier in words[max(index - 3, 0) : index])
    following = words[index + 1] if index + 1 < len(words) else None
    reading = finite_reading(word.lower) or (_opening_verb(word.lower, following) if is_first else None)
    if reading is None or (word.form.istitle() and not is_first):
        return None
    near = range(max(index - 8, 0), min(index + 3, len(words)))
    own = {relations[at]: at for at in near if heads[at] == index}
    before = words[index - 1].lower if index else ""
    if own.keys() & {"cop", "aux", "case", "flat", "nummod"} or (index and words[index - 1].pos == "ADP"):
        return None
    if "det" in own:
        # *Alguien la silencia*, *ahora lo bajo*.
        has_clitic = own["det"] == index - 1 and before in _OBJECT_PRONOUNS
        if not has_clitic or not ("nsubj" in own or (before == "lo" and "advmod" in own)):
            return None
    elif reading[1].tense == "present":
        # *Firma del contrato*, *cambio de aceite* and *lista negra* are headings.
        if reading[1].person == 1 or following is None or following.lower == "de":
            return None
        if following.pos not in _AFTER_A_VERB and not (word.lower.endswith("n") and following.pos == "NOUN"):
            return None
    elif word.lower.endswith("ía") and (following is None or following.pos not in _AFTER_A_VERB):
        return None
    return evolve(word, lemma=reading[0], pos="VERB", morphology=reading[1])


def _opening_verb(lower: str, following: Word | None) -> tuple[str, Morphology] | None:
    """*Soñó con Ana*: its capital letter makes a verb that opens the sentence pass for a name."""
    if lower.endswith(("ó", "aron", "ieron")) and following and following.pos in _AFTER_A_VERB:
        inflection = Morphology(verb_form="finite", mood="indicative", tense="past")
        return guess_infinitive(lower), repair_verb(lower, inflection)
    if lower in ("llueve", "nieva"):
        return guess_infinitive(lower), Morphology(None, "singular", 3, "finite", "indicative")
    return None


def _relabel_dependents(verb: int, words: list[Word], heads: list[int], relations: list[str]) -> None:
    for index in range(max(verb - 1, 0), min(verb + 6, len(words))):
        if heads[index] != verb:
            continue
        if relations[index] == "det" and index < verb:
            words[index], relations[index] = _as_clitic(words[index]), "obj"
        elif relations[index] in ("nsubj", "appos", "nmod") and index > verb:
            relations[index] = "obl" if words[verb + 1].pos == "ADP" else "obj"


def _as_clitic(word: Word) -> Word:
    lemma, morphology = CLITICS[word.lower]
    return evolve(word, lemma=lemma, pos="PRON", morphology=morphology)
