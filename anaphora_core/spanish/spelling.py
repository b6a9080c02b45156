"""Abbreviations, old spellings, and the words that tell where a sentence can end."""

from collections.abc import Mapping

TITLES: Mapping[str, str] = dict(
    pair.split(":")
    for pair in """
    sr:señor sra:señora srta:señorita sres:señores sras:señoras dr:doctor dra:doctora dres:doctores
    dras:doctoras dn:don dña:doña prof:profesor profa:profesora lic:licenciado lcdo:licenciado
    lcda:licenciada ldo:licenciado lda:licenciada ing:ingeniero arq:arquitecto gral:general cnel:coronel
    tte:teniente sgto:sargento cmdte:comandante mons:monseñor pbro:presbítero fr:fray hno:hermano
    hna:hermana sto:santo sta:santa mtro:maestro mtra:maestra pdte:presidente pdta:presidenta
    excmo:excelentísimo excma:excelentísima ilmo:ilustrísimo ilma:ilustrísima mr:señor mrs:señora
    mme:señora mlle:señorita
    """.split()
)
"""From the letters before the full stop to the word in full."""

# These stand before a name or a number, and so do not end a sentence.
LEADING_ABBREVIATIONS = frozenset(
    """
    art arts núm nro pág págs pp cap caps vol fig figs inc apdo av avda tel tfno ej cf cfr vs aprox dpto
    depto ed op cit sec ref st
    """.split()
)
TRAILING_ABBREVIATIONS = frozenset("etc cía ltda corp hnos jr admón dcha izq izda ptas".split())

POLITE_ABBREVIATIONS: Mapping[str, str] = {"ud": "usted", "vd": "usted", "uds": "ustedes", "vds": "ustedes"}

OLD_SPELLINGS: Mapping[str, str] = dict(
    pair.split(":") for pair in "á:a é:e ó:o ú:u fué:fue fuí:fui dió:dio vió:vio ví:vi tí:ti".split()
)

# No sentence or heading ends with one of these.
PROCLITICS = frozenset(
    """
    a al ante con contra de del desde en entre hacia hasta para por según sin sobre tras el la los las lo un
    una unos unas su sus mi mis tu tus y e o u ni que pero como cuando si se le les me te nos don doña san
    santa señor señora
    """.split()
)

# With a capital letter, these start a sentence sooner than they go on with a name.
SENTENCE_OPENERS = PROCLITICS | frozenset(
    """
    él ella ellos ellas yo tú usted nosotros este esta estos estas ese esa esos esas esto eso aquel aquella
    no sí ya luego después entonces ahora allí aquí además también tampoco así aunque mientras hoy ayer es
    son era eran fue está están ha han hay tiene tienen tuvo dijo hizo
    """.split()
) - {"don", "doña", "san", "santa"}

# Common words as they look when a text has lost its accents.
UNACCENTED = frozenset(
    "tambien despues habia habian tenia tenian ademas aqui alli asi segun dia dias estan salio volvio".split()
)
