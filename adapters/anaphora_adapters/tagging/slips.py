"""Slips of a tagger that the words around give away, whatever the tree says."""

from collections.abc import Sequence

from attrs import evolve

from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.tagging.conjugation import Conjugated, conjugated
from anaphora_adapters.tagging.verbs import COMMON, IRREGULAR_FORMS
from anaphora_adapters.tagging.words import CLITICS, Word
from anaphora_core.model.lexicon import unaccented
from anaphora_core.model.text import Morphology
from anaphora_core.spanish.clauses import CLAUSE_OPENERS, EMPHATICS
from anaphora_core.spanish.pronouns import ACCUSATIVES, DEMONSTRATIVES
from anaphora_core.spanish.verbs import SPEECH_VERBS

_MISTAKEN = frozenset({"NOUN", "PROPN", "ADJ", "INTJ"})
_COMPLEMENTS = frozenset({"ADP", "ADV", "DET", "NOUN", "NUM", "SCONJ", "PRON"})
_STOPS = frozenset(".?!")
# A verb is looked for this far ahead, which keeps the time linear.
_REACH = 40


def mend_slips(words: list[Word]) -> list[int]:
    """Mend `words` in place, and return the indexes of those that changed."""
    changed = _mend_label(words)
    first = next((index for index, word in enumerate(words) if word.pos != "PUNCT"), 0)
    _mend_opening_noun(first, words)
    for index, word in enumerate(words):
        if word.pos in _MISTAKEN and (verb := conjugated(word.lower)) and _is_verb(index, first, words, verb):
            words[index] = evolve(word, lemma=verb.infinitive, pos="VERB", morphology=verb.morphology)
            changed.append(index)
            if index and words[index - 1].lower in ACCUSATIVES and words[index - 1].pos != "PRON":
                lemma, morphology = CLITICS[words[index - 1].lower]
                words[index - 1] = evolve(words[index - 1], lemma=lemma, pos="PRON", morphology=morphology)
                changed.append(index - 1)
        elif word.pos != "PRON" and word.lower in DEMONSTRATIVES and _stands_alone(index, words):
            _, gender, number = DEMONSTRATIVES[word.lower]
            words[index] = evolve(word, lemma=word.lower, pos="PRON", morphology=Morphology(gender, number))
            changed.append(index)
        elif word.pos in ("ADP", "VERB") and _is_stranded_noun(index, words):
            inflection = Morphology(words[index - 1].morphology.gender, "singular")
            words[index] = evolve(word, lemma=word.lower, pos="NOUN", morphology=inflection)
            changed.append(index)
        elif word.pos == "ADJ" and _is_late_subject(index, words):
            words[index] = evolve(
                word, lemma=word.lower[:-1], pos="NOUN", morphology=Morphology(None, "plural")
            )
            changed.append(index)
        elif word.pos == "DET" and word.lower in ACCUSATIVES and _leans_on_verb(index, words):
            lemma, morphology = CLITICS[word.lower]
            words[index] = evolve(word, lemma=lemma, pos="PRON", morphology=morphology)
            changed.append(index)
        elif word.morphology.verb_form == "finite" and _is_no_verb(word):
            words[index] = evolve(word, lemma=word.lower, pos="NOUN", morphology=Morphology())
            changed.append(index)
        elif word.pos == "VERB" and word.form.istitle() and _is_name(index, words):
            words[index] = evolve(word, lemma=word.lower, pos="PROPN", morphology=Morphology())
            changed.append(index)
    return changed


def _mend_label(words: list[Word]) -> list[int]:
    """*TÍA:* and *NOVIO:* name who speaks."""
    if len(words) != 2 or words[1].form != ":" or words[0].pos in ("NOUN", "PROPN", "PRON"):
        return []
    word = words[0]
    is_person = "person" in load_lexicon().nouns.get(word.lower, ()) or _is_first_name(word)
    if not is_person or word.lemma in SPEECH_VERBS:
        return []
    words[0] = evolve(word, lemma=word.lower, pos="PROPN", morphology=Morphology())
    return [0]


def _mend_opening_noun(first: int, words: list[Word]) -> None:
    """*Varón de 40 años* opens with no name. It heads the same phrase either way, so the tree can stay."""
    word, after = words[first], words[first + 1] if first + 1 < len(words) else None
    if word.pos not in ("PROPN", "ADJ") or after is None or not after.form.islower() or _is_first_name(word):
        return
    is_person = load_lexicon().nouns.get(word.lower, ())[:1] == ("person",)
    if is_person and (after.lower in ("de", "con", "que") or (after.pos == "ADJ" and word.pos == "PROPN")):
        inflection = Morphology(word.morphology.gender, "singular")
        words[first] = evolve(word, lemma=word.lower, pos="NOUN", morphology=inflection)


def _is_first_name(word: Word) -> bool:
    return unaccented(word.lower) in load_lexicon().first_names


def _is_name(index: int, words: Sequence[Word]) -> bool:
    """*Esteban la dirigió*: a capital, no verb that we know, and the true verb straight after."""
    word = words[index]
    if word.morphology.verb_form != "finite" or word.lemma in COMMON or conjugated(word.lower):
        return False
    after = next(
        (w for w in words[index + 1 : index + 4] if w.lower not in CLITICS and w.lower != "no"), None
    )
    return after is not None and after.morphology.verb_form == "finite" and not words[index + 1].fused


def _stands_alone(index: int, words: Sequence[Word]) -> bool:
    """A demonstrative before a verb is a pronoun, and so is one with an accent and no noun."""
    after = words[index + 1] if index + 1 < len(words) else None
    if "é" in words[index].lower:
        return after is None or after.pos not in ("NOUN", "ADJ")
    is_first = words[index].form.istitle() and words[index].pos == "DET"
    return is_first and after is not None and after.morphology.verb_form == "finite"


def _leans_on_verb(index: int, words: Sequence[Word]) -> bool:
    """*Los baña*: no article comes before a finite verb, unless the verb is the slip."""
    verb = words[index + 1] if index + 1 < len(words) else None
    if verb is None or verb.morphology.verb_form != "finite" or (index and words[index - 1].pos == "ADP"):
        return False
    could_agree = words[index].lower.endswith("s") == verb.lower.endswith("s")
    return conjugated(verb.lower) is not None and not (could_agree and _is_noun(verb))


def _is_no_verb(word: Word) -> bool:
    """*Y cefalea*, *amplitud media*: a noun that we know, and no form of a verb that we do."""
    is_odd = not word.lemma.endswith("r") and word.lower not in IRREGULAR_FORMS and not conjugated(word.lower)
    return is_odd and word.lower in load_lexicon().nouns


def _is_stranded_noun(index: int, words: Sequence[Word]) -> bool:
    """*Un sobre*, *un cura*: nothing but a noun stands between *un* and the end of the phrase."""
    if not index or words[index - 1].lower != "un" or index + 1 == len(words):
        return False
    return words[index + 1].pos in ("PUNCT", "CCONJ", "ADP", "ADJ") and _is_noun(words[index])


def _is_late_subject(index: int, words: Sequence[Word]) -> bool:
    """*Cubrían la mesa pilas de libros*: the plural agrees with the verb, and not with the noun before it."""
    if index < 3 or not words[index].lower.endswith("s") or words[index - 1].pos != "NOUN":
        return False
    verb, article = words[index - 3].morphology, words[index - 2]
    is_singular = article.lower in ("el", "la", "un", "una", "su")
    has_ending = words[index].lower.endswith(("as", "os", "es"))
    return is_singular and has_ending and (verb.verb_form, verb.number) == ("finite", "plural")


def _follows_subject(index: int, first: int, words: Sequence[Word], verb: Conjugated) -> bool:
    """*Él madruga*, *Nuria madruga.*"""
    subject, shown = words[index - 1], verb.morphology
    is_first = index - 1 == first
    if (shown.person, shown.number, shown.mood) != (3, "singular", "indicative"):
        return False
    if subject.lower in ("él", "ella"):
        is_free = is_first or words[index - 2].pos in ("SCONJ", "CCONJ")
        return is_free and words[index].lower not in EMPHATICS and not _has_verb_ahead(index, words, True)
    # In capitals a surname looks like any word, so it is the verb only where there is no other.
    if words[index].form.isupper() and any(
        w.morphology.verb_form == "finite" for w in words[index:][:_REACH]
    ):
        return False
    is_sentence = is_first and subject.pos == "PROPN" and words[-1].form in _STOPS
    return is_sentence and _is_first_name(subject) and not _has_verb_ahead(index, words, False)


def _has_verb_ahead(index: int, words: Sequence[Word], stops_at_comma: bool) -> bool:
    """Whether a finite verb follows before another clause opens."""
    for word in words[index + 1 : index + _REACH]:
        if word.morphology.verb_form == "finite":
            return True
        if word.lower in CLAUSE_OPENERS or word.form in ";:" or (stops_at_comma and word.form == ","):
            break
    return False


def _is_verb(index: int, first: int, words: Sequence[Word], verb: Conjugated) -> bool:
    word, before = words[index], words[index - 1] if index > first else None
    if before is None:
        return _opens_sentence(index, words, verb)
    if not word.form.islower() and not (word.form.isupper() and before.form.isupper()):
        return False
    if before.lower in ACCUSATIVES and not before.fused:
        return _follows_clitic(index, first, words, verb)
    if before.lower in CLITICS and before.pos == "PRON":
        is_enclitic = before.fused or (index > 1 and words[index - 2].pos in ("VERB", "AUX"))
        return not is_enclitic
    if before.pos in ("DET", "ADP", "NUM") or (before.pos == "ADJ" and word.lower.endswith("ía")):
        return False
    if verb.is_distinctive and not _is_noun(word):
        return (before.pos not in ("VERB", "AUX") and word.pos != "PROPN") or word.lower[-1] in "óés"
    if _follows_subject(index, first, words, verb):
        return True
    if before.lower in ("y", "e"):
        return _is_conjunct(index, words, verb)
    return before.lower in ("si", "cuando") and not _is_noun(word) and not _has_verb_ahead(index, words, True)


def _is_noun(word: Word) -> bool:
    nouns = load_lexicon().nouns
    return word.lower in nouns or word.lower.removesuffix("s") in nouns or word.lower[:-2] + "ón" in nouns


def _opens_sentence(index: int, words: Sequence[Word], verb: Conjugated) -> bool:
    """Its capital makes *Refería* or *Camina* pass for a name."""
    word, after = words[index], words[index + 1] if index + 1 < len(words) else None
    if after is None or _is_first_name(word) or word.lower in load_lexicon().names or after.form == ":":
        return False
    if after.morphology.verb_form == "finite" or (after.form.istitle() and not verb.is_distinctive):
        return False
    if verb.is_distinctive and not _is_noun(word):
        may_be_name = word.lower.endswith(("an", "en", "án")) and verb.morphology.tense != "imperfect"
        return not (may_be_name and _has_verb_ahead(index, words, False))
    # A heading has no full stop, and *Cambio de aceite* and *Marcha normal* are nouns.
    is_sentence = any(w.form in _STOPS for w in words[-2:])
    if not is_sentence or verb.morphology.person != 3 or _has_verb_ahead(index, words, False):
        return False
    if verb.morphology.mood == "subjunctive":
        return after.pos == "DET"
    if after.pos == "PUNCT":
        return not _is_noun(word) and verb.infinitive in COMMON
    is_plain = verb.infinitive in COMMON or word.lower.startswith(verb.infinitive[:-2])
    fits = after.pos in _COMPLEMENTS or (
        after.pos == "ADJ" and (after.lower[-1] == "s" or not _is_noun(word))
    )
    return is_plain and fits and after.lower != "de"


def _follows_clitic(index: int, first: int, words: Sequence[Word], verb: Conjugated) -> bool:
    """*Los visita*, *si la guarda*, *se las pincha*."""
    word, article = words[index], words[index - 1]
    opener = words[index - 2] if index - 1 > first else None
    after = words[index + 1] if index + 1 < len(words) else None
    if (opener and opener.pos == "ADP") or (after and after.morphology.verb_form == "finite"):
        return False
    if verb.is_distinctive and not _is_noun(word):
        return True
    if (opener and opener.pos in ("VERB", "AUX")) or after is None or after.lower in ("de", "que"):
        return False
    if opener and opener.fused:
        return False
    is_plural = word.lower.endswith("s")
    if article.lower != "lo" and article.lower.endswith("s") != is_plural:
        return (
            not word.lower.endswith("is") and after.pos != "ADJ" and not _has_verb_ahead(index, words, True)
        )
    if (article.lower == "lo" and word.lower.endswith("o")) or after.pos not in _COMPLEMENTS:
        return False
    if opener is None:
        is_sentence = words[-1].form in _STOPS and verb.morphology.mood == "indicative" and not is_plural
        takes_verb = after.pos not in ("ADP", "NOUN") or after.lower in ("con", "a", "desde", "por", "para")
        return is_sentence and takes_verb and not _has_verb_ahead(index, words, False)
    return opener.lower in ("si", "cuando") and not _has_verb_ahead(index, words, True)


def _is_conjunct(index: int, words: Sequence[Word], verb: Conjugated) -> bool:
    """*Vive en el bosque y caza conejos*: a noun is not followed at once by another phrase."""
    earlier = (word.morphology for word in reversed(words[max(index - _REACH, 0) : index]))
    last = next((inflection for inflection in earlier if inflection.verb_form == "finite"), None)
    after = words[index + 1] if index + 1 < len(words) else None
    if last is None or after is None or _has_verb_ahead(index, words, True):
        return False
    own = verb.morphology
    if (
        (last.person, last.number) != (3, own.number)
        or own.person != 3
        or last.tense not in (None, own.tense)
    ):
        return False
    if (last.mood or "indicative") != own.mood:
        return False
    if after.pos == "DET" and index + 2 < len(words):
        return "time" not in load_lexicon().nouns.get(words[index + 2].lemma, ())
    return after.lower.endswith("s") and after.pos in ("NOUN", "ADJ") and after.form.islower()
