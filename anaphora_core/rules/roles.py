"""The grammatical roles that a candidate has played."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.lexicon import AGENTS

_ABSTRACT = (("event",), ("abstract",), ("communication",))


def is_subject(candidate: Candidate) -> bool:
    """Is a subject.

    Example: *Ana* llamó a Eva. Ø Tenía prisa.
    """
    return candidate.phrase.role == "subject"


def is_direct_object(candidate: Candidate) -> bool:
    """Is a direct object.

    Example: Ana compró un *libro*. Lo leyó.
    """
    return candidate.phrase.role == "object"


def is_indirect_object(candidate: Candidate) -> bool:
    """Is an object with *a*, or a dative.

    Example: Ana escribió a *Eva*. Le pidió ayuda.
    """
    return candidate.phrase.role == "indirect"


def is_predicate(candidate: Candidate) -> bool:
    """Is the predicate of a copula.

    Example: Ana es la *directora*. Ø Trabaja mucho.
    """
    return candidate.phrase.role == "predicate"


def is_appositive(candidate: Candidate) -> bool:
    """Is in apposition.

    Example: La directora, *Ana*, llegó. Ø Sonreía.
    """
    return candidate.phrase.role == "appositive"


def is_conjunct(candidate: Candidate) -> bool:
    """Is one of several conjuncts.

    Example: Llegaron *Ana* y Luis. Ella sonreía.
    """
    return candidate.phrase.coordination is not None


def is_coordination(candidate: Candidate) -> bool:
    """Is a coordination.

    Example: Llegaron *Ana y Luis*. Ø Sonreían.
    """
    return candidate.phrase.category == "coordination"


def is_top_level(candidate: Candidate) -> bool:
    """Is inside no noun phrase of its clause.

    Example: Llegó la *hermana* de Eva. Ø Sonreía.
    """
    return candidate.phrase.is_top_level


def is_deeply_embedded(candidate: Candidate) -> bool:
    """Is inside two or more noun phrases.

    Example: Vi el coche del hijo de *Eva*. Ø Sonreía.
    """
    return candidate.phrase.depth > 1


def modifies_subject(candidate: Candidate) -> bool:
    """Modifies a subject.

    Example: El discurso de *Eva* gustó. Ø Habló bien.
    """
    parent = candidate.phrase.parent
    return parent is not None and parent.role == "subject" and not candidate.phrase.is_top_level


def follows_a(candidate: Candidate) -> bool:
    """Follows the preposition *a*.

    Example: Llamé a *Eva*. Ø Estaba en casa.
    """
    return candidate.phrase.preposition == "a"


def follows_de(candidate: Candidate) -> bool:
    """Follows the preposition *de*.

    Example: Hablé de *Eva*. Ø Estaba en casa.
    """
    return candidate.phrase.preposition == "de"


def follows_en(candidate: Candidate) -> bool:
    """Follows the preposition *en*.

    Example: Vivo en *Lugo*. Su muralla es romana.
    """
    return candidate.phrase.preposition == "en"


def follows_por(candidate: Candidate) -> bool:
    """Follows the preposition *por*.

    Example: Fue escrito por *Eva*. Ø Tardó un año.
    """
    return candidate.phrase.preposition == "por"


def follows_con(candidate: Candidate) -> bool:
    """Follows the preposition *con*.

    Example: Hablé con *Eva*. Ø Estaba en casa.
    """
    return candidate.phrase.preposition == "con"


def is_cited_source(candidate: Candidate) -> bool:
    """Follows *según* or *para*.

    Example: Según *Eva*, es tarde. Ø Quiere irse.
    """
    return candidate.phrase.preposition in ("según", "para")


def is_own_subject(candidate: Candidate) -> bool:
    """Is the subject of the anaphor's clause.

    Example: *Ana* vendió su casa.
    """
    return candidate.focus.own_subject is candidate.entity


def is_governing_subject(candidate: Candidate) -> bool:
    """Is the subject of the clause on which the anaphor's depends.

    Example: *Ana* dijo a Eva que Ø vendría.
    """
    return candidate.focus.governing_subject is candidate.entity


def is_higher_subject(candidate: Candidate) -> bool:
    """Is the subject of some clause above the anaphor's.

    Example: *Ana* dijo que llovía cuando Ø salió.
    """
    return candidate.entity in candidate.focus.higher_subjects


def is_governing_object(candidate: Candidate) -> bool:
    """Is an object in the clause on which the anaphor's depends.

    Example: Ana pidió a *Eva* que Ø viniera.
    """
    return candidate.entity in candidate.focus.governing_objects


def is_main_subject(candidate: Candidate) -> bool:
    """Is the subject of this sentence's main clause.

    Example: *Ana* abrió la carta que le envió Eva.
    """
    return candidate.focus.main_subjects[0] is candidate.entity


def was_main_subject(candidate: Candidate) -> bool:
    """Is the subject of the previous sentence's main clause.

    Example: *Ana* cree que Eva miente. Ø Está harta.
    """
    return candidate.focus.main_subjects[1] is candidate.entity


def was_earlier_main_subject(candidate: Candidate) -> bool:
    """Is the subject of the main clause two sentences before.

    Example: *Ana* llegó. Llovía. Ø Entró.
    """
    return candidate.focus.main_subjects[2] is candidate.entity


def is_previous_subject(candidate: Candidate) -> bool:
    """Is the subject of the finite verb before the anaphor's.

    Example: Ana cree que *Eva* miente. Ø Lo hace siempre.
    """
    return candidate.focus.previous_subject is candidate.entity


def is_subject_in_sentence(candidate: Candidate) -> bool:
    """Has been a subject in this sentence.

    Example: Cuando *Ana* llegó, Eva la saludó.
    """
    return candidate.entity in candidate.focus.recent_subjects[0]


def was_subject_in_previous_sentence(candidate: Candidate) -> bool:
    """Was a subject in the previous sentence.

    Example: Dicen que *Ana* vino. Ø Está contenta.
    """
    return candidate.entity in candidate.focus.recent_subjects[1]


def was_subject_earlier(candidate: Candidate) -> bool:
    """Was a subject before the previous sentence.

    Example: *Ana* llegó. Llovía. Ø Entró.
    """
    return candidate.entity in candidate.focus.recent_subjects[2]


def is_mentioned_in_clause(candidate: Candidate) -> bool:
    """Is mentioned elsewhere in the anaphor's clause.

    Example: Ø Llamó a *Eva*.
    """
    return candidate.entity in candidate.focus.clause_entities


def is_coargument(candidate: Candidate) -> bool:
    """Depends on the anaphor's own verb, and is not its subject.

    Example: Ana devolvió a *Eva* su libro.
    """
    return candidate.entity in candidate.focus.coarguments


def is_doubled(candidate: Candidate) -> bool:
    """Stands with *a* beside the anaphor's own verb.

    Example: Ana le dio un libro a *Eva*.
    """
    twin = candidate.focus.coarguments.get(candidate.entity)
    return twin is not None and twin.preposition == "a"


def is_dislocated(candidate: Candidate) -> bool:
    """Stands with no preposition before the anaphor's verb, and is not its subject.

    Example: El *libro* lo compró Ana.
    """
    twin = candidate.focus.coarguments.get(candidate.entity)
    return twin is not None and twin.precedes_verb and not twin.preposition and twin.category != "clitic"


def is_object_of_own_verb(candidate: Candidate) -> bool:
    """Is an object of the anaphor's own verb.

    Example: Ana sacó el *libro* de su funda.
    """
    twin = candidate.focus.coarguments.get(candidate.entity)
    return twin is not None and twin.role in ("object", "indirect")


def has_same_role(candidate: Candidate) -> bool:
    """Has the anaphor's role.

    Example: Ana compró un *libro* y lo leyó.
    """
    return candidate.phrase.role == candidate.anaphor.phrase.role


def has_same_pronoun(candidate: Candidate) -> bool:
    """Was last mentioned by the same pronoun.

    Example: Vi a *Eva*, le hablé y le di un libro.
    """
    return candidate.phrase.head.lower == candidate.anaphor.phrase.head.lower


def had_same_verb(candidate: Candidate) -> bool:
    """Has filled the anaphor's place with the same verb or noun.

    Example: *Ana* canta y Eva baila. Ø Canta muy bien.
    """
    return candidate.entity in candidate.focus.same_verb


def has_same_tense(candidate: Candidate) -> bool:
    """Is in a clause of the same tense.

    Example: *Ana* dijo que Eva vendrá y Ø sonrió.
    """
    ours, theirs = candidate.anaphor.phrase.clause.verb, candidate.phrase.clause.verb
    return ours is not None and theirs is not None and ours.morphology.tense == theirs.morphology.tense


def is_in_copular_clause(candidate: Candidate) -> bool:
    """Is in a clause with a copula.

    Example: El *libro* es largo. Ø Tiene mil páginas.
    """
    return candidate.phrase.clause.lemma in ("ser", "estar")


def was_object(candidate: Candidate) -> bool:
    """Has been an object in this sentence or in the one before.

    Example: Compré un *libro* que pesaba mucho. Lo leí.
    """
    return candidate.entity in candidate.focus.recent_objects


def modifies_animate(candidate: Candidate) -> bool:
    """Modifies a noun for a person or an organisation.

    Example: Habló el director del *banco*. Sus clientes protestan.
    """
    parent = candidate.phrase.parent
    return parent is not None and not candidate.phrase.is_top_level and parent.types[:1] in AGENTS


def modifies_abstraction(candidate: Candidate) -> bool:
    """Modifies a noun for an event, a message or something abstract.

    Example: La llegada de *Eva* sorprendió. Ø Venía sola.
    """
    parent = candidate.phrase.parent
    return parent is not None and not candidate.phrase.is_top_level and parent.types[:1] in _ABSTRACT


def fills_same_place_elsewhere(candidate: Candidate) -> bool:
    """Stands in the anaphor's place with the same verb or noun, before or after in the text.

    Example: Eva elogió su novela. La novela de *Ana* es breve.
    """
    return candidate.entity in candidate.focus.same_place


def has_same_mood(candidate: Candidate) -> bool:
    """Is in a clause of the same mood.

    Example: Ana quiere que *Eva* venga y Ø se quede.
    """
    ours, theirs = candidate.anaphor.phrase.clause.verb, candidate.phrase.clause.verb
    return ours is not None and theirs is not None and ours.morphology.mood == theirs.morphology.mood


def reports_clause(candidate: Candidate) -> bool:
    """Is the subject of a verb that has a clause for its object.

    Example: *Ana* cree que llueve. Ø Duda.
    """
    return candidate.phrase.role == "subject" and candidate.phrase.clause.has_clausal_object


def is_embedded(candidate: Candidate) -> bool:
    """Is inside another noun phrase.

    Example: Llegó la hermana de *Eva*. Ø Sonreía.
    """
    return candidate.phrase.depth > 0
