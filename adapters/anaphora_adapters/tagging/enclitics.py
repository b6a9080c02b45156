"""Finding the pronouns at the end of a word that the tagger left whole: *verlo*, *dárselo*, *díjole*."""

import re
from collections.abc import Iterator

from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.tagging.conjugation import conjugated, infinitives
from anaphora_adapters.tagging.verbs import COMMON, IRREGULAR_FORMS, STEMS

_CLITICS = re.compile(r"(se)?(te|os)?(me|nos)?(l[oae]s?)?")
_LAST = ("se", "te", "os", "me", "lo", "la", "las", "le", "les")
_PLAIN = str.maketrans("áéíóú", "aeiou")
_ACCENTED = str.maketrans("aei", "áéí")
_LONG_INFINITIVE = re.compile(r".*[aeiou].*[aei]r")
_GERUND = re.compile(r".+(?:á|ié|yé)ndo|yéndo")
# A written accent that only the added syllables explain, or the one of *miróla*.
_STRESSED = re.compile(r"[^áéíóú]*(?:[áéíóú][^áéíóú]*(?:[aeo]n?)|ó)")
_SHORT_IMPERATIVES = frozenset("da di haz pon ten ve ven de den".split())
_SURE_IMPERATIVES = frozenset("dime dile diles dinos dame dale dales danos vete".split())

# Words with the shape of a verb and a pronoun.
_LOOKALIKES = frozenset(
    """
    madreperla madreperlas esquirla esquirlas montecarlo giancarlo piercarlo juancarlos sancarlos
    gendarme desarme rearme alarme adarme confirme afirme reafirme reconfirme tierrafirme
    converse disperse tergiverse malverse universe reverse traverse diverse inverse
    pésame aristóteles praxíteles cócteles ponte
    """.split()
)


def split_enclitics(lower: str, lemma: str, pos: str, marked: bool) -> tuple[str, list[str]] | None:
    """The verb as it is spelled alone, and its pronouns.

    `marked` says that the tagger itself saw a pronoun in the word, as its lemma or features show.
    """
    if not lower.endswith(_LAST) or not lower.isalpha():
        return None
    is_verb = pos in ("VERB", "AUX")
    if lower in _LOOKALIKES and not (is_verb and lower == "ponte"):
        return None
    if lower[-1] == "e" and lower[:-1] in STEMS and lower not in _SURE_IMPERATIVES:  # *Duerme*, *vierte*.
        return None
    for host, clitics in _cuts(lower):
        plain = host.translate(_PLAIN)
        if plain.endswith("r"):
            infinitive = host if host.endswith(("eír", "oír")) else plain
            if _is_infinitive(host, infinitive, clitics, lemma, pos, marked and is_verb):
                return infinitive, clitics
        elif _GERUND.fullmatch(host):
            return plain, clitics
        elif _is_finite(host, plain, clitics, pos, marked):
            return _finite_spelling(host, plain, clitics), clitics
        elif host == plain and (stressed := _unmarked_stress(lower, host, clitics, is_verb)):
            return stressed, clitics
    return None


def _unmarked_stress(lower: str, host: str, clitics: list[str], is_verb: bool) -> str | None:
    """*Dejá* in *dejalo*, said to *vos*, and *sentó* in *sentose*. One clitic more needs no accent."""
    lexicon, (clitic, *others) = load_lexicon(), clitics
    is_known = lower in lexicon.first_names or not lexicon.nouns.keys().isdisjoint((lower, lower[:-1]))
    if others or len(host) < 4 or is_known or conjugated(lower):
        return None
    if host[-1] == "o":
        is_past = clitic in ("se", "me", "le", "les") and conjugated(host[:-1] + "ó")
        return host[:-1] + "ó" if is_past else None
    # *Formales* and *tomate* have this shape too.
    is_order = clitic in ("lo", "la", "los", "las", "le", "me") or (is_verb and clitic in ("te", "les"))
    return host[:-1] + host[-1].translate(_ACCENTED) if is_order and host + "r" in infinitives() else None


def _cuts(lower: str) -> Iterator[tuple[str, list[str]]]:
    """Each way to cut clitics from the end, the most first."""
    for place in range(max(2, len(lower) - 9), len(lower) - 1):
        if match := _CLITICS.fullmatch(lower, place):
            yield lower[:place], [clitic for clitic in match.groups() if clitic]


def _is_infinitive(host: str, verb: str, clitics: list[str], lemma: str, pos: str, marked: bool) -> bool:
    if not verb.endswith(("ar", "er", "ir", "ír")):
        return False
    is_verb = pos in ("VERB", "AUX")
    if is_verb and lemma == verb:
        return True
    if len(clitics) > 1:  # Two clitics force an accent, which *cuarteles* and *carteles* lack.
        return host[-2] in "áéí" or verb in COMMON
    if host != verb:
        return False
    if clitics == ["os"]:  # *Deberos* is rare beside *pasaros*, *primeros* and *claros*.
        return marked or (is_verb and verb in COMMON)
    if verb in COMMON:
        return True
    if not _LONG_INFINITIVE.fullmatch(verb):
        return False
    if clitics == ["te"] or (clitics[0] in ("me", "nos") and verb.endswith("er")):
        return marked and not verb.endswith(("ier", "uer", "par"))  # *convierte*, *duerme*, *comparte*
    return pos != "PROPN" or (len(verb) > 5 and (not verb.endswith("car") or verb in infinitives()))


def _is_finite(host: str, plain: str, clitics: list[str], pos: str, marked: bool) -> bool:
    is_verb = pos in ("VERB", "AUX")
    if plain in _SHORT_IMPERATIVES:
        if len(clitics) > 1:
            return host != plain
        if clitics == ["os"]:
            return False
        # *Vela* and *dele* are other words too, so the doubtful ones need the tagger's word.
        sure = plain in ("haz", "pon", "ten") or host + clitics[0] in _SURE_IMPERATIVES
        return (sure and pos != "PROPN") or (is_verb and (marked or plain in ("da", "di")))
    if host.endswith(("ad", "ed", "id")):
        return host[:-1] + "r" in COMMON and clitics != ["os"]
    if clitics[0] == "os" or not _STRESSED.fullmatch(host):
        return False
    if plain.endswith("mo"):
        return clitics[0] in ("nos", "se")
    if is_verb or (len(clitics) > 1 and pos != "PROPN"):
        return True
    if _is_common_form(plain if host[-1] != "ó" else host):
        return True
    # *Impedíale*, *oíanse*. With *te* or *me*, too many nouns have this shape.
    return (
        clitics[0][0] in "ls" and len(host) > 4 and bool(conjugated(_finite_spelling(host, plain, clitics)))
    )


def _is_common_form(form: str) -> bool:
    if form in ("dijo", "hizo", "puso", "tuvo", "trajo", "dió", "vió", "vaya", "vayan", "vea", "vean"):
        return True
    stem = re.sub(r"(?:[ae]n?|i?ó)$", "", form)
    return stem != form and len(stem) > 2 and stem in STEMS


def _finite_spelling(host: str, plain: str, clitics: list[str]) -> str:
    if plain.endswith("mo") and clitics[0] in ("nos", "se"):  # *vámonos* lost an s.
        return plain + "s"
    if host.endswith(("ó", "ía", "ían")) and plain not in IRREGULAR_FORMS:
        return host
    return "dé" if plain == "de" else plain
