"""The words that decide where a name goes when it takes the place of an anaphor."""

from collections.abc import Mapping

from anaphora_core.spanish.lists import words

JOINTS = words("y e o u")
# A subject goes before these: Marta ya no vino.
PREVERBAL_ADVERBS = words(
    """no ya nunca jamás tampoco también apenas casi aún aun todavía sólo solo solamente siempre siquiera
    únicamente bien mal mucho poco"""
)
SUBJECT_PRONOUNS = words("yo tú usted ustedes nosotros nosotras vosotros vosotras")
# After these, the subject follows its verb: ¿qué compró Marta?, así lo hizo Marta.
QUESTION_WORDS = words(
    "qué quién quiénes cuál cuáles cómo dónde adónde cuándo cuánto cuánta cuántos cuántas cuán"
)
FOCUS_WORDS = words("nada algo eso esto tanto tal así según")

# What joins a verb to the infinitive with which it shares its clitics: lo va *a* leer.
INFINITIVE_LINKS: Mapping[str, str] = {
    **dict.fromkeys(
        words("ir volver empezar comenzar llegar venir pasar acertar alcanzar aprender echar"), "a"
    ),
    **dict.fromkeys(words("acabar deber dejar haber terminar tratar"), "de"),
    "tener": "que",
}
# Taggers often give these the wrong lemma.
MISREAD_AUXILIARIES: Mapping[str, str] = {
    **dict.fromkeys(words("voy vas vamos vais ibas"), "ir"),
    **dict.fromkeys(words("fuere fueren"), "ser"),
    **dict.fromkeys(words("has habéis habías hubiere hubieren hubieras"), "haber"),
}
# Their object is the subject of the verb that follows, and stands before it: vio a Luis salir.
OBJECT_CONTROL_VERBS = words(
    """aconsejar encontrar escuchar hallar imaginar impedir mirar observar ordenar oír permitir prohibir
    recomendar sentir sorprender ver"""
)
# Their object follows their own infinitive, and no later one: hizo pensar a Luis en irse.
CAUSATIVE_VERBS = words("dejar hacer mandar")
# A name after them is what their object is called: lo llaman Paco.
NAMING_VERBS = words("apodar bautizar denominar llamar nombrar titular")
# Their *le* is a true dative, even with no direct object in sight.
RECIPIENT_VERBS = words(
    "dar escribir flaquear hablar hacer latir pagar pedir pegar poner rogar servir sonreír suplicar"
)
# They treat an animal or a body of people as a thing, with no *a*: compró la empresa.
OWNING_VERBS = words(
    """abandonar abrir adquirir cerrar cocinar comer componer comprar constituir crear dejar dirigir disolver
    formar fundar gestionar integrar presidir privatizar tener vender visitar"""
)
