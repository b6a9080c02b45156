"""Idioms that a name may not enter, or enters in a way of its own."""

from anaphora_core.spanish.lists import phrases, words

# Their last word leans on no verb.
ADVERBIAL_LOCUTIONS = phrases("si bien, más bien, ahora bien, hace poco")
# A verb and these words are one predicate, which an object does not part.
FIXED_COMPLEMENTS = phrases(
    """a cabo, en cuenta, en marcha, de manifiesto, en práctica, en duda, de menos, a conocer, a luz,
    en libertad, falta, caso, gracia, daño, encima"""
)

# The rest are listed without the *su* in their middle. In these, no name can take its place.
FIXED_POSSESSIVES = phrases(
    """a vez, por parte, en caso, en día, en momento, a tiempo, en totalidad, en mayoría, en conjunto,
    en defecto, a pesar, a antojo, a gusto, a modo, a manera, a anchas, por cuenta, en mayor, a debido,
    en integridad, para adentros, en trece, a aire, en punto"""
)
HONORIFICS = words("alteza eminencia excelencia ilustrísima majestad merced mercé santidad señoría")
# With a name they take no article: a su cargo, a cargo de Marta.
BARE_POSSESSED = phrases(
    """a cargo, a juicio, a favor, en favor, en contra, en nombre, a nombre, en honor, en busca, en opinión,
    de parte, a costa, a disposición, en presencia, en ausencia, en compañía, en lugar, en poder, a través,
    en torno, a expensas, en ayuda, en auxilio, en defensa, a petición, a instancia, en beneficio,
    a criterio"""
)
# With a name they lose their preposition too: a su alrededor, alrededor de Marta.
ADVERBIAL_POSSESSED = phrases("a alrededor")
