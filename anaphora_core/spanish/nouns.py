"""Closed classes of nouns and adjectives."""

from anaphora_core.spanish.lists import words

# What they count is named by their complement: la mayoría de los vecinos.
PARTITIVES = words(
    """mayoría minoría mitad tercio parte resto total número cantidad par decena docena veintena treintena
    cuarentena cincuentena centenar ciento millar mil millón multitud conjunto serie porcentaje"""
)
# What impersonal *hacer* takes besides a span of time: hace frío, hace falta.
AMBIENT_NOUNS = words("frío calor sol viento fresco aire falta mucho poco tiempo rato nada tanto")
# With *ser* they only introduce a clause: la verdad es que.
EMPTY_NOUNS = words("verdad realidad caso hecho problema cuestión cierto")
MONTHS = words("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre")
ADVERBIAL_TIMES = MONTHS | words(
    """lunes martes miércoles jueves viernes sábado domingo día semana mes año siglo década hora minuto
    segundo mañana tarde noche madrugada mediodía medianoche vez rato momento instante verano otoño invierno
    primavera temporada trimestre semestre víspera fin ayer hoy"""
)
PERSON_SUFFIXES = ("ista", "ólogo", "óloga", "ense")
ABSTRACT_SUFFIXES = ("ción", "sión", "dad", "miento", "ismo", "ncia", "eza", "aje", "ura", "itis")
# Each picks one out of several of a kind: el botón rojo, el hermano mayor.
CONTRASTIVE_ADJECTIVES = words(
    """primer primero segundo tercer tercero cuarto quinto sexto mayor menor izquierdo derecho superior
    inferior delantero trasero interior exterior grande pequeño viejo blanco negro gris rojo verde azul
    amarillo marrón morado"""
)
