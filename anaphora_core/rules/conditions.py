"""Syntactic conditions on noncoreference (§3.3). Each is true of a candidate that may stay."""

from attrs import evolve

from anaphora_core.model import words
from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.syntax import NounPhrase


def _shares_clause(candidate: Candidate) -> bool:
    return candidate.phrase.clause is candidate.anaphor.phrase.clause


def _stands_alone(phrase: NounPhrase) -> bool:
    return phrase.is_top_level and not phrase.preposition


def _can_double(clitic: NounPhrase, phrase: NounPhrase) -> bool:
    """A clitic doubles no other clitic, and a dative only a phrase with *a*."""
    return phrase.category != "clitic" and (
        clitic.head.lower in words.ACCUSATIVES or phrase.preposition == "a"
    )


def is_in_no_constituent(candidate: Candidate) -> bool:
    """Is inside no other constituent of its clause. (§3.3, 1a)

    Example: Ante Luis se frotó con la toalla. (not *Luis*)
    """
    return _stands_alone(candidate.phrase) and candidate.phrase.coordination is None


def is_in_same_clause(candidate: Candidate) -> bool:
    """Is in the anaphor's clause. (§3.3, 1b)

    Example: Ana trajo un cuchillo y Eva se cortó. (not *Ana*)
    """
    return _shares_clause(candidate)


def yields_to_no_preverbal_phrase(candidate: Candidate) -> bool:
    """Does not follow the verb while another phrase of the clause precedes it. (§3.3, 1c)

    Example: Juan se cortó el dedo. (not *el dedo*)
    """
    phrase = candidate.phrase
    if phrase.precedes_verb:
        return True
    subject = candidate.discourse.subjects.get(phrase.clause)
    if subject and subject.precedes_verb:
        return False
    return not any(other.precedes_verb and _stands_alone(other) for other in candidate.focus.clausemates)


def is_not_oblique_clausemate(candidate: Candidate) -> bool:
    """Is not in a prepositional phrase of the clitic's clause, unless with *a*. (§3.3, 2a)

    Example: Con Juan lo compré. (not *Juan*)
    """
    phrase = candidate.phrase
    return not (_shares_clause(candidate) and phrase.is_top_level) or phrase.preposition in ("", "a")


def is_within_three_constituents(candidate: Candidate) -> bool:
    """Is at most three constituents before the clitic, if in its clause. (§3.3, 2b)

    Example: En casa el martillo no se lo di. (*el martillo* may stay)
    """
    return not _shares_clause(candidate) or candidate.anaphor.phrase.place - candidate.phrase.place <= 3


def is_not_own_subject(candidate: Candidate) -> bool:
    """Is not the subject of the clitic's clause. (§3.3, example 24)

    Example: Eva le ayuda mucho. (not *Eva*)
    """
    return not _shares_clause(candidate) or candidate.phrase.role != "subject"


def is_not_beside_preverbal_pronoun(candidate: Candidate) -> bool:
    """Is not in the clause of a pronoun that precedes the verb. (§3.3, 3a)

    Example: Ante Luis él saludó a Pedro. (not *Luis*)
    """
    pronoun = candidate.anaphor.phrase
    is_subject = pronoun.precedes_verb and _stands_alone(pronoun) and pronoun.coordination is None
    return not (is_subject and _shares_clause(candidate))


def is_not_coargument(candidate: Candidate) -> bool:
    """Is inside another noun phrase, if the pronoun is an object in its clause. (§3.3, 3b)

    Example: El padre de Juan le venció a él. (not *el padre de Juan*)
    """
    pronoun, phrase = candidate.anaphor.phrase, candidate.phrase
    if not (_shares_clause(candidate) and phrase.is_top_level):
        return True
    if pronoun.category == "clitic":
        return phrase.verb is not pronoun.verb or _can_double(pronoun, phrase)
    return not pronoun.is_top_level or pronoun.precedes_verb or pronoun.preposition not in ("", "a")


def is_not_beside_prepositional_pronoun(candidate: Candidate) -> bool:
    """Is inside some constituent, if the pronoun is in a top-level PP of its clause. (§3.3, 3c)

    Example: El padre de Luis juega con él. (not *el padre de Luis*)
    """
    pronoun = candidate.anaphor.phrase
    is_oblique = pronoun.is_top_level and bool(pronoun.preposition)
    return not (_shares_clause(candidate) and is_oblique and _stands_alone(candidate.phrase))


def does_not_contain_anaphor(candidate: Candidate) -> bool:
    """Does not contain the pronoun. (§3.3, 3d)

    Example: Pedro vio al hermano de él. (not *el hermano de él*)
    """
    if not _shares_clause(candidate):
        return True
    phrase = candidate.phrase
    return not any(phrase in (around, around.coordination) for around in candidate.focus.enclosing)


def is_not_coordinated_with_anaphor(candidate: Candidate) -> bool:
    """Is not coordinated with the pronoun. (§3.3, 3e)

    Example: Juan, el tío de Ana, y él fueron de pesca. (not *Juan*)
    """
    coordination = candidate.anaphor.phrase.coordination
    phrase = candidate.phrase
    if phrase.role == "appositive" and phrase.parent:
        phrase = phrase.parent
    return coordination is None or coordination not in (phrase, phrase.coordination)


def is_not_relative_head(candidate: Candidate) -> bool:
    """Is not modified by the relative clause that holds the pronoun. (§3.3, 3f)

    Example: Pedro vio a un amigo que juega con él. (not *un amigo*)
    """
    pronoun = candidate.anaphor.phrase
    if candidate.sentence_distance or pronoun.clause.host is None or pronoun.clause.kind == "adverbial":
        return True
    return (
        candidate.antecedent
        is not candidate.discourse.parses[pronoun.mention.sentence].phrases[pronoun.clause.host]
    )


CLITIC_CONDITIONS: tuple[Rule, ...] = (
    is_not_oblique_clausemate,
    is_within_three_constituents,
    is_not_own_subject,
    is_not_coargument,
)
PRONOUN_CONDITIONS: tuple[Rule, ...] = (
    is_not_beside_preverbal_pronoun,
    is_not_coargument,
    is_not_beside_prepositional_pronoun,
    does_not_contain_anaphor,
    is_not_coordinated_with_anaphor,
)


def has_not_fallen_in_clause(candidate: Candidate) -> bool:
    """Does not also stand in the pronoun's clause, and fall there. (§3.3, 4)

    Example: Ana y Eva son amigas. Eva le ayuda mucho. (not the first *Eva* either)
    """
    if _shares_clause(candidate):
        return True
    antecedents, key = candidate.discourse.antecedents, candidate.antecedent.key
    conditions = CLITIC_CONDITIONS if candidate.anaphor.kind == "clitic" else PRONOUN_CONDITIONS
    for twin in candidate.focus.clausemates:
        if antecedents.get(twin, twin).key == key:
            there = evolve(candidate, phrase=twin, sentence_distance=0)
            if not all(condition(there) for condition in conditions):
                return False
    return True
