"""The baseline of §5.3: the paper's constraints, then the nearest noun phrase."""

from collections.abc import Sequence

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.rules.registry.aliases import is_first_by_proximity
from anaphora_core.strategies.palomar import PALOMAR
from anaphora_core.strategies.pipeline import apply_constraints
from anaphora_core.strategies.procedure import Choice
from anaphora_core.strategies.rival import RivalStrategy, first_of, in_order


def _choose(anaphor: Anaphor, candidates: Sequence[Candidate]) -> Choice:
    allowed, steps = apply_constraints(PALOMAR[anaphor.kind].constraints, candidates)
    return first_of(in_order(allowed), is_first_by_proximity, steps)


def proximity(lexicon: Lexicon) -> RivalStrategy:
    """The nearest candidate that passes the constraints."""
    return RivalStrategy("proximity", _choose, lexicon)
