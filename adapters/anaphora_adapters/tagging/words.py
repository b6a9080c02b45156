"""One reading of a tagged word, out of context. Text repeats its words, so the readings are cached."""

import unicodedata
from functools import lru_cache

from attrs import evolve, frozen

from anaphora_adapters.tagging.conjugation import Conjugated, conjugated, infinitives
from anaphora_adapters.tagging.enclitics import split_enclitics
from anaphora_adapters.tagging.finite_forms import finite_reading
from anaphora_adapters.tagging.inflection import repair_verb
from anaphora_adapters.tagging.lemmas import guess_infinitive, guess_lemma
from anaphora_adapters.tagging.tags import read_tags
from anaphora_adapters.tagging.verbs import COMMON, IRREGULAR_FORMS
from anaphora_core.model.text import Morphology
from anaphora_core.spanish.pronouns import PERSONALS


@frozen
class Word:
    """The part of a `Token` that does not depend on its place."""

    form: str
    lower: str
    lemma: str
    pos: str
    morphology: Morphology
    fused: bool = False


CLITICS = {
    "me": ("yo", Morphology(None, "singular", 1)),
    "nos": ("yo", Morphology(None, "plural", 1)),
    "te": ("tú", Morphology(None, "singular", 2)),
    "os": ("tú", Morphology(None, "plural", 2)),
    "se": ("él", Morphology(None, None, 3)),
    "le": ("él", Morphology(None, "singular", 3)),
    "les": ("él", Morphology(None, "plural", 3)),
    "lo": ("él", Morphology("masculine", "singular", 3)),
    "la": ("él", Morphology("feminine", "singular", 3)),
    "los": ("él", Morphology("masculine", "plural", 3)),
    "las": ("él", Morphology("feminine", "plural", 3)),
}
_VOS_ORDERS = {"á": "ar", "é": "er", "í": "ir"}
_CONTRACTIONS = {"del": "de", "al": "a"}


@lru_cache(maxsize=2048)
def read_word(form: str, lemma: str, upos: str, xpos: str, feats: str) -> Word:
    """A word that the tagger has already split from its neighbours."""
    form = unicodedata.normalize("NFC", form)
    lower = form.lower()
    lemma = unicodedata.normalize("NFC", lemma).lower().strip()
    pos, morphology = read_tags(upos, xpos, feats)
    if _hides_finite_verb(lower, pos, morphology) and (reading := finite_reading(lower)):
        pos, (lemma, morphology) = "VERB", reading
    elif pos in ("VERB", "AUX"):
        morphology = repair_verb(lower, morphology)
        lemma = lemma.partition(" ")[0].partition("+")[0]
        if verb := _misread(lower, lemma, morphology):
            lemma, morphology = verb.infinitive, verb.morphology
        elif morphology.verb_form == "finite" and lemma not in COMMON and lower not in IRREGULAR_FORMS:
            lemma, morphology = _known_verb(lower, lemma, morphology)
    elif lower in PERSONALS and pos in ("PROPN", "NOUN", "ADJ"):
        _, gender, number = PERSONALS[lower]
        lemma, pos, morphology = "él", "PRON", Morphology(gender, number, 3)
    elif pos == "PRON" and lower in CLITICS and morphology == Morphology():
        morphology = CLITICS[lower][1]
    if lemma in ("_", ""):
        lemma = guess_lemma(lower, pos, morphology)
    return Word(form, lower, lemma, pos, morphology)


def _hides_finite_verb(lower: str, pos: str, morphology: Morphology) -> bool:
    """*Lloraron* is no noun and *duerme* no infinitive, wherever they stand."""
    if pos in ("NOUN", "PROPN", "ADJ"):
        return lower.endswith(("aron", "ieron"))
    return morphology.verb_form == "infinitive" and lower.endswith("e")


def _misread(lower: str, lemma: str, given: Morphology) -> Conjugated | None:
    """*Vendo* is no gerund, *retire* no indicative and *ganaste* no third person."""
    if given.verb_form != "finite":
        verb = conjugated(lower) if lower.endswith(("é", "í", "ás", "es", "endo", "ando")) else None
        return verb if verb and (verb.infinitive in COMMON or not lower.endswith("o")) else None
    verb = conjugated(lower) if given.person == 3 and lower.endswith(("e", "a", "en", "an")) else None
    if verb and given.mood == "indicative" and verb.morphology.mood == "subjunctive":
        is_guess = lemma == verb.infinitive or lemma not in infinitives()
        return verb if is_guess and verb.infinitive in COMMON and lower not in IRREGULAR_FORMS else None
    return verb if verb and verb.morphology.person == 2 else None


def _known_verb(lower: str, lemma: str, given: Morphology) -> tuple[str, Morphology]:
    """A lemma that is no infinitive shows that the tagger only guessed at the form."""
    reading = None if lemma.endswith("r") or lemma in ("_", "") else finite_reading(lower)
    if reading is None:
        return lemma, given
    return (reading[0], given) if given.mood == "imperative" else reading


@lru_cache(maxsize=24_000)
def read_written_word(form: str, lemma: str, upos: str, xpos: str, feats: str) -> tuple[Word, ...]:
    """The syntactic words in a written one: two for *del*, three for *dárselo*."""
    word = read_word.__wrapped__(form, lemma, upos, xpos, feats)
    if word.lower in _CONTRACTIONS and word.pos not in ("PROPN", "NOUN", "X"):
        preposition = _CONTRACTIONS[word.lower]
        return (
            Word(word.form[:-1], preposition, preposition, "ADP", Morphology()),
            Word(
                "EL" if form.isupper() else "el", "el", "el", "DET", Morphology("masculine", "singular"), True
            ),
        )
    marked = " " in lemma or "PronType=Prs" in feats or "+" in xpos
    if split := split_enclitics(word.lower, word.lemma, word.pos, marked):
        verb, clitics = split
        return _host(word, verb, clitics), *(_clitic(clitic, form.isupper()) for clitic in clitics)
    return (word,)


def _host(word: Word, verb: str, clitics: list[str]) -> Word:
    """The verb alone. Its features were merged with the clitic's, so they are read from its form again."""
    is_verb = word.pos in ("VERB", "AUX")
    if verb.endswith("r"):
        lemma, morphology = verb, Morphology(verb_form="infinitive")
    elif ending := _VOS_ORDERS.get(verb[-1] if verb != "dé" else ""):
        lemma, morphology = verb[:-1] + ending, Morphology(None, "singular", 2, "finite", "imperative")
    else:
        past = conjugated(verb) if verb.endswith("ó") else None
        lemma = past.infinitive if past else guess_infinitive(verb)
        if verb.endswith("ndo"):
            morphology = Morphology(verb_form="gerund")
        elif verb.endswith(("o", "ó", "ron", "ía", "ían", "aba", "aban")):  # The literary *díjole*.
            morphology = repair_verb(verb, Morphology(verb_form="finite", mood="indicative"))
        else:
            morphology = _order(verb, lemma, clitics)
        if is_verb and word.lemma.endswith("r") and word.lemma[:-2] == verb[: len(word.lemma) - 2]:
            lemma = word.lemma
    form = verb.upper() if word.form.isupper() else verb.capitalize() if word.form[0].isupper() else verb
    return Word(form, verb, lemma, word.pos if is_verb else "VERB", morphology)


def _order(verb: str, lemma: str, clitics: list[str]) -> Morphology:
    """An imperative. *Dígalo* is said to *usted*, and *dilo* to *tú*."""
    morphology = repair_verb(verb, Morphology(person=2, verb_form="finite", mood="imperative"))
    polite = verb.endswith(("e", "é") if lemma.endswith("ar") else "a") or clitics == ["se"]
    return evolve(morphology, person=3) if polite else morphology


def _clitic(lower: str, in_capitals: bool) -> Word:
    lemma, morphology = CLITICS[lower]
    return Word(lower.upper() if in_capitals else lower, lower, lemma, "PRON", morphology, True)
