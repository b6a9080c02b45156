"""Strube's functional centering (§5.5), with the paper's constraints for its test."""

from collections.abc import Sequence

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor, Entity
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Step, Weight
from anaphora_core.rules import s_list
from anaphora_core.rules.registry.aliases import is_hearer_new
from anaphora_core.strategies.palomar import PALOMAR
from anaphora_core.strategies.pipeline import apply_constraints, mentions, name_of
from anaphora_core.strategies.procedure import Choice
from anaphora_core.strategies.rival import RivalStrategy, first_of


def _s_list(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Each live entity once, by its best mention."""
    live = s_list.live_utterances(candidates[0].focus) if candidates else ()
    best: dict[Entity, Candidate] = {}
    for candidate in sorted([c for c in candidates if c.phrase.clause in live], key=s_list.s_list_order):
        best.setdefault(candidate.entity, candidate)
    return list(best.values())


def _familiarity(candidate: Candidate) -> Weight:
    return Weight((name_of(is_hearer_new if is_hearer_new(candidate) else s_list.is_hearer_old),), 0.0)


def _choose(anaphor: Anaphor, candidates: Sequence[Candidate]) -> Choice:
    listed = _s_list(candidates)
    gone = [candidate for candidate in candidates if candidate not in listed]
    listing = Step(name_of(s_list.is_in_s_list), "constraint", mentions(listed), mentions(gone))
    allowed, steps = apply_constraints(PALOMAR[anaphor.kind].constraints, listed)
    ranking = [(candidate, listed.index(candidate) + 1, (_familiarity(candidate),)) for candidate in allowed]
    return first_of(ranking, s_list.is_first_in_s_list, [listing, *steps])


def centering(lexicon: Lexicon) -> RivalStrategy:
    """The first entity of the S-list that passes the constraints."""
    return RivalStrategy("centering", _choose, lexicon)
