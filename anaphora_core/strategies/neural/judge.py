"""Weighing the encoder's reading beside the rules."""

from collections.abc import Mapping, Sequence
from math import log

from attrs import frozen

from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.resolution import Score, Step, Weight
from anaphora_core.rules import encoder, voices
from anaphora_core.rules.registry import RULES, listed
from anaphora_core.scoring.weighing import NO_ANTECEDENT, softmax
from anaphora_core.strategies.neural.mixture import ENCODER, RANKED, Mixture
from anaphora_core.strategies.pipeline import mentions
from anaphora_core.strategies.ranked.judge import Judge as RankedJudge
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


def options_of(candidates: Sequence[Candidate]) -> list[tuple[Candidate, bool]]:
    """The last two arguments of `Judge.holds`: for each candidate, and last for no antecedent."""
    return [*[(one, False) for one in candidates], (candidates[0], True)]


def readings(candidates: Sequence[Candidate]) -> list[float]:
    """The log of each candidate's chance, and last that of no antecedent. They count up from the least."""
    nobody = 1 - sum(candidates[0].focus.support.values())
    return _counted_up([*map(encoder.support, candidates), nobody])


def _counted_up(chances: Sequence[float]) -> list[float]:
    return [log(max(chance / _LEAST, 1)) for chance in chances]


@frozen(eq=False, repr=False)
class Judge:
    mixture: Mixture
    extra_rules: Mapping[str, Rule]
    adviser: RankedJudge | None = None

    def advice(self, candidates: Sequence[Candidate]) -> list[float]:
        """As `readings`, by `ranked`, which has no opinion on a narrator or on *nosotros*."""
        phrase, discourse = candidates[0].anaphor.phrase, candidates[0].discourse
        if self.adviser and phrase.person == 3:
            return _counted_up(softmax(self.adviser.weigh(candidates)))
        if self.adviser and phrase.number == "singular" and phrase.quotation in discourse.turn_at:
            parties, (*chances, nobody) = self.adviser.weigh_parties(phrase, discourse)
            found = {party.entity: chance for party, chance in zip(parties, chances, strict=True)}
            # Nobody among its parties may still be someone whom they leave out.
            others = 1 + sum(one.entity not in found for one in candidates)
            shares = [found.get(one.entity, nobody / others) for one in candidates]
            return _counted_up([*shares, nobody / others])
        return [0.0] * (len(candidates) + 1)

    def holds(self, rules: Sequence[str], candidate: Candidate, is_nobody: bool) -> bool:
        """Whether a term counts for a candidate or, by its anaphor alone, for the option of no antecedent."""
        asked = (self.extra_rules.get(name) or NEURAL_RULES[name] for name in rules if name != NO_ANTECEDENT)
        return (NO_ANTECEDENT in rules) == is_nobody and all(rule(candidate) for rule in asked)

    def _terms(self, reading: float, advice: float, option: tuple[Candidate, bool]) -> tuple[Weight, ...]:
        mixture = self.mixture
        terms = [Weight((ENCODER,), round(mixture.trust * reading, 2))]
        terms += [Weight((RANKED,), value)] if (value := round(mixture.advice * advice, 2)) else []
        return *terms, *[w for w in mixture.preferences if self.holds(w.rules, *option)]

    def choose(self, candidates: Sequence[Candidate]) -> Decision:
        """The likeliest entity that has a name, unless its chance is too small and another has a better."""
        rows = zip(readings(candidates), self.advice(candidates), options_of(candidates), strict=True)
        terms = [self._terms(*row) for row in rows]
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
