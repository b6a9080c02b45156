"""Hobbs's search, as §5.2 adapts it to partial parsing. It tests gender and number, and nothing else."""

from collections.abc import Sequence

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.rules.agreement import agrees_in_gender, agrees_in_number
from anaphora_core.rules.hobbs import hobbs_order, is_first_in_hobbs_order
from anaphora_core.strategies.pipeline import apply_constraints
from anaphora_core.strategies.procedure import Choice
from anaphora_core.strategies.rival import RivalStrategy, first_of, in_order


def _choose(anaphor: Anaphor, candidates: Sequence[Candidate]) -> Choice:
    allowed, steps = apply_constraints((agrees_in_gender, agrees_in_number), candidates)
    return first_of(in_order(sorted(allowed, key=hobbs_order)), is_first_in_hobbs_order, steps)


def hobbs(lexicon: Lexicon) -> RivalStrategy:
    """The first candidate that agrees, breadth first and left to right."""
    return RivalStrategy("hobbs", _choose, lexicon)
