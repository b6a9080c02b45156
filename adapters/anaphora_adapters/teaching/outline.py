"""Which rules a strategy applies, and in which order."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import frozen

from anaphora_core import AnaphorKind, PipelineStrategy, Rule, Strategy
from anaphora_core.model.resolution import Stage
from anaphora_core.rules import hobbs, lappin_leass, s_list
from anaphora_core.rules.agreement import agrees_in_gender, agrees_in_number
from anaphora_core.rules.registry import aliases
from anaphora_core.strategies.palomar import PALOMAR
from anaphora_core.strategies.pipeline import name_of

Stages = tuple[tuple[Stage, tuple[str, ...]], ...]

# A rival is a function, so it cannot list its own rules. A test holds this table to their steps.
_RANKINGS: Mapping[str, Sequence[Rule]] = {
    "proximity": [aliases.is_first_by_proximity],
    "hobbs": [hobbs.is_first_in_hobbs_order],
    "lappin-leass": [
        lappin_leass.has_highest_salience_weight,
        *lappin_leass.FACTORS,
        lappin_leass.earns_parallelism_reward,
    ],
    "centering": [s_list.is_first_in_s_list, s_list.is_hearer_old, aliases.is_hearer_new],
}


@frozen
class Procedure:
    """The rules that some kinds of anaphor share."""

    kinds: Sequence[AnaphorKind]
    stages: Stages


def _lists(strategy: Strategy, kind: AnaphorKind) -> Iterator[tuple[Stage, Sequence[Rule]]]:
    if isinstance(strategy, PipelineStrategy):
        pipeline = strategy.pipelines[kind]
        yield "constraint", pipeline.constraints
        yield "preference", pipeline.preferences
        yield "tie_breaker", pipeline.tie_breakers
        return
    first = [s_list.is_in_s_list] if strategy.name == "centering" else []
    constraints = [*first, *PALOMAR[kind].constraints]
    yield "constraint", [agrees_in_gender, agrees_in_number] if strategy.name == "hobbs" else constraints
    yield "ranking", _RANKINGS[strategy.name]


def procedures(strategy: Strategy) -> list[Procedure]:
    """Those of an ordered pipeline, or of one of the four rivals."""
    kinds: dict[Stages, list[AnaphorKind]] = {}
    for kind in PALOMAR:
        stages = tuple(
            (stage, tuple(map(name_of, rules))) for stage, rules in _lists(strategy, kind) if rules
        )
        kinds.setdefault(stages, []).append(kind)
    return [Procedure(shared, stages) for stages, shared in kinds.items()]
