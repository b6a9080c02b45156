"""The three basic preferences (§3.5), which compare a candidate with its rivals."""

from collections.abc import Callable, Mapping, Sequence

from anaphora_core.model.candidate import Candidate, Rule


def repetitions(candidate: Candidate) -> int:
    return candidate.discourse.repetitions.get(candidate.antecedent.key, 0)


def collocations(candidate: Candidate) -> int:
    verb = candidate.anaphor.phrase.verb
    return candidate.discourse.collocations.get((candidate.antecedent.key, verb.lemma), 0) if verb else 0


def nearness(candidate: Candidate) -> int:
    """Minus the number of candidates that are nearer."""
    return -candidate.focus.places[candidate.phrase]


def rivals_of(candidate: Candidate) -> Sequence[Candidate]:
    """Those that are left in a tie-break. Outside one, all the anaphor's candidates are."""
    return candidate.rivals or candidate.focus.candidates()


def _leads(candidate: Candidate, measure: Callable[[Candidate], int]) -> bool:
    own = measure(candidate)
    return all(measure(rival) <= own for rival in rivals_of(candidate))


def is_most_repeated(candidate: Candidate) -> bool:
    """Occurs in the text at least as often as any other that is left. (§3.5)

    Example: Ana y Eva llegaron. Ø Sonreía. Ana siempre sonríe. (*Ana*)
    """
    return _leads(candidate, repetitions)


def is_most_seen_with_verb(candidate: Candidate) -> bool:
    """Occurs with the anaphor's verb at least as often as any other that is left. (§3.5)

    Example: Ana canta. Eva baila. Ana y Eva llegaron. Ø Canta muy bien. (*Ana*)
    """
    return _leads(candidate, collocations)


def is_nearest(candidate: Candidate) -> bool:
    """Is the nearest of those that are left. (§3.5)

    Example: Ana y Eva llegaron. Ø Sonreía. (*Eva*)
    """
    return _leads(candidate, nearness)


MEASURES: Mapping[Rule, Callable[[Candidate], int]] = {
    is_most_repeated: repetitions,
    is_most_seen_with_verb: collocations,
    is_nearest: nearness,
}
"""What each tie-breaker compares, so that steps can record it."""
