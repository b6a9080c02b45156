"""How near a candidate is, in words, clauses and sentences."""

from anaphora_core.model.candidate import Candidate


def in_same_sentence(candidate: Candidate) -> bool:
    """Is in the anaphor's sentence. (§3.4)

    Example: Llegó Ana. Eva sonrió porque Ø estaba contenta. (*Eva*)
    """
    return candidate.sentence_distance == 0


def in_previous_sentence(candidate: Candidate) -> bool:
    """Is in the sentence before the anaphor's. (§3.4)

    Example: Llegó Ana. Luego vino Eva. Ø Traía flores. (*Eva*)
    """
    return candidate.sentence_distance == 1


def is_in_last_two_sentences(candidate: Candidate) -> bool:
    """Is in the anaphor's sentence or in the one before.

    Example: Llegó Ana. Luego vino Eva. Ø Traía flores. (*Eva*)
    """
    return candidate.sentence_distance <= 1


def is_two_sentences_back(candidate: Candidate) -> bool:
    """Was last mentioned two sentences before.

    Example: *Ana* llegó. Llovía. Ø Entró.
    """
    return candidate.sentence_distance == 2


def is_far_back(candidate: Candidate) -> bool:
    """Was last mentioned four or more sentences before.

    Example: *Ana* llegó. Llovía. Tronaba. Nevaba. Ø Entró.
    """
    return candidate.sentence_distance >= 4


def follows_anaphor(candidate: Candidate) -> bool:
    """Comes after the anaphor.

    Example: Cuando Ø llegó, *Ana* sonrió.
    """
    return candidate.sentence_distance <= 0 and candidate.phrase.position > candidate.anaphor.phrase.position


def is_adjacent(candidate: Candidate) -> bool:
    """Has its head within three words of the anaphor.

    Example: Vi a *Ana* y a su hermano.
    """
    return abs(candidate.word_distance) <= 3


def is_close(candidate: Candidate) -> bool:
    """Has its head within nine words of the anaphor.

    Example: *Ana* salió de casa con su hermano.
    """
    return abs(candidate.word_distance) <= 9


def is_within_reach(candidate: Candidate) -> bool:
    """Has its head within 23 words of the anaphor.

    Example: *Ana* salió de casa muy temprano, antes del alba. Ø Tenía prisa.
    """
    return abs(candidate.word_distance) <= 23


def is_remote(candidate: Candidate) -> bool:
    """Has its head over 58 words from the anaphor.

    Example: *Ana* salió de casa muy temprano, antes del alba. Llovía sobre los campos, sobre los tejados y
    sobre las calles del pueblo. Las nubes bajaban de la sierra y el viento movía las ramas de los árboles del
    parque. Las tiendas de la plaza y los bares del puerto seguían cerrados a esas horas. Ø Volvió.
    """
    return candidate.word_distance > 58


def is_nearest_agreeing(candidate: Candidate) -> bool:
    """Is the nearest earlier entity that agrees.

    Example: Ana llamó a *Eva*. Ø Estaba sola.
    """
    return candidate.focus.attention.by_recency.get(candidate.entity) == 0


def is_second_agreeing(candidate: Candidate) -> bool:
    """Is the second nearest entity that agrees.

    Example: *Ana* llamó a Eva. Ø Estaba sola.
    """
    return candidate.focus.attention.by_recency.get(candidate.entity) == 1


def is_among_nearest_agreeing(candidate: Candidate) -> bool:
    """Is one of the four nearest entities that agree.

    Example: *Ana* llamó a Eva por la tarde. Ø Estaba sola.
    """
    return candidate.focus.attention.by_recency.get(candidate.entity, 4) < 4


def is_nearest_subject(candidate: Candidate) -> bool:
    """Is the nearest earlier subject that agrees.

    Example: Ana llamó y *Eva* abrió la puerta. Ø Sonreía.
    """
    return candidate.focus.attention.subjects_by_recency.get(candidate.entity) == 0


def is_second_nearest_subject(candidate: Candidate) -> bool:
    """Is the second nearest subject that agrees.

    Example: *Ana* llamó y Eva abrió la puerta. Ø Sonreía.
    """
    return candidate.focus.attention.subjects_by_recency.get(candidate.entity) == 1


def is_nearest_person(candidate: Candidate) -> bool:
    """Is the nearest earlier person that agrees.

    Example: *Eva* abrió la puerta. Ø Sonreía.
    """
    return candidate.focus.attention.people_by_recency.get(candidate.entity) == 0


def is_second_nearest_person(candidate: Candidate) -> bool:
    """Is the second nearest person that agrees.

    Example: *Ana* llamó a Eva. Ø Sonreía.
    """
    return candidate.focus.attention.people_by_recency.get(candidate.entity) == 1


def is_last_pronominalised(candidate: Candidate) -> bool:
    """Is what the latest agreeing pronoun referred to.

    Example: *Ana* entró y Ø vio a Eva. Ø Sonrió.
    """
    return candidate.focus.attention.pronouns_by_recency.get(candidate.entity) == 0


def is_in_previous_clause(candidate: Candidate) -> bool:
    """Is in the clause of the finite verb before the anaphor's.

    Example: Llovía y Ana cogió el *paraguas*. Ø Estaba roto.
    """
    clauses = candidate.focus.clauses.earlier
    return bool(clauses) and candidate.phrase.clause is clauses[0]


def opens_sentence(candidate: Candidate) -> bool:
    """Opens its sentence.

    Example: *Ana* llamó a Eva. Ø Tenía prisa.
    """
    return candidate.phrase.place == 0 and candidate.phrase.depth == 0


def is_nearest_suitable_subject(candidate: Candidate) -> bool:
    """Is the nearest earlier subject that agrees and that the anaphor's verb or noun can take.

    Example: *Ana* llamó y la puerta se abrió. Ø Sonrió.
    """
    return candidate.focus.nearest_suitable_subject is candidate.entity


def is_nearest_animate(candidate: Candidate) -> bool:
    """Is the nearest earlier person or organisation that agrees.

    Example: El *banco* subió la cuota. Ø Perdió clientes.
    """
    return candidate.focus.attention.nearest_animate is candidate.entity


def is_nearest_name(candidate: Candidate) -> bool:
    """Is the nearest earlier entity that agrees and has a name.

    Example: *Ana* llamó a la vecina. Ø Tenía prisa.
    """
    return candidate.focus.attention.nearest_name is candidate.entity


def follows_last_pause(candidate: Candidate) -> bool:
    """Has no comma or full stop between it and the anaphor.

    Example: Al fin, *Ana* vendió su casa.
    """
    return candidate.phrase.head.start >= candidate.focus.setting.pause


def follows_last_verb(candidate: Candidate) -> bool:
    """Has no other finite verb between it and the anaphor's.

    Example: Ana compró un *libro*. Ø Era caro.
    """
    clauses = candidate.focus.clauses.earlier
    return not clauses or candidate.phrase.head.start >= (clauses[0].verb or clauses[0].head).start


def is_three_verbs_back(candidate: Candidate) -> bool:
    """Has three or more finite verbs between it and the anaphor's.

    Example: *Ana* dijo que llovía y que tronaba. Ø Entró.
    """
    clauses = candidate.focus.clauses.earlier
    return len(clauses) > 2 and candidate.phrase.head.start < (clauses[2].verb or clauses[2].head).start


def is_mentioned_in_previous_sentence(candidate: Candidate) -> bool:
    """Has some mention in the sentence before the anaphor's.

    Example: *Ana* llegó. Eva la vio y Ø sonrió.
    """
    return candidate.entity in candidate.focus.attention.in_previous_sentence


def is_in_governing_clause(candidate: Candidate) -> bool:
    """Is in the clause on which the anaphor's depends.

    Example: Ana dijo a *Eva* que Ø viniera.
    """
    return candidate.phrase.clause is candidate.anaphor.phrase.clause.parent


def is_in_dependent_clause(candidate: Candidate) -> bool:
    """Is in a clause that depends on the anaphor's.

    Example: Cuando *Ana* llegó, Ø sonrió.
    """
    return candidate.phrase.clause.parent is candidate.anaphor.phrase.clause


def is_in_higher_clause(candidate: Candidate) -> bool:
    """Is in some clause above the anaphor's.

    Example: *Ana* dijo que llovía cuando Ø salió.
    """
    return candidate.phrase.clause in candidate.focus.clauses.governing


def ends_before_anaphor(candidate: Candidate) -> bool:
    """Ends right before the anaphor, or before what it owns.

    Example: Vi a *Ana* con su perro.
    """
    phrase, edge = candidate.phrase, candidate.focus.setting.edge
    return candidate.sentence_distance == 0 and phrase.head.index <= edge <= phrase.mention.stop
