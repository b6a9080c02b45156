"""The grammatical roles that a candidate has played, and in which clauses."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.lexicon import AGENTS
from anaphora_core.rules.shared import is_animate
from anaphora_core.spanish.verbs import SPEECH_VERBS

_ABSTRACT = ("event", "abstract", "communication")


def is_not_oblique(candidate: Candidate) -> bool:
    """Is in no prepositional phrase, or in one with *a* or *de*. (§3.4)

    Example: Vimos a Ana con Eva. Ø Traía flores. (*Ana*)
    """
    return candidate.phrase.preposition in ("", "a", "de")


def precedes_its_verb(candidate: Candidate) -> bool:
    """Comes before its verb. (§3.4)

    Example: Ana llamó a Eva. Ø Tenía prisa. (*Ana*)
    """
    return candidate.phrase.precedes_verb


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


def recurs_in_prepositional_phrases(candidate: Candidate) -> bool:
    """Has two or more recent mentions in prepositional phrases. (§3.4)

    Example: Hablé con Eva y fui con Eva al cine. Confío en ella. (*Eva*)
    """
    key = candidate.antecedent.key
    return sum(bool(phrase.preposition) and phrase.key == key for phrase in candidate.focus.window) > 1


def is_shared_subject(candidate: Candidate) -> bool:
    """Is the subject of the clause with which the anaphor's is coordinated.

    Example: Ana llamó a Eva y Ø se fue. (*Ana*)
    """
    clause = candidate.anaphor.phrase.clause
    return clause.kind == "coordinate" and candidate.focus.clauses.governing_subject is candidate.entity


def is_animate_governing_subject(candidate: Candidate) -> bool:
    """Is animate, and the subject of the clause on which the anaphor's depends.

    Example: Ana leyó el informe que Ø había pedido. (*Ana*)
    """
    return candidate.focus.clauses.governing_subject is candidate.entity and is_animate(candidate)


def is_animate_higher_subject(candidate: Candidate) -> bool:
    """Is animate, and the subject of some clause above the anaphor's.

    Example: Ana dijo que el tren ya no estaba cuando Ø llegó. (*Ana*)
    """
    return candidate.entity in candidate.focus.clauses.higher_subjects and is_animate(candidate)


def is_argument(candidate: Candidate) -> bool:
    """Is a subject or an object.

    Example: Ana compró una mesa en la tienda y la pintó. (*Ana* and *una mesa*)
    """
    return candidate.phrase.role in ("subject", "object", "indirect")


def is_in_main_clause(candidate: Candidate) -> bool:
    """Is in a main clause.

    Example: *Ana* cree que llueve. Ø Duda.
    """
    return candidate.phrase.clause.parent is None


def is_in_relative_clause(candidate: Candidate) -> bool:
    """Is in a relative clause.

    Example: Leí la carta que *Ana* escribió. Ø Estaba triste.
    """
    return candidate.phrase.clause.kind == "relative"


def is_in_complement_clause(candidate: Candidate) -> bool:
    """Is in a complement clause.

    Example: Dicen que *Ana* vino. Ø Está contenta.
    """
    return candidate.phrase.clause.kind == "complement"


def is_in_adverbial_clause(candidate: Candidate) -> bool:
    """Is in an adverbial clause.

    Example: Cuando *Ana* llegó, llovía. Ø Entró.
    """
    return candidate.phrase.clause.kind == "adverbial"


def is_in_speech_clause(candidate: Candidate) -> bool:
    """Is in the clause of a verb of saying.

    Example: *Ana* dijo que llovía. Ø Tenía frío.
    """
    return candidate.phrase.clause.lemma in SPEECH_VERBS


def is_sibling_subject(candidate: Candidate) -> bool:
    """Is the subject of the earlier clause that stands beside the anaphor's.

    Example: Eva cree que *Ana* vino y que Ø se fue.
    """
    return candidate.focus.clauses.sibling_subject is candidate.entity


def is_fronted_subject(candidate: Candidate) -> bool:
    """Is the subject of an earlier clause that depends on the anaphor's.

    Example: Cuando *Ana* llegó, Ø sonrió.
    """
    return candidate.entity in candidate.focus.clauses.fronted_subjects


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

    Example: Llegó la directora, *Ana*. Ø Sonreía.
    """
    return candidate.phrase.role == "appositive"


def is_conjunct(candidate: Candidate) -> bool:
    """Is one of several conjuncts.

    Example: Llegaron *Ana* y Luis. Ella sonreía.
    """
    return candidate.phrase.coordination is not None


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

    Example: Según *Eva*, llovía. Ø Quiere irse.
    """
    return candidate.phrase.preposition in ("según", "para")


def is_governing_subject(candidate: Candidate) -> bool:
    """Is the subject of the clause on which the anaphor's depends.

    Example: *Ana* dijo a Eva que Ø vendría.
    """
    return candidate.focus.clauses.governing_subject is candidate.entity


def is_higher_subject(candidate: Candidate) -> bool:
    """Is the subject of some clause above the anaphor's.

    Example: *Ana* dijo que llovía cuando Ø salió.
    """
    return candidate.entity in candidate.focus.clauses.higher_subjects


def is_governing_object(candidate: Candidate) -> bool:
    """Is an object in the clause on which the anaphor's depends.

    Example: Ana pidió a *Eva* que Ø viniera.
    """
    return candidate.entity in candidate.focus.governing_objects


def is_main_subject(candidate: Candidate) -> bool:
    """Is the subject of this sentence's main clause.

    Example: *Ana* abrió la carta que le envió Eva.
    """
    return candidate.focus.clauses.main_subjects[0] is candidate.entity


def is_previous_subject(candidate: Candidate) -> bool:
    """Is the subject of the finite verb before the anaphor's.

    Example: Ana cree que *Eva* miente. Ø Lo hace siempre.
    """
    return candidate.focus.clauses.previous_subject is candidate.entity


def is_subject_in_sentence(candidate: Candidate) -> bool:
    """Has been a subject in this sentence.

    Example: Cuando *Ana* llegó, Eva la saludó.
    """
    return candidate.entity in candidate.focus.attention.recent_subjects[0]


def has_same_role(candidate: Candidate) -> bool:
    """Has the anaphor's role.

    Example: Ana compró un *libro* y lo leyó.
    """
    return candidate.phrase.role == candidate.anaphor.phrase.role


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
    return candidate.entity in candidate.focus.attention.recent_objects


def modifies_animate(candidate: Candidate) -> bool:
    """Modifies a noun for a person or an organisation.

    Example: Habló el director del *banco*. Sus clientes protestan.
    """
    parent = candidate.phrase.parent
    return parent is not None and not candidate.phrase.is_top_level and parent.type in AGENTS


def modifies_abstraction(candidate: Candidate) -> bool:
    """Modifies a noun for an event, a message or something abstract.

    Example: La llegada de *Eva* sorprendió. Ø Venía sola.
    """
    parent = candidate.phrase.parent
    return parent is not None and not candidate.phrase.is_top_level and parent.type in _ABSTRACT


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
