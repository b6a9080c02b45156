"""A finite verb with the infinitives of its periphrasis, and the dependents that they share."""

from attrs import define

from anaphora_core.model.text import Token
from anaphora_core.spanish.pronouns import ACCUSATIVES, CLITICS
from anaphora_core.spanish.verbs import COPULAS, RAISING_VERBS
from anaphora_core.syntax.nominals import VERBAL
from anaphora_core.syntax.tree import Tree


@define
class Predicate:
    head: int
    verb: Token
    """The finite verb."""
    lemma: str
    """That of the verb which takes the objects: *ver* in *tuvo que ver*."""
    dependents: list[int]
    """In the order of the text."""
    clitics: list[str]
    is_copular: bool
    is_passive: bool

    @property
    def has_accusative(self) -> bool:
        return any(clitic in ACCUSATIVES for clitic in self.clitics)


def predicate_at(tree: Tree, head: int, verb: Token) -> Predicate:
    tokens, relations = tree.tokens, tree.relations
    dependents, last = list(tree.children[head]), head
    while tokens[last].lemma in RAISING_VERBS:
        inner = tree.child(last, "xcomp")
        if inner is None or tokens[inner].pos not in VERBAL or not last < inner < last + 5:
            break
        dependents.remove(inner)
        dependents += tree.children[inner]
        last = inner
    dependents.sort()
    copula = tree.child(last, "cop")
    lemma = tokens[last if copula is None else copula].lemma
    is_passive = tokens[last].morphology.verb_form == "participle" and any(
        relations[child] == "aux" and tokens[child].lemma in COPULAS for child in tree.children[last]
    )
    clitics = [
        tokens[child].lower
        for child in dependents
        if tokens[child].lower in CLITICS and tokens[child].pos == "PRON" and relations[child] != "det"
    ]
    return Predicate(head, verb, lemma, dependents, clitics, lemma in COPULAS, is_passive)
