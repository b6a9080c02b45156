"""Ordered pipelines: constraints discard, then preferences narrow, then tie-breakers decide."""

from collections.abc import Collection, Mapping, Sequence

from attrs import evolve, field, frozen

from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.read_only import freeze
from anaphora_core.model.resolution import PAPER_KINDS, AnaphorKind, Mention, Result, Score, Step
from anaphora_core.model.text import Document
from anaphora_core.rules.registry import name_of as name_of
from anaphora_core.rules.tie_breakers import MEASURES, is_most_repeated, is_most_seen_with_verb, is_nearest
from anaphora_core.strategies.procedure import Choice, resolve_left_to_right


def mentions(candidates: Sequence[Candidate]) -> tuple[Mention, ...]:
    return tuple([candidate.phrase.mention for candidate in candidates])


def _others(candidates: Sequence[Candidate], kept: Sequence[Candidate]) -> tuple[Mention, ...]:
    if len(kept) == len(candidates):
        return ()
    stay = set(kept)
    return mentions([candidate for candidate in candidates if candidate not in stay])


def apply_constraints(
    constraints: Sequence[Rule], candidates: Sequence[Candidate]
) -> tuple[Sequence[Candidate], list[Step]]:
    """The candidates that pass every constraint, and a step for each constraint."""
    steps = []
    left = mentions(candidates)
    for rule in constraints:
        kept = list(filter(rule, candidates))
        dropped = _others(candidates, kept)
        left = mentions(kept) if dropped else left
        steps.append(Step(name_of(rule), "constraint", left, dropped))
        candidates = kept
    return candidates, steps


@frozen
class Pipeline:
    """The rules for one kind of anaphor, in their order."""

    constraints: tuple[Rule, ...]
    preferences: tuple[Rule, ...]
    """Each keeps the candidates that satisfy it, and is skipped when none does."""
    tie_breakers: tuple[Rule, ...] = (is_most_repeated, is_most_seen_with_verb, is_nearest)

    def choose(self, candidates: Sequence[Candidate]) -> Choice:
        allowed, steps = apply_constraints(self.constraints, candidates)
        if not allowed:
            return None, steps
        left = allowed
        for rule in self.preferences:
            satisfied = list(filter(rule, allowed))
            favoured = set(satisfied)
            kept = [candidate for candidate in left if candidate in favoured] or left
            steps.append(
                Step(name_of(rule), "preference", mentions(kept), _others(left, kept), mentions(satisfied))
            )
            left = kept
        for rule in self.tie_breakers:
            measure = MEASURES.get(rule)
            # The others need be compared only with the best, which keeps a long tie linear.
            rivals = [max(left, key=measure)] if measure else left
            kept = left if len(left) == 1 else [c for c in left if rule(evolve(c, rivals=rivals))] or left
            scores = tuple([Score(c.phrase.mention, measure(c)) for c in allowed]) if measure else ()
            steps.append(Step(name_of(rule), "tie_breaker", mentions(kept), _others(left, kept), (), scores))
            left = kept
        return left[0], steps


@frozen
class PipelineStrategy:
    """A pipeline for each of the paper's seven kinds of anaphor."""

    name: str
    pipelines: Mapping[AnaphorKind, Pipeline] = field(repr=False)
    lexicon: Lexicon = field(repr=False)

    def __attrs_post_init__(self) -> None:
        freeze(self, "pipelines")

    def resolve(self, document: Document, min_confidence: float = 0.0) -> Result:
        return resolve_left_to_right(document, self.lexicon, self.name, self.choose)

    def choose(self, anaphor: Anaphor, candidates: Sequence[Candidate]) -> Choice:
        return self.pipelines[anaphor.kind].choose(candidates)

    def with_preference(
        self, rule: Rule, *, kinds: Collection[AnaphorKind] = PAPER_KINDS, position: int = 0
    ) -> "PipelineStrategy":
        """A copy with one more preference, at this place in the list of each of these kinds."""
        pipelines = dict(self.pipelines)
        for kind in kinds:
            if kind not in pipelines:
                raise ValueError(f"{self.name} does not resolve the kind {kind!r}")
            old = pipelines[kind].preferences
            pipelines[kind] = evolve(pipelines[kind], preferences=(*old[:position], rule, *old[position:]))
        return evolve(self, name=f"{self.name}+{name_of(rule)}", pipelines=pipelines)
