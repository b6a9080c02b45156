"""Who a quoted *yo* or *tú* is by the turns. `ranked` follows the turns, and `neural` weighs them."""

from anaphora_core.discourse.cast import are_one
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Party
from anaphora_core.model.turns import STATED

_LATEST = 4


def _party(candidate: Candidate, person: int) -> Party | None:
    """The speaker, for the first person, or else the hearer, if the candidate is that party."""
    pronoun, cast = candidate.anaphor.phrase, candidate.focus.speech.cast
    if pronoun.person == 3 or pronoun.number == "plural" or not pronoun.quotation:
        return None
    party = cast.speaker if person == 1 else cast.hearer
    return party if party and are_one(party.entity, candidate.entity) else None


def _persons_in_turn(candidate: Candidate) -> set[int]:
    quotation, latest = (
        candidate.anaphor.phrase.quotation,
        candidate.discourse.anaphors.get(candidate.entity, ()),
    )
    return {other.person for other in latest[-_LATEST:] if quotation and other.quotation == quotation}


def has_its_part_in_turn(candidate: Candidate) -> bool:
    """Is the likely speaker of the turn, for *yo*, or its likely hearer, for *tú*.

    Example: —Ven —dijo Ana a *Eva*. —No Ø puedo.
    """
    return _party(candidate, candidate.anaphor.phrase.person) is not None


def is_named_for_its_part(candidate: Candidate) -> bool:
    """Is said by the text to speak the turn, for *yo*, or to be spoken to, for *tú*.

    Example: —Ø Tengo frío —dijo *Ana* a Eva.
    """
    party = _party(candidate, candidate.anaphor.phrase.person)
    return party is not None and party.cue in (*STATED, "is_vocative", "is_addressee")


def has_other_part_in_turn(candidate: Candidate) -> bool:
    """Is the likely hearer of the turn, for *yo*, or its likely speaker, for *tú*.

    Example: —Ø Tengo frío —dijo Ana a *Eva*.
    """
    return _party(candidate, 3 - candidate.anaphor.phrase.person) is not None


def keeps_person_in_turn(candidate: Candidate) -> bool:
    """Was already the *yo* or the *tú* of this quotation, as the anaphor is.

    Example: —Ø Tengo frío y Ø quiero irme —dijo *Ana*.
    """
    person = candidate.anaphor.phrase.person
    return person != 3 and person in _persons_in_turn(candidate)


def changes_person_in_turn(candidate: Candidate) -> bool:
    """Already stood in another grammatical person in this quotation.

    Example: —Ø Tengo frío y Ø quieres irte —dijo *Ana*.
    """
    return bool(_persons_in_turn(candidate) - {candidate.anaphor.phrase.person})
