"""Set expressions, which the chunker reads as one word."""

from anaphora_core.spanish.lists import phrases

_COMPLEX_PREPOSITIONS = phrases(
    """a pesar de, a través de, a partir de, a causa de, a favor de, a raíz de, a cambio de, a base de,
    a cargo de, a lo largo de, en contra de, en favor de, en vez de, en lugar de, en torno a, en cuanto a,
    en medio de, en caso de, en relación con, en virtud de, por parte de, por medio de, con respecto a,
    con motivo de, de acuerdo con, de cara a, respecto a, respecto de, frente a, junto a, junto con, pese a,
    gracias a, debido a, después de, antes de, dentro de, fuera de, además de, acerca de, delante de,
    detrás de, encima de, debajo de, a el margen de, a el frente de"""
)
ADVERBIALS = phrases(
    """sin embargo, no obstante, por ejemplo, por tanto, por lo tanto, de hecho, a el menos, por lo menos,
    en cambio, de nuevo, sobre todo, es decir, o sea, tal vez, a veces, a la vez, de momento, por supuesto,
    sin duda, en realidad, por último, a el parecer, cada vez, una vez, más de, menos de, cerca de,
    alrededor de, a cabo, en cuenta, en marcha, de acuerdo, por ciento, a el mismo tiempo, ni siquiera,
    tan solo, tan sólo, desde luego, un poco, eso sí, poco a poco"""
)
# Adverbs before a number, and prepositions before anything else.
APPROXIMATIONS = phrases("cerca de, alrededor de")
SUBORDINATORS = phrases(
    """ya que, puesto que, dado que, así que, mientras que, una vez que, si bien, sino que,
    a medida que, tal y como, tal como"""
)
FIXED = _COMPLEX_PREPOSITIONS | ADVERBIALS | SUBORDINATORS
FIXED_OPENINGS = frozenset(phrase[:2] for phrase in FIXED)
PERIPHRASES = phrases(
    """ir a, volver a, empezar a, comenzar a, llegar a, venir a, pasar a, acabar de, dejar de, tratar de,
    haber de, deber de, tener que, haber que"""
)
