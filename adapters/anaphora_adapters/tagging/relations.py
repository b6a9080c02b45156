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
