"""All that speaks for each one who may be a turn's *yo* or *tú*, when the cues disagree."""

from collections.abc import Sequence
from itertools import combinations

from anaphora_core.discourse.cast import are_one, cast_of, guesses_for
from anaphora_core.model.discourse import Cast, Discourse, Entity, Party
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.model.turns import Cue

_MOST = 8
_LATEST = 4


def _cues(entity: Entity, guesses: Sequence[Party]) -> list[Cue]:
    return list(dict.fromkeys([guess.cue for guess in guesses if are_one(guess.entity, entity)]))


def party_collocations(phrase: NounPhrase, discourse: Discourse) -> tuple[list[Party], list[list[str]]]:
    """The parties on offer to an anaphor in a turn; the collocations of each, and last those of nobody."""
    at, person = discourse.turn_at[phrase.quotation], phrase.person
    turn, cast, guesses = discourse.turns[at], cast_of(at, discourse), guesses_for(at, discourse)
    first, other = (cast.speaker, cast.hearer)[:: 1 if person == 1 else -1]
    own, opposite = guesses[:: 1 if person == 1 else -1]
    before = cast_of(at - 1, discourse) if turn.is_reply else Cast()
    trail = " ".join([str(party and party.cue) for party in (before.speaker, before.hearer)])
    setting = f"{person} {turn.is_dialogue:d}{turn.action is not None:d}{turn.is_reply:d}"
    offered: dict[Entity, Party] = {}
    for party in (*filter(None, [first]), *own, *[Party(one.entity, "is_bystander") for one in opposite]):
        offered.setdefault(party.entity, party)
    parties, found = list(offered.values())[:_MOST], []
    for place, party in enumerate(parties):
        entity = party.entity
        lead, cues = entity.phrases[0], _cues(entity, own)
        rank = "first" if party is first else "other" if other and are_one(other.entity, entity) else "next"
        kind = f"{entity.type} {lead.category} {entity.has_name:d} {entity.number}"
        earlier = discourse.anaphors.get(entity, ())[-_LATEST:]
        said = {one.person for one in earlier if one.quotation == phrase.quotation}
        found.append(
            [
                *[f"cue {person} {cue} {rank}" for cue in cues],
                *[f"cue-setting {setting} {cue}" for cue in cues],
                *[f"cues {person} {one} {another}" for one, another in combinations(cues, 2)],
                *[f"against {person} {cue} {rank}" for cue in _cues(entity, opposite)],
                *[f"said {person} {one} {rank}" for one in sorted(said)],
                f"rank {setting} {rank} {first and first.cue} {other and other.cue}",
                f"trail {person} {rank} {first and first.cue} {trail}",
                f"place {place} {rank}",
                f"kind {kind}",
                f"cue-kind {party.cue} {entity.type} {lead.category == 'proper':d}",
                f"noun {person} {lead.head.lower if lead.category != 'proper' else ''}",
                f"weight {min(len(entity.phrases), 3)} {min(entity.times_subject, 2)} {entity.speaks:d}",
                f"taken-up {len(earlier)} {entity is discourse.protagonist:d} {person}",
                f"named {person} {lead.quotation > 0:d} {lead.quotation == phrase.quotation:d} {lead.role}",
                f"gender {phrase.gender} {entity.gender}",
            ]
        )
    nobody = [f"nobody {setting} {first and first.cue}", f"nobody-among {len(parties)} {min(at, 2)}"]
    return parties, [*found, nobody]
