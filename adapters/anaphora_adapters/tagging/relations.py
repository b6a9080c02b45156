"""Dependency relations as UD v2 has them."""

from collections.abc import Sequence
from functools import lru_cache

from anaphora_adapters.tagging.words import Word
from anaphora_core.model.text import ROOT

_RENAMED = {
    "_": "dep",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dobj": "obj",
    "foreign": "flat:foreign",
    "mwe": "fixed",
    "name": "flat",
    "neg": "advmod",
    "nsubjpass": "nsubj:pass",
    "relcl": "acl:relcl",
    "remnant": "orphan",
}
_UNIVERSAL = frozenset(
    "acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated "
    "expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum "
    "root vocative xcomp".split()
)
# A stray label spoils one word. More than that is another scheme, whose heads differ from UD's too.
_STRAY_SHARE = 0.1


def foreign_labels(deprels: Sequence[str]) -> list[str]:
    """The labels that show a sentence's tree to be of another scheme than UD, or none if it is UD's."""
    foreign = [deprel for deprel in deprels if not _is_universal(deprel)]
    return foreign if len(foreign) > _STRAY_SHARE * len(deprels) else []


@lru_cache(maxsize=512)
def _is_universal(deprel: str) -> bool:
    return relation_of(deprel).partition(":")[0] in _UNIVERSAL


@lru_cache(maxsize=512)
def relation_of(deprel: str) -> str:
    return _RENAMED.get(deprel.lower(), deprel.lower())


def normalise_tree(words: Sequence[Word], heads: list[int], relations: list[str]) -> None:
    """Mend in place what a label alone does not show."""
    root = heads.index(ROOT)
    for index, relation in enumerate(relations):
        head = heads[index]
        if index == root:
            relations[index] = "root"
        elif head == ROOT or relation == "root":  # Some parsers leave a forest.
            heads[index], relations[index] = root if head == ROOT else head, "parataxis"
        elif words[index].lower in ("le", "les"):
            if words[index].pos == "PRON" and relation.startswith(("obj", "obl", "expl", "nmod")):
                relations[index] = "iobj"
        elif relation.startswith("nmod"):
            if words[head].pos == "VERB":
                relations[index] = relation.replace("nmod", "obl")
        elif relation == "cc" and head < index:
            heads[index] = _next_conjunct(index, heads, relations)


def _next_conjunct(conjunction: int, heads: list[int], relations: list[str]) -> int:
    """UD v1 hangs *y* on the first conjunct, and v2 on the one that follows it."""
    first = heads[conjunction]
    following = range(conjunction + 1, len(heads))
    return next((i for i in following if heads[i] == first and relations[i] == "conj"), first)
