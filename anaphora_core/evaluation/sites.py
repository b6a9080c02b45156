"""Which anaphors are scored, and a name for each that is the same in any parse of the text."""

from collections.abc import Mapping
from typing import NamedTuple

from anaphora_core.evaluation.gold import Annotation
from anaphora_core.model.resolution import AnaphorKind
from anaphora_core.spanish import pronouns

PRONOUN_KINDS: Mapping[str, AnaphorKind] = {
    **dict.fromkeys((*pronouns.ACCUSATIVES, *pronouns.DATIVES), "clitic"),
    **dict.fromkeys(pronouns.PERSONALS, "personal"),
    **dict.fromkeys(pronouns.DEMONSTRATIVES, "demonstrative"),
    **dict.fromkeys(pronouns.REFLEXIVES, "reflexive"),
    **{form: "possessive" for form, (person, _, _) in pronouns.POSSESSIVES.items() if person == 3},
}
_IN_PP: Mapping[AnaphorKind, AnaphorKind] = {
    "personal": "personal_in_pp",
    "demonstrative": "demonstrative_in_pp",
}


class Site(NamedTuple):
    """Where an anaphor is."""

    place: int
    """That of the pronoun, or of the gold head of an omitted subject's clause."""
    form: str
    """Empty for an omitted subject."""


def gold_clause(head: int, marked: Annotation, gold: Annotation) -> int:
    """The gold head of a clause of `marked`."""
    return gold.clause_head([marked.nodes[verb].place for verb in marked.verbs(head)])


def site_of(index: int, marked: Annotation, gold: Annotation) -> Site | None:
    """The site of a node of `marked`, if it is a third-person anaphor."""
    node = marked.nodes[index]
    if node.is_omitted_subject and node.head is not None:
        twin = gold_clause(node.head, marked, gold)
        is_invented = twin not in gold.omitted_subjects and marked.is_third_person(node.head)
        return Site(gold.nodes[twin].place, "") if is_invented or gold.is_third_person(twin) else None
    kind = PRONOUN_KINDS.get(node.form)
    if kind and (node.pos == "PRON" or kind == "possessive" or node.is_empty):
        return Site(node.place, node.form)
    return None


def participant_site(index: int, marked: Annotation, gold: Annotation) -> Site | None:
    """The site of a node of `marked`, if it is *yo*, *tú*, *vos* or *usted*, written or dropped."""
    node = marked.nodes[index]
    if node.is_omitted_subject and node.head is not None:
        twin = gold_clause(node.head, marked, gold)
        is_labelled = twin in gold.omitted_subjects and not gold.is_third_person(twin)
        return Site(gold.nodes[twin].place, "") if is_labelled else None
    return Site(node.place, node.form) if node.form in pronouns.SPEAKER_PRONOUNS else None


def kind_at(site: Site, gold: Annotation) -> AnaphorKind:
    """The kind by form and by gold's tags, so that it is the same for every strategy and parse."""
    if not site.form:
        return "omitted"
    kind = PRONOUN_KINDS[site.form]
    if site.place and gold.nodes[gold.words_at[site.place - 1][-1]].pos == "ADP":
        return _IN_PP.get(kind, kind)
    return kind
