"""What is true of the anaphor, and so of all its candidates. These weigh only together with other rules."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.lexicon import AGENTS
from anaphora_core.spanish.particles import COORDINATORS
from anaphora_core.spanish.pronouns import DATIVES, DEMONSTRATIVES, PERSONALS
from anaphora_core.spanish.verbs import PROPOSITIONAL_VERBS, SPEECH_VERBS

SHORT_TEXT = 8
"""In sentences."""
_SHARED_MOODS = ("subjunctive", "conditional")


def _word_before(candidate: Candidate) -> str:
    first = candidate.anaphor.phrase.mention.first
    return candidate.focus.setting.parse.tokens[first - 1].lower if first else ""


def for_omitted_subject(candidate: Candidate) -> bool:
    """The anaphor is an omitted subject.

    Example: Ø Llegó.
    """
    return candidate.anaphor.phrase.category == "omitted"


def for_possessive(candidate: Candidate) -> bool:
    """The anaphor is a possessive.

    Example: Vendió su casa.
    """
    return candidate.anaphor.phrase.category == "possessive"


def for_clitic(candidate: Candidate) -> bool:
    """The anaphor is a clitic.

    Example: La vendió.
    """
    return candidate.anaphor.phrase.category == "clitic"


def for_dative(candidate: Candidate) -> bool:
    """The anaphor is *le*, *les* or a dative *se*.

    Example: Le escribió.
    """
    phrase = candidate.anaphor.phrase
    return phrase.category == "clitic" and (phrase.head.lower in DATIVES or phrase.head.lower == "se")


def for_lo(candidate: Candidate) -> bool:
    """The anaphor is *lo*.

    Example: Lo vendió.
    """
    return candidate.anaphor.phrase.head.lower == "lo"


def for_personal_pronoun(candidate: Candidate) -> bool:
    """The anaphor is *él*, *ella*, *ellos* or *ellas*.

    Example: Ella llegó.
    """
    return candidate.anaphor.phrase.head.lower in PERSONALS


def for_demonstrative(candidate: Candidate) -> bool:
    """The anaphor is a demonstrative.

    Example: Éste llegó.
    """
    return candidate.anaphor.phrase.head.lower in DEMONSTRATIVES


def for_participant(candidate: Candidate) -> bool:
    """The anaphor is in the first or second person.

    Example: Ø Llegué.
    """
    return candidate.anaphor.phrase.person != 3


def for_second_person(candidate: Candidate) -> bool:
    """The anaphor is in the second person.

    Example: Ø Llegaste.
    """
    return candidate.anaphor.phrase.person == 2


def for_plural(candidate: Candidate) -> bool:
    """The anaphor is plural.

    Example: Ø Llegaron.
    """
    return candidate.anaphor.phrase.number == "plural"


def for_oblique(candidate: Candidate) -> bool:
    """The anaphor, or what it owns, follows a preposition.

    Example: Habló con ella.
    """
    phrase = candidate.anaphor.phrase
    return bool((phrase.parent if phrase.role == "possessor" and phrase.parent else phrase).preposition)


def for_partitive(candidate: Candidate) -> bool:
    """The anaphor follows *de* or *entre*.

    Example: Vinieron dos de ellos.
    """
    return candidate.anaphor.phrase.preposition in ("de", "entre")


def for_preverbal(candidate: Candidate) -> bool:
    """The anaphor comes before its verb.

    Example: Su hermano llegó.
    """
    return candidate.anaphor.phrase.precedes_verb


def for_owner_of_subject(candidate: Candidate) -> bool:
    """The anaphor modifies a subject.

    Example: Su hermano llegó.
    """
    owned = candidate.anaphor.phrase.parent
    return owned is not None and owned.role == "subject" and not candidate.anaphor.phrase.is_top_level


def for_owner_of_object(candidate: Candidate) -> bool:
    """The anaphor modifies a direct object.

    Example: Vendió su casa.
    """
    owned = candidate.anaphor.phrase.parent
    return owned is not None and owned.role == "object" and not candidate.anaphor.phrase.is_top_level


def for_owner_of_person(candidate: Candidate) -> bool:
    """The anaphor modifies a noun for a person.

    Example: Vi a su hermano.
    """
    owned = candidate.anaphor.phrase.parent
    return owned is not None and owned.type == "person" and not candidate.anaphor.phrase.is_top_level


def for_owner_of_event(candidate: Candidate) -> bool:
    """The anaphor modifies a noun for an event.

    Example: Anunció su llegada.
    """
    owned = candidate.anaphor.phrase.parent
    return owned is not None and owned.type == "event" and not candidate.anaphor.phrase.is_top_level


def for_owner_of_modifier(candidate: Candidate) -> bool:
    """The anaphor modifies a phrase that modifies another.

    Example: Vi el coche de su hermano.
    """
    owned = candidate.anaphor.phrase.parent
    return owned is not None and not owned.is_top_level and not candidate.anaphor.phrase.is_top_level


def for_nonfinite_verb(candidate: Candidate) -> bool:
    """The anaphor depends on an infinitive or a gerund.

    Example: Vino para verla.
    """
    verb = candidate.anaphor.phrase.verb
    return verb is not None and verb.morphology.verb_form in ("infinitive", "gerund")


def for_main_clause(candidate: Candidate) -> bool:
    """The anaphor is in a main clause.

    Example: Ø Llegó.
    """
    return candidate.anaphor.phrase.clause.parent is None


def for_coordinate_clause(candidate: Candidate) -> bool:
    """The anaphor is in a coordinated clause.

    Example: Ana entró y Ø saludó.
    """
    return candidate.anaphor.phrase.clause.kind == "coordinate"


def for_complement_clause(candidate: Candidate) -> bool:
    """The anaphor is in a complement clause.

    Example: Ana dijo que Ø vendría.
    """
    return candidate.anaphor.phrase.clause.kind == "complement"


def for_adverbial_clause(candidate: Candidate) -> bool:
    """The anaphor is in an adverbial clause.

    Example: Ana salió porque Ø tenía prisa.
    """
    return candidate.anaphor.phrase.clause.kind == "adverbial"


def for_relative_clause(candidate: Candidate) -> bool:
    """The anaphor is in a relative clause.

    Example: Ana vendió la casa que Ø heredó.
    """
    return candidate.anaphor.phrase.clause.kind == "relative"


def for_fronted_clause(candidate: Candidate) -> bool:
    """The anaphor's clause comes before the one on which it depends.

    Example: Cuando Ø llegó, Ana sonrió.
    """
    clause = candidate.anaphor.phrase.clause
    return clause.parent is not None and clause.onset < clause.parent.onset


def for_first_clause(candidate: Candidate) -> bool:
    """No finite verb comes before the anaphor's in its sentence.

    Example: Ø Llegó y llovía.
    """
    clauses = candidate.focus.clauses.earlier
    return not clauses or clauses[0].head.start < candidate.focus.setting.parse.tokens[0].start


def for_sentence_opening(candidate: Candidate) -> bool:
    """The anaphor is among the first three words of its sentence.

    Example: Su hermano llegó.
    """
    return candidate.anaphor.phrase.mention.first < 3


def for_subjunctive(candidate: Candidate) -> bool:
    """The anaphor's verb is subjunctive.

    Example: Ana pidió a Eva que Ø viniera.
    """
    return candidate.anaphor.phrase.clause.inflection.mood == "subjunctive"


def for_present_tense(candidate: Candidate) -> bool:
    """The anaphor's verb is in the present.

    Example: Ø Llega.
    """
    return candidate.anaphor.phrase.clause.inflection.tense == "present"


def for_speech_verb(candidate: Candidate) -> bool:
    """The anaphor's verb is one of saying.

    Example: Ø Dijo que no.
    """
    return candidate.anaphor.phrase.clause.lemma in SPEECH_VERBS


def for_verb_with_clause(candidate: Candidate) -> bool:
    """The anaphor's verb has a clause for its object.

    Example: Ø Cree que llueve.
    """
    return candidate.anaphor.phrase.clause.has_clausal_object


def for_reported_clause(candidate: Candidate) -> bool:
    """The anaphor's clause depends on a verb of saying.

    Example: Ana dijo que Ø vendría.
    """
    parent = candidate.anaphor.phrase.clause.parent
    return parent is not None and parent.lemma in SPEECH_VERBS


def for_ser(candidate: Candidate) -> bool:
    """The anaphor's verb is *ser*.

    Example: Ø Es tarde.
    """
    return candidate.anaphor.phrase.clause.lemma == "ser"


def for_nominal_predicate(candidate: Candidate) -> bool:
    """The anaphor's clause has a noun for its predicate.

    Example: Ø Es un error.
    """
    return candidate.anaphor.phrase.clause.head.pos == "NOUN"


def for_verb_of_knowing(candidate: Candidate) -> bool:
    """The anaphor's verb often takes a fact or an action: *hacer*, *saber*, *decir*.

    Example: Lo sabe.
    """
    verb = candidate.anaphor.phrase.verb
    return verb is not None and (verb.lemma in PROPOSITIONAL_VERBS or verb.lemma in SPEECH_VERBS)


def for_verb_with_se(candidate: Candidate) -> bool:
    """The anaphor's verb has *se*.

    Example: Ø Se marchó.
    """
    return candidate.anaphor.phrase.clause.se is not None


def for_quotation(candidate: Candidate) -> bool:
    """The anaphor is inside a quotation.

    Example: «Ø Vendrá», dijo Ana.
    """
    return candidate.anaphor.phrase.quotation > 0


def for_speech_tag(candidate: Candidate) -> bool:
    """The anaphor's verb follows a quotation in its sentence.

    Example: «Es tarde», Ø dijo.
    """
    phrase = candidate.anaphor.phrase
    return not phrase.quotation and any(candidate.focus.setting.parse.quotations[: phrase.mention.first])


def for_human_slot(candidate: Candidate) -> bool:
    """The anaphor's verb or noun mostly takes people there.

    Example: Ø Opinó.
    """
    return candidate.focus.selection.share_of_people > 0.6


def for_nonhuman_slot(candidate: Candidate) -> bool:
    """The anaphor's verb or noun seldom takes people there.

    Example: Ø Consta de dos partes.
    """
    return candidate.focus.selection.share_of_people < 0.2


def for_animate_subject(candidate: Candidate) -> bool:
    """The subject of the anaphor's clause is a person or an organisation.

    Example: Ana vendió su casa.
    """
    subject = candidate.focus.clauses.own_subject
    return subject is not None and subject.type in AGENTS


def for_unknown_subject(candidate: Candidate) -> bool:
    """The anaphor's clause has no known subject.

    Example: Hay flores en su casa.
    """
    return candidate.focus.clauses.own_subject is None


def for_agreeing_governor(candidate: Candidate) -> bool:
    """The subject of the clause above agrees with the anaphor.

    Example: Ana dijo que Ø vendría.
    """
    return candidate.focus.clauses.governing_subject in candidate.focus.attention.by_recency


def for_agreeing_subject_in_sentence(candidate: Candidate) -> bool:
    """Some earlier subject of the sentence agrees with the anaphor.

    Example: Ana entró y Ø saludó.
    """
    return bool(candidate.focus.attention.recent_subjects[0])


def for_few_candidates(candidate: Candidate) -> bool:
    """At most three earlier entities agree with the anaphor.

    Example: Ana llegó. Ø Sonreía.
    """
    return len(candidate.focus.attention.by_recency) < 4


def for_partial_parse(candidate: Candidate) -> bool:
    """The sentence was analysed from tags alone.

    Example: *Ana* llegó y Ø entró. (With no HEAD column.)
    """
    return candidate.focus.setting.parse.is_partial


def for_seldom_linked(candidate: Candidate) -> bool:
    """With this verb or noun, the anaphor often has no antecedent.

    Example: Ana lo sabe.
    """
    return candidate.focus.selection.chance_of_antecedent < 0.6


def for_mostly_linked(candidate: Candidate) -> bool:
    """With this verb or noun, the anaphor nearly always has an antecedent.

    Example: *Ana* llegó y Ø añadió algo.
    """
    return candidate.focus.selection.chance_of_antecedent > 0.88


def for_owner_of_conjunct(candidate: Candidate) -> bool:
    """The anaphor modifies one of several conjuncts.

    Example: Vi a *Ana* y a su hermano.
    """
    owned = candidate.anaphor.phrase.parent
    return owned is not None and owned.coordination is not None


def for_several_owned(candidate: Candidate) -> bool:
    """The anaphor is *sus*.

    Example: *Ana* llamó a sus padres.
    """
    return candidate.anaphor.phrase.head.lower == "sus"


def for_known_gender(candidate: Candidate) -> bool:
    """The anaphor's gender is known.

    Example: *Ana* llegó. Ø Estaba cansada.
    """
    return candidate.anaphor.phrase.gender is not None


def for_preterite(candidate: Candidate) -> bool:
    """The anaphor's verb is in the preterite.

    Example: *Ana* llegó. Ø Entró.
    """
    return candidate.anaphor.phrase.clause.inflection.tense == "past"


def for_shared_form(candidate: Candidate) -> bool:
    """The anaphor's verb has one form for the first and third persons.

    Example: «Ø Estaba cansada», dijo *Ana*.
    """
    shown = candidate.anaphor.phrase.clause.inflection
    return shown.number == "singular" and (shown.tense == "imperfect" or shown.mood in _SHARED_MOODS)


def for_after_conjunction(candidate: Candidate) -> bool:
    """The anaphor comes right after *y*, *o*, *ni* or *pero*.

    Example: *Ana* llegó y Ø entró.
    """
    return _word_before(candidate) in COORDINATORS


def for_after_que(candidate: Candidate) -> bool:
    """The anaphor comes right after *que*.

    Example: *Ana* dijo que Ø vendría.
    """
    return _word_before(candidate) == "que"


def for_question(candidate: Candidate) -> bool:
    """The anaphor is in a question.

    Example: ¿Ø Tiene hora?
    """
    return any(token.form == "?" for token in candidate.focus.setting.parse.tokens[-2:])


def for_verb_with_object(candidate: Candidate) -> bool:
    """The anaphor's verb has some other direct object.

    Example: *Ana* llegó y Ø abrió la puerta.
    """
    return "object" in candidate.focus.setting.arguments


def for_verb_with_dative(candidate: Candidate) -> bool:
    """The anaphor's verb has some other indirect object.

    Example: *Ana* llegó y Ø me dio la llave.
    """
    return "indirect" in candidate.focus.setting.arguments


def for_verb_of_participant(candidate: Candidate) -> bool:
    """The anaphor's verb is in the first or second person.

    Example: *Ana* llegó y la saludé.
    """
    return candidate.anaphor.phrase.clause.inflection.person in (1, 2)


def for_company_slot(candidate: Candidate) -> bool:
    """The anaphor's verb or noun often takes organisations there.

    Example: El *banco* cerró sus filiales.
    """
    selection = candidate.focus.selection.shares
    return bool(selection) and selection[1] > 0.25


def for_inanimate_slot(candidate: Candidate) -> bool:
    """The anaphor's verb or noun mostly takes neither people nor organisations there.

    Example: Empezó la *reunión*. Ø Duró poco.
    """
    selection = candidate.focus.selection.shares
    return bool(selection) and selection[0] + selection[1] < 0.4


def for_animate_topic(candidate: Candidate) -> bool:
    """The previous sentence's main subject is a person or an organisation.

    Example: *Ana* llegó. Ø Entró.
    """
    subject = candidate.focus.clauses.main_subjects[1]
    return subject is not None and subject.type in AGENTS


def for_agreeing_person(candidate: Candidate) -> bool:
    """Some earlier person agrees with the anaphor.

    Example: *Ana* abrió la puerta. Ø Sonreía.
    """
    return bool(candidate.focus.attention.people_by_recency)


def for_short_text(candidate: Candidate) -> bool:
    """The text has at most eight sentences.

    Example: *Ana* llegó. Ø Entró.
    """
    return len(candidate.discourse.parses) <= SHORT_TEXT


def for_doubtful_subject(candidate: Candidate) -> bool:
    """It is not certain that the anaphor's verb has an omitted subject at all.

    Example: *Ana* llegó. Ø Parece una broma.
    """
    return for_omitted_subject(candidate) and candidate.anaphor.phrase in candidate.discourse.doubtful
