"""Articles and the other words around a noun, as they matter when an entity is named again."""

from collections.abc import Mapping

from anaphora_core.spanish.inflection import Gender, Number
from anaphora_core.spanish.lists import words

DEFINITE_ARTICLES: Mapping[tuple[Gender, Number], str] = {
    ("masculine", "singular"): "el",
    ("feminine", "singular"): "la",
    ("masculine", "plural"): "los",
    ("feminine", "plural"): "las",
}
# Feminine, but they start with a stressed *a*, and so take *el*. A written accent tells the others.
STRESSED_A_NOUNS = words(
    """acta agua ala alba alga alma alza ama ancla ansia ara arca arma arpa asa asma asta aula aura ave aya
    haba habla hacha hada hambre hampa haya"""
)
FEMININE_ENDINGS = ("ción", "sión", "ciones", "siones", "dad", "dades", "tad", "tades", "umbre", "umbres")
FEMININE_PEOPLE = words("gestante madre mujer")
# They give way to the definite article.
REPLACED_DETERMINERS = words(
    """el la los las un una unos unas este esta estos estas ese esa esos esas aquel aquella aquellos aquellas
    algún alguna algunos algunas cierto cierta ciertos ciertas mucho mucha muchos muchas varios varias tanto
    tanta tantos tantas dicho dicha dichos dichas tal tales cada cualquier todo toda todos todas qué
    numerosos numerosas diversos diversas bastantes semejante semejantes más su sus"""
)
NEGATIVE_DETERMINERS = words("ningún ninguna ninguno ningunos ningunas")
TOTALITY = words("todo toda todos todas ambos ambas")
INTENSIFIERS = words("mismo misma mismos mismas")
LATTER = words("último última últimos últimas")
DEGREE_ADVERBS = words("muy más menos tan")
# With an article they only point elsewhere in the text: el primero, la otra.
POINTING_ADJECTIVES = words("primero segundo tercero último otro mismo demás anterior siguiente")
# Before a name, these titles take no article, and the others do: don Luis, el señor Arce.
BARE_TITLES = words("don doña fray sor d. dn. dña.")
ARTICLED_TITLES: Mapping[str, str] = {
    **dict.fromkeys(words("señor sr. doctor dr."), "el"),
    **dict.fromkeys(words("señora señorita sra. doctora dra."), "la"),
}
