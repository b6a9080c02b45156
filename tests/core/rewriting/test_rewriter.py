"""Each case gives its own answers, so that no strategy's weights decide it. The cases are model-labelled."""

import re

import pytest
from attrs import evolve

from anaphora_adapters import load_strategy
from anaphora_core import Chain, Exophoric, Mention, NotReferring, Outcome, Resolved, resolve
from anaphora_core.model.syntax import FULL_CATEGORIES
from anaphora_core.rewriting.rewriter import rewrite_document
from anaphora_core.syntax import analyse
from core.tagged import document

MARTA = "Marta llegó/V3s . | "
LUIS = "Luis llegó/V3s . | "
BOOK = "Luis pidió/V3s un libro/Nms . | "
MINISTER = "El ministro/Nms habló/V3s . | "


def rewritten(text: str, answers: str) -> str:
    """The last sentence. `answers` has the head of each anaphor's antecedent, or `-`; `0` is no referent."""
    strategy, tagged = load_strategy("palomar"), document(text)
    parses = analyse(tagged, strategy.lexicon)
    phrases = {
        p.head.form: p
        for parse in reversed(parses)
        for p in reversed(parse.phrases)
        if p.category in FULL_CATEGORIES
    }
    result, resolutions = resolve(tagged, strategy), []
    anaphors = [one for one in result if not getattr(one.outcome, "inverted", False)]
    members: dict[str, list[Mention]] = {}
    for one, answer in zip(anaphors, answers.split(), strict=True):
        outcome: Outcome = Exophoric() if answer == "-" else NotReferring("pronominal_verb")
        if answer not in "-0":
            first, *others = [phrases[head] for head in answer.split("+")]
            outcome = Resolved(first.mention, first.label, None, tuple(other.mention for other in others))
            members.setdefault(answer, [] if others else [first.mention]).append(one.anaphor)
        resolutions.append(evolve(one, outcome=outcome))
    chains = tuple(Chain(answer, None, tuple(mentions)) for answer, mentions in members.items())
    result = evolve(result, resolutions=tuple(resolutions), chains=chains)
    rewriting = rewrite_document(tagged, result, strategy.lexicon)
    start = tagged.sentences[-1].tokens[0].start
    start += sum(len(edit.text) - (edit.end - edit.start) for edit in rewriting.edits if edit.end < start)
    return re.sub(r" (?=[.,?])|(?<=¿) ", "", rewriting.text[start:])


SUBJECTS = [
    (MARTA + "Apagó/V3s las luces/Nfp y salió/V3s", "Marta Marta", "Marta apagó las luces y salió"),
    (MARTA + "Después/ADV ya/ADV no cantó/V3s", "Marta", "Después Marta ya no cantó"),
    (MARTA + "Ni siquiera/ADV cantó/V3s", "Marta", "Marta ni siquiera cantó"),
    (MARTA + "Si bien/ADV cantó/V3s", "Marta", "Si bien Marta cantó"),
    (MARTA + "Se peinó/V3s", "Marta Marta", "Marta se peinó"),
    (MARTA + "¿/PUNCT Dónde/ADV ha/X3s/haber comido/Part ?/PUNCT", "Marta", "¿Dónde ha comido Marta?"),
    (MARTA + "¿/PUNCT Dónde/ADV quiere/V3s/querer comer/Inf ?/PUNCT", "Marta", "¿Dónde quiere comer Marta?"),
    (MARTA + "Así/ADV vivió/V3s", "Marta", "Así vivió Marta"),
    (MARTA + "- Hola/INTJ - dijo/V3s/decir .", "Marta", "- Hola - dijo Marta."),
    (MARTA + "Hola/INTJ , añadió/V3s/añadir .", "Marta", "Hola, añadió Marta."),
    (MARTA + '" Hola/INTJ " , pensó/V3s', "Marta", '" Hola ", pensó Marta'),
    (MARTA + "dijo/V3s/decir riendo/ADV", "Marta", "dijo Marta riendo"),
    (MARTA + "Llovió/V3s/llover e/CCONJ hizo/V3s sopa/Nfs", "Marta", "Llovió y Marta hizo sopa"),
    ("Inés llegó/V3s . | Llovió/V3s/llover y salió/V3s", "Inés", "Llovió e Inés salió"),
    ("La gente/Nfs llegó/V3s . | Cantaron/V3p", "gente", "Cantaron"),
    ("La víctima/Nfs llegó/V3s . | Estaba/X3s/estar cansado/Ams", "víctima", "Estaba cansado"),
    ("MARTA LLEGÓ/V3s . | CANTÓ/V3s", "MARTA", "MARTA CANTÓ"),
]
CLITICS = [
    (LUIS + "Ana lo saludó/V3s y le dio/V3s pan/Nms", "Luis Ana Luis", "Ana saludó a Luis y le dio pan"),
    (BOOK + "Después/ADV lo leyó/V3s", "Luis libro", "Después Luis leyó el libro"),
    (BOOK + "Lo leí/V1s", "libro", "Leí el libro"),
    (BOOK + "Quiere/V3s leerlo/Inf", "Luis libro", "Luis quiere leer el libro"),
    (BOOK + "Ana lo quiere/V3s leer/Inf", "libro", "Ana quiere leer el libro"),
    (BOOK + "Ana lo había/X3s/haber leído/Part", "libro", "Ana había leído el libro"),
    (BOOK + "Lo vamos/V1p/vamos a leer/Inf", "libro", "Vamos a leer el libro"),
    (BOOK + "Ana lo tuvo/V3s en cuenta/Nfs", "libro", "Ana tuvo en cuenta el libro"),
    (BOOK + "Ana lo dejó/V3s limpio/Ams", "libro", "Ana dejó limpio el libro"),
    (BOOK + "Lo leí/V1s yo", "libro", "Leí yo el libro"),
    (BOOK + "Lo leyó/V3s la reina/Nfs", "libro", "Leyó la reina el libro"),
    (BOOK + "Ana se lo dio/V3s", "Luis libro", "Ana le dio el libro a Luis"),
    (BOOK + "Ana se lo dio/V3s", "- libro", "Ana le dio el libro"),
    (BOOK + "Ana se lo dio/V3s", "Luis -", "Ana se lo dio a Luis"),
    (BOOK + "Ana se lo llevó/V3s", "0 libro", "Ana se llevó el libro"),
    (BOOK + "Ana se lo compró/V3s", "Ana libro", "Ana se compró el libro"),
    (BOOK + "Ana quiere/V3s dárselo/Inf", "Luis libro", "Ana quiere darle el libro a Luis"),
    (BOOK + "Dámelo/I2s", "libro", "Dame el libro"),
    (
        "Los niños/Nmp/niño pidieron/V3p pan/Nms . | Ana se lo dio/V3s",
        "niños pan",
        "Ana les dio el pan a los niños",
    ),
    (MINISTER + "Ana lo vio/V3s/ver salir/Inf", "ministro", "Ana vio al ministro salir"),
    (LUIS + "Ana le hizo/V3s/hacer querer/Inf salir/Inf", "Luis", "Ana hizo querer a Luis salir"),
    (LUIS + "Ana le dio/V3s un libro/Nms .", "Luis", "Ana le dio un libro a Luis."),
    (LUIS + "Ana le dijo/V3s/decir que llovía/V3s/llover", "Luis", "Ana le dijo a Luis que llovía"),
    (LUIS + "Ana le vio/V3s/ver ayer", "Luis", "Ana vio a Luis ayer"),
    (LUIS + "No le gusta/V3s/gustar el mar/Nms", "Luis", "A Luis no le gusta el mar"),
    (LUIS + "Ana lo vio/V3s a él", "Luis Luis", "Ana vio a Luis"),
    (LUIS + "Ana le habló/V3s a él", "Luis Luis", "Ana le habló a Luis"),
    ("Los niños/Nmp llegaron/V3p . | Ana los/PRON vio/V3s a todos/PRON", "niños", "Ana los vio a todos"),
    ("La gente/Nfs llegó/V3s . | Ana los/PRON vio/V3s", "gente", "Ana los vio"),
    (BOOK + "Todo/PRON lo sé/V1s", "libro", "Todo lo sé"),
    ("Los lobos/Nmp aúllan/V3p . | Los/PRON hay/V3s/haber", "lobos", "Los hay"),
    ("La empresa/Nfs quebró/V3s . | Ana la/PRON compró/V3s/comprar", "empresa", "Ana compró la empresa"),
    ("La empresa/Nfs quebró/V3s . | Ana la/PRON acusó/V3s/acusar", "empresa", "Ana acusó a la empresa"),
    (LUIS + "Lo vio/V3s Ana de/PROPN la/PROPN Vega", "Luis", "Vio Ana de la Vega a Luis"),
    (LUIS + "Ana lo llama/V3s/llamar Paco", "Luis", "Ana llama a Luis Paco"),
    (LUIS + "Ana le enseñó/V3s que llovía/V3s/llover", "Luis", "Ana le enseñó a Luis que llovía"),
    (LUIS + "Ana le besó/V3s la frente/Nfs .", "Luis", "Ana le besó la frente a Luis."),
    ("La gente/Nfs llegó/V3s . | Ana les habló/V3s", "gente", "Ana les habló"),
    (
        BOOK + "No lo leyeron/V3p tan/ADV buenos/Amp lectores/Nmp ayer",
        "libro",
        "No leyeron el libro tan buenos lectores ayer",
    ),
    ("Vi/V1s ayer el Libro/PROPN . | Ana lo leyó/V3s", "Libro", "Ana leyó el Libro"),
]
PRONOUNS = [
    (MINISTER + "Ana habla/V3s de él", "ministro", "Ana habla del ministro"),
    (MINISTER + "Voy/V1s á/ADP él", "ministro", "Voy al ministro"),
    (MINISTER + "A él lo vi/V1s", "ministro ministro", "Al ministro lo vi"),
    (MINISTER + "Él cantó/V3s", "ministro", "El ministro cantó"),
    (MINISTER + "Éste último/Ams cantó/V3s", "ministro", "El ministro cantó"),
    (MINISTER + "Éste que ves/V2s cantó/V3s", "ministro", "Éste que ves cantó"),
    (MINISTER + "Él mismo/Ams cantó/V3s", "ministro", "Él mismo cantó"),
    ("Los niños/Nmp llegaron/V3p . | Ellos dos cantaron/V3p", "niños", "Ellos dos cantaron"),
    ("Ana y Luis llegaron/V3p . | Todos/Dmp ellos cantaron/V3p", "Ana", "Todos ellos cantaron"),
    ("Vi/V1s ayer El Salvador . | Hablo/V1s de él", "Salvador", "Hablo de El Salvador"),
    ("Óscar llegó/V3s . | Ana o/CCONJ él cantarán/V3p", "Óscar", "Ana u Óscar cantarán"),
    ("La gente/Nfs llegó/V3s . | Hablo/V1s de ellos", "gente", "Hablo de ellos"),
]
POSSESSIVES = [
    (MARTA + "Su/DET hermano/Nms dormía/V3s", "Marta", "El hermano de Marta dormía"),
    (MARTA + "Hablo/V1s de su/DET hermano/Nms", "Marta", "Hablo del hermano de Marta"),
    (
        MINISTER + "Vi/V1s sus/DET dos casas/Nfp blancas/Afp",
        "ministro",
        "Vi las dos casas blancas del ministro",
    ),
    (MARTA + "Vi/V1s su/DET casa/Nfs de campo/Nms", "Marta", "Vi la casa de campo de Marta"),
    (MARTA + "Vi/V1s sus/DET ojos/Nmp llenos/Amp de luz/Nfs", "Marta", "Vi los ojos de Marta llenos de luz"),
    (MARTA + "Vi/V1s su/DET alma/Nfs", "Marta", "Vi el alma de Marta"),
    (MARTA + "Vi/V1s su/DET canción/Nms", "Marta", "Vi la canción de Marta"),
    (MARTA + "Su/DET hermano/Nms Luis dormía/V3s", "Marta", "El hermano de Marta, Luis, dormía"),
    (MARTA + "Vi/V1s su/DET coche/Nms Seat", "Marta", "Vi el coche Seat de Marta"),
    (MARTA + "Vivo/V1s a su/DET cargo/Nms", "Marta", "Vivo a cargo de Marta"),
    (MARTA + "A su/DET alrededor/Nms llovía/V3s/llover", "Marta", "Alrededor de Marta llovía"),
    (MARTA + "A su/DET vez/Nfs , cantó/V3s", "Marta Marta", "A su vez, Marta cantó"),
    (MARTA + "Vi/V1s a su/DET majestad/Nfs", "Marta", "Vi a su majestad"),
    (MARTA + "Vi/V1s a un amigo/Nms suyo/Ams", "Marta", "Vi a un amigo de Marta"),
    (MARTA + "Vi/V1s a los suyos/PRON", "Marta", "Vi a los suyos"),
    (MARTA + "Vine/V1s a pesar/Nms suyo/Ams", "Marta", "Vine a pesar suyo"),
    (MARTA + "Vi/V1s a su/DET paciente/NOUN", "Marta", "Vi a su paciente"),
    (MARTA + "Vi/V1s a su/DET pequeña/Afs", "Marta", "Vi a la pequeña de Marta"),
    (MARTA + "Vi/V1s su/DET regreso/Nms de Lima", "Marta", "Vi el regreso de Marta de Lima"),
    (
        MARTA + "Vi/V1s su/DET cara/Nfs más/ADV blanca/Afs que nunca",
        "Marta",
        "Vi la cara de Marta más blanca que nunca",
    ),
    (
        MARTA + "Vi/V1s su/DET>3:det vaso/Nms>1:obj lleno/Ams>3:amod de>6:case agua/Nfs>4:obl",
        "Marta",
        "Vi el vaso de Marta lleno de agua",
    ),
]
NAMES = [
    ("Vi/V1s un águila/Nfs . | Volaba/V3s", "águila", "El águila volaba"),
    ("Vi/V1s una llave/Nfs nueva/Afs . | Brillaba/V3s", "llave", "La llave nueva brillaba"),
    ("Vi/V1s dos gatos/Nmp . | Dormían/V3p", "gatos", "Los dos gatos dormían"),
    ("Vi/V1s al/ADP rey/Nms de España . | Dormía/V3s", "rey", "El rey de España dormía"),
    ("Vi/V1s un vaso/Nms lleno/Ams de agua/Nfs . | Brillaba/V3s", "vaso", "El vaso brillaba"),
    ("Marta vio/V3s a su/DET hermano/Nms . | Dormía/V3s", "Marta hermano", "El hermano de Marta dormía"),
    ("Vi/V1s a su/DET hermano/Nms . | Dormía/V3s", "- hermano", "El hermano dormía"),
    ("Vi/V1s a mi/DET madre/Nfs . | Dormía/V3s", "madre", "Mi madre dormía"),
    ('" Vi/V1s a mi/DET madre/Nfs " . | Dormía/V3s', "madre", "Dormía"),
    ("Ningún/Dms niño/Nms llegó/V3s . | Dormía/V3s", "niño", "Dormía"),
    ("Vi/V1s al/ADP primero/Nms . | Dormía/V3s", "primero", "Dormía"),
    ("Don Luis llegó/V3s . | Ana lo vio/V3s", "Don", "Ana vio a don Luis"),
    ("D. Luis llegó/V3s . | Ana lo vio/V3s", "D.", "Ana vio a D. Luis"),
    ("Niña de dos años/Nmp . | Tosía/V3s", "Niña", "La niña tosía"),
    ("Señor Arce llegó/V3s . | Ana lo vio/V3s", "Señor", "Ana vio al señor Arce"),
    ("Vi/V1s a Juan--así . | Dormía/V3s", "Juan--así", "Dormía"),
    ("Un gato/Nms y una rata/Nfs llegaron/V3p . | Comían/V3p", "gato", "El gato y la rata comían"),
    ("Ana vio/V3s a Inés . | Cantaron/V3p", "Ana+Inés", "Ana e Inés cantaron"),
    ("Vi/V1s la puerta/Nfs del/ADP patio/Nms . | Crujía/V3s", "puerta", "La puerta del patio crujía"),
    ("Vi/V1s a una doctora/Nfs Soler . | Dormía/V3s", "doctora", "La doctora Soler dormía"),
    ("Vi/V1s a el potente/Ams Betis . | Dormía/V3s", "Betis", "El potente Betis dormía"),
    ("Vi/V1s a el propio/Ams Luis Gil . | Dormía/V3s", "Luis", "Luis Gil dormía"),
    ("El Betis ganó/V3s . | Hablo/V1s de él", "Betis", "Hablo del Betis"),
    ("Un RODABALLO/Nms llegó/V3s . | Ana lo frió/V3s/cocinar", "RODABALLO", "Ana frió el rodaballo"),
    ("Ana y yo llegamos/V1p . | Cantaron/V3p", "Ana", "Cantaron"),
]
CHOICES = [
    (MARTA + "Cantó/V3s", "-", "Cantó"),
    (MARTA + "Cuando/SCONJ entró/V3s , Marta cantó/V3s", "Marta", "Cuando entró, Marta cantó"),
    (MARTA + "Tras/ADP irse/Inf Marta , cantó/V3s", "- Marta", "Tras irse Marta, cantó"),
    (MARTA + "Eva entró/V3s y cantó/V3s", "Eva", "Eva entró y cantó"),
    (MARTA + "Vio/V3s a su/DET madre/Nfs", "Marta Marta", "Marta vio a su madre"),
    (MARTA + "Ella misma/Afs bailó/V3s y cantó/V3s", "Marta Marta", "Ella misma bailó y cantó"),
]


@pytest.mark.parametrize(
    ("text", "answers", "expected"), [*SUBJECTS, *CLITICS, *PRONOUNS, *POSSESSIVES, *NAMES, *CHOICES]
)
def test_the_last_sentence_can_be_read_alone(text: str, answers: str, expected: str) -> None:
    assert rewritten(text, answers) == expected
