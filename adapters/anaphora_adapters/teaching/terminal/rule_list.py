"""Each strategy's rules in their order, then what each rule says."""

from collections.abc import Iterable, Iterator, Sequence

from anaphora_adapters.teaching.outline import procedures
from anaphora_adapters.teaching.rulebook import Rulebook
from anaphora_adapters.teaching.terminal.lines import BLANK, Line
from anaphora_adapters.teaching.wording import Wording
from anaphora_core import NeuralStrategy, RankedStrategy, Strategy
from anaphora_core.model.resolution import Weight
from anaphora_core.scoring.weighing import NO_ANTECEDENT, NOT
from anaphora_core.strategies.neural.mixture import ENCODER, RANKED

_HEAVIEST = 10


def rule_list(strategies: Sequence[Strategy], say: Wording, *, unused_too: bool) -> Iterator[Line]:
    rulebook = Rulebook.of(strategies[0], say)
    rules: list[str] = []
    cues: list[str] = []
    for strategy in strategies:
        yield Line(say("trace.strategy", name=strategy.name), "== ", "bold")
        if isinstance(strategy, RankedStrategy):
            model = strategy.model
            yield Line(say("list.weights"))
            yield from _weights(say("step.omitted_subject_detection"), model.detection, say)
            # The shortlist has no option of no antecedent, so its weights for one never count.
            screening = [weight for weight in model.screening if NO_ANTECEDENT not in weight.rules]
            yield from _weights(say("step.shortlist"), screening, say)
            yield from _weights(say("step.weighted_preferences"), model.preferences, say)
            rules += _names((*screening, *model.preferences))
            cues += _names(model.detection)
        elif isinstance(strategy, NeuralStrategy):
            mixture = strategy.mixture
            advice = [Weight((RANKED,), mixture.advice)] if mixture.advice else []
            weights = [Weight((ENCODER,), mixture.trust), *advice, *mixture.preferences]
            yield from _weights(say("step.weighted_preferences"), weights, say)
            rules += _names(weights)
        else:
            for procedure in procedures(strategy):
                yield Line("; ".join(say(f"kind.{kind}") for kind in procedure.kinds), "-- ", "bold")
                for stage, names in procedure.stages:
                    yield Line(", ".join(names), f"   {say(f'stage.{stage}'):<14}")
                    rules += [name.removeprefix(NOT) for name in names]
        yield BLANK
    yield from _glossary(say("list.rules"), [*rules, *(rulebook.functions if unused_too else ())], rulebook)
    if cues:
        yield from (BLANK, *_glossary(say("list.cues"), cues, rulebook.cues))


def _names(weights: Iterable[Weight]) -> list[str]:
    return [name.removeprefix(NOT) for weight in weights for name in weight.rules]


def _weights(title: str, weights: Sequence[Weight], say: Wording) -> Iterator[Line]:
    yield Line(title, "-- ", "bold")
    for weight in sorted(weights, key=lambda weight: -abs(weight.value))[:_HEAVIEST]:
        yield Line(" & ".join(weight.rules) or say("trace.always"), f"   {weight.value:+6.2f}  ")
    if len(weights) > _HEAVIEST:
        yield Line(say("trace.others", count=len(weights) - _HEAVIEST), " " * 11, "dim")


def _glossary(title: str, names: Iterable[str], rulebook: Rulebook) -> Iterator[Line]:
    yield Line(title, "== ", "bold")
    for name in dict.fromkeys(names):
        note = rulebook.note(name)
        yield Line(name, style="bold")
        yield Line(str(note), "    ")
        if note.example:
            yield Line(rulebook.say("trace.example", text=note.example), "    ", "dim")
