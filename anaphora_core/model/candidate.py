"""The one argument of every rule."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from attrs import field, frozen

from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.syntax import NounPhrase

if TYPE_CHECKING:
    from anaphora_core.discourse.focus import Focus


@frozen(eq=False)
class Candidate:
    """One noun phrase, seen from one anaphor. A rule gives it the same answer whenever it is asked."""

    anaphor: Anaphor
    phrase: NounPhrase
    """Where it stands. It may be a pronoun or an omitted subject that is already resolved."""
    antecedent: NounPhrase
    """The full noun phrase that `phrase` is or stands for."""
    entity: Entity
    sentence_distance: int
    discourse: Discourse = field(repr=False)
    focus: "Focus" = field(repr=False)
    rivals: "Sequence[Candidate]" = field(default=(), repr=False)
    """For a tie-breaker: the candidates that are still left. Elsewhere it is empty."""

    @property
    def word_distance(self) -> int:
        """How many tokens its head comes before the anaphor; negative if it follows."""
        starts, anaphor, phrase = self.discourse.sentence_starts, self.anaphor.phrase.mention, self.phrase
        return starts[anaphor.sentence] + anaphor.first - starts[phrase.mention.sentence] - phrase.head.index


Rule = Callable[[Candidate], bool]
