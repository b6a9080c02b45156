"""How a document is resolved with an encoder's evidence."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from attrs import evolve, field, frozen

from anaphora_core.discourse.memory import Memory
from anaphora_core.discourse.results import make_result
from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.evidence import Evidence
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.log import Log
from anaphora_core.model.read_only import freeze
from anaphora_core.model.resolution import Result
from anaphora_core.model.text import Document
from anaphora_core.rules.anaphor import SHORT_TEXT
from anaphora_core.rules.registry import name_of
from anaphora_core.scoring.weighing import added_term
from anaphora_core.strategies.neural.entities import link
from anaphora_core.strategies.neural.judge import NEURAL_RULES, Judge
from anaphora_core.strategies.neural.mixture import ENCODER, RANKED, Mixture
from anaphora_core.strategies.neural.proposals import with_proposals
from anaphora_core.strategies.neural.reading import NeuralReading
from anaphora_core.strategies.ranked.judge import Judge as RankedJudge
from anaphora_core.strategies.ranked.model import RankedModel
from anaphora_core.strategies.ranked.reading import Decision
from anaphora_core.syntax import analyse

_REFLEXIVE_CONFIDENCE = 0.9


@frozen(eq=False)
class NeuralStrategy:
    """A model's reading of the text, weighed beside the rules and held to the grammar."""

    name: str
    reader: Callable[[Document, Lexicon], Evidence] = field(repr=False)
    """The shipped encoder, or any model of the user's."""
    lexicon: Lexicon = field(repr=False)
    mixture: Mixture = field(factory=Mixture, repr=False)
    extra_rules: Mapping[str, Rule] = field(factory=dict, repr=False)
    ranked: RankedModel | None = field(default=None, repr=False)
    """The model whose opinion `Mixture.advice` weighs. The lexicon must have its usage."""

    def __attrs_post_init__(self) -> None:
        freeze(self, "extra_rules")

    def resolve(self, document: Document, min_confidence: float = 0.0, *, log: Log | None = None) -> Result:
        evidence = self.reader(document, self.lexicon)
        return weigh(self, document, evidence, self.judge.choose, min_confidence, log)

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.mixture, self.extra_rules, RankedJudge(self.ranked) if self.ranked else None)

    def with_preference(self, rule: Rule, *, weight: float) -> "NeuralStrategy":
        """A copy in which the candidates that satisfy a rule gain this much, in log odds."""
        term = added_term(name_of(rule), weight, {*self.extra_rules, *NEURAL_RULES, ENCODER, RANKED})
        (name,) = term.rules
        mixture = evolve(self.mixture, preferences=(*self.mixture.preferences, term))
        rules = {**self.extra_rules, name: rule}
        return evolve(self, name=f"{self.name}+{name}", mixture=mixture, extra_rules=rules)


def weigh(
    strategy: NeuralStrategy,
    document: Document,
    evidence: Evidence,
    choose: Callable[[Sequence[Candidate]], Decision],
    min_confidence: float = 0.0,
    log: Log | None = None,
) -> Result:
    """Resolve a document that has been read. Training passes a `choose` that looks on."""
    _check(evidence, document)
    mixture, lexicon = strategy.mixture, strategy.lexicon
    revised = with_proposals(document, evidence, mixture.omitted_above)
    parses = analyse(revised, lexicon)
    linking = link(parses, evidence, lexicon, mixture)
    reading = NeuralReading(
        Memory(parses, lexicon, linking.entities),
        choose,
        _REFLEXIVE_CONFIDENCE,
        min_confidence,
        answer_above=mixture.answer_above if len(parses) > SHORT_TEXT else 0.0,
        evidence=evidence,
        linking=linking,
        mixture=mixture,
        given={(at, verb) for at, one in enumerate(document.sentences) for verb in one.omitted_subjects},
    )
    reading.memory.log = log
    resolutions = [one for parse in parses for one in reading.sentence(parse, reading.detect(parse))]
    return make_result(revised, strategy.name, resolutions, reading.chains(), reading.memory.view())


def _check(evidence: Evidence, document: Document) -> None:
    sizes = [len(sentence.tokens) for sentence in document.sentences]
    linked = (place for finding in evidence.findings.values() for place, _ in finding.links)
    for place in {*evidence.findings, *linked}:
        if not (0 <= place.sentence < len(sizes) and 0 <= place.token < sizes[place.sentence]):
            raise ValueError(f"the evidence names {place}, which is not in the document {document.id}")
