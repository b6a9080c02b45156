"""The partial parser, which has only tags."""

import pytest

from core.tagged import last_parse, subjects

SUBJECTS = {
    "left of the verb": ("Ana abrió/V3s la puerta/Nfs", "abrió:Ana"),
    "not one that disagrees": ("La carta/Nfs la/PRON leyeron/V3p ayer", "leyeron:-"),
    "not a time": ("El lunes/Nms abrió/V3s la puerta/Nfs", "abrió:-"),
    "a time that is no adverbial": ("El plazo/Nms termina/V3s", "termina:plazo"),
    "not a doubled object": ("La decisión/Nfs la/PRON tomó/V3s ayer", "tomó:-"),
    "a partitive": ("La mayoría/Nfs de los vecinos/Nmp votaron/V3p/votar", "votaron:mayoría"),
    "after an adjunct": ("En la plaza/Nfs , el Gobierno y los vecinos/Nmp firmaron/V3p", "firmaron:Gobierno"),
    "after an infinitive": ("Para abrir/Inf la puerta/Nfs , Ana llamó/V3s", "llamó:Ana"),
    "after a bare adjunct": ("En los dos casos/Nmp Gil ganó/V3s", "ganó:Gil"),
    "coordinated over a complement": (
        "El precio/Nms de la leche/Nfs y el paro/Nms suben/V3p",
        "suben:precio",
    ),
    "after a free conjunction": ("Ana cantó/V3s y Luis bailó/V3s/bailar", "cantó:Ana bailó:Luis"),
    "with an appositive": (
        "Ana cantó/V3s y el alcalde/Nms , Luis Gil , habló/V3s",
        "cantó:Ana habló:alcalde",
    ),
    "around a relative": ("El perro/Nms que ladra/V3s/ladrar no come/V3s", "ladra:que come:perro"),
    "around an aside": ("Ana ( ganó/V3s ayer ) llegó/V3s", "ganó:- llegó:Ana"),
    "around a verb of speech": ("El plan/Nms , explicó/V3s , no sirve/V3s", "explicó:- sirve:plan"),
    "around hace": ("Ana , que hace/V3s dos años/Nmp ganó/V3s , llegó/V3s", "hace:- ganó:que llegó:Ana"),
    "not across a full stop": ("Un desastre/Nms . Llegó/V3s ayer", "Llegó:-"),
    "after causal como": ("Como el tren/Nms no llegaba/V3s , salió/V3s", "llegaba:tren salió:-"),
    "late, with no object": ("Llegó/V3s una carta/Nfs", "Llegó:carta"),
    "late, a person without a": ("Ayer ganó/V3s el alcalde/Nms", "ganó:alcalde"),
    "late, but the object": ("Compró/V3s el libro/Nms", "Compró:-"),
    "late, after a quotation": ('" No iré/V1s " , dijo/V3s a EFE Ana Gil', "iré:- dijo:Ana"),
    "late, after a date": (
        "Llueve/V3s , informó/V3s ayer , lunes/Nms , la prensa/Nfs",
        "Llueve:- informó:prensa",
    ),
    "late, after según": ("Según dice/V3s el informe/Nms , Ana ganó/V3s", "dice:informe ganó:Ana"),
    "late, with passive se": ("Se vendió/V3s la casa/Nfs", "vendió:casa"),
    "late, a span of time": ("Quedan/V3p dos días/Nmp", "Quedan:días"),
    "late, after an attribute": ("Es/X3s urgente/Ams el cambio/Nms", "Es:cambio"),
    "not a predicate": ("Es/X3s un médico/Nms", "Es:-"),
    "que is the object": ("Vi/V1s el libro/Nms que compró/V3s", "Vi:- compró:-"),
    "que is the object of a late subject": ("Vi/V1s el libro/Nms que compró/V3s Ana", "Vi:- compró:Ana"),
    "one que for two verbs": ("Vi/V1s un perro/Nms que corre/V3s y come/V3s", "Vi:- corre:que come:que"),
    "a free relative": ("Quien calla/V3s gana/V3s", "calla:Quien gana:clause"),
    "a free relative in a PP": ("Habló/V3s de lo que ocurre/V3s", "Habló:- ocurre:que"),
    "a question word": ("Ana dijo/V3s cuál/PRON es/X3s mejor/Ams", "dijo:Ana es:cuál"),
    "not qué as an object": ("Ana dijo/V3s qué/PRON compró/V3s", "dijo:Ana compró:-"),
    "a clause": ("Es/X3s posible/Ams que/SCONJ venga/S3s", "Es:clause venga:-"),
    "not the complement of an adjective": ("Está/X3s seguro/Ams de que/SCONJ viene/V3s", "Está:- viene:-"),
    "an infinitive": ("Le gusta/V3s leer/Inf", "gusta:clause"),
}


@pytest.mark.parametrize("case", SUBJECTS)
def test_subjects(case: str) -> None:
    text, expected = SUBJECTS[case]
    assert subjects(text) == expected


def test_complements_and_relatives_are_inside_their_phrase() -> None:
    outer, inner, *_ = last_parse("El dueño/Nms de la casa/Nfs que ardió/V3s/arder llegó/V3s").phrases
    assert (outer.mention.text, outer.parent) == ("El dueño de la casa que ardió", None)
    assert (inner.mention.text, inner.parent, inner.preposition) == ("la casa que ardió", outer, "de")


def test_a_name_after_its_description_is_an_appositive() -> None:
    phrases = last_parse("El alcalde/Nms de Lugo , Luis Gil , y Ana llegaron/V3p").phrases
    assert [(p.label, p.parent.label) for p in phrases if p.parent and p.role == "appositive"] == [
        ("Luis Gil", "el alcalde")
    ]
    assert [p.label for p in phrases if p.coordination] == ["el alcalde", "Ana"]


def test_a_comma_closes_the_complement_of_an_item() -> None:
    phrases = last_parse("Vi/V1s el mapa/Nms , el libro/Nms de Ana , y Madrid").phrases
    assert [p.label for p in phrases if p.coordination] == ["el mapa", "el libro", "Madrid"]


def test_a_surname_may_open_with_de() -> None:
    assert subjects("Ayer De/ADP la Torre ganó/V3s") == "ganó:Torre"
