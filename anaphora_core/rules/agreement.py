"""Morphological agreement (§3.2). What is unknown agrees with anything."""

from anaphora_core.model.candidate import Candidate


def agrees_in_person(candidate: Candidate) -> bool:
    """Agrees in person. (§3.2)

    Example: Ana y yo llegamos tarde. Ø Estaban cansados. (not *Ana y yo*)
    """
    return candidate.antecedent.person == candidate.anaphor.phrase.person


def agrees_in_gender(candidate: Candidate) -> bool:
    """Agrees in gender. (§3.2)

    Example: Juan vio a Rosa. Ella estaba muy feliz. (not *Juan*)
    """
    wanted, gender = candidate.anaphor.phrase.gender, candidate.entity.gender
    return wanted is None or gender is None or wanted == gender


def agrees_in_number(candidate: Candidate) -> bool:
    """Agrees in number. (§3.2)

    Example: Ana saludó a los vecinos. Ø Sonrieron. (not *Ana*)
    """
    wanted, number = candidate.anaphor.phrase.number, candidate.entity.number
    return wanted is None or number is None or wanted == number
