"""The places that a verb or a noun offers."""

from anaphora_core.model.syntax import NounPhrase
from anaphora_core.model.usage import EVERY_WORD, Table
from anaphora_core.spanish.verbs import RAISING_VERBS


def slot_of(phrase: NounPhrase) -> tuple[Table, str]:
    """The place that a phrase fills, and the word that selects it."""
    if phrase.role in ("possessor", "modifier") and phrase.parent:
        return "possessor", phrase.parent.head.lemma
    if phrase.role == "subject":
        head = phrase.clause.head
        lemma = phrase.clause.predicate if head.lemma in RAISING_VERBS else head.lemma
        is_passive = head.pos == "VERB" and phrase.clause.gender is not None
        return "object" if is_passive else "subject", lemma
    return "object" if phrase.role == "object" else "dative", phrase.verb.lemma if phrase.verb else EVERY_WORD
