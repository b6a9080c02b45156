"""Whether a relative *que* is the subject of its clause or the object: *el libro que leyó*."""

from anaphora_core.model.lexicon import AGENTS
from anaphora_core.model.text import ROOT, Number
from anaphora_core.spanish import verbs
from anaphora_core.spanish.pronouns import ARTICLES
from anaphora_core.syntax.arguments import Argument, argument_at, has_preposition
from anaphora_core.syntax.predicates import Predicate
from anaphora_core.syntax.subjects.view import View


def relative_que(view: View, predicate: Predicate) -> int | None:
    """The relative *que* of a clause, if it has one with no preposition."""
    tree, tokens = view.tree, view.tree.tokens
    for index in predicate.dependents:
        if index < predicate.verb.index and tokens[index].lower == "que" and index:
            if has_preposition(tree, index) or tokens[index - 1].pos in ("ADP", "SCONJ"):
                return None
            if view.relations[index] != "mark":
                return index
            # UD_Spanish-GSD makes a conjunction of it.
            return index if tokens[predicate.head].relation == "acl:relcl" else None
    return None


def _host(view: View, relative: int, predicate: Predicate) -> Argument | None:
    tree, clause = view.tree, predicate.head
    article = tree.tokens[relative - 1]
    if article.lower in ARTICLES:
        number: Number = "plural" if article.lower.endswith("s") else "singular"
        return Argument(article, 3, number, "abstract" if article.lower == "lo" else None, True)
    if view.relations[clause] == "conj":
        clause = tree.heads[clause]
    return argument_at(tree, tree.heads[clause], view.lexicon) if tree.heads[clause] != ROOT else None


def _has_complement(view: View, predicate: Predicate) -> bool:
    """Whether a clause, an infinitive or a phrase with *a* may be the verb's object."""
    return any(
        view.relations[index] in ("obj", "ccomp", "xcomp")
        for index in predicate.dependents
        if index > predicate.head
    )


def is_relative_subject(view: View, relative: int, predicate: Predicate) -> bool:
    verb, lemma = predicate.verb, predicate.lemma
    given = view.relations[relative]
    if predicate.is_copular or predicate.is_passive:
        return given != "obl"
    host = _host(view, relative, predicate)
    if host and not host.agrees_with(verb):
        # The clause may only hang from the wrong noun.
        if given != "nsubj" or host.head.lower in ARTICLES:
            return False
        if not view.is_guess:
            return True
        if any(noun.is_determined and noun.agrees_with(verb) for noun in view.late_arguments(predicate)[:1]):
            return False
        return lemma not in verbs.TRANSITIVE_VERBS or _has_complement(view, predicate)
    if lemma == "haber" or predicate.verb.lower == "hay":
        return given == "nsubj"
    if given == "obl" or (host and host.type == "time" and given != "nsubj"):
        return False
    late = view.late_arguments(predicate)
    is_intransitive = lemma in verbs.UNACCUSATIVE_VERBS
    if is_intransitive or predicate.has_accusative:
        return True
    if given == "obj":
        is_doable = lemma in verbs.TRANSITIVE_VERBS and host is not None and not host.is_agent
        return (
            bool(late)
            and late[0].is_determined
            and not (late[0].agrees_with(verb) and (late[0].is_agent or is_doable))
        )
    if "se" in predicate.clitics or lemma in verbs.EXPERIENCER_VERBS:
        return True
    host_acts = host is not None and (host.type in AGENTS or host.is_agent)
    if late:
        noun = late[0]
        if not noun.agrees_with(verb) or not noun.is_agent:
            return True
        is_person = noun.type == "person" and noun.is_determined and lemma not in verbs.PERSON_OBJECT_VERBS
        return not is_person and (host_acts or not view.is_guess)
    if host_acts or lemma not in verbs.TRANSITIVE_VERBS or (given == "nsubj" and not view.is_guess):
        return True
    return host is None or host.type is None or _has_complement(view, predicate)
