"""The fitted model, and how it resolves a document."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from attrs import evolve, field, frozen

from anaphora_core.detection import cues
from anaphora_core.entities.linker import link_entities
from anaphora_core.entities.referent import Referent
from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Result, Score, Step, Weight
from anaphora_core.model.syntax import Clause, Parse
from anaphora_core.model.text import Document
from anaphora_core.rules.catalogue import CONTEXT_RULES, WEIGHABLE_RULES, predicates
from anaphora_core.rules.conditions import is_in_same_clause
from anaphora_core.rules.preferences import (
    in_previous_sentence,
    in_same_sentence,
    is_in_prepositional_phrase,
    is_not_embedded,
    precedes_its_verb,
)
from anaphora_core.strategies.memory import Memory
from anaphora_core.strategies.pipeline import mentions, name_of
from anaphora_core.strategies.ranked.reading import Reading, Verdict
from anaphora_core.strategies.ranked.weighing import CueWeighing, Weighing, log_odds, softmax
from anaphora_core.syntax import analyse

_FROM_THE_PAPER = (
    in_same_sentence,
    in_previous_sentence,
    is_in_same_clause,
    is_not_embedded,
    is_in_prepositional_phrase,
    precedes_its_verb,
)
CANDIDATE_RULES: Mapping[str, Rule] = {**{name_of(rule): rule for rule in _FROM_THE_PAPER}, **WEIGHABLE_RULES}
DETECTION_CUES = predicates(cues.Site, cues)
# Clauses are weighed this many at a time: few enough to keep the columns short.
_BATCH = 128


@frozen
class RankedModel:
    """Everything that training fits, apart from `Lexicon.usage`."""

    preferences: tuple[Weight, ...] = ()
    detection: tuple[Weight, ...] = ()
    links: tuple[Weight, ...] = ()
    slope: float = 1.0
    intercept: float = 0.0
    """With `slope`: turns the log odds of the winner into those of its being right."""
    reflexive_confidence: float = 0.9
    no_antecedent_above: float = 0.6
    """The chance of no antecedent that it takes to give no answer."""
    omitted_above: float = 0.0
    """The log odds that it takes to posit an omitted subject."""
    link_above: float = 0.5
    """The chance that it takes to link two noun phrases."""

    def confidence(self, chance: float) -> float:
        return round(softmax([self.slope * log_odds(chance) + self.intercept, 0.0])[0], 4)


@frozen(eq=False)
class RankedStrategy:
    """Weighted preferences over entities, with a confidence for each answer."""

    name: str
    model: RankedModel = field(repr=False)
    lexicon: Lexicon = field(repr=False)
    extra_rules: Mapping[str, Rule] = field(factory=dict, repr=False)

    @cached_property
    def _preferences(self) -> Weighing[Candidate]:
        return Weighing(self.model.preferences, {**CANDIDATE_RULES, **self.extra_rules}, CONTEXT_RULES)

    @cached_property
    def _detection(self) -> Weighing[cues.Site]:
        return Weighing(self.model.detection, DETECTION_CUES)

    @cached_property
    def _links(self) -> CueWeighing:
        return CueWeighing(self.model.links)

    def with_preference(self, rule: Rule, *, weight: float) -> "RankedStrategy":
        """A copy in which the candidates that satisfy a rule gain this much, in log odds."""
        name = name_of(rule)
        known = {**CANDIDATE_RULES, **CONTEXT_RULES, **self.extra_rules}
        while known.get(name, rule) is not rule:
            name += "_"
        model = evolve(self.model, preferences=(*self.model.preferences, Weight((name,), weight)))
        rules = {**self.extra_rules, name: rule}
        return evolve(self, name=f"{self.name}+{name}", model=model, extra_rules=rules)

    def resolve(self, document: Document, min_confidence: float = 0.0) -> Result:
        parses = analyse(document, self.lexicon)
        memory = Memory.of(parses, self.lexicon, link_entities(parses, self.lexicon, self.link))
        reading = Reading(memory, self.choose, self.model.reflexive_confidence, min_confidence)
        omitted = self.detect(parses)
        resolutions = [resolution for parse in parses for resolution in reading.sentence(parse, omitted)]
        return Result(document.id, document.text, self.name, tuple(resolutions), reading.chains())

    def detect(self, parses: Sequence[Parse]) -> dict[Clause, tuple[Step, ...]]:
        """The clauses that have an omitted subject, each with the step that says why."""
        sites = [site for parse in parses for site in cues.sites(parse, self.lexicon.usage)]
        found: dict[Clause, tuple[Step, ...]] = {}
        for start in range(0, len(sites), _BATCH):
            batch = sites[start : start + _BATCH]
            for site, (value, weights) in zip(batch, self._detection.weigh(batch), strict=False):
                if value > self.model.omitted_above:
                    score = Score(None, value, weights)
                    found[site.clause] = (Step("omitted_subject_detection", "ranking", (), scores=(score,)),)
        marked = [clause for parse in parses for clause in parse.clauses if clause.is_marked_omitted]
        return found | dict.fromkeys(marked, ())

    def link(self, new: Referent, offers: Sequence[Referent], cues: Sequence[Sequence[str]]) -> int | None:
        """Which earlier entity a phrase mentions again, if any."""
        totals = [self._links.total(names) for names in cues]
        best = totals.index(max(totals))
        return best if softmax([totals[best], 0.0])[0] > self.model.link_above else None

    def choose(self, candidates: Sequence[Candidate]) -> Verdict:
        weighed = self._preferences.weigh(candidates)
        values = [value for value, _ in weighed]
        chances = softmax(values)
        order = sorted(range(len(values)), key=values.__getitem__, reverse=True)
        nobody = len(candidates)
        offered = (*mentions(candidates), None)
        scores = tuple([Score(offered[at], *weighed[at]) for at in order])
        best = order[order[0] == nobody]
        chosen = None if chances[nobody] > self.model.no_antecedent_above else candidates[best]
        kept = mentions([chosen] if chosen else [])
        dropped = mentions([candidate for candidate in candidates if candidate is not chosen])
        step = Step("weighted_preferences", "ranking", kept, dropped, scores=scores)
        return Verdict(chosen, self.model.confidence(chances[best]), (step,))
