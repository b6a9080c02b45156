"""A lemma for a word that has none."""

import re

from anaphora_adapters.tagging.verbs import COMMON, IRREGULAR_FORMS, STEMS
from anaphora_core.model.text import Morphology

_ENDINGS = sorted(
    """
    o as a amos áis an es e emos éis en imos ís é aste ó asteis aron í iste ió isteis ieron eron
    aba abas ábamos abais aban ía ías íamos íais ían ás á án ando iendo endo ar er ir
    ara aras áramos aran ase asen iera ieras iéramos ieran iese iesen era eran
    ado ada ados adas ido ida idos idas ad ed id
    aré arás ará aremos arán aría arías aríamos arían eré erás erá eremos erán ería erías eríamos erían
    iré irás irá iremos irán iría irías iríamos irían
    """.split(),
    key=len,
    reverse=True,
)
_FUNCTION_WORDS = {
    "DET": {"el": "la los las", "uno": "un una unos unas", "su": "sus", "mi": "mis", "tu": "tus"},
    "PRON": {"él": "ella ellos ellas ello lo la los las le les se sí", "yo": "me mí nos", "tú": "te ti os"},
}
_FUNCTION_LEMMAS = {
    (pos, form): lemma
    for pos, lemmas in _FUNCTION_WORDS.items()
    for lemma, forms in lemmas.items()
    for form in forms.split()
}
_PLURALS = [
    (re.compile(pattern), singular)
    for pattern, singular in (
        (r"^(mes|país|dios|gas)es$", r"\1"),
        (r"(^mes|^país|^dios|^gas|is|us|[áéíóú]s|^(?:lun|mart|miércol|juev|viern)es)$", r"\1"),
        (r"ones$", "ón"),
        (r"(?<=[a-z]{3})anes$", "án"),
        (r"^jóvenes$", "joven"),
        (r"ágenes$", "agen"),
        (r"(?<=[a-z]{3})eses$", "és"),
        (r"(?<=[aeiouí])ces$", "z"),
        (r"(?<=[aeiou][dlnry])es$", ""),
        (r"s$", ""),
    )
]


def guess_lemma(lower: str, pos: str, morphology: Morphology) -> str:
    if pos in ("VERB", "AUX"):
        return lower if morphology.verb_form == "infinitive" else guess_infinitive(lower)
    if pos in ("NOUN", "ADJ") and morphology.number != "singular" and len(lower) > 3:
        return next((p.sub(singular, lower) for p, singular in _PLURALS if p.search(lower)), lower)
    return _FUNCTION_LEMMAS.get((pos, lower), lower)


def guess_infinitive(lower: str) -> str:
    """Right for the common verbs, and a regular guess for the others."""
    if lower in COMMON:
        return lower
    if lower in IRREGULAR_FORMS:
        return IRREGULAR_FORMS[lower]
    cuts = [(lower[: -len(end)], end) for end in _ENDINGS if lower.endswith(end) and lower != end]
    for stem, _ in reversed(cuts):
        if stem in STEMS:
            return STEMS[stem]
    if not cuts:
        return lower
    stem, ending = cuts[0]
    if ending in ("ar", "er", "ir"):
        return lower
    return stem + (
        "ar" if ending[0] in "aáoóé" else "er" if ending[0] == "e" or stem.endswith("ec") else "ir"
    )
