"""Agreement in person, gender and number (§3.2). What is unknown agrees with anything."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.spanish.pronouns import USTED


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


AGREEMENT = (agrees_in_person, agrees_in_gender, agrees_in_number)


def has_known_gender_of_subject(candidate: Candidate) -> bool:
    """Has the gender that the predicate gives the omitted subject, if it gives one. (AGIR)

    Example: Luis llamó a Eva. Ø Estaba cansada. (*Eva*)
    """
    wanted = candidate.anaphor.phrase.gender
    return wanted is None or candidate.entity.gender in (wanted, None)


def is_coordination(candidate: Candidate) -> bool:
    """Is a coordination.

    Example: Llegaron *Ana y Luis*. Ø Sonreían.
    """
    return candidate.phrase.category == "coordination"


def is_participant(candidate: Candidate) -> bool:
    """Was last mentioned in the first or second person.

    Example: *Yo* llegué y Ø entré.
    """
    return candidate.phrase.person != 3


def is_same_participant(candidate: Candidate) -> bool:
    """Was last mentioned in the anaphor's own person and number, not the third.

    Example: *Yo* vendí mi casa.
    """
    phrase, own = candidate.phrase, candidate.anaphor.phrase
    return 3 != phrase.person == own.person and phrase.number == own.number


def is_usted(candidate: Candidate) -> bool:
    """Was last mentioned as *usted*.

    Example: ¿Trae *usted* su pasaporte?
    """
    return candidate.phrase.head.lower in USTED or candidate.antecedent.head.lower in USTED


def is_collective(candidate: Candidate) -> bool:
    """Is a singular noun for many people.

    Example: Llegó la *gente*. Ø Traían flores.
    """
    phrase = candidate.antecedent
    return phrase.number == "singular" and phrase.head.lemma in candidate.discourse.lexicon.collectives


def is_plural(candidate: Candidate) -> bool:
    """Is plural.

    Example: Llegaron los *vecinos* con sus hijos.
    """
    return candidate.antecedent.number == "plural"


def differs_in_number(candidate: Candidate) -> bool:
    """Has the other number.

    Example: Llegó la *gente*. Ø Traían flores.
    """
    wanted, number = candidate.anaphor.phrase.number, candidate.phrase.number or candidate.antecedent.number
    return wanted is not None and number is not None and wanted != number


def differs_in_gender(candidate: Candidate) -> bool:
    """Has the other gender.

    Example: Llegó la *víctima*. Ø Estaba herido.
    """
    wanted, gender = candidate.anaphor.phrase.gender, candidate.antecedent.gender or candidate.entity.gender
    return wanted is not None and gender is not None and wanted != gender


def matches_in_gender(candidate: Candidate) -> bool:
    """Is known to have the anaphor's gender.

    Example: Luis llamó a *Eva*. Ø Estaba cansada.
    """
    wanted = candidate.anaphor.phrase.gender
    return wanted is not None and wanted == (candidate.antecedent.gender or candidate.entity.gender)


def agrees_with_verb(candidate: Candidate) -> bool:
    """Has the number of the anaphor's verb.

    Example: Los *vecinos* pintaron su portal.
    """
    verb = candidate.anaphor.phrase.clause.verb
    return verb is not None and verb.morphology.number == candidate.antecedent.number
