"""What the turns of a conversation say of a candidate, and of the anaphor."""

from anaphora_core.discourse.cast import are_one
from anaphora_core.discourse.vocatives import is_vocative
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Party


def _is(candidate: Candidate, party: Party | None) -> bool:
    return party is not None and are_one(party.entity, candidate.entity)


def is_expected_speaker(candidate: Candidate) -> bool:
    """Is the likely speaker of the turn that the anaphor is in or tells of.

    Example: —Ven —dijo Ana a *Eva*. —No —Ø contestó.
    """
    return _is(candidate, candidate.focus.speech.cast.speaker)


def is_expected_hearer(candidate: Candidate) -> bool:
    """Is the likely hearer of the turn that the anaphor is in or tells of.

    Example: —Ven —dijo *Ana* a Eva. —No —le contestó Eva.
    """
    return _is(candidate, candidate.focus.speech.cast.hearer)


def spoke_last_turn(candidate: Candidate) -> bool:
    """Spoke the turn that has just ended.

    Example: —Ven —dijo *Ana* a Eva. —No —le contestó Eva.
    """
    return _is(candidate, candidate.focus.speech.last_cast.speaker)


def heard_last_turn(candidate: Candidate) -> bool:
    """Was spoken to in the turn that has just ended.

    Example: —Ven —dijo Ana a *Eva*. —No —Ø contestó.
    """
    return _is(candidate, candidate.focus.speech.last_cast.hearer)


def is_called(candidate: Candidate) -> bool:
    """Is a vocative.

    Example: —Ven, *Eva* —le dijo Ana.
    """
    phrase = candidate.phrase
    return phrase.quotation > 0 and is_vocative(phrase, candidate.discourse.parses[phrase.mention.sentence])


def for_dialogue(candidate: Candidate) -> bool:
    """The anaphor is in a line of dialogue.

    Example: —Ø Llegó tarde —dijo Ana.
    """
    turn = candidate.focus.speech.turn
    return turn is not None and turn.is_dialogue and candidate.anaphor.phrase.quotation > 0


def for_dialogue_tag(candidate: Candidate) -> bool:
    """The anaphor is in the clause that says whose a turn is.

    Example: —Ven —Ø dijo.
    """
    return candidate.focus.speech.turn is not None and not candidate.anaphor.phrase.quotation


def for_polite_voice(candidate: Candidate) -> bool:
    """The narration or quotation of the anaphor speaks to *usted*.

    Example: Abra la tapa y escriba su nombre.
    """
    return candidate.focus.setting.parse.voice(candidate.anaphor.phrase.clause).politeness > 0
