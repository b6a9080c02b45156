"""Attachments that would leave a finite verb without its subject."""

from collections.abc import Mapping

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.text import ROOT, Token
from anaphora_core.syntax.arguments import argument_at, has_preposition
from anaphora_core.syntax.nominals import VERBAL, is_clitic, types_of_word
from anaphora_core.syntax.tree import Tree, make_tree

_SUBJECTS = frozenset({"nsubj", "csubj"})
# How many words or levels away a subject is looked for. It keeps the time linear.
_REACH = 40


def _has_subject(tree: Tree, head: int) -> bool:
    return not _SUBJECTS.isdisjoint(map(tree.relations.__getitem__, tree.children[head]))


def _may_agree(subject: Token, verb: Token) -> bool:
    return verb.morphology.person == 3 and subject.morphology.number in (None, verb.morphology.number)


def _stray_subject(tree: Tree, head: int, finite: Mapping[int, Token]) -> int | None:
    """A subject left of the verb that hangs from a word with no finite verb, or is another verb's second."""
    verb, tokens, relations = finite[head], tree.tokens, tree.relations
    for at in [
        at for at in range(verb.index - 1, max(verb.index - _REACH, -1), -1) if relations[at] == "nsubj"
    ]:
        token, owner = tokens[at], tree.heads[at]
        if owner == ROOT:
            continue
        if owner in finite:
            is_spare = [relations[child] for child in tree.children[owner]].count("nsubj") > 1
            is_free = is_spare and all(t.morphology.verb_form != "finite" for t in tokens[at : verb.index])
            if is_free and token.lower != "que" and _may_agree(token, verb):
                return at
        elif owner >= verb.index:
            # Ana tuvo que irse.
            if tree.heads[owner] == head or _may_agree(token, verb):
                return at
        elif tokens[owner].pos not in VERBAL and tree.child(owner, "cop") is None and _may_agree(token, verb):
            return at
    return None


def _swallowed_subject(tree: Tree, verb: Token, lexicon: Lexicon) -> int | None:
    """A phrase straight before the verb that was taken for an appositive or a conjunct of an earlier one.

    In *al final del verano, Ana volvió* no comma closes the supposed appositive.
    """
    tokens, relations = tree.tokens, tree.relations
    end = verb.index - 1
    while end > 0 and (tokens[end].pos == "ADV" or is_clitic(tokens, tokens[end])):
        end -= 1
    if end < 1 or tokens[end].pos not in ("NOUN", "PROPN", "ADJ"):
        return None
    at = end
    for _ in range(_REACH):
        host = tree.heads[at]
        if host == ROOT or tree.right[at] != end or tokens[at].pos in VERBAL:
            return None
        if relations[at] in ("appos", "conj", "flat") and host < at and not has_preposition(tree, at):
            first = tokens[tree.left[at]]
            is_set_off = first.form == "," or first.pos == "CCONJ" or tokens[first.index - 1].form == ","
            if is_set_off or _cannot_name(tokens[host], tokens[at], lexicon):
                noun = argument_at(tree, at, lexicon)
                is_subject = noun and noun.type != "time" and noun.agrees_with(verb)
                if noun is None and not is_set_off:
                    return (
                        at if verb.morphology.person == 3 and verb.morphology.number == "singular" else None
                    )
                if is_subject:
                    return at
        at = host
    return None


def _cannot_name(noun: Token, name: Token, lexicon: Lexicon) -> bool:
    """*En ambos casos Núñez ganó*, *en 2012 Erdogan anunció*."""
    if name.pos != "PROPN" or noun.pos == "PROPN":
        return False
    return types_of_word((), noun, lexicon)[:1] not in (
        (),
        ("person",),
        ("company",),
        ("address",),
        ("animal",),
    )


def _is_above(heads: list[int], upper: int, index: int) -> bool:
    for _ in range(_REACH):
        if index in (upper, ROOT):
            return index == upper
        index = heads[index]
    return True


def _join_periphrasis(tree: Tree, head: int, finite: Mapping[int, Token], relations: list[str]) -> None:
    """UD_Spanish-AnCora coordinates the two verbs of *tener que*."""
    for child in tree.children[head]:
        is_near = head < child < head + 6 and child not in finite
        if is_near and relations[child] == "conj" and any(t.lower == "que" for t in tree.tokens[head:child]):
            relations[child] = "xcomp"


def repaired(tree: Tree, finite: Mapping[int, Token], lexicon: Lexicon) -> Tree:
    tokens = tree.tokens
    heads, relations = list(tree.heads), list(tree.relations)
    for head, verb in finite.items():
        if tokens[head].lemma in ("tener", "haber"):
            _join_periphrasis(tree, head, finite, relations)
        if _has_subject(tree, head):
            continue
        found = _stray_subject(tree, head, finite)
        if found is None and verb.morphology.person == 3 and tokens[head].lemma not in ("haber", "hacer"):
            found = _swallowed_subject(tree, verb, lexicon)
        if found is not None and heads[found] == tree.heads[found] and not _is_above(heads, found, head):
            heads[found], relations[found] = head, "nsubj"
    return tree if (heads, relations) == (tree.heads, tree.relations) else make_tree(tokens, heads, relations)
