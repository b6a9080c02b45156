"""Lappin and Leass's salience weighting (§5.4), behind the paper's constraints."""

from collections.abc import Sequence

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Weight
from anaphora_core.rules.lappin_leass import has_highest_salience_weight, salience_table
from anaphora_core.strategies.palomar import PALOMAR
from anaphora_core.strategies.pipeline import apply_constraints, name_of
from anaphora_core.strategies.procedure import Choice
from anaphora_core.strategies.rival import RivalStrategy, first_of


def _choose(anaphor: Anaphor, candidates: Sequence[Candidate]) -> Choice:
    allowed, steps = apply_constraints(PALOMAR[anaphor.kind].constraints, candidates)
    table = [
        (candidate, sum(row.values()), tuple([Weight((name_of(f),), v) for f, v in row.items() if v]))
        for candidate, row in zip(allowed, salience_table(allowed), strict=True)
    ]
    # The sort is stable, so a tie goes to the nearest.
    return first_of(sorted(table, key=lambda row: -row[1]), has_highest_salience_weight, steps)


def lappin_leass(lexicon: Lexicon) -> RivalStrategy:
    """The most salient candidate that passes the constraints."""
    return RivalStrategy("lappin-leass", _choose, lexicon)
