"""The words of conversation."""

from anaphora_core.spanish.lists import words
from anaphora_core.spanish.verbs import SPEECH_VERBS

# Any of these can follow a line of dialogue to say whose it is.
TAG_VERBS = SPEECH_VERBS | words(
    """reponer interrumpir prorrumpir asentir balbucear balbucir musitar gemir suspirar rugir gruñir chillar
    tartamudear objetar inquirir interrogar ordenar rogar suplicar pedir pensar saludar protestar refunfuñar
    mascullar vociferar clamar terciar intervenir proponer escribir cantar sollozar llamar hablar"""
)
# People call each other by these, whatever the lexicon takes them for.
ADDRESS_NOUNS = words(
    """señor señora señorita señorito hombre mujer hijo hija niño niña amigo amiga querido querida papá mamá
    padre madre abuelo abuela tío tía cariño amor chico chica muchacho muchacha criatura compadre comadre
    hermano hermana caballero patrón jefe doctor doctora maestro maestra majestad"""
)
POLITE_ADDRESS = words("señor señora señorita don doña doctor doctora caballero patrón majestad general")
# They are called upon, and never answer.
INTERJECTED_NAMES = words("dios jesús virgen cielo cielos diablo demonio caramba adiós hola ay ah oh")
# A guide says to its reader what they can, want or have to do.
READER_VERBS = words("poder querer desear necesitar deber preferir saber tener usar ver")
NAMING_VERBS = words("ser llamar")
FIRST_SINGULAR = words("yo me mí conmigo mi mis")
FAMILIAR = words("tú te ti contigo tu tus vos")
DASHES = words("— – ― - --")
GREETINGS = words("querido querida estimado estimada apreciado apreciada hola")
