"""What the four rival algorithms of §5 share: they rank the candidates, and the first wins."""

from collections.abc import Sequence

from attrs import field, frozen

from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Result, Score, Step, Weight
from anaphora_core.model.text import Document
from anaphora_core.strategies.pipeline import mentions, name_of
from anaphora_core.strategies.procedure import Choice, Chooser, resolve_left_to_right

Ranking = Sequence[tuple[Candidate, float, tuple[Weight, ...]]]


@frozen
class RivalStrategy:
    """The paper's anaphors and candidates, with another way to choose."""

    name: str
    choose: Chooser = field(repr=False)
    lexicon: Lexicon = field(repr=False)

    def resolve(self, document: Document, min_confidence: float = 0.0) -> Result:
        return resolve_left_to_right(document, self.lexicon, self.name, self.choose)


def in_order(candidates: Sequence[Candidate]) -> Ranking:
    """A ranking that is only an order. Each value is a place, from 1."""
    return [(candidate, place, ()) for place, candidate in enumerate(candidates, 1)]


def first_of(ranking: Ranking, rule: Rule, earlier: Sequence[Step]) -> Choice:
    """The winner of a ranking, which is recorded after the earlier steps under the name of `rule`."""
    if not ranking:
        return None, earlier
    ranked = [candidate for candidate, _, _ in ranking]
    scores = tuple([Score(candidate.phrase.mention, value, terms) for candidate, value, terms in ranking])
    step = Step(name_of(rule), "ranking", mentions(ranked[:1]), mentions(ranked[1:]), scores=scores)
    return ranked[0], [*earlier, step]
