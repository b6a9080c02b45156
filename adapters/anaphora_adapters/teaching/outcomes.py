"""Outcomes and stages in words."""

from typing import assert_never

from anaphora_adapters.teaching.ranking import DETECTION, SHORTLIST, SPLIT
from anaphora_adapters.teaching.wording import Wording
from anaphora_core import Cataphoric, Exophoric, NotReferring, Outcome, OutOfScope, Resolved, Step

_TITLES = {DETECTION: "stage.detection", SHORTLIST: "stage.shortlist", SPLIT: "stage.split"}


def stage_title(step: Step, say: Wording) -> str:
    return say(_TITLES.get(step.rule, f"stage.{step.stage}"))


def describe(outcome: Outcome, say: Wording) -> str:
    match outcome:
        case Resolved():
            text = say("outcome.split" if outcome.split_with else "outcome.resolved", name=outcome.name)
        case Cataphoric():
            text = say("outcome.inverted" if outcome.inverted else "outcome.cataphoric", name=outcome.name)
        case Exophoric() | NotReferring() | OutOfScope():
            return say(f"outcome.{outcome.reason}")
        case _:
            assert_never(outcome)
    if outcome.confidence is None:
        return text
    return f"{text} ({say('outcome.confidence', percent=round(100 * outcome.confidence))})"
