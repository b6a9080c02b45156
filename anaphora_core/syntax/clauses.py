"""The clauses of a tree: one for each finite verb, and one for the root."""

from collections.abc import Mapping, Sequence

from anaphora_core.model.syntax import Clause, ClauseKind, SeUse
from anaphora_core.model.text import ROOT, Gender, Token
from anaphora_core.spanish import verbs
from anaphora_core.spanish.pronouns import ACCUSATIVES, CLITICS, RELATIVES
from anaphora_core.syntax.arguments import has_preposition
from anaphora_core.syntax.nominals import VERBAL
from anaphora_core.syntax.predicates import Predicate, predicate_at
from anaphora_core.syntax.tree import Tree

_KINDS: Mapping[str, ClauseKind] = {
    "conj": "coordinate",
    "ccomp": "complement",
    "xcomp": "complement",
    "csubj": "complement",
    "nsubj": "complement",
    "obj": "complement",
    "acl": "relative",
    "nmod": "relative",
    "amod": "relative",
    "parataxis": "parenthetical",
}
_LABELLED_SE: Mapping[str, SeUse] = {
    "expl:pass": "passive",
    "expl:impers": "impersonal",
    "expl:pv": "reflexive",
}
_BEFORE_VERB = CLITICS | {"no"}


def finite_verbs(tree: Tree) -> dict[int, Token]:
    """The finite verb of each word that heads a clause."""
    found: dict[int, Token] = {}
    for token in tree.tokens:
        if token.morphology.verb_form == "finite" and token.pos in VERBAL:
            relation, head = tree.relations[token.index], tree.heads[token.index]
            if relation in ("aux", "cop") and head != ROOT:
                found.setdefault(head, token)
            elif relation != "fixed":
                found.setdefault(token.index, token)
    return found


def _subject_gender(tree: Tree, head: Token, lemma: str) -> Gender | None:
    tokens = tree.tokens
    for child in tree.children[head.index]:
        helper, relation = tokens[child], tree.relations[child]
        if relation in ("cop", "aux") and helper.lemma in verbs.COPULAS:
            is_inflected = head.pos == "ADJ" or head.morphology.verb_form == "participle"
            return head.morphology.gender if is_inflected else None
        if helper.pos == "ADJ" and relation in ("xcomp", "obj") and child > head.index:
            describes_subject = lemma in verbs.COPULAS or tokens[child - 1].pos in (*VERBAL, "ADV")
            return helper.morphology.gender if describes_subject else None
    return None


def _use_of_se(tree: Tree, head: int, onset: int, verb: Token, subject: int | None) -> SeUse | None:
    tokens = tree.tokens
    se = next((token for token in tokens[onset : verb.index] if token.lower == "se"), None)
    if se is None:
        return None
    if tokens[se.index + 1].lower in ACCUSATIVES and se.relation != "expl:impers":
        return "dative"
    label, predicate = _LABELLED_SE.get(se.relation), predicate_at(tree, head, verb)
    if label == "reflexive" and subject is None and _is_only_impersonal(predicate):
        return "impersonal"
    if label == "reflexive" or (
        label != "impersonal"
        and predicate.lemma in verbs.PRONOMINAL_VERBS
        and (label is None or subject is None)
    ):
        return "reflexive"
    if subject is not None:
        return label or ("reflexive" if subject < verb.index else "passive")
    if verb.morphology.number == "plural":
        return "passive"
    return "impersonal" if label == "impersonal" or _lacks_patient(tree, predicate) else "passive"


def _is_only_impersonal(predicate: Predicate) -> bool:
    """*Se trabaja*: the verb has no pronominal use, though some treebanks label every *se* as one."""
    is_singular = predicate.verb.morphology.number == "singular" and len(predicate.clitics) == 1
    return is_singular and predicate.lemma in verbs.NEVER_PRONOMINAL_VERBS


def _lacks_patient(tree: Tree, predicate: Predicate) -> bool:
    """Whether *se* can make no passive, because the verb takes no object or has one in its place."""
    lemma = predicate.lemma
    if lemma in verbs.IMPERSONAL_SE_VERBS or lemma in verbs.UNACCUSATIVE_VERBS or len(predicate.clitics) > 1:
        return True
    for index in predicate.dependents:
        token, relation = tree.tokens[index], tree.relations[index]
        if relation in ("ccomp", "csubj") or (relation == "mark" and token.lower in ("como", "según")):
            return True
        if 0 < index - predicate.head < 5 and token.pos != "ADJ":
            if relation == "obj" and tree.tokens[tree.left[index]].lower == "a":
                return True
            if relation in ("obj", "xcomp") and not has_preposition(tree, index):
                return True
    return False


def _marker(tree: Tree, head: int) -> str:
    """The subordinating conjunction, or else the coordinating one."""
    marker = ""
    for child in tree.children[head]:
        if tree.relations[child] == "mark":
            return tree.tokens[child].lower
        if tree.relations[child] == "cc" and not marker:
            marker = tree.tokens[child].lower
    return marker


def _shares_relative(tree: Tree, head: int, verb: Token, first: Clause) -> bool:
    """In *el perro que ladra y muerde* one *que* is the subject of both verbs."""
    subject = tree.child(first.head.index, "nsubj")
    if subject is None or first.verb is None or tree.tokens[subject].lower not in RELATIVES:
        return False
    own, other = verb.morphology, first.verb.morphology
    return (own.person, own.number) == (other.person, other.number) and _marker(tree, head) != "que"


def make_clause(
    tree: Tree,
    index: int,
    verb: Token | None,
    parent: Clause | None,
    host: int | None,
    phrase_at: Mapping[int, int],
    marked_omitted: Sequence[int],
) -> Clause:
    """The clause that a word heads. `phrase_at` gives the widest phrase of each head word."""
    tokens, head = tree.tokens, tree.tokens[index]
    copula = tree.child(index, "cop")
    lemma = (head if copula is None else tokens[copula]).lemma
    onset = verb.index if verb else index
    while onset and tokens[onset - 1].lower in _BEFORE_VERB and tokens[onset - 1].pos != "DET":
        onset -= 1
    subjects = [child for child in tree.children[index] if tree.relations[child] in ("nsubj", "csubj")]
    if verb and not subjects and head.lemma in verbs.RAISING_VERBS:
        # Va a llegar Ana.
        inner = predicate_at(tree, index, verb).dependents
        subjects = [child for child in inner if tree.relations[child] in ("nsubj", "csubj")]
    # Of two subjects, the nearer to the verb is the likelier.
    if len(subjects) > 1:
        subjects.sort(key=lambda child: (child > index, abs(child - index)))
    subject = next((s for s in subjects if s in phrase_at and tree.relations[s] == "nsubj"), None)
    kind = "main" if tree.heads[index] == ROOT else _KINDS.get(tree.relations[index], "adverbial")
    slot = None if subject is None else phrase_at[subject]
    if (
        verb
        and parent
        and not subjects
        and kind == "coordinate"
        and _shares_relative(tree, index, verb, parent)
    ):
        slot = parent.subject
    return Clause(
        kind=kind,
        head=head,
        verb=verb,
        lemma=lemma,
        marker=_marker(tree, index),
        first=tree.left[index],
        stop=tree.right[index] + 1,
        onset=onset,
        parent=parent,
        host=host,
        subject=slot,
        has_clausal_subject=subject is None and bool(subjects),
        has_clausal_object=tree.child(index, "ccomp") is not None,
        gender=_subject_gender(tree, head, lemma),
        se=_use_of_se(tree, index, onset, verb, subject) if verb and onset < verb.index else None,
        is_marked_omitted=index in marked_omitted or (verb is not None and verb.index in marked_omitted),
        predicate=predicate_at(tree, index, verb).lemma if verb and lemma in verbs.RAISING_VERBS else lemma,
    )
