"""Pronouns and determiners, with what each agrees in."""

from collections.abc import Mapping

from anaphora_core.spanish.inflection import Gender, Number, Person
from anaphora_core.spanish.lists import words

Agreement = tuple[Person, Gender | None, Number | None]


def _paradigm(person: Person, *rows: str) -> dict[str, Agreement]:
    """Each row lists masculine and feminine singular, then masculine and feminine plural."""
    cells: tuple[Agreement, ...] = (
        (person, "masculine", "singular"),
        (person, "feminine", "singular"),
        (person, "masculine", "plural"),
        (person, "feminine", "plural"),
    )
    return {form: cell for row in rows for form, cell in zip(row.split(), cells, strict=True)}


def _genderless(person: Person, number: Number | None, forms: str) -> dict[str, Agreement]:
    return dict.fromkeys(forms.split(), (person, None, number))


ACCUSATIVES = _paradigm(3, "lo la los las")
DATIVES = _genderless(3, "singular", "le") | _genderless(3, "plural", "les")
PERSONALS = _paradigm(3, "él ella ellos ellas")
DEMONSTRATIVES = _paradigm(
    3,
    "este esta estos estas",
    "éste ésta éstos éstas",
    "ese esa esos esas",
    "ése ésa ésos ésas",
    "aquel aquella aquellos aquellas",
    "aquél aquélla aquéllos aquéllas",
)
REFLEXIVES = _genderless(3, None, "se sí consigo")
NEUTERS = words("ello esto eso aquello")
USTED = _genderless(2, "singular", "usted ud. vd.") | _genderless(2, "plural", "ustedes uds. vds.")
PARTICIPANTS = (
    _genderless(1, "singular", "yo me mí conmigo")
    | _genderless(1, "plural", "nosotros nosotras nos")
    | _genderless(2, "singular", "tú vos te ti contigo")
    | _genderless(2, "plural", "vosotros vosotras os")
    | USTED
)
SPEAKER_PRONOUNS = words("yo tú vos usted")
# A possessive agrees with what is owned, so its ending says nothing of the owner.
POSSESSIVES = (
    _genderless(3, None, "su sus suyo suya suyos suyas")
    | _genderless(1, "singular", "mi mis mío mía míos mías")
    | _genderless(1, "plural", "nuestro nuestra nuestros nuestras")
    | _genderless(2, "singular", "tu tus tuyo tuya tuyos tuyas")
    | _genderless(2, "plural", "vuestro vuestra vuestros vuestras")
)
PRONOUNS: Mapping[str, Agreement] = (
    ACCUSATIVES | DATIVES | PERSONALS | DEMONSTRATIVES | REFLEXIVES | PARTICIPANTS | POSSESSIVES
)
CLITICS = words("lo la los las le les se me te nos os")
RELATIVES = words("que quien quienes cual cuales donde adonde cuyo cuya cuyos cuyas cuando")
ARTICLES = words("el la los las lo")
# Before them, *lo* and *la* are articles and no clitics.
AFTER_ARTICLE = words("que cual cuales de más menos mismo")
INTERROGATIVES = words("qué quién quiénes cuál cuáles")
# Treebanks tag them as pronouns, but they stand for no noun phrase.
INTERROGATIVE_ADVERBS = words("cómo dónde adónde cuándo")
# No pronoun takes them up.
NOBODY = words("qué quién quiénes cuál cuáles cómo dónde cuándo cuánto nadie nada todo")
INDEFINITE_THINGS = words("nada algo todo qué cuánto")
INDEFINITE_PEOPLE = words("nadie alguien quién")
