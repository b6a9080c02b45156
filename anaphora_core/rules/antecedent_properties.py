"""The properties of the paper's Table 1 (§3.4) that are not among its preferences."""

from anaphora_core.model.candidate import Candidate


def recurs_in_prepositional_phrases(candidate: Candidate) -> bool:
    """Has two or more recent mentions in prepositional phrases. (§3.4)

    Example: Hablé con Eva y fui con Eva al cine. Confío en ella. (*Eva*)
    """
    key = candidate.antecedent.key
    return sum(bool(phrase.preposition) and phrase.key == key for phrase in candidate.focus.window) > 1


def is_not_time(candidate: Candidate) -> bool:
    """Is not a time. (§3.4)

    Example: Luis llegó el lunes. Ø Tenía hambre. (not *el lunes*)
    """
    return candidate.entity.types[:1] != ("time",)


def is_not_quantity(candidate: Candidate) -> bool:
    """Is not a quantity. (§3.4)

    Example: Luis compró un kilo. Ø Tenía hambre. (not *un kilo*)
    """
    return candidate.entity.types[:1] != ("quantity",)


def is_not_address(candidate: Candidate) -> bool:
    """Is not an address or any other place. (§3.4)

    Example: Luis cruzó la calle. Ø Tenía prisa. (not *la calle*)
    """
    return candidate.entity.types[:1] != ("address",)


def is_not_abstract(candidate: Candidate) -> bool:
    """Is not something abstract, an event or something said. (§3.4)

    Example: Luis perdió la paciencia. Ø Tenía prisa. (not *la paciencia*)
    """
    return candidate.entity.types[:1] not in (("abstract",), ("event",), ("communication",))


def is_not_company(candidate: Candidate) -> bool:
    """Is not a company or any other organisation. (§3.4)

    Example: Luis dejó el banco. Todos hablan de él. (not *el banco*)
    """
    return candidate.entity.types[:1] != ("company",)
