"""Split antecedents: a plural anaphor for people who were mentioned one by one."""

from collections.abc import Sequence

from anaphora_core.discourse.focus import Focus
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Entity
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.spanish.particles import TOGETHER
from anaphora_core.spanish.verbs import SPEECH_VERBS
from anaphora_core.strategies.ranked.offers import is_named

_BEINGS = ("person", "animal")
_MOSTLY = 0.6


def _is_partner(phrase: NounPhrase, entity: Entity) -> bool:
    is_being = entity.type in _BEINGS or (not entity.types and bool(phrase.name))
    acts = phrase.role == "subject" or (phrase.is_top_level and phrase.preposition in ("", "a", "con"))
    is_one = entity.number == "singular" and is_named(entity)
    return is_being and acts and is_one and phrase.role != "predicate"


def _wants_people(focus: Focus, best: Candidate | None) -> bool:
    """Whether two people would suit a plural better than its best single candidate, or than nobody."""
    clause, is_omitted = focus.anaphor.phrase.clause, focus.anaphor.kind == "omitted"
    if is_omitted and clause.lemma in SPEECH_VERBS and clause.has_clausal_object:
        return False  # *Dicen que…* is the commonest plural that stands for nobody.
    is_together = any(t.lower in TOGETHER for t in focus.setting.parse.tokens[clause.first : clause.stop])
    if best and best.entity.number != "singular" and best.sentence_distance < 2:
        is_people = best.entity.type in (*_BEINGS, "company", None)
        takes_people = is_together or focus.selection.share_of_people > _MOSTLY
        return is_omitted and takes_people and not is_people and best.phrase.role != "subject"
    predicate = focus.setting.predicate
    return predicate is None or predicate.type in _BEINGS


def split_antecedent(focus: Focus, best: Candidate | None) -> Sequence[Entity]:
    """The two people of the nearest sentence, if no plural candidate is as good; otherwise nothing.

    AnCora marks no split antecedents, so this is a rule and not a fitted weight.
    """
    pronoun, entities = focus.anaphor.phrase, focus.window
    if pronoun.number != "plural" or pronoun.person != 3 or not _wants_people(focus, best):
        return ()
    barred = focus.clauses.own_subject if focus.anaphor.kind == "clitic" else None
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
