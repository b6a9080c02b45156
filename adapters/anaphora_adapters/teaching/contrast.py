"""What separates two scores: a few totals by theme, and the rules behind each."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from anaphora_adapters.teaching.lesson import Reading
from anaphora_adapters.teaching.ranking import Term, differences, leader, terms
from anaphora_core import Step
from anaphora_core.model.resolution import Score
from anaphora_core.scoring.terms import COLLOCATIONS, Terms

# Every entity is of some kind, so only the difference between two kinds means anything.
_KINDS = frozenset(
    (name,)
    for name in (
        "is_person is_animal is_company is_place is_thing is_message is_event is_time_or_quantity "
        "has_unknown_type may_be_animate"
    ).split()
)
_Lead = tuple[Term, bool | None, float]
_VISIBLE = 0.005
_SECOND_THEME = 0.5


@frozen
class Gap:
    """A lead of the winner's, or with a negative value one of the rival's."""

    text: str
    lead: float
    parts: Sequence["Gap"] = ()


@frozen
class Contrast:
    winner: str
    rival: str
    lead: float
    themes: Sequence[Gap]
    """From the winner's best to the rival's best, each with its rules as parts."""

    @classmethod
    def of(cls, winner: Score, rival: Score, reading: Reading) -> "Contrast":
        rulebook = reading.rulebook
        names = {True: option_name(winner, reading), False: option_name(rival, reading)}
        rows: dict[str, dict[Term, list[_Lead]]] = {}
        for term, holder, lead in _leads(winner, rival):
            theme = rows.setdefault(rulebook.theme(term), {})
            theme.setdefault(() if term in _KINDS else term, []).append((term, holder, lead))

        def gap(row: Sequence[_Lead]) -> Gap:
            texts = []
            for side in (True, False, None):
                if rules := "; ".join(rulebook.term(term) for term, holder, _ in row if holder is side):
                    only = side is not None and rulebook.say("contrast.only", name=names[side], rule=rules)
                    texts.append(only or rules)
            return Gap(" ".join(texts), sum(lead for _, _, lead in row))

        themes = []
        for name, members in rows.items():
            gaps = list(map(gap, members.values()))
            themes.append(Gap(name, sum(one.lead for one in gaps), _in_order(gaps)))
        return cls(names[True], names[False], winner.value - rival.value, _in_order(themes))

    def main_themes(self, reading: Reading) -> str:
        """The theme that does most for the winner, and the next if it does half as much."""
        first, *others = [theme for theme in self.themes if theme.lead > 0]
        if others and others[0].lead >= _SECOND_THEME * first.lead:
            return reading.rulebook.say("summary.both", first=first.text, second=others[0].text)
        return first.text

    @property
    def is_ahead(self) -> bool:
        return self.lead >= _VISIBLE and any(theme.lead > 0 for theme in self.themes)

    @property
    def is_behind(self) -> bool:
        return self.lead <= -_VISIBLE


def _in_order(gaps: Sequence[Gap]) -> list[Gap]:
    return sorted((gap for gap in gaps if abs(gap.lead) >= _VISIBLE), key=lambda gap: -gap.lead)


def _leads(winner: Score, rival: Score) -> Iterator[_Lead]:
    """Each term that parts the two, with whether only the winner has it; `None` if both do, by degrees."""
    if isinstance(winner.weights, Terms) and isinstance(rival.weights, Terms):
        for name, holds, lead in winner.weights.lead_over(rival.weights):
            yield (name,), None if name == COLLOCATIONS else holds, lead
        return
    ours, theirs = terms(winner), terms(rival)
    for term, own, other in differences(winner, rival):
        yield term, None if term in ours and term in theirs else term in ours, own - other


def option_name(score: Score, reading: Reading) -> str:
    return reading.name(score.candidate) if score.candidate else reading.rulebook.say("trace.no_antecedent")


def standings(step: Step, reading: Reading) -> list[Score]:
    """A ranking of entities: each at its best mention."""
    best: dict[object, Score] = {}
    for score in step.scores:
        best.setdefault(score.candidate and reading.entity(score.candidate), score)
    return list(step.scores if reading.rulebook.offers_entities else best.values())


def runner_up(step: Step, reading: Reading) -> Score | None:
    """The best loser that goes by another name. The no-antecedent option shares no rule, so it comes last."""
    winner = leader(step)
    name = option_name(winner, reading)
    losers = [score for score in standings(step, reading) if score is not winner]
    return min(losers, key=lambda s: (s.candidate is None, option_name(s, reading) == name), default=None)
