"""Turns of speech: what the text shows of each, and who is found to speak it."""

from typing import Literal

from attrs import frozen

from anaphora_core.model.syntax import Clause, NounPhrase

Cue = Literal[
    "is_turn_label",
    "is_tag_subject",
    "is_dropped_tag_subject",
    "is_introduced_speaker",
    "is_answering",
    "is_addressed_in_reply",
    "is_last_actor",
    "is_vocative",
    "is_addressee",
    "is_previous_speaker",
    "is_next_speaker",
    "is_bystander",
    "is_narrator",
    "is_same_voice",
]
"""How a speaker or a hearer was found. A step records it under this name."""
STATED: tuple[Cue, ...] = ("is_turn_label", "is_tag_subject", "is_introduced_speaker")
"""The cues by which the text itself says who speaks."""


@frozen(eq=False)
class Turn:
    """One stretch of direct speech, with the narration that bears on it."""

    quotation: int
    """As `NounPhrase.quotation`."""
    first: int
    """The index of its first sentence."""
    last: int
    is_dialogue: bool
    """Whether a dash or a name opens it. Quotation marks may hold just a part of what was said."""
    label: NounPhrase | None
    """The name before it, as in a play."""
    tag: Clause | None
    """The clause that interrupts or follows it: *dijo Ana*."""
    signature: NounPhrase | None
    """The phrase straight after that verb, which is its subject whatever the tree says."""
    introduction: Clause | None
    """The clause that announces it: *Ana dijo:*"""
    told: NounPhrase | None
    """The indirect object of either clause."""
    vocative: NounPhrase | None
    action: Clause | None
    """The last main clause of the narration since the turn before."""
    is_reply: bool
    """Whether it is near enough to the turn before to answer it."""
