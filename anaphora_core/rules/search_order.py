"""The orders in which the proximity baseline (§5.3) and Hobbs (§5.2) try the candidates."""

from anaphora_core.model.candidate import Candidate


def hobbs_order(candidate: Candidate) -> tuple[int, int, tuple[int, float]]:
    phrase = candidate.phrase
    return candidate.sentence_distance, phrase.depth, phrase.position


def is_first_in_hobbs_order(candidate: Candidate) -> bool:
    """Is met first, searching each sentence breadth first and left to right, from the nearest back. (§5.2)

    Example: La hermana de Eva llamó a Ana. Ø Tenía prisa. (*la hermana de Eva*, then *Ana*, then *Eva*)
    """
    return all(hobbs_order(candidate) <= hobbs_order(rival) for rival in candidate.rivals)


def is_first_by_proximity(candidate: Candidate) -> bool:
    """Is met first, searching back from the anaphor. (§5.3)

    Example: La hermana de Eva llamó a Ana. Ø Tenía prisa. (*Ana*, then *Eva*)
    """
    window = candidate.focus.window
    return all(window.index(candidate.phrase) <= window.index(rival.phrase) for rival in candidate.rivals)
