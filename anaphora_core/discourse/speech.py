"""Who speaks around an anaphor, and to whom."""

from bisect import bisect_right
from collections.abc import Collection

from attrs import frozen

from anaphora_core.discourse.cast import cast_of
from anaphora_core.discourse.clauses import Clauses
from anaphora_core.model.discourse import Cast, Discourse, Entity
from anaphora_core.model.lazy import lazy
from anaphora_core.model.syntax import REACH, NounPhrase
from anaphora_core.model.turns import Turn
from anaphora_core.spanish.verbs import SPEECH_VERBS

_JUST_ENDED = 3


@frozen(eq=False, repr=False, slots=False)
class Speech:
    phrase: NounPhrase
    discourse: Discourse
    clauses: Clauses

    @lazy
    def _turn_index(self) -> int | None:
        phrase = self.phrase
        return self.discourse.turn_at.get(phrase.quotation or phrase.clause)

    @property
    def turn(self) -> Turn | None:
        """The turn that the anaphor is in, or that its clause attributes."""
        return None if self._turn_index is None else self.discourse.turns[self._turn_index]

    @lazy
    def cast(self) -> Cast:
        return Cast() if self._turn_index is None else cast_of(self._turn_index, self.discourse)

    @property
    def may_be_speaker(self) -> bool:
        """Whether the anaphor's verb serves for *yo* too, or may be narration that runs on after a turn."""
        phrase, shown = self.phrase, self.phrase.clause.inflection
        runs_on = (
            self.turn is not None and phrase.mention.sentence > self.turn.first and shown.tense == "past"
        )
        return runs_on or (phrase.category == "omitted" and shown.is_first_or_third)

    @lazy
    def last_cast(self) -> Cast:
        """That of the turn before this one, or of one that ended a sentence or two ago."""
        turns, here = self.discourse.turns, self.phrase.mention.sentence
        at = self._turn_index
        if at is None:
            at = bisect_right(turns, here, key=lambda turn: turn.first)
        return cast_of(at - 1, self.discourse) if at and here - turns[at - 1].last <= _JUST_ENDED else Cast()

    @lazy
    def last_speaker(self) -> Entity | None:
        """The subject of the latest verb of saying outside a quotation."""
        for clause in self.clauses.earlier:
            if clause.lemma in SPEECH_VERBS and (subject := self.discourse.subjects.get(clause)):
                entity = self.discourse.entities.get(subject)
                if entity and not subject.quotation:
                    return entity
        return None

    @lazy
    def quoted_speaker(self) -> Entity | None:
        """Who says the quotation in which the anaphor stands."""
        phrase, discourse = self.phrase, self.discourse
        if not phrase.quotation:
            return None
        here = phrase.mention.sentence
        for parse in discourse.parses[here : here + 3]:
            if parse.index > here and phrase.quotation not in parse.quotations[:REACH]:
                break
            near = parse.clauses_near(phrase.head.index if parse.index == here else 0)
            outside = [c for c in near if c.verb and not parse.quotations[c.verb.index]]
            for clause in sorted(outside, key=lambda clause: clause.lemma not in SPEECH_VERBS):
                if entity := discourse.subject_entity(clause):
                    return entity
        return self.last_speaker

    @lazy
    def addressee(self) -> NounPhrase | None:
        """To whom the sentence says that the anaphor's quotation is spoken: «…», dijo Ana *a Luis*."""
        own = self.phrase
        phrases = (
            self.discourse.parses[own.mention.sentence].phrases_near(own.head.index) if own.quotation else ()
        )
        for phrase in sorted(phrases, key=lambda phrase: phrase.category == "clitic"):
            is_told = phrase.clause.lemma in SPEECH_VERBS and phrase.is_top_level and not phrase.quotation
            entity = self.discourse.entities.get(phrase)
            is_dative = phrase.preposition == "a" or phrase.role == "indirect"
            if is_told and is_dative and entity and entity.type in ("person", None):
                return phrase
        return None

    @lazy
    def speakers(self) -> Collection[Entity | None]:
        """The recent subjects of verbs of saying."""
        return {self.discourse.subject_entity(c) for c in self.clauses.earlier if c.lemma in SPEECH_VERBS}
