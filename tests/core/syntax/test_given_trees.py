"""Given trees: what is read from them, and which slips of a parser are mended."""

import pytest

from core.tagged import last_parse, subjects

MENDED = {
    "tener que": ("Ana>4:nsubj tuvo/V3s que/SCONJ>4:cc salir/Inf>2:conj", "tuvo:Ana"),
    "a subject on the auxiliary": ("Ana>2:nsubj está/X3s>3:cop lista/Afs", "está:Ana"),
    "a late subject as object": ("Llegaron/V3p las>3:det cartas/Nfp>1:obj", "Llegaron:cartas"),
    "a late person as object": ("Ganó/V3s el>3:det alcalde/Nms>1:obj", "Ganó:alcalde"),
    "an early subject as object": ("Ana>2:obj ganó/V3s", "ganó:Ana"),
    "a subject that disagrees": ("Compró/V3s los>3:det libros/Nmp>1:nsubj", "Compró:-"),
    "a bare object as subject": ("Estudió/V3s diseño/Nms>1:nsubj", "Estudió:-"),
    "an only object as subject": ("Tenía/V3s una>3:det deuda/Nfs>1:nsubj", "Tenía:-"),
    "a subject as appositive": (
        "En>3:case el>3:det verano/Nms>7:obl ,>6:punct la>6:det niña/Nfs>3:appos volvió/V3s",
        "volvió:niña",
    ),
    "two subjects": ("Ana>2:nsubj cantó/V3s y>5:cc Luis>2:nsubj habló/V3s>2:conj", "cantó:Ana habló:Luis"),
    "que as object": ("El>2:det tren/Nms que>4:obj llegó/V3s>2:acl", "llegó:que"),
    "que as conjunction": ("El>2:det tren/Nms que/SCONJ>4:mark llegó/V3s>2:acl:relcl", "llegó:que"),
    "a conjunction as subject": ("Digo/V1s que/SCONJ>3:nsubj viene/V3s>1:ccomp", "Digo:- viene:-"),
    "a subject clause as object": ("Parece/V3s que/SCONJ>3:mark viene/V3s>1:ccomp", "Parece:clause viene:-"),
}
KEPT = {
    "an object": ("Compró/V3s el>3:det libro/Nms>1:obj", "Compró:-"),
    "a person who is had": ("Tiene/V3s un>3:det hijo/Nms>1:obj", "Tiene:-"),
    "a phrase with como": ("Trabaja/V3s como>4:mark el>4:det jefe/Nms>1:obj", "Trabaja:-"),
    "que as a true object": ("El>2:det libro/Nms que>4:obj leyó/V3s>2:acl", "leyó:-"),
    "a collective subject": ("La>2:det mayoría/Nfs>3:nsubj ganaron/V3p", "ganaron:mayoría"),
    "a closed appositive": (
        "Según>3:case el>3:det alcalde/Nms>7:obl ,>5:punct Gil>3:appos ,>5:punct ganó/V3s",
        "ganó:-",
    ),
}


@pytest.mark.parametrize("case", MENDED | KEPT)
def test_subjects(case: str) -> None:
    text, expected = (MENDED | KEPT)[case]
    assert subjects(text) == expected


def test_both_analysers_give_the_same_phrases() -> None:
    text = """El>2:det hijo/Nms>7:nsubj de>4:case Ana>2:nmod y>6:cc Eva>4:conj leyó/V3s un>9:det
        libro/Nms>7:obj que>11:nsubj llegó/V3s>9:acl ayer>11:advmod"""
    from_tree, from_tags = (
        [(p.mention, p.category, p.role, p.number, p.depth) for p in last_parse(text, trees=trees).phrases]
        for trees in (True, False)
    )
    assert from_tree == from_tags
    assert [mention.text for mention, category, *_ in from_tree if category == "coordination"] == [
        "Ana y Eva"
    ]
