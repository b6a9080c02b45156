"""What kind of thing a candidate is, and whether the anaphor's verb or noun takes that kind."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.lexicon import ANIMATE


def is_person(candidate: Candidate) -> bool:
    """Is a person.

    Example: *Ana* cerró la puerta. Ø Sonreía.
    """
    return candidate.entity.types[:1] == ("person",)


def is_company(candidate: Candidate) -> bool:
    """Is an organisation.

    Example: El *banco* cerró. Sus clientes protestaron.
    """
    return candidate.entity.types[:1] == ("company",)


def is_place(candidate: Candidate) -> bool:
    """Is a place.

    Example: Vivo en *Lugo*. Su muralla es romana.
    """
    return candidate.entity.types[:1] == ("address",)


def is_time_or_quantity(candidate: Candidate) -> bool:
    """Is a time or a quantity.

    Example: Esperé una *hora*. Ø Se hizo larga.
    """
    return candidate.entity.types[:1] in (("time",), ("quantity",))


def is_thing(candidate: Candidate) -> bool:
    """Is a physical thing.

    Example: Ana abrió la *puerta* y la cerró.
    """
    return candidate.entity.types[:1] == ("thing",)


def is_message(candidate: Candidate) -> bool:
    """Is something said or written.

    Example: Leí el *informe*. Ø Dice poco.
    """
    return candidate.entity.types[:1] == ("communication",)


def is_event(candidate: Candidate) -> bool:
    """Is an event.

    Example: Empezó la *reunión*. Ø Duró poco.
    """
    return candidate.entity.types[:1] == ("event",)


def has_unknown_type(candidate: Candidate) -> bool:
    """Is of no known kind.

    Example: Llegó *Zubiri*. Ø Sonreía.
    """
    return not candidate.entity.types


def may_be_animate(candidate: Candidate) -> bool:
    """Is a person, an animal or an organisation in some sense of its noun.

    Example: Habló la *fuente*. Ø Pidió calma.
    """
    types = candidate.entity.types
    return "person" in types or "company" in types or "animal" in types


def is_collective(candidate: Candidate) -> bool:
    """Is a singular noun for many people.

    Example: Llegó la *gente*. Ø Traían flores.
    """
    return (
        candidate.antecedent.head.lemma in candidate.discourse.lexicon.collectives
        and candidate.antecedent.number == "singular"
    )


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


def suits_verb(candidate: Candidate) -> bool:
    """Is of a kind that the anaphor's verb or noun favours.

    Example: Ana leyó el *informe*. Ø Consta de dos partes.
    """
    return candidate.focus.suitability(candidate.entity) > 1.25


def suits_verb_well(candidate: Candidate) -> bool:
    """Is of a kind that the anaphor's verb or noun strongly favours.

    Example: *Ana* leyó el informe. Ø Sonrió.
    """
    return candidate.focus.suitability(candidate.entity) > 1.8


def jars_with_verb(candidate: Candidate) -> bool:
    """Is of a kind that the anaphor's verb or noun seldom takes.

    Example: Ana leyó el *informe*. Ø Salió.
    """
    return candidate.focus.suitability(candidate.entity) < 0.6


def clashes_with_verb(candidate: Candidate) -> bool:
    """Is of a kind that the anaphor's verb or noun hardly ever takes.

    Example: Ana cerró la *puerta*. Ø Opinó que era tarde.
    """
    return candidate.focus.suitability(candidate.entity) < 0.2


def has_type_of_predicate(candidate: Candidate) -> bool:
    """Is of the same kind as what a copula says the anaphor is.

    Example: Ana trabaja en el *banco*. Ø Es una empresa seria.
    """
    predicate, types = candidate.focus.setting.predicate, candidate.entity.types
    return predicate is not None and bool(types) and predicate.types[:1] == types[:1]


def clashes_with_predicate(candidate: Candidate) -> bool:
    """Is animate where the copula's predicate is not, or the reverse.

    Example: *Ana* vendió la casa. Ø Fue un error.
    """
    predicate, types = candidate.focus.setting.predicate, candidate.entity.types
    if predicate is None or not predicate.types or not types:
        return False
    return (predicate.types[0] in ANIMATE) != (types[0] in ANIMATE)


def agrees_with_verb(candidate: Candidate) -> bool:
    """Has the number of the anaphor's verb.

    Example: Los *vecinos* pintaron su portal.
    """
    verb = candidate.anaphor.phrase.clause.verb
    return verb is not None and verb.morphology.number == candidate.antecedent.number


def tends_to_speak(candidate: Candidate) -> bool:
    """Has a noun that, as a subject, often says or thinks things.

    Example: El *portavoz* llegó al hotel. Ø Pidió calma.
    """
    return candidate.discourse.lexicon.usage.chance("agency", candidate.antecedent.head.lemma) > 0.35
