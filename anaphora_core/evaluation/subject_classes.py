"""AGIR's three classes of third-person verbs with no subject before them."""

from typing import Literal

from anaphora_core.evaluation.gold import Annotation
from anaphora_core.evaluation.sites import Site
from anaphora_core.model.resolution import Cataphoric, Exophoric, Resolution, Resolved

SubjectClass = Literal["anaphoric", "cataphoric", "exophoric"]
SUBJECT_CLASSES: tuple[SubjectClass, ...] = ("anaphoric", "cataphoric", "exophoric")


def gold_classes(gold: Annotation) -> dict[Site, SubjectClass]:
    """Cataphoric are the subjects after their verb, and those whose noun phrases all come later."""
    classes: dict[Site, SubjectClass] = {}
    for index, node in enumerate(gold.nodes):
        if node.relation != "nsubj" or node.head is None:
            continue
        finite = [verb for verb in gold.verbs(node.head) if gold.nodes[verb].is_third_person_verb]
        if not finite:
            continue
        site = Site(gold.nodes[node.head].place, "")
        if node.is_empty:
            entity = gold.entity_at(index, ())
            phrases = gold.noun_phrases(entity) if entity else []
            precedes = any(gold.nodes[phrase.head].place < site.place for phrase in phrases)
            classes[site] = "anaphoric" if precedes else "cataphoric" if phrases else "exophoric"
        elif index > min(finite):
            classes.setdefault(site, "cataphoric")
    return classes


def class_given(resolution: Resolution | None) -> SubjectClass | None:
    match resolution and resolution.outcome:
        case Resolved():
            return "anaphoric"
        case Cataphoric():
            return "cataphoric"
        case Exophoric():
            return "exophoric"
    return None
