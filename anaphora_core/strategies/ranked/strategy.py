"""How a fitted model resolves a document."""

from collections.abc import Mapping
from functools import cached_property

from attrs import evolve, field, frozen

from anaphora_core.discourse.memory import Memory
from anaphora_core.discourse.results import make_result
from anaphora_core.entities.linker import link_entities
from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.log import Log
from anaphora_core.model.read_only import freeze
from anaphora_core.model.resolution import Result
from anaphora_core.model.text import Document
from anaphora_core.rules.anaphor import SHORT_TEXT
from anaphora_core.rules.registry import RULES, Registry
from anaphora_core.scoring.terms import COLLOCATIONS
from anaphora_core.scoring.weighing import added_term
from anaphora_core.strategies.pipeline import name_of
from anaphora_core.strategies.ranked.judge import Judge
from anaphora_core.strategies.ranked.model import RankedModel
from anaphora_core.strategies.ranked.reading import Reading
from anaphora_core.syntax import analyse


@frozen(eq=False)
class RankedStrategy:
    """Weighted preferences over entities, with a confidence for each answer."""

    name: str
    model: RankedModel = field(repr=False)
    lexicon: Lexicon = field(repr=False)
    extra_rules: Mapping[str, Rule] = field(factory=dict, repr=False)
    registry: Registry[Candidate] = field(default=RULES, repr=False)
    """The rules that the model's weights may name, besides those that `with_preference` added."""

    def __attrs_post_init__(self) -> None:
        freeze(self, "extra_rules")

    def resolve(self, document: Document, min_confidence: float = 0.0, *, log: Log | None = None) -> Result:
        parses, judge, usage = analyse(document, self.lexicon), self._judge, self.lexicon.usage
        memory = Memory(parses, self.lexicon, link_entities(parses, self.lexicon, judge.link))
        memory.log, model = log, self.model
        voices = {weight.rules[0]: weight.value for weight in model.voices}
        bar = model.answer_above if len(parses) > SHORT_TEXT else 0.0
        reading = Reading(
            memory, judge.choose, model.reflexive_confidence, min_confidence, voices=voices, answer_above=bar
        )
        reading.choose_party = judge.party_chooser
        resolutions = [r for p in parses for r in reading.sentence(p, *judge.detect(p, usage, log))]
        return make_result(document, self.name, resolutions, reading.chains(), memory.view())

    def with_preference(self, rule: Rule, *, weight: float) -> "RankedStrategy":
        """A copy in which the candidates that satisfy a rule gain this much, in log odds to the hundredth."""
        term = added_term(name_of(rule), weight, {*self.extra_rules, *self.registry, COLLOCATIONS})
        (name,), model = term.rules, self.model
        model = evolve(model, screening=(*model.screening, term), preferences=(*model.preferences, term))
        rules = {**self.extra_rules, name: rule}
        return evolve(self, name=f"{self.name}+{name}", model=model, extra_rules=rules)

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self.model, self.extra_rules, self.registry)
