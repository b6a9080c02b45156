"""Weighing the encoder's reading beside the rules."""

from collections.abc import Mapping, Sequence
from math import log

from attrs import frozen

from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.resolution import Score, Step, Weight
from anaphora_core.rules import encoder, voices
from anaphora_core.rules.registry import RULES, listed
from anaphora_core.scoring.weighing import NO_ANTECEDENT, softmax
from anaphora_core.strategies.neural.mixture import ENCODER, Mixture
from anaphora_core.strategies.pipeline import mentions
from anaphora_core.strategies.ranked.offers import is_named
from anaphora_core.strategies.ranked.reading import Decision

NEURAL_RULES = RULES.extended(
    *listed(
        "encoder",
        "weighed",
        encoder.is_favoured_by_encoder,
        encoder.is_likely_for_encoder,
        encoder.is_possible_for_encoder,
    ),
    *listed(
        "topic",
        "weighed",
        voices.has_its_part_in_turn,
        voices.is_named_for_its_part,
        voices.has_other_part_in_turn,
    ),
    *listed("agreement", "weighed", voices.keeps_person_in_turn, voices.changes_person_in_turn),
)
# What the encoder rules out keeps this chance, so that enough rules can still lift it.
_LEAST = 0.0005


def readings(candidates: Sequence[Candidate]) -> list[float]:
    """The log of each candidate's chance, and last that of no antecedent. They count up from the least."""
    nobody = 1 - sum(candidates[0].focus.support.values())
    return [log(max(chance / _LEAST, 1)) for chance in (*map(encoder.support, candidates), nobody)]


@frozen(eq=False, repr=False)
class Judge:
    mixture: Mixture
    extra_rules: Mapping[str, Rule]

    def holds(self, rules: Sequence[str], candidate: Candidate, is_nobody: bool) -> bool:
        """Whether a term counts for a candidate or, by its anaphor alone, for the option of no antecedent."""
        asked = (self.extra_rules.get(name) or NEURAL_RULES[name] for name in rules if name != NO_ANTECEDENT)
        return (NO_ANTECEDENT in rules) == is_nobody and all(rule(candidate) for rule in asked)

    def _terms(self, reading: float, candidate: Candidate, is_nobody: bool) -> tuple[Weight, ...]:
        own = Weight((ENCODER,), round(self.mixture.trust * reading, 2))
        return own, *[w for w in self.mixture.preferences if self.holds(w.rules, candidate, is_nobody)]

    def choose(self, candidates: Sequence[Candidate]) -> Decision:
        """The likeliest entity that has a name, unless its chance is too small and another has a better."""
        *own, nobody = readings(candidates)
        terms = [self._terms(value, one, is_nobody=False) for value, one in zip(own, candidates, strict=True)]
        terms.append(self._terms(nobody, candidates[0], is_nobody=True))
        values = [round(sum([weight.value for weight in weights]), 2) for weights in terms]
        chances, options = softmax(values), [*candidates, None]
        order = sorted(range(len(values)), key=values.__getitem__, reverse=True)
        named = next((at for at in order if (one := options[at]) and is_named(one.entity)), order[0])
        best = named if chances[named] > self.mixture.named_above else order[0]
        chosen, offered = options[best], (*mentions(candidates), None)
        scores = tuple([Score(offered[at], values[at], terms[at]) for at in order])
        dropped = mentions([candidate for candidate in candidates if candidate is not chosen])
        step = Step(
            "weighted_preferences", "ranking", mentions([chosen] if chosen else []), dropped, (), scores
        )
        return Decision(chosen, chances[best], (step,))
