"""Who *yo*, *tú* and *usted* are: the parties to a turn, or the narrator and the reader."""

from collections.abc import Iterable

from attrs import define, field

from anaphora_core.discourse.cast import cast_of
from anaphora_core.discourse.memory import Memory
from anaphora_core.discourse.vocatives import is_vocative
from anaphora_core.model.discourse import Anaphor, Entity, Party
from anaphora_core.model.syntax import NounPhrase, Parse
from anaphora_core.spanish.pronouns import USTED
from anaphora_core.spanish.verbs import SPEECH_VERBS

_Role = tuple[int, int, bool]
"""A quotation, a person, and whether it is *usted*."""


def is_polite(phrase: NounPhrase) -> bool:
    """Whether it is *usted*, written or dropped."""
    is_dropped = phrase.category == "omitted" and (phrase.person, phrase.clause.inflection.person) == (2, 3)
    return is_dropped or phrase.head.lower in USTED


def is_one_participant(phrase: NounPhrase, parse: Parse) -> bool:
    """Whether it is a single speaker or hearer, of a quotation or of the text itself.

    In *Estoy cansada, dijo Ana* it is neither, since no mark shows what is quoted.
    """
    if phrase.person == 3 or phrase.number != "singular":
        return False
    tags = (
        c
        for c in parse.clauses_near(phrase.head.index)
        if c.lemma in SPEECH_VERBS and c.inflection.person == 3
    )
    return bool(phrase.quotation) or not any(
        c.onset > phrase.head.index and parse.tokens[c.onset - 1].form == "," and not c.has_clausal_object
        for c in tags
    )


def _role(phrase: NounPhrase) -> _Role:
    return phrase.quotation, phrase.person, is_polite(phrase)


@define
class Participants:
    """What one pass over a document has learnt of those whom no turn identifies."""

    unnamed: dict[_Role, Entity] = field(factory=dict)
    called: NounPhrase | None = None
    """The last vocative outside quotations, as in a letter."""

    def open_sentence(self, parse: Parse, anaphors: Iterable[Anaphor]) -> None:
        is_greeting = parse.tokens[-1].form in (":", ",") and not parse.label_stop
        if is_greeting or any(a.phrase.person == 2 and not a.phrase.quotation for a in anaphors):
            called = (p for p in parse.phrases if not p.quotation and is_vocative(p, parse))
            self.called = next(called, self.called)

    def find(self, phrase: NounPhrase, memory: Memory) -> Party | None:
        if phrase.quotation:
            discourse = memory.view()
            if (at := discourse.turn_at.get(phrase.quotation)) is not None:
                cast = cast_of(at, discourse)
                if party := cast.speaker if phrase.person == 1 else cast.hearer:
                    return party
        elif phrase.person == 1:
            return Party(memory.narrator, "is_narrator") if memory.narrator else None
        elif self.called:
            return Party(memory.entities[self.called], "is_vocative")
        return self.same_voice(phrase)

    def same_voice(self, phrase: NounPhrase) -> Party | None:
        same = self.unnamed.get(_role(phrase))
        return Party(same, "is_same_voice") if same else None

    def introduce(self, phrase: NounPhrase, memory: Memory) -> None:
        """Let the later anaphors of its voice and person share the entity of one that nothing names."""
        self.unnamed[_role(phrase)] = memory.entities[phrase]
        if phrase.person == 1 and not phrase.quotation:
            memory.narrator = memory.entities[phrase]
