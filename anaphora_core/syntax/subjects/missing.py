"""The subject of a verb that seems to have none: a late phrase, a mislabelled one, or a clause."""

from anaphora_core.model.lexicon import ANIMATE
from anaphora_core.spanish import verbs
from anaphora_core.spanish.pronouns import ARTICLES, CLITICS
from anaphora_core.syntax.arguments import Argument, argument_at, bare_arguments, has_preposition
from anaphora_core.syntax.nominals import VERBAL
from anaphora_core.syntax.predicates import Predicate
from anaphora_core.syntax.subjects.view import View

_LOOSE = frozenset({"obj", "obl", "iobj", "dep"})


def _early(view: View, predicate: Predicate) -> Argument | None:
    """A fronted object is doubled by a clitic, so a phrase that is not is the subject."""
    if predicate.has_accusative:
        return None
    verb = predicate.verb
    tokens = view.tree.tokens
    before = [
        i
        for i in predicate.dependents
        if i < verb.index and view.relations[i] in _LOOSE and tokens[i].pos in ("NOUN", "PROPN")
    ]
    for noun in bare_arguments(view.tree, before, view.lexicon):
        if noun.is_determined and noun.agrees_with(verb):
            return noun
    return None


def _is_fronted(view: View, predicate: Predicate) -> bool:
    """Whether a prepositional phrase opens the clause, which draws the subject after the verb."""
    return any(i < predicate.head and view.relations[i] in ("obl", "obj") for i in predicate.dependents)


def _after_copula(
    view: View, predicate: Predicate, late: list[Argument], agreeing: list[Argument]
) -> Argument | None:
    """*Es urgente la reforma*, *fue Ana quien llamó*. Alone, the phrase is the predicate."""
    tree, noun = view.tree, agreeing[-1]
    if tree.tokens[predicate.head].pos not in VERBAL:
        return noun if noun.is_determined else None
    index = noun.head.index
    has_predicate = noun is not late[0] or any(
        predicate.head < i < index and tree.tokens[i].pos == "ADJ" for i in predicate.dependents
    )
    clause = tree.child(index, "acl")
    opening = "" if clause is None else tree.tokens[tree.left[clause]].lower
    is_cleft = opening in ARTICLES or opening.startswith("quien")
    return noun if (has_predicate or is_cleft) and noun.is_determined else None


def _reports(view: View, predicate: Predicate) -> bool:
    """Whether what was said stands elsewhere, so that the verb needs no other object."""
    tokens, at = view.tree.tokens, predicate.verb.index
    while at and tokens[at - 1].lower in CLITICS:
        at -= 1
    before = tokens[at - 1] if at else None
    if before and before.lower in ("según", "como"):
        return True
    if view.tree.child(predicate.head, "ccomp") is not None:
        return True
    is_set_off = before is not None and before.form in (",", "-", "—", "–")
    return is_set_off and view.relations[predicate.head] in ("parataxis", "conj")


def _elapsed_time(view: View, predicate: Predicate) -> Argument | None:
    """*Pasan los días*, *quedan dos años*."""
    if predicate.verb.morphology.number == "plural" and predicate.lemma in verbs.ELAPSING_VERBS:
        for index in predicate.dependents:
            if (
                index > predicate.head
                and view.relations[index] in _LOOSE
                and not has_preposition(view.tree, index)
            ):
                noun = argument_at(view.tree, index, view.lexicon)
                if noun and noun.agrees_with(predicate.verb):
                    return noun
    return None


def _inverted(view: View, predicate: Predicate, has_object: bool) -> Argument | None:
    """A phrase after the verb is its subject when it agrees and cannot be the object."""
    verb, lemma, clitics = predicate.verb, predicate.lemma, predicate.clitics
    late = view.late_arguments(predicate)
    agreeing = [noun for noun in late if noun.agrees_with(verb)]
    if not agreeing:
        return _elapsed_time(view, predicate)
    noun = agreeing[0]
    if lemma in ("ser", "parecer") and not predicate.is_passive:
        return _after_copula(view, predicate, late, agreeing)
    agent = next((other for other in agreeing if other.is_agent), None)
    if agent and (agent is not late[0] or lemma not in verbs.PERSON_OBJECT_VERBS):
        article = view.tree.child(agent.head.index, "det")
        is_definite = article is None or view.tree.tokens[article].lemma != "uno"
        is_person = agent.type == "person" and agent.is_determined and is_definite
        if view.is_guess or is_person or lemma in verbs.SPEECH_VERBS:
            return agent
    if "se" in clitics:
        if lemma == "tratar":
            return None
        is_drawn = view.is_guess and noun.is_determined and _is_fronted(view, predicate)
        return noun if is_drawn or lemma not in verbs.PRONOMINAL_VERBS else None
    if lemma in verbs.ANIMATE_SUBJECT_VERBS and noun.type not in (*ANIMATE, None):  # Vivió una guerra.
        return None
    if noun is late[-1] and noun is not late[0] and noun.number == "plural" and late[0].number == "singular":
        return noun if view.is_guess and not predicate.is_copular else None  # Cubrían la mesa dos libros.
    if noun.type == "quantity" and not view.is_guess:
        return None
    takes_no_object = (
        predicate.is_passive
        or (lemma in verbs.UNACCUSATIVE_VERBS and lemma not in verbs.SPEECH_VERBS)
        or (bool(clitics) and lemma in verbs.EXPERIENCER_VERBS)
    )
    if takes_no_object:
        return (
            noun
            if noun.is_determined or noun.number != "singular" or lemma in verbs.EXISTENTIAL_VERBS
            else None
        )
    if not noun.is_determined:
        return None
    if lemma in verbs.SPEECH_VERBS and _reports(view, predicate):
        return noun
    if not view.is_guess:
        return None
    is_compared = view.tree.tokens[verb.index - 1].lower == "como"
    if (
        has_object
        or predicate.has_accusative
        or is_compared
        or (noun.head.pos == "PROPN" and _is_fronted(view, predicate))
    ):
        return noun
    if noun is not late[0] and not late[0].is_determined:  # Tuvo lugar la boda.
        return noun
    is_coordinate = view.relations[predicate.head] == "conj"
    return noun if lemma in verbs.ERGATIVE_VERBS and not is_coordinate else None


def _clausal(view: View, predicate: Predicate) -> int | None:
    """*Le gusta leer*, *es posible que venga*."""
    tree, lemma = view.tree, predicate.lemma
    if predicate.verb.morphology.number == "plural":
        return None
    tokens = tree.tokens
    has_attribute = tokens[predicate.head].pos not in VERBAL
    for index in predicate.dependents:
        if index <= predicate.head:
            continue
        token, relation = tokens[index], view.relations[index]
        is_infinitive = token.morphology.verb_form == "infinitive" and relation in ("xcomp", "advcl")
        if (relation == "ccomp" or is_infinitive) and tokens[tree.left[index]].pos != "ADP":
            if predicate.is_copular and has_attribute:
                is_compared = any(
                    t.lower in ("más", "menos", "tan") for t in tokens[predicate.verb.index : index][:2]
                )
                return None if is_compared and relation == "ccomp" else index
            if "se" in predicate.clitics:
                return index if relation == "ccomp" and lemma not in verbs.PRONOMINAL_VERBS else None
            if is_infinitive and lemma in ("parecer", "resultar", "poder") and not has_attribute:
                return None
            return index if lemma in verbs.CLAUSAL_SUBJECT_VERBS else None
        has_attribute = has_attribute or (token.pos in ("ADJ", "NOUN") and not has_preposition(tree, index))
    return None


def seek_subject(view: View, predicate: Predicate, has_object: bool) -> None:
    if predicate.lemma == "haber" or predicate.verb.morphology.mood == "imperative":
        return
    noun = (None if view.is_guess else _early(view, predicate)) or _inverted(view, predicate, has_object)
    if noun:
        view.relations[noun.head.index] = "nsubj"
    elif (clause := _clausal(view, predicate)) is not None:
        view.relations[clause] = "csubj"
