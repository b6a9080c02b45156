"""What the syntax around the anaphor allows or forces. First come the paper's conditions (§3.3)."""

from attrs import evolve

from anaphora_core.discourse.grammar import disjoint_phrases
from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.syntax import Clause, NounPhrase
from anaphora_core.rules.anaphor import for_verb_of_participant
from anaphora_core.rules.shared import is_animate, is_mentioned_by, stands_alone
from anaphora_core.spanish.particles import PURPOSE_MARKERS
from anaphora_core.spanish.pronouns import ACCUSATIVES

_COMPARED_CHARACTERS = 200  # A phrase holds all that is nested in it.


def _can_double(clitic: NounPhrase, phrase: NounPhrase) -> bool:
    """A clitic doubles no other clitic, and a dative only a phrase with *a*."""
    return phrase.category != "clitic" and (clitic.head.lower in ACCUSATIVES or phrase.preposition == "a")


def _subjunctive_under(candidate: Candidate) -> Clause | None:
    """The clause that governs the anaphor's, if that is a subjunctive complement or purpose."""
    clause = candidate.anaphor.phrase.clause
    for above in candidate.focus.clauses.governing:
        if clause.kind != "coordinate":
            break
        clause = above
    is_subjunctive = clause.inflection.mood == "subjunctive"
    is_governed = clause.kind == "complement" or clause.marker.partition(" ")[0] in PURPOSE_MARKERS
    return clause.parent if is_subjunctive and is_governed and clause.kind != "relative" else None


def is_in_no_constituent(candidate: Candidate) -> bool:
    """Is inside no other constituent of its clause. (§3.3, 1a)

    Example: Ante Luis se frotó con la toalla. (not *Luis*)
    """
    return stands_alone(candidate.phrase) and candidate.phrase.coordination is None


def is_in_same_clause(candidate: Candidate) -> bool:
    """Is in the anaphor's clause. (§3.3, 1b)

    Example: Ana trajo un cuchillo y Eva se cortó. (not *Ana*)
    """
    return candidate.phrase.clause is candidate.anaphor.phrase.clause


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
    return not any(other.precedes_verb and stands_alone(other) for other in candidate.focus.clausemates)


def is_not_oblique_clausemate(candidate: Candidate) -> bool:
    """Is not in a prepositional phrase of the clitic's clause, unless with *a*. (§3.3, 2a)

    Example: Con Juan lo compré. (not *Juan*)
    """
    phrase = candidate.phrase
    return not (is_in_same_clause(candidate) and phrase.is_top_level) or phrase.preposition in ("", "a")


def is_within_three_constituents(candidate: Candidate) -> bool:
    """Is at most three constituents before the clitic, if in its clause. (§3.3, 2b)

    Example: En casa el martillo no se lo di. (*el martillo* may stay)
    """
    return not is_in_same_clause(candidate) or candidate.anaphor.phrase.place - candidate.phrase.place <= 3


def is_not_own_subject(candidate: Candidate) -> bool:
    """Is not the subject of the clitic's clause. (§3.3, example 24)

    Example: Eva le ayuda mucho. (not *Eva*)
    """
    return not is_in_same_clause(candidate) or candidate.phrase.role != "subject"


def is_not_beside_preverbal_pronoun(candidate: Candidate) -> bool:
    """Is not in the clause of a pronoun that precedes the verb. (§3.3, 3a)

    Example: Ante Luis él saludó a Pedro. (not *Luis*)
    """
    pronoun = candidate.anaphor.phrase
    is_subject = pronoun.precedes_verb and stands_alone(pronoun) and pronoun.coordination is None
    return not (is_subject and is_in_same_clause(candidate))


def is_not_coargument(candidate: Candidate) -> bool:
    """Is inside another noun phrase, if the pronoun is an object in its clause. (§3.3, 3b)

    Example: El padre de Juan le venció a él. (not *el padre de Juan*)
    """
    pronoun, phrase = candidate.anaphor.phrase, candidate.phrase
    if not (is_in_same_clause(candidate) and phrase.is_top_level):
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
    return not (is_in_same_clause(candidate) and is_oblique and stands_alone(candidate.phrase))


def does_not_contain_anaphor(candidate: Candidate) -> bool:
    """Does not contain the pronoun. (§3.3, 3d)

    Example: Pedro vio al hermano de él. (not *el hermano de él*)
    """
    if not is_in_same_clause(candidate):
        return True
    phrase = candidate.phrase
    return not any(phrase in (around, around.coordination) for around in candidate.focus.setting.enclosing)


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
    clause = candidate.anaphor.phrase.clause
    if candidate.sentence_distance or clause.host is None or clause.kind == "adverbial":
        return True
    return candidate.antecedent is not candidate.focus.setting.parse.phrases[clause.host]


REFLEXIVE_CONDITIONS = (is_in_no_constituent, is_in_same_clause, yields_to_no_preverbal_phrase)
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


def _is_same_phrase(one: NounPhrase, other: NounPhrase) -> bool:
    """Whether two phrases with one key are the same: *Gil* is *Ana Gil*, but *un niño* is not *los niños*."""
    if one is other:
        return True
    if one.number != other.number or {one.gender, other.gender} == {"masculine", "feminine"}:
        return False
    if one.name and other.name:
        return set(one.name) <= set(other.name) or set(other.name) <= set(one.name)
    earlier, later = sorted((one, other), key=lambda phrase: phrase.position)
    old, new = (phrase.mention.text[:_COMPARED_CHARACTERS].lower().split() for phrase in (earlier, later))
    if later.determiner in ("definite", "demonstrative"):
        old, new = old[earlier.determiner != "bare" :], new[1:]
    return later.determiner != "indefinite" and old[: len(new)] == new


def has_not_fallen_in_clause(candidate: Candidate) -> bool:
    """Has no other mention that the pronoun's own clause rules out. (§3.3, 4)

    Example: Ana y Eva son amigas. Eva le ayuda mucho. (not the first *Eva* either)
    """
    if is_in_same_clause(candidate):
        return True
    antecedents, own = candidate.discourse.antecedents, candidate.antecedent
    conditions = CLITIC_CONDITIONS if candidate.anaphor.kind == "clitic" else PRONOUN_CONDITIONS
    for twin in candidate.focus.clausemates:
        other = antecedents.get(twin, twin)
        if other.key == own.key and _is_same_phrase(own, other):
            there = evolve(candidate, phrase=twin, sentence_distance=0)
            if not all(condition(there) for condition in conditions):
                return False
    return True


def is_doubled_by_clitic(candidate: Candidate) -> bool:
    """Is in the clause of a clitic whose verb is first or second person. (§3.3, 2)

    Example: El bolígrafo lo comprarás en esa tienda. (*el bolígrafo*)
    """
    is_beside = is_in_same_clause(candidate) and candidate.phrase.is_top_level
    return is_beside and for_verb_of_participant(candidate)


def is_asked_to_act(candidate: Candidate) -> bool:
    """Is the one addressed in the clause that governs the anaphor's subjunctive.

    Example: Ana pidió a Eva que Ø viniera. (*Eva*)
    """
    phrase = candidate.phrase
    is_addressed = phrase.preposition == "a" or phrase.category == "clitic"
    return is_addressed and phrase.clause is _subjunctive_under(candidate) and is_animate(candidate)


def is_not_subject_of_own_verb(candidate: Candidate) -> bool:
    """Is not, under any mention, the subject of the pronoun's clause.

    Example: Ana llamó a Eva. Ana le pidió ayuda. (*Eva*)
    """
    return not is_mentioned_by(candidate, candidate.discourse.subjects.get(candidate.anaphor.phrase.clause))


def is_free_in_clause(candidate: Candidate) -> bool:
    """Is not, under any mention, the subject of the pronoun's own verb, nor that verb's other clitic.

    Example: Ana llamó a Eva. Ana le pidió ayuda. (*Eva*, not *Ana*)
    """
    others = disjoint_phrases(candidate.anaphor, candidate.discourse)
    return not any(is_mentioned_by(candidate, other) for other in others)


def is_doubled_by_name(candidate: Candidate) -> bool:
    """Is named with *a* beside the clitic's verb, before or after it.

    Example: Eva esperaba con Luis. Ana le dio un libro a Eva. (*Eva*)
    """
    return any(
        twin.preposition == "a" and (is_mentioned_by(candidate, twin) or twin.key == candidate.antecedent.key)
        for twin in candidate.focus.setting.coarguments.values()
    )


def includes_anaphor(candidate: Candidate) -> bool:
    """Is a phrase that includes the anaphor.

    Example: Vino el *autor* con más premios en su haber.
    """
    return candidate.entity in candidate.focus.setting.enclosing_entities


def is_modified_by_anaphor(candidate: Candidate) -> bool:
    """Is the phrase that the anaphor modifies.

    Example: Pedro vio al *hermano* de él.
    """
    around = candidate.focus.setting.enclosing_entities
    return bool(around) and around[0] is candidate.entity


def is_modified_by_possessed(candidate: Candidate) -> bool:
    """Is modified by the phrase that the anaphor modifies.

    Example: Vi el *coche* de su hermano.
    """
    around = candidate.focus.setting.enclosing_entities
    return len(around) > 1 and around[1] is candidate.entity


def is_relative_head(candidate: Candidate) -> bool:
    """Is modified by the anaphor's relative clause.

    Example: Leí la *carta* que Ø escribió.
    """
    return candidate.focus.setting.host is candidate.entity


def is_coordinated_with_possessed(candidate: Candidate) -> bool:
    """Is coordinated with the phrase that the anaphor modifies.

    Example: Vi a *Ana* y a su hermano.
    """
    owned, coordination = candidate.anaphor.phrase.parent, candidate.phrase.coordination
    return owned is not None and coordination is not None and coordination is owned.coordination


def is_in_phrase_beside_possessed(candidate: Candidate) -> bool:
    """Is inside a phrase coordinated with, or modified by, the one that the anaphor modifies.

    Example: La venta de la *casa* y su reforma.
    """
    owned, around = candidate.anaphor.phrase.parent, candidate.phrase.parent
    if owned is None or around is None:
        return False
    return around is owned.parent or (around.coordination or around) is owned.coordination


def is_controller(candidate: Candidate) -> bool:
    """Is the object just before the anaphor's infinitive or gerund.

    Example: Ana animó a *Eva* a vender su casa.
    """
    return candidate.focus.setting.controller is candidate.entity


def is_named_below(candidate: Candidate) -> bool:
    """Is named after the anaphor, in its clause or in one that depends on it.

    Example: Ø Dijo que *Ana* vendría.
    """
    return candidate.entity in candidate.focus.setting.named_below


def is_later_subject(candidate: Candidate) -> bool:
    """Is named as a subject later in the anaphor's sentence.

    Example: En su despacho, *Ana* leía.
    """
    return candidate.entity in candidate.focus.setting.later_subjects


def is_own_predicate(candidate: Candidate) -> bool:
    """Is what a copula says the anaphor is.

    Example: Ø Fue *una gran victoria*.
    """
    predicate = candidate.focus.setting.predicate
    return predicate is not None and candidate.discourse.entities.get(predicate) is candidate.entity


def is_wanted_by_clitic(candidate: Candidate) -> bool:
    """Is the nearest entity that agrees with the clitic of the anaphor's verb.

    Example: La enfermera lavó la *herida* y Ø la cubrió.
    """
    return candidate.focus.for_clitic is candidate.entity


def is_own_subject(candidate: Candidate) -> bool:
    """Is the subject of the anaphor's clause.

    Example: *Ana* vendió su casa.
    """
    return candidate.focus.clauses.own_subject is candidate.entity


def is_mentioned_in_clause(candidate: Candidate) -> bool:
    """Is mentioned elsewhere in the anaphor's clause.

    Example: Ø Llamó a *Eva*.
    """
    return candidate.entity in candidate.focus.setting.clause_entities


def is_coargument(candidate: Candidate) -> bool:
    """Depends on the anaphor's own verb, and is not its subject.

    Example: Ana devolvió a *Eva* su libro.
    """
    return candidate.entity in candidate.focus.setting.coarguments


def is_doubled(candidate: Candidate) -> bool:
    """Stands with *a* beside the anaphor's own verb.

    Example: Ana le dio un libro a *Eva*.
    """
    twin = candidate.focus.setting.coarguments.get(candidate.entity)
    return twin is not None and twin.preposition == "a"


def is_dislocated(candidate: Candidate) -> bool:
    """Stands with no preposition before the anaphor's verb, and is not its subject.

    Example: El *libro* lo compró Ana.
    """
    twin = candidate.focus.setting.coarguments.get(candidate.entity)
    return twin is not None and twin.precedes_verb and not twin.preposition and twin.category != "clitic"


def is_object_of_own_verb(candidate: Candidate) -> bool:
    """Is an object of the anaphor's own verb.

    Example: Ana sacó el *libro* de su funda.
    """
    twin = candidate.focus.setting.coarguments.get(candidate.entity)
    return twin is not None and twin.role in ("object", "indirect")
