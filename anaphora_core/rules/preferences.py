"""The paper's preferences (§3.4), and AGIR's for gender."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.rules.tie_breakers import collocations, repetitions

# The paper glosses its four types as "inanimate"; events and things said are abstract too.
_INANIMATE = frozenset({"time", "address", "quantity", "abstract", "event", "communication"})


def is_doubled_by_clitic(candidate: Candidate) -> bool:
    """Is in the clause of a clitic whose verb is first or second person. (§3.3, 2)

    Example: El bolígrafo lo comprarás en esa tienda.
    """
    clause = candidate.anaphor.phrase.clause
    return (
        candidate.phrase.clause is clause
        and candidate.phrase.is_top_level
        and clause.verb is not None
        and clause.verb.morphology.person in (1, 2)
    )


def has_concrete_type(candidate: Candidate) -> bool:
    """Is not a time, an address, a quantity or something abstract. (§3.4)

    Example: Luis llegó a mediodía. Ø Tenía hambre. (*Luis*, not *mediodía*)
    """
    types = candidate.entity.types
    return not types or types[0] not in _INANIMATE


def has_personal_type(candidate: Candidate) -> bool:
    """Is not a time, an address, a quantity, something abstract or a company. (§3.4)

    Example: Luis dejó el banco. Todos hablan de él. (*Luis*, not *el banco*)
    """
    return has_concrete_type(candidate) and candidate.entity.types[:1] != ("company",)


def in_same_sentence(candidate: Candidate) -> bool:
    """Is in the anaphor's sentence. (§3.4)

    Example: Llegó Ana. Eva sonrió porque Ø estaba contenta. (*Eva*)
    """
    return candidate.sentence_distance == 0


def answers_another_omitted_subject(candidate: Candidate) -> bool:
    """Is in the anaphor's sentence, and already answers another omitted subject. (§3.4)

    Example: Ana entró, Ø saludó a Eva y Ø se sentó. (*Ana*)
    """
    if candidate.sentence_distance:
        return False
    return any(
        other.category == "omitted" for other in candidate.discourse.anaphors.get(candidate.entity, ())
    )


def in_previous_sentence(candidate: Candidate) -> bool:
    """Is in the sentence before the anaphor's. (§3.4)

    Example: Llegó Ana. Luego vino Eva. Ø Traía flores. (*Eva*)
    """
    return candidate.sentence_distance == 1


def is_not_embedded(candidate: Candidate) -> bool:
    """Is not inside another noun phrase. (§3.4)

    Example: Llegó la hermana de Eva. Ø Traía flores. (*la hermana de Eva*)
    """
    return candidate.phrase.parent is None


def is_not_oblique(candidate: Candidate) -> bool:
    """Is in no prepositional phrase, or in one with *a* or *de*. (§3.4)

    Example: Vimos a Ana con Eva. Ø Traía flores. (*Ana*)
    """
    return candidate.phrase.preposition in ("", "a", "de")


def is_not_locative(candidate: Candidate) -> bool:
    """Is not in a prepositional phrase with *en*. (§3.4)

    Example: Hablamos con Luis en el coche. Él estaba serio. (*Luis*)
    """
    return candidate.phrase.preposition != "en"


def precedes_its_verb(candidate: Candidate) -> bool:
    """Comes before its verb. (§3.4)

    Example: Ana llamó a Eva. Ø Tenía prisa. (*Ana*)
    """
    return candidate.phrase.precedes_verb


def is_repeated(candidate: Candidate) -> bool:
    """Occurs more than once in the text. (§3.4)

    Example: Vimos a Ana y a Eva. Ø Sonreía. Ana siempre sonríe. (*Ana*)
    """
    return repetitions(candidate) > 1


def recurs_with_verb(candidate: Candidate) -> bool:
    """Occurs more than once with the anaphor's verb. (§3.4)

    Example: Leí la carta. Leí la carta junto a la ventana. La leí despacio. (*la carta*)
    """
    return collocations(candidate) > 1


def is_in_prepositional_phrase(candidate: Candidate) -> bool:
    """Is in a prepositional phrase. (§3.4)

    Example: Ana habló con Eva. Yo también hablé con ella. (*Eva*)
    """
    return bool(candidate.phrase.preposition)


def is_on_same_side_of_verb(candidate: Candidate) -> bool:
    """Is on the same side of its verb as the anaphor. (§3.4)

    Example: Con Ana hablé de Eva. Confío en ella. (*Eva*)
    """
    return candidate.phrase.precedes_verb == candidate.anaphor.phrase.precedes_verb


def has_known_gender_of_subject(candidate: Candidate) -> bool:
    """Has the gender that the predicate gives the omitted subject, if it gives one. (AGIR)

    Example: Luis llamó a Eva. Ø Estaba cansada. (*Eva*)
    """
    wanted = candidate.anaphor.phrase.gender
    return wanted is None or candidate.entity.gender in (wanted, None)
