"""Subjects that neither analyser can be trusted with.

The partial parser looks only left of the verb, and a statistical parser often takes a subject for an object.
"""

from collections.abc import Mapping

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.text import Token
from anaphora_core.syntax.predicates import predicate_at
from anaphora_core.syntax.subjects.attachments import repaired
from anaphora_core.syntax.subjects.doubts import checked_subject
from anaphora_core.syntax.subjects.missing import seek_subject
from anaphora_core.syntax.subjects.relatives import is_relative_subject, relative_que
from anaphora_core.syntax.subjects.view import View
from anaphora_core.syntax.tree import Tree


def _settle(view: View, head: int, verb: Token) -> None:
    tree, relations = view.tree, view.relations
    subjects = [child for child in tree.children[head] if relations[child] in ("nsubj", "csubj")]
    subject = subjects[0] if subjects else None
    if subject is not None and not view.is_guess:
        subject = checked_subject(view, subjects, head, verb)
    if verb.morphology.person != 3 or (subject is not None and tree.tokens[subject].lower != "que"):
        return
    predicate = predicate_at(tree, head, verb)
    if subject is None and any(relations[index] in ("nsubj", "csubj") for index in predicate.dependents):
        return
    relative = relative_que(view, predicate)
    if relative is not None and is_relative_subject(view, relative, predicate):
        relations[relative] = "nsubj"
    elif relative is not None or subject is None:
        if relative is not None and relations[relative] == "nsubj":
            relations[relative] = "obj"
        seek_subject(view, predicate, relative is not None)


def settle_subjects(tree: Tree, finite: Mapping[int, Token], lexicon: Lexicon, is_guess: bool) -> Tree:
    """The tree with each finite verb's subject as agreement and the verb allow."""
    tree = repaired(tree, finite, lexicon)
    relations = list(tree.relations)
    view = View(
        Tree(tree.tokens, tree.heads, relations, tree.children, tree.order, tree.left, tree.right),
        relations,
        lexicon,
        is_guess,
    )
    for head, verb in finite.items():
        _settle(view, head, verb)
    return view.tree
