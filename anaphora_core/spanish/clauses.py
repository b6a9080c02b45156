"""The words that open a clause, and those that decide what its pronouns can be."""

from anaphora_core.spanish.lists import words

CLAUSE_OPENERS = words("que y e pero porque cuando donde mientras aunque si quien cual cuyo cuya pues")
# Their phrase with *a* is a goal or a direct object, and not the dative again: le presentó a su hermano.
GOAL_VERBS = words("presentar llevar acercar unir conducir recordar traer sumar acompañar")
# Their subject is also that of an infinitive that follows at once: decidió venderlo.
CONTROL_VERBS = words(
    """querer poder deber soler decidir intentar lograr conseguir pensar esperar desear preferir necesitar
    prometer procurar pretender saber tratar empezar comenzar volver acabar ir tener estar seguir"""
)
# With one of these, a pronoun may be its own clause's subject: lo hizo él mismo.
EMPHATICS = words("mismo misma mismos mismas solo sola solos solas")
# Beside these a plain pronoun serves for a reflexive: lo llevó con él, miró detrás de él.
LOCATIVE_PREPOSITIONS = words("ante tras entre sobre junto detrás delante cerca alrededor dentro frente")
