"""Split antecedents: a plural anaphor for people who were mentioned one by one."""

from collections.abc import Sequence

from anaphora_core.model import words
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Entity
from anaphora_core.model.focus import Focus
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.strategies.ranked.offers import is_named

_BEINGS = (("person",), ("animal",))


def _is_partner(phrase: NounPhrase, entity: Entity) -> bool:
    is_being = entity.types[:1] in _BEINGS or (not entity.types and bool(phrase.name))
    acts = phrase.role == "subject" or (phrase.is_top_level and phrase.preposition in ("", "a", "con"))
    return (
        is_being and acts and entity.number == "singular" and is_named(entity) and phrase.role != "predicate"
    )


def split_antecedent(focus: Focus, best: Candidate | None) -> Sequence[Entity]:
    """The two people of the nearest sentence, if no plural candidate is as good; otherwise nothing.

    AnCora marks no split antecedents, so this is a rule and not a fitted weight.
    """
    pronoun, entities = focus.anaphor.phrase, focus.discourse.entities
    if pronoun.number != "plural" or pronoun.person != 3:
        return ()
    # *Dicen que…* is the commonest plural that stands for nobody.
    is_hearsay = pronoun.clause.lemma in words.SPEECH_VERBS and pronoun.clause.has_clausal_object
    if is_hearsay and focus.anaphor.kind == "omitted":
        return ()
    if best and best.entity.number != "singular" and best.sentence_distance < 2:
        is_people = best.entity.types[:1] in (*_BEINGS, ("company",), ())
        if is_people or best.phrase.role == "subject" or focus.anaphor.kind != "omitted":
            return ()
    barred = focus.own_subject if focus.anaphor.kind == "clitic" else None
    here = pronoun.mention.sentence
    for sentence in (here, here - 1):
        phrases = [
            p for p in focus.window if p.mention.sentence == sentence and p.position < pronoun.position
        ]
        people = dict.fromkeys(entities[p] for p in reversed(phrases) if _is_partner(p, entities[p]))
        parts = [entity for entity in people if entity is not barred]
        if len(parts) == 2 and (pronoun.gender != "feminine" or all(e.gender != "masculine" for e in parts)):
            return parts
    return ()
