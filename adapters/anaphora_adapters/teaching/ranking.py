"""Reading a ranking: who leads, and by which terms."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from anaphora_core.model.resolution import Score, Step

Term = tuple[str, ...]
"""The names of rules that hold together."""

DETECTION = "omitted_subject_detection"
"""The ranking step that weighs whether there is an anaphor at all, and so ranks nobody."""
SHORTLIST = "shortlist"
"""The ranking step that keeps several candidates for the next one."""
SPLIT = "split_antecedent"
"""The step that overrules a ranking, and keeps several candidates as one answer."""


def leader(step: Step) -> Score:
    """The score that won. The no-antecedent option may be first, and yet not by enough to be chosen."""
    return next((score for score in step.scores if score.candidate in (step.kept or [None])), step.scores[0])


def to_beat(step: Step) -> Score:
    """The score that a loser had to pass: the winner's, or the last one on a shortlist."""
    return step.scores[len(step.kept) - 1] if step.rule == SHORTLIST else leader(step)


def terms(score: Score) -> Mapping[Term, float]:
    """A term may count several times, as salience does over the mentions of one entity."""
    totals: dict[Term, float] = defaultdict(float)
    for weight in score.weights:
        totals[weight.rules] += weight.value
    return dict(totals)


def differences(winner: Score, rival: Score) -> Sequence[tuple[Term, float, float]]:
    """Each term that weighs differently for the two, with both values, the widest gap first."""
    ours, theirs = terms(winner), terms(rival)
    rows = [(term, ours.get(term, 0.0), theirs.get(term, 0.0)) for term in {**ours, **theirs}]
    return sorted((row for row in rows if row[1] != row[2]), key=lambda row: -abs(row[1] - row[2]))
