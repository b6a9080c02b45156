"""Which of the registry's link cues hold between a phrase and an earlier entity."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress

from anaphora_core.entities.referent import Referent, are_compatible, initials
from anaphora_core.model.lexicon import Lexicon

_DISTANCES = ("same_sentence", "previous_sentence", "two_back", "few_back", "few_back", "few_back")
_NAME_MATCHES = ("same_name", "end_of_name", "acronym", "part_of_name", "longer_name", "other_name")
"""The closest first."""


def pair_key(later: str, earlier: str) -> str:
    return f"{later} {earlier}"


def _band(name: str, chance: float, bounds: tuple[float, ...]) -> str:
    return f"{name}_{bisect_left(bounds, chance)}"


def own_cues(new: Referent, lexicon: Lexicon) -> list[str]:
    """What the later phrase says alone."""
    lead = new.lead
    cues = [
        "link",
        lead.category,
        lead.determiner,
        f"as_{lead.role}",
        f"type_{new.type}",
        "modified" if new.modifiers else "unmodified",
        _band("anaphoric", lexicon.usage.chance("anaphoricity", lead.head.lemma), (0.08, 0.2, 0.4, 0.6)),
    ]
    if lead.number == "plural":
        cues.append("plural")
    if lead.mention.stop - lead.mention.first > 6:
        cues.append("long")
    if lead.quotation:
        cues.append("quoted")
    if new.names:
        cues.append("named")
    if lead.speaks:
        cues.append("speaks")
    return cues


def _name_match(ours: Sequence[str], theirs: Sequence[str]) -> str:
    if set(ours) <= set(theirs):
        return "same_name" if ours == theirs else "end_of_name" if ours[-1] == theirs[-1] else "part_of_name"
    if set(theirs) <= set(ours):
        return "longer_name"
    return "acronym" if ours[0] == initials(theirs) or theirs[0] == initials(ours) else "other_name"


def _name_cue(new: Referent, old: Referent) -> str:
    matches = {_name_match(ours, theirs) for ours in new.names for theirs in old.names}
    return min(matches, key=_NAME_MATCHES.index)


def _noun_cues(new: Referent, old: Referent, lexicon: Lexicon) -> list[str]:
    lead = new.lead
    lemma = next(iter(new.nouns))
    for noun in new.nouns:
        if twin := old.nouns.get(noun):
            cues = ["same_head", f"after_{twin.determiner}"]
            if twin.label.lower() == lead.label.lower():
                cues.append("same_label")
            if twin.mention.text.lower() == lead.mention.text.lower():
                cues.append("same_text")
            return cues
    cues = ["other_head"]
    if lemma in old.broader:
        cues.append("broader_noun")
    chance = max([lexicon.usage.chance("pair", pair_key(lemma, noun)) for noun in old.nouns])
    cues.append(_band("pair", chance, (0.02, 0.15, 0.35)))
    if lemma in old.modifiers:
        cues.append("head_was_modifier")
    return cues


def pair_cues(new: Referent, old: Referent, lexicon: Lexicon) -> list[str]:
    """How the later phrase compares with an earlier entity."""
    lead, last = new.lead, old.lead
    distance = lead.mention.sentence - last.mention.sentence
    cues = _noun_cues(new, old, lexicon)
    cues.append(_DISTANCES[distance] if distance < len(_DISTANCES) else "far_back")
    cues.append(f"was_{last.role}")
    size = len(old.phrases)
    cues.append("seen_once" if size == 1 else "seen_often" if size > 3 else "seen_again")
    if old.names:
        cues.append(_name_cue(new, old) if new.names else "was_named")
    if new.type and old.type:
        same = new.type == old.type
        cues.append(
            "same_type" if same else "near_type" if are_compatible(new.type, old.type) else "other_type"
        )
    if new.modifiers:
        if new.modifiers <= old.modifiers:
            cues.append("known_modifiers")
        elif not new.modifiers.isdisjoint(old.modifiers):
            cues.append("shared_modifiers")
        elif old.modifiers:
            cues.append("other_modifiers")
    elif not old.modifiers:
        cues.append("both_unmodified")
    flags = {
        "other_number": lead.number != last.number,
        "other_gender": lead.gender and last.gender and lead.gender != last.gender,
        "same_clause": lead.clause is last.clause,
        "nested": distance == 0 and last.mention.stop >= lead.mention.stop,
        "has_been_subject": old.was_subject,
        "opens_text": old.phrases[0].mention.sentence == 0,
        "has_spoken": last.speaks,
        "was_conjunct": last.coordination,
    }
    return [*cues, *compress(flags, flags.values())]
