"""Second names for a rule or its negation. Stored files use them, and steps show their own wording."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.rules import meaning, role, s_list, tie_breakers


def is_not_embedded(candidate: Candidate) -> bool:
    """Is not inside another noun phrase. (§3.4)

    Example: Llegó la hermana de Eva. Ø Traía flores. (*la hermana de Eva*)
    """
    return not role.is_embedded(candidate)


def is_not_locative(candidate: Candidate) -> bool:
    """Is not in a prepositional phrase with *en*. (§3.4)

    Example: Hablamos con Luis en el coche. Él estaba serio. (*Luis*)
    """
    return not role.follows_en(candidate)


def is_not_conjunct(candidate: Candidate) -> bool:
    """Is not just one member of a coordination.

    Example: Ana saludó a Luis y a Eva. Ø Sonreía. (*Ana*)
    """
    return not role.is_conjunct(candidate)


def is_not_address(candidate: Candidate) -> bool:
    """Is not an address or any other place. (§3.4)

    Example: Luis cruzó la calle. Ø Tenía prisa. (not *la calle*)
    """
    return not meaning.is_place(candidate)


def is_not_company(candidate: Candidate) -> bool:
    """Is not a company or any other organisation. (§3.4)

    Example: Luis dejó el banco. Todos hablan de él. (not *el banco*)
    """
    return not meaning.is_company(candidate)


def is_empty_word(candidate: Candidate) -> bool:
    """Is a question word, *nadie* or *nada*, or the noun of *la verdad es que*.

    Example: Ana llamó y *nadie* abrió. Ø Se fue.
    """
    return not meaning.is_referential(candidate)


def is_hearer_new(candidate: Candidate) -> bool:
    """Is NEW: a common noun that the text brings up for the first time. (§5.5)

    Example: Una vecina saludó a Eva. Ø Sonreía. (*una vecina*)
    """
    return not s_list.is_hearer_old(candidate)


def is_first_by_proximity(candidate: Candidate) -> bool:
    """Is met first, searching back from the anaphor. (§5.3)

    Example: La hermana de Eva llamó a Ana. Ø Tenía prisa. (*Ana*, then *Eva*)
    """
    return tie_breakers.is_nearest(candidate)
