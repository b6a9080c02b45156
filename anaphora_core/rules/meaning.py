"""What kind of thing a candidate is, and whether the anaphor's verb or noun takes that kind."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.lexicon import ANIMATE
from anaphora_core.rules.shared import is_animate
from anaphora_core.rules.tie_breakers import collocations
from anaphora_core.spanish.nouns import EMPTY_NOUNS
from anaphora_core.spanish.pronouns import ACCUSATIVES, DATIVES, NOBODY
from anaphora_core.spanish.verbs import MENTAL_VERBS, SPEECH_VERBS

# The paper glosses its four types as "inanimate"; events and things said are abstract too.
_INANIMATE = frozenset({"time", "address", "quantity", "abstract", "event", "communication"})


def has_concrete_type(candidate: Candidate) -> bool:
    """Is not a time, an address, a quantity or something abstract. (§3.4)

    Example: Luis llegó a mediodía. Ø Tenía hambre. (*Luis*, not *mediodía*)
    """
    return candidate.entity.type not in _INANIMATE


def has_personal_type(candidate: Candidate) -> bool:
    """Is not a time, an address, a quantity, something abstract or a company. (§3.4)

    Example: Luis dejó el banco. Todos hablan de él. (*Luis*, not *el banco*)
    """
    return has_concrete_type(candidate) and candidate.entity.type != "company"


def recurs_with_verb(candidate: Candidate) -> bool:
    """Occurs more than once with the anaphor's verb. (§3.4)

    Example: Leí la carta. Leí la carta junto a la ventana. La leí despacio. (*la carta*)
    """
    return collocations(candidate) > 1


def is_not_time(candidate: Candidate) -> bool:
    """Is not a time. (§3.4)

    Example: Luis llegó el lunes. Ø Tenía hambre. (not *el lunes*)
    """
    return candidate.entity.type != "time"


def is_not_quantity(candidate: Candidate) -> bool:
    """Is not a quantity. (§3.4)

    Example: Luis compró un kilo. Ø Tenía hambre. (not *un kilo*)
    """
    return candidate.entity.type != "quantity"


def is_not_abstract(candidate: Candidate) -> bool:
    """Is not something abstract, an event or something said. (§3.4)

    Example: Luis perdió la paciencia. Ø Tenía prisa. (not *la paciencia*)
    """
    return candidate.entity.type not in ("abstract", "event", "communication")


def is_referential(candidate: Candidate) -> bool:
    """Is no question word, no *nadie* or *nada*, and not the noun of *la verdad es que*.

    Example: Ana dudaba. La verdad es que Ø tenía miedo. (*Ana*)
    """
    head, clause = candidate.antecedent.head, candidate.antecedent.clause
    return head.lower not in NOBODY and not (head.lemma in EMPTY_NOUNS and clause.lemma == "ser")


def can_speak_or_think(candidate: Candidate) -> bool:
    """Is animate, if the anaphor is the subject of a verb of saying or thinking.

    Example: Ana llegó. La reunión empezó. Ø Dijo que era tarde. (*Ana*)
    """
    phrase = candidate.anaphor.phrase
    lemma = phrase.clause.lemma
    needs_mind = phrase.role == "subject" and (lemma in SPEECH_VERBS or lemma in MENTAL_VERBS)
    return not needs_mind or is_animate(candidate)


def is_animate_in_relative_clause(candidate: Candidate) -> bool:
    """Is animate, if the anaphor is in a relative clause.

    Example: Ana sonrió. La noticia llegó a la casa donde Ø vivía. (*Ana*)
    """
    return candidate.anaphor.phrase.clause.kind != "relative" or is_animate(candidate)


def is_animate_for_dative(candidate: Candidate) -> bool:
    """Is animate, if the anaphor is *le* or *les*.

    Example: Ana cogió el teléfono. El médico le dio cita. (*Ana*)
    """
    return candidate.anaphor.phrase.head.lower not in DATIVES or is_animate(candidate)


def is_inanimate_for_accusative(candidate: Candidate) -> bool:
    """Is a thing, if the anaphor is *lo*, *la*, *los* or *las*.

    Example: Eva trajo una carta. Luis la leyó. (*una carta*)
    """
    return candidate.anaphor.phrase.head.lower not in ACCUSATIVES or not is_animate(candidate)


def resembles_predicate(candidate: Candidate) -> bool:
    """Is of the same kind as the noun that *ser* says the anaphor is.

    Example: Ana visitó el valle. Ø Es un lugar tranquilo. (*el valle*)
    """
    own = candidate.anaphor.phrase
    if own.role != "subject" or own.clause.lemma != "ser":
        return False
    for phrase in candidate.focus.setting.near:
        if phrase.clause is own.clause and phrase.role == "predicate" and not phrase.preposition:
            if phrase.type == "person":
                return candidate.entity.type in (None, "person")
            return candidate.entity.type != "person"
    return False


def had_same_verb(candidate: Candidate) -> bool:
    """Has filled the anaphor's place with the same verb or noun.

    Example: *Ana* canta y Eva baila. Ø Canta muy bien.
    """
    return candidate.entity in candidate.focus.selection.same_verb


def fills_same_place_elsewhere(candidate: Candidate) -> bool:
    """Stands in the anaphor's place with the same verb or noun, before or after in the text.

    Example: *Ana* llegó. Eva elogió su novela. La novela de Ana es breve.
    """
    return candidate.entity in candidate.focus.selection.same_place


def is_usual_antecedent(candidate: Candidate) -> bool:
    """Has a noun that pronouns often take up.

    Example: El *ministro* llegó con retraso. Ø Sonreía.
    """
    return candidate.discourse.lexicon.usage.chance("antecedence", candidate.antecedent.head.lemma) > 0.12


def is_unusual_antecedent(candidate: Candidate) -> bool:
    """Has a noun that pronouns hardly ever take up.

    Example: El ministro llegó con *retraso*. Ø Sonreía.
    """
    return candidate.discourse.lexicon.usage.chance("antecedence", candidate.antecedent.head.lemma) < 0.02


def is_person(candidate: Candidate) -> bool:
    """Is a person.

    Example: *Ana* cerró la puerta. Ø Sonreía.
    """
    return candidate.entity.type == "person"


def is_company(candidate: Candidate) -> bool:
    """Is an organisation.

    Example: El *banco* cerró. Sus clientes protestaron.
    """
    return candidate.entity.type == "company"


def is_place(candidate: Candidate) -> bool:
    """Is a place.

    Example: Vivo en *Lugo*. Su muralla es romana.
    """
    return candidate.entity.type == "address"


def is_time_or_quantity(candidate: Candidate) -> bool:
    """Is a time or a quantity.

    Example: Esperé una *hora*. Ø Se hizo larga.
    """
    return candidate.entity.type in ("time", "quantity")


def is_thing(candidate: Candidate) -> bool:
    """Is a physical thing.

    Example: Ana abrió la *puerta* y la cerró.
    """
    return candidate.entity.type == "thing"


def is_message(candidate: Candidate) -> bool:
    """Is something said or written.

    Example: Leí el *informe*. Ø Dice poco.
    """
    return candidate.entity.type == "communication"


def is_event(candidate: Candidate) -> bool:
    """Is an event.

    Example: Empezó la *reunión*. Ø Duró poco.
    """
    return candidate.entity.type == "event"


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


def suits_verb(candidate: Candidate) -> bool:
    """Is of a kind that the anaphor's verb or noun favours.

    Example: Ana leyó el *informe*. Ø Consta de dos partes.
    """
    return candidate.focus.selection.suitability(candidate.entity) > 1.25


def suits_verb_well(candidate: Candidate) -> bool:
    """Is of a kind that the anaphor's verb or noun strongly favours.

    Example: *Ana* leyó el informe. Ø Sonrió.
    """
    return candidate.focus.selection.suitability(candidate.entity) > 1.8


def jars_with_verb(candidate: Candidate) -> bool:
    """Is of a kind that the anaphor's verb or noun seldom takes.

    Example: Ana leyó el *informe*. Ø Salió.
    """
    return candidate.focus.selection.suitability(candidate.entity) < 0.6


def clashes_with_verb(candidate: Candidate) -> bool:
    """Is of a kind that the anaphor's verb or noun hardly ever takes.

    Example: Ana cerró la *puerta*. Ø Opinó que era tarde.
    """
    return candidate.focus.selection.suitability(candidate.entity) < 0.2


def has_type_of_predicate(candidate: Candidate) -> bool:
    """Is of the same kind as what a copula says the anaphor is.

    Example: Ana trabaja en el *banco*. Ø Es una empresa seria.
    """
    predicate, kind = candidate.focus.setting.predicate, candidate.entity.type
    return predicate is not None and kind is not None and predicate.type == kind


def clashes_with_predicate(candidate: Candidate) -> bool:
    """Is animate where the copula's predicate is not, or the reverse.

    Example: *Ana* vendió la casa. Ø Fue un error.
    """
    predicate, kind = candidate.focus.setting.predicate, candidate.entity.type
    return bool(predicate and predicate.type and kind and (predicate.type in ANIMATE) != (kind in ANIMATE))


def tends_to_speak(candidate: Candidate) -> bool:
    """Has a noun that, as a subject, often says or thinks things.

    Example: El *portavoz* llegó al hotel. Ø Pidió calma.
    """
    return candidate.discourse.lexicon.usage.chance("agency", candidate.antecedent.head.lemma) > 0.35
