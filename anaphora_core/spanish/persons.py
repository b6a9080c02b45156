"""The words that show someone to be a person."""

from anaphora_core.spanish.lists import words

# No company or place is their subject, even as a figure of speech.
PERSON_VERBS = words(
    """fallecer casar divorciar graduar licenciar doctorar enamorar emigrar enfermar sonreír reír llorar
    suspirar murmurar susurrar exclamar gritar besar cenar desayunar almorzar arrodillar sonrojar madrugar
    enviudar jubilar morir nacer"""
)
HUMAN_VERBS = (PERSON_VERBS - {"nacer", "morir"}) | words(
    """estudiar mirar abrazar dormir soñar caminar andar comer beber sentar acostar despertar levantar leer
    escribir escuchar oír hablar preguntar contestar saludar pensar recordar olvidar imaginar saber querer
    desear amar odiar temer decidir aprender comprender comprar pagar viajar cocinar bailar cantar fumar toser
    vomitar respirar consultar acudir ingresar referir padecer tolerar trabajar jugar coger agarrar"""
)
# Their gender says nothing of whom they name.
EITHER_SEX_NOUNS = words(
    "persona víctima criatura estrella figura personaje miembro genio ídolo bebé autoridad promesa leyenda"
)
# Only what is alive does these.
BODILY_VERBS = (PERSON_VERBS - {"nacer", "morir", "casar"}) | words(
    "caminar deambular comer beber respirar toser vomitar orinar fumar leer soñar"
)
