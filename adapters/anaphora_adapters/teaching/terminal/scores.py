"""A ranking step as text: a salience table, an S-list, a search order or weights."""

from collections.abc import Iterator, Mapping, Sequence

from anaphora_adapters.teaching.contrast import Contrast, standings
from anaphora_adapters.teaching.lesson import Reading
from anaphora_adapters.teaching.omissions import verdict
from anaphora_adapters.teaching.ranking import DETECTION, Term, differences, leader, terms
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


def ranking_lines(step: Step, names: Names, reading: Reading, *, rules: bool) -> Iterator[Line]:
    rulebook, everyone = reading.rulebook, standings(step, reading)
    say, scores, winner = rulebook.say, everyone[:_PLACES], leader(step)
    if step.rule == DETECTION:
        if rules and not reading.has_encoder:
            cues = sorted(terms(scores[0]).items(), key=lambda row: -abs(row[1]))
            yield from _table([(term, [value]) for term, value in cues], scores, rulebook.cues)
        yield Line(verdict(scores[0], reading), "    + ", "green")
        return
    is_sum = rulebook.offers_entities or any(weight.value for score in scores for weight in score.weights)
    for place, score in enumerate(scores, 1):
        labels = [] if is_sum else [rulebook.term(term) for term in terms(score)]
        lead = f"    {place}." + (_columns(score.value) if is_sum else " ")
        yield Line(": ".join([names[score.candidate], *labels]), lead, "green" if score is winner else "")
    if len(everyone) > _PLACES:
        yield Line(say("trace.others", count=len(everyone) - _PLACES), " " * 7, "dim")
    if scores[0] is not winner and scores[0].candidate is None:
        yield Line(say("trace.narrow_lead"), "    ")
    if is_sum and not rulebook.offers_entities:
        every_term = dict.fromkeys(term for score in scores for term in terms(score))
        yield _places(range(1, len(scores) + 1), rulebook)
        yield from _table([(t, [terms(s).get(t, 0) for s in scores]) for t in every_term], scores, rulebook)


def _places(places: Sequence[int], rulebook: Rulebook) -> Line:
    return Line(rulebook.say("trace.by_place"), f"  {''.join(f'{place:>6}.' for place in places)}  ")


def factor_lines(step: Step, loser: Mention, names: Names, reading: Reading) -> Iterator[Line]:
    """The factors on which a loser's entity differs from the winner's, in a salience table."""
    rulebook, winner, everyone = reading.rulebook, leader(step), standings(step, reading)
    for place, rival in enumerate(everyone, 1):
        is_asked = rival.candidate and reading.entity(rival.candidate) == reading.entity(loser)
        if is_asked and (rows := [row for row in differences(winner, rival) if row[1] or row[2]]):
            versus = rulebook.say(
                "trace.versus", winner=names[winner.candidate], rival=names[rival.candidate]
            )
            yield from (Line(versus, "    "), _places([1, place], rulebook))
            yield from _table([(term, values) for term, *values in rows], [winner, rival], rulebook)


def _table(
    rows: Sequence[tuple[Term, Sequence[float]]], scores: Sequence[Score], rulebook: Rulebook
) -> Iterator[Line]:
    for term, values in rows:
        yield Line(rulebook.term(term), _columns(*values))
    yield Line(rulebook.say("trace.total"), _columns(*(score.value for score in scores)), "bold")


def contrast_lines(contrast: Contrast, rulebook: Rulebook, *, rules: bool) -> Iterator[Line]:
    def total(text: str, lead: float, style: str = "") -> Line:
        favoured = contrast.winner if lead > 0 else contrast.rival
        return Line(f"{text} -> {favoured}" if round(lead, 2) else text, f"  {lead:+7.2f}  ", style)

    if not contrast.themes:
        return
    yield Line(rulebook.say("contrast.title", winner=contrast.winner, rival=contrast.rival), "  ")
    for theme in contrast.themes:
        yield total(theme.text, theme.lead)
        if rules:
            yield from (Line(gap.text, f"{gap.lead:+16.2f}  ", "dim") for gap in theme.parts)
    yield total(rulebook.say("contrast.lead"), contrast.lead, "bold")
