"""The facts that the candidates of one anaphor share."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from attrs import frozen

from anaphora_core.discourse.attention import Attention
from anaphora_core.discourse.clauses import Clauses
from anaphora_core.discourse.selection import Selection
from anaphora_core.discourse.setting import Setting
from anaphora_core.discourse.speech import Speech
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.syntax import NounPhrase

Offer = tuple[NounPhrase, NounPhrase, Entity]
"""A candidate's phrase, antecedent and entity."""

_NO_SUPPORT: Mapping[Entity, float] = MappingProxyType({})


@frozen(eq=False, repr=False, slots=False)
class Focus:
    """It and its five parts work each fact out when first asked, from a view of the history that is fixed."""

    anaphor: Anaphor
    discourse: Discourse
    window: Mapping[NounPhrase, Entity]
    """The phrases in reach, nearest first. Those after the anaphor come last."""
    setting: Setting
    clauses: Clauses
    speech: Speech
    selection: Selection
    attention: Attention
    offers: Sequence[Offer] = ()
    """What the strategy takes from the window to choose among, in the same order."""
    support: Mapping[Entity, float] = _NO_SUPPORT
    """The chance that an encoder gives each entity, in a strategy that has one."""

    @classmethod
    def of(cls, anaphor: Anaphor, discourse: Discourse, window: Mapping[NounPhrase, Entity]) -> "Focus":
        phrase = anaphor.phrase
        setting = Setting(phrase, discourse, discourse.parses[phrase.mention.sentence])
        clauses, selection = Clauses(phrase, discourse), Selection(phrase, discourse, window)
        speech = Speech(phrase, discourse, clauses)
        attention = Attention(phrase, window, clauses.own_subject if anaphor.kind == "clitic" else None)
        return cls(anaphor, discourse, window, setting, clauses, speech, selection, attention)

    def offering(self, offers: Sequence[Offer], support: Mapping[Entity, float] = _NO_SUPPORT) -> "Focus":
        parts = self.setting, self.clauses, self.speech, self.selection, self.attention
        return Focus(self.anaphor, self.discourse, self.window, *parts, offers, support)

    def candidates(self) -> list[Candidate]:
        anaphor, discourse, here = self.anaphor, self.discourse, self.anaphor.phrase.mention.sentence
        return [
            Candidate(anaphor, phrase, antecedent, entity, here - phrase.mention.sentence, discourse, self)
            for phrase, antecedent, entity in self.offers
        ]

    @lazy
    def places(self) -> Mapping[NounPhrase, int]:
        """How many candidates are nearer than each."""
        return {offer[0]: place for place, offer in enumerate(self.offers)}

    @lazy
    def clausemates(self) -> Sequence[NounPhrase]:
        """The phrases in reach that stand in the anaphor's clause."""
        clause = self.anaphor.phrase.clause
        return [phrase for phrase in self.window if phrase.clause is clause]

    @lazy
    def governing_objects(self) -> Collection[Entity]:
        """The entities that are objects in the clause above the anaphor's."""
        above = self.anaphor.phrase.clause.parent
        return {e for p, e in self.window.items() if p.clause is above and p.role in ("object", "indirect")}

    @lazy
    def nearest_suitable_subject(self) -> Entity | None:
        return next(
            (e for e in self.attention.subjects_by_recency if self.selection.suitability(e) > 0.6), None
        )

    @lazy
    def for_clitic(self) -> Entity | None:
        """The nearest entity that could answer the clitic of the anaphor's verb."""
        if clitic := self.setting.clitic:
            for phrase, entity in self.window.items():
                fits = entity.gender == clitic.gender if clitic.gender else entity.type == "person"
                if fits and phrase.is_top_level and entity.number == clitic.number:
                    return entity
        return None
