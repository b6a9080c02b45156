"""The three decisions that a fitted model makes: omitted subjects, links between phrases, and antecedents."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from itertools import repeat
from operator import add

from attrs import field, frozen

from anaphora_core.collocations.candidates import candidate_collocations
from anaphora_core.collocations.clauses import clause_collocations
from anaphora_core.collocations.parties import party_collocations
from anaphora_core.detection import cues
from anaphora_core.detection.persons import may_be_participant, participant_person
from anaphora_core.entities.referent import Referent
from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.discourse import Discourse, Party
from anaphora_core.model.log import Log
from anaphora_core.model.resolution import Score, Step, Weight
from anaphora_core.model.syntax import NounPhrase, Parse
from anaphora_core.model.usage import Usage
from anaphora_core.rules.agreement import differs_in_gender, differs_in_number, is_collective
from anaphora_core.rules.anaphor import for_participant, for_short_text
from anaphora_core.rules.registry import DETECTION_CUES, LINK_CUES, RULES, Registry
from anaphora_core.scoring.terms import Terms
from anaphora_core.scoring.weighing import NO_ANTECEDENT, T, Weighing, names_in, softmax, truth_rows
from anaphora_core.strategies.pipeline import mentions
from anaphora_core.strategies.ranked.model import RankedModel
from anaphora_core.strategies.ranked.reading import Decision, PartyChooser, Subjects


def _used(rules: Mapping[str, T], weights: Sequence[Weight]) -> Mapping[str, T]:
    names = names_in(weights)
    return {name: rule for name, rule in rules.items() if name in names}


def _truth(rule: Rule, candidate: Candidate) -> bool:
    """A user's rule may answer with a match or a list, as it may in a pipeline."""
    return bool(rule(candidate))


def _worth(collocations: Sequence[str], weights: Mapping[str, float]) -> float:
    return round(sum(map(weights.get, collocations, repeat(0.0))), 2)


def _best_first(values: Sequence[float]) -> list[int]:
    return sorted(range(len(values)), key=values.__getitem__, reverse=True)


@frozen(eq=False, repr=False)
class Judge:
    """A model, with its weights bound to their rules."""

    model: RankedModel
    extra_rules: Mapping[str, Rule] = field(factory=dict)
    registry: Registry[Candidate] = RULES

    @cached_property
    def _context(self) -> Mapping[str, Rule]:
        return self.registry.used_as("context")

    def _over_rules(self, weights: Sequence[Weight], asked: Sequence[str]) -> tuple[Weighing, list[Rule]]:
        """A weighing whose rows open with what was asked already, and the rules that are left to ask."""
        extra: dict[str, Rule] = {name: partial(_truth, rule) for name, rule in self.extra_rules.items()}
        used = _used(self.registry.used_as("screening", "weighed") | extra, weights)
        left = {name: rule for name, rule in used.items() if name not in asked}
        return Weighing(weights, [*asked, *left], [*self._context]), [*left.values()]

    @cached_property
    def _screening(self) -> tuple[Weighing, list[Rule]]:
        return self._over_rules(self.model.screening, [NO_ANTECEDENT])

    @cached_property
    def _preferences(self) -> tuple[Weighing, list[Rule]]:
        return self._over_rules(self.model.preferences, self._screening[0].names)

    @cached_property
    def _detection(self) -> tuple[Weighing, list[Callable[[cues.FiniteClause], bool]]]:
        used = _used(DETECTION_CUES, self.model.detection)
        return Weighing(self.model.detection, [*used]), [*used.values()]

    @cached_property
    def _links(self) -> Weighing:
        return Weighing(self.model.links, [*LINK_CUES])

    @cached_property
    def _participants(self) -> tuple[Weighing, list[Callable[[cues.FiniteClause], bool]]]:
        used = _used(DETECTION_CUES, self.model.participants)
        return Weighing(self.model.participants, [*used]), [*used.values()]

    def detect(self, parse: Parse, usage: Usage, log: Log | None = None) -> Subjects:
        """Which clauses have an omitted subject, and whose."""
        weighing, rules = self._detection
        clauses = cues.finite_clauses(parse, usage)
        rows = truth_rows(rules, clauses)
        found = Subjects({}, {}, {})
        for finite, row, value in zip(clauses, rows, weighing.totals(rows), strict=True):
            clause = finite.clause
            if clause.is_marked_omitted:
                found.omitted[clause] = ()
                continue
            collocations = clause_collocations(finite)
            worth = _worth(collocations, self.model.collocations.detection)
            value = round(value + worth, 2)
            found.chances[clause] = softmax([value, 0.0])[0]
            if log:
                log.weigh(parse, clause, Score(None, value, Terms(weighing, row, b"", worth)))
            if value > self.model.omitted_above:
                score = Score(None, value, Terms(weighing, row, b"", worth))
                found.omitted[clause] = (Step("omitted_subject_detection", "ranking", (), scores=(score,)),)
                if self.model.participants and may_be_participant(clause, parse):
                    self._weigh_person(finite, collocations, found)
        return found

    def _weigh_person(self, finite: cues.FiniteClause, collocations: Sequence[str], found: Subjects) -> None:
        weighing, rules = self._participants
        (value,) = weighing.totals(truth_rows(rules, [finite]))
        chance = softmax([value + _worth(collocations, self.model.collocations.participants), 0.0])[0]
        if chance > 0.5:
            found.persons[finite.clause] = participant_person(finite.clause, finite.parse)
        found.chances[finite.clause] *= max(chance, 1 - chance)

    def link(self, new: Referent, offers: Sequence[Referent], cues: Sequence[Sequence[str]]) -> int | None:
        """Which earlier entity a phrase mentions again, if any."""
        totals = self._links.totals(list(map(self._links.row_of, cues)))
        best = totals.index(max(totals))
        return best if softmax([totals[best], 0.0])[0] > self.model.link_above else None

    def weigh_parties(self, phrase: NounPhrase, discourse: Discourse) -> tuple[list[Party], list[float]]:
        """Who a turn's *yo* or *tú* may be; the chance of each, and last that of nobody."""
        parties, collocations = party_collocations(phrase, discourse)
        return parties, softmax([_worth(own, self.model.collocations.parties) for own in collocations])

    @property
    def party_chooser(self) -> PartyChooser | None:
        """A model with no weights for parties leaves them to the first cue."""
        return self._cast if self.model.collocations.parties else None

    def _cast(self, phrase: NounPhrase, discourse: Discourse) -> tuple[Party | None, float]:
        parties, (*chances, nobody) = self.weigh_parties(phrase, discourse)
        if nobody > self.model.no_antecedent_above or not parties:
            return None, nobody
        return parties[chances.index(max(chances))], max(chances)

    def _shortlist(
        self, candidates: Sequence[Candidate], rows: Sequence[bytes], context: bytes
    ) -> tuple[list[int], Step]:
        weighing = self._screening[0]
        values = weighing.totals(rows, context)
        order, offered, size = _best_first(values), mentions(candidates), self.model.shortlist
        close = values[order[0]] - self.model.margin
        size += sum([values[at] >= close for at in order[size : size + self.model.runners_up]])
        scores = tuple([Score(offered[at], values[at], Terms(weighing, rows[at], context)) for at in order])
        kept = sorted(order[:size])
        dropped = tuple([offered[at] for at in sorted(order[size:])])
        return kept, Step("shortlist", "ranking", tuple([offered[at] for at in kept]), dropped, scores=scores)

    def _bar(self, best: Candidate) -> float:
        agrees = (not differs_in_number(best) or is_collective(best)) and not differs_in_gender(best)
        is_short = for_short_text(best) and agrees and not for_participant(best)
        return self.model.no_antecedent_in_short_text_above if is_short else self.model.no_antecedent_above

    def _first_rows(self, candidates: Sequence[Candidate]) -> tuple[list[bytes], bytes]:
        """What the screening asks of each candidate, and what holds of the anaphor."""
        context = bytes([rule(candidates[0]) for rule in self._context.values()])
        # The first column is `NO_ANTECEDENT`, which holds of no candidate.
        return [b"\0" + row for row in truth_rows(self._screening[1], candidates)], context

    def _scores(self, candidates: Sequence[Candidate], rows: Sequence[bytes], context: bytes) -> list[Score]:
        """One for each candidate, and last that of no antecedent."""
        (weighing, rules), weights = self._preferences, self.model.collocations.preferences
        rows = [*map(add, rows, truth_rows(rules, candidates)), weighing.row_of([NO_ANTECEDENT])]
        worths = [_worth(own, weights) for own in candidate_collocations(candidates)]
        options = zip(
            (*mentions(candidates), None), weighing.totals(rows, context), worths, rows, strict=True
        )
        return [
            Score(mention, round(value + worth, 2), Terms(weighing, row, context, worth))
            for mention, value, worth, row in options
        ]

    def weigh(self, candidates: Sequence[Candidate]) -> list[float]:
        """The score of every candidate, with no shortlist, and last that of no antecedent."""
        return [score.value for score in self._scores(candidates, *self._first_rows(candidates))]

    def choose(self, candidates: Sequence[Candidate]) -> Decision:
        rows, context = self._first_rows(candidates)
        steps = []
        if len(candidates) > self.model.shortlist:
            places, step = self._shortlist(candidates, rows, context)
            candidates, rows = [candidates[at] for at in places], [rows[at] for at in places]
            steps.append(step)
        found, nobody = self._scores(candidates, rows, context), len(candidates)
        values = [score.value for score in found]
        chances, order = softmax(values), _best_first(values)
        scores = tuple([found[at] for at in order])
        best = order[order[0] == nobody]
        chosen = None if chances[nobody] > self._bar(candidates[best]) else candidates[best]
        kept = mentions([chosen] if chosen else [])
        dropped = mentions([candidate for candidate in candidates if candidate is not chosen])
        steps.append(Step("weighted_preferences", "ranking", kept, dropped, scores=scores))
        return Decision(chosen, self.model.confidence(chances[best]), tuple(steps))
