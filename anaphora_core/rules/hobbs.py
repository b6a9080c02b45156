"""The order in which Hobbs (§5.2) tries the candidates."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.rules.tie_breakers import rivals_of


def hobbs_order(candidate: Candidate) -> tuple[int, int, tuple[int, float], bool]:
    """A coordination stands where its first conjunct does, and is met before it."""
    phrase = candidate.phrase
    return candidate.sentence_distance, phrase.depth, phrase.position, phrase.category != "coordination"


def is_first_in_hobbs_order(candidate: Candidate) -> bool:
    """Is met first, searching each sentence breadth first and left to right, from the nearest back. (§5.2)

    Example: La hermana de Eva llamó a Ana. Ø Tenía prisa. (*la hermana de Eva*, then *Ana*, then *Eva*)
    """
    return all(hobbs_order(candidate) <= hobbs_order(rival) for rival in rivals_of(candidate))
