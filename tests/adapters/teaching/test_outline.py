"""What `anaphora rules` lists is what the strategies apply."""

import pytest

from anaphora_adapters import load_strategy
from anaphora_adapters.storage.strategies import NAMES
from anaphora_adapters.teaching import load_example
from anaphora_adapters.teaching.examples import NUMBERS
from anaphora_adapters.teaching.outline import procedures
from anaphora_core import Resolved, resolve


@pytest.mark.parametrize("name", [name for name in NAMES if name != "ranked"])
def test_the_outline_matches_the_recorded_steps(name: str) -> None:
    strategy = load_strategy(name)
    listed = {
        kind: [(stage, rule) for stage, rules in procedure.stages for rule in rules]
        for procedure in procedures(strategy)
        for kind in procedure.kinds
    }
    resolutions = [resolution for number in NUMBERS for resolution in resolve(load_example(number), strategy)]
    resolved = [resolution for resolution in resolutions if isinstance(resolution.outcome, Resolved)]
    assert len(resolved) > 10
    for resolution in resolved:
        recorded = [(step.stage, step.rule) for step in resolution.steps[1:]]
        assert listed[resolution.kind][: len(recorded)] == recorded
        factors = {rule for _, rule in listed[resolution.kind][len(recorded) :]}
        assert {r for score in resolution.steps[-1].scores for w in score.weights for r in w.rules} <= factors
