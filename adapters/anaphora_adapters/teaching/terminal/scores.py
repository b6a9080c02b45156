"""A ranking step as text: a salience table, an S-list, a search order or weights."""

from collections.abc import Iterator, Mapping, Sequence

from anaphora_adapters.teaching.ranking import (
    DETECTION,
    FEW_TERMS,
    Term,
    differences,
    leader,
    runner_up,
    terms,
    to_beat,
)
from anaphora_adapters.teaching.rulebook import Rulebook
from anaphora_adapters.teaching.terminal.lines import Line
from anaphora_core import Mention, Step
from anaphora_core.model.resolution import Score

Names = Mapping[Mention | None, str]

_PLACES = 6


def _figure(value: float) -> str:
    return f"{value:.2f}".removesuffix(".00") if value else "."


def _columns(*values: float) -> str:
    return "  " + "".join(f"{_figure(value):>7}" for value in values) + "  "


def ranking_lines(step: Step, names: Names, rulebook: Rulebook) -> Iterator[Line]:
    say, scores = rulebook.say, step.scores[:_PLACES]
    if step.rule == DETECTION:
        rows = sorted(terms(scores[0]).items(), key=lambda row: -abs(row[1]))
        yield from _table([(term, [value]) for term, value in rows], scores, rulebook.cues)
        return
    winner, every_term = leader(step), list(dict.fromkeys(term for score in scores for term in terms(score)))
    is_sum = any(weight.value for score in scores for weight in score.weights)
    for place, score in enumerate(scores, 1):
        labels = [] if is_sum else [rulebook.term(term) for term in terms(score)]
        lead = f"    {place}." + (_columns(score.value) if is_sum else " ")
        yield Line(": ".join([names[score.candidate], *labels]), lead, "green" if score is winner else "")
    if len(step.scores) > _PLACES:
        yield Line(say("trace.others", count=len(step.scores) - _PLACES), " " * 7, "dim")
    if scores[0] is not winner and scores[0].candidate is None:
        yield Line(say("trace.narrow_lead"), "    ")
    if is_sum and len(every_term) <= FEW_TERMS:
        yield _places(step, scores, rulebook)
        yield from _table([(t, [terms(s).get(t, 0) for s in scores]) for t in every_term], scores, rulebook)
    elif rival := runner_up(step):
        yield from contrast_lines(step, rival, names, rulebook)


def _places(step: Step, scores: Sequence[Score], rulebook: Rulebook) -> Line:
    heads = "".join(f"{step.scores.index(score) + 1:>6}." for score in scores)
    return Line(rulebook.say("trace.by_place"), f"  {heads}  ")


def contrast_lines(step: Step, rival: Score, names: Names, rulebook: Rulebook) -> Iterator[Line]:
    winner = to_beat(step)
    if rows := differences(winner, rival):
        versus = rulebook.say("trace.versus", winner=names[winner.candidate], rival=names[rival.candidate])
        yield from (Line(versus, "    "), _places(step, [winner, rival], rulebook))
        yield from _table([(term, values) for term, *values in rows], [winner, rival], rulebook)


def _table(
    rows: Sequence[tuple[Term, Sequence[float]]], scores: Sequence[Score], rulebook: Rulebook
) -> Iterator[Line]:
    """The first terms, then all the rest in one row, so that each column adds up."""
    shown = rows[:FEW_TERMS]
    for term, values in shown:
        yield Line(rulebook.term(term), _columns(*values))
    rest = [round(s.value - sum(values[i] for _, values in shown), 2) for i, s in enumerate(scores)]
    if any(rest):
        yield Line(rulebook.say("trace.rest"), _columns(*rest))
    yield Line(rulebook.say("trace.total"), _columns(*(score.value for score in scores)), "bold")
