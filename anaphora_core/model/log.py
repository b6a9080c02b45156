"""Why something never reached a resolution's steps. It is kept only for an explanation."""

from typing import Literal

from attrs import define, field

from anaphora_core.model.resolution import Mention, Score
from anaphora_core.model.syntax import Clause, NounPhrase, Parse

Refusal = Literal[
    "person",
    "number",
    "gender",
    "no_speaker",
    "own_voice",
    "own_subject",
    "owned",
    "other_clitic",
    "speaker",
    "names_nobody",
    "other_pronoun",
    "lifeless",
    "describes",
    "minor",
    "crowded",
    "unlinked",
]
"""Why a phrase within reach was no candidate. The teaching wording has a sentence for each."""

Veto = Literal["names_the_asked", "imperative", "follows_its_infinitive", "follows_its_object"]
"""Why the grammar allows no omitted subject, whatever its score."""


@define(eq=False, repr=False)
class Log:
    """`ranked` and `neural` fill it, if they are given one. No decision reads it."""

    refusals: dict[Mention, dict[Mention, Refusal]] = field(factory=dict)
    """For each anaphor, the phrases that were turned away, nearest first."""
    omissions: dict[tuple[int, int], Score] = field(factory=dict)
    """By sentence and token, the log odds that a finite verb has an omitted subject."""
    vetoes: dict[tuple[int, int], Veto] = field(factory=dict)

    def refuse(self, anaphor: NounPhrase, phrase: NounPhrase, cause: Refusal) -> None:
        self.refusals.setdefault(anaphor.mention, {})[phrase.mention] = cause

    def veto(self, parse: Parse, clause: Clause, cause: Veto) -> None:
        self.vetoes[parse.index, (clause.verb or clause.head).index] = cause

    def weigh(self, parse: Parse, clause: Clause, score: Score) -> None:
        self.omissions[parse.index, (clause.verb or clause.head).index] = score
