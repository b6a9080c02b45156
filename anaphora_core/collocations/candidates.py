"""The collocations of an anaphor and a candidate together."""

from collections.abc import Sequence

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.slots import slot_of
from anaphora_core.model.syntax import NounPhrase

_LONGEST_GAP = 6


def _kind(anaphor: NounPhrase) -> str:
    if anaphor.category == "omitted":
        return "Ø" if anaphor.person == 3 else f"Ø{anaphor.person}"
    return anaphor.head.lower[:2]


def candidate_collocations(candidates: Sequence[Candidate]) -> list[list[str]]:
    """The collocations of each candidate, and last those of having no antecedent."""
    own, parses = candidates[0].anaphor.phrase, candidates[0].discourse.parses
    here, first, clause = own.mention.sentence, own.mention.first, own.clause
    outline, kind = parses[here].outline, _kind(own)
    table, word = slot_of(own)
    slot, last, left = f"{table[0]}:{word}", outline.words[first - 1], outline.before(first, 3)
    owned = own.parent if own.category == "possessive" and own.parent else own
    frame = f"{kind} {owned.preposition} {owned.role}"
    found = []
    for candidate in candidates:
        phrase, entity = candidate.phrase, candidate.entity
        there, at, noun = phrase.mention.sentence, phrase.head.index, candidate.antecedent.head.lemma
        its = parses[there].outline
        if there != here:
            span = "back" if here - there > 1 else "last"
            gap = its.after(at, 5) + "." + left if span == "last" else ""
        else:
            span = "ahead" if at > first else "clause" if phrase.clause is clause else "sentence"
            gap = outline.between(first, at) if at > first else outline.between(at, first)
        gap = gap if len(gap) <= _LONGEST_GAP else f"{gap[:2]}…{gap[-3:]}"
        role = f"{phrase.role} {span}"
        own_last = its.words[phrase.mention.first - 1]
        found.append(
            [
                f"slot-type {slot} {entity.type}",
                f"slot-noun {slot} {noun}",
                f"slot-role {slot} {role}",
                f"noun {kind} {noun}",
                f"own-verb {kind} {clause.lemma} {role}",
                f"last {kind} {last} {role}",
                f"frame {frame} {role} {phrase.preposition}",
                f"frame-type {frame} {entity.type} {span}",
                f"its-last {kind} {own_last} {span}",
                f"its-next {kind} {its.words[at + 1]} {span}",
                f"gap {kind} {gap} {phrase.role == 'subject':d} {span}",
            ]
        )
    following = outline.words[own.mention.stop]
    nobody = [
        f"no-slot {kind} {slot} {own.number}",
        f"no-last {kind} {last}",
        f"no-next {kind} {following}",
    ]
    return [*found, nobody]
