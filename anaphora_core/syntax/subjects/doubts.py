"""Subjects that a parser gave, but that agreement or the verb rules out."""

from anaphora_core.model.text import Token
from anaphora_core.spanish.verbs import EXPERIENCER_VERBS, SPEECH_VERBS, TRANSITIVE_VERBS, UNACCUSATIVE_VERBS
from anaphora_core.syntax.arguments import Argument, argument_at
from anaphora_core.syntax.predicates import Predicate, predicate_at
from anaphora_core.syntax.subjects.view import View

_INTRANSITIVE = UNACCUSATIVE_VERBS | EXPERIENCER_VERBS
_TRANSITIVE = TRANSITIVE_VERBS - SPEECH_VERBS


def checked_subject(view: View, subjects: list[int], head: int, verb: Token) -> int | None:
    """Demote the given subjects that cannot be, and return the first that is left."""
    tree, relations = view.tree, view.relations
    for subject in subjects:
        token = tree.tokens[subject]
        if token.lower == "que" and token.pos == "SCONJ" and relations[head] not in ("acl", "conj"):
            relations[subject] = "mark"
        shown = verb.morphology
        is_participant = shown.person in (1, 2) and shown.number == "singular" and not shown.is_first_or_third
        if is_participant and token.pos in ("NOUN", "PROPN") and tree.tokens[verb.index - 1].form == ",":
            relations[subject] = "vocative"
        is_doubtful = subject > head or token.morphology.number not in (None, verb.morphology.number)
        if is_doubtful and token.pos == "NOUN" and relations[subject] == "nsubj":
            noun = argument_at(tree, subject, view.lexicon)
            if noun and _is_no_subject(view, noun, predicate_at(tree, head, verb), len(subjects) > 1):
                relations[subject] = "obl" if noun.type == "time" else "obj"
    return next((subject for subject in subjects if relations[subject].endswith("subj")), None)


def _is_no_subject(view: View, noun: Argument, predicate: Predicate, has_rival: bool) -> bool:
    is_late = noun.head.index > predicate.head
    is_doubled = predicate.has_accusative
    if noun.number not in (None, predicate.verb.morphology.number):
        # A verb may agree with its predicate, with a complement of its subject, or with a body of people.
        if predicate.is_copular or noun.type == "company":
            return False
        return is_late or is_doubled or has_rival or noun.type == "time"
    if not is_late or predicate.is_passive or predicate.lemma in _INTRANSITIVE or is_doubled:
        return False
    if not noun.is_determined:
        return noun.number == "singular" and "se" not in predicate.clitics
    if noun.is_agent or predicate.clitics or predicate.lemma not in _TRANSITIVE:
        return False
    tokens = view.tree.tokens
    return not any(
        view.relations[i] in ("obj", "ccomp", "xcomp", "compound") or tokens[i].lower == "que"
        for i in predicate.dependents
    )
