"""How near a candidate is, and where it stands."""

from anaphora_core.model.candidate import Candidate


def is_two_sentences_back(candidate: Candidate) -> bool:
    """Was last mentioned two sentences before.

    Example: *Ana* llegó. Llovía. Ø Entró.
    """
    return candidate.sentence_distance == 2


def is_far_back(candidate: Candidate) -> bool:
    """Was last mentioned four or more sentences before.

    Example: *Ana* llegó. Llovía. Tronaba. Era tarde. Ø Entró.
    """
    return candidate.sentence_distance >= 4


def follows_anaphor(candidate: Candidate) -> bool:
    """Comes after the anaphor.

    Example: Cuando Ø llegó, *Ana* sonrió.
    """
    return candidate.sentence_distance == 0 and candidate.phrase.position > candidate.anaphor.phrase.position


def is_adjacent(candidate: Candidate) -> bool:
    """Has its head within some 15 letters of the anaphor.

    Example: *Ana* y su hermano.
    """
    return abs(candidate.anaphor.phrase.mention.start - candidate.phrase.head.end) < 15


def is_close(candidate: Candidate) -> bool:
    """Has its head within some 45 letters of the anaphor.

    Example: *Ana* salió de casa con su hermano.
    """
    return abs(candidate.anaphor.phrase.mention.start - candidate.phrase.head.end) < 45


def is_within_reach(candidate: Candidate) -> bool:
    """Has its head within some 120 letters of the anaphor.

    Example: *Ana* salió de casa muy temprano, antes del alba. Ø Tenía prisa.
    """
    return abs(candidate.anaphor.phrase.mention.start - candidate.phrase.head.end) < 120


def is_remote(candidate: Candidate) -> bool:
    """Has its head over 300 letters from the anaphor.

    Example: *Ana* salió. (A long paragraph.) Ø Volvió.
    """
    return candidate.anaphor.phrase.mention.start - candidate.phrase.head.end > 300


def is_nearest_agreeing(candidate: Candidate) -> bool:
    """Is the nearest earlier entity that agrees.

    Example: Ana llamó a *Eva*. Ø Estaba sola.
    """
    return candidate.focus.by_recency.get(candidate.entity) == 0


def is_second_agreeing(candidate: Candidate) -> bool:
    """Is the second nearest entity that agrees.

    Example: *Ana* llamó a Eva. Ø Estaba sola.
    """
    return candidate.focus.by_recency.get(candidate.entity) == 1


def is_among_nearest_agreeing(candidate: Candidate) -> bool:
    """Is one of the four nearest entities that agree.

    Example: *Ana* llamó a Eva por la tarde. Ø Estaba sola.
    """
    return candidate.focus.by_recency.get(candidate.entity, 4) < 4


def is_nearest_subject(candidate: Candidate) -> bool:
    """Is the nearest earlier subject that agrees.

    Example: Ana llamó y *Eva* abrió la puerta. Ø Sonreía.
    """
    return candidate.focus.subjects_by_recency.get(candidate.entity) == 0


def is_second_subject(candidate: Candidate) -> bool:
    """Is the second nearest subject that agrees.

    Example: *Ana* llamó y Eva abrió la puerta. Ø Sonreía.
    """
    return candidate.focus.subjects_by_recency.get(candidate.entity) == 1


def is_nearest_person(candidate: Candidate) -> bool:
    """Is the nearest earlier person that agrees.

    Example: *Eva* abrió la puerta. Ø Sonreía.
    """
    return candidate.focus.people_by_recency.get(candidate.entity) == 0


def is_second_person(candidate: Candidate) -> bool:
    """Is the second nearest person that agrees.

    Example: *Ana* llamó a Eva. Ø Sonreía.
    """
    return candidate.focus.people_by_recency.get(candidate.entity) == 1


def is_last_pronominalised(candidate: Candidate) -> bool:
    """Is what the latest agreeing pronoun referred to.

    Example: *Ana* entró y Ø vio a Eva. Ø Sonrió.
    """
    return candidate.focus.pronouns_by_recency.get(candidate.entity) == 0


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


def is_in_previous_clause(candidate: Candidate) -> bool:
    """Is in the clause of the finite verb before the anaphor's.

    Example: Llovía y Ana cogió el *paraguas*. Ø Estaba roto.
    """
    clauses = candidate.focus.earlier_clauses
    return bool(clauses) and candidate.phrase.clause is clauses[0]


def opens_sentence(candidate: Candidate) -> bool:
    """Opens its sentence.

    Example: *Ana* llamó a Eva. Ø Tenía prisa.
    """
    return candidate.phrase.place == 0 and candidate.phrase.depth == 0


def is_quoted(candidate: Candidate) -> bool:
    """Is inside a quotation.

    Example: «*Ana* no vendrá», dijo Eva. Ø Estaba enferma.
    """
    return candidate.phrase.quotation > 0


def is_in_same_quotation(candidate: Candidate) -> bool:
    """Is in the anaphor's quotation.

    Example: «*Ana* dice que Ø no vendrá», contó Eva.
    """
    return 0 < candidate.phrase.quotation == candidate.anaphor.phrase.quotation


def includes_anaphor(candidate: Candidate) -> bool:
    """Is a phrase that includes the anaphor.

    Example: Vino el *autor* con más premios en su haber.
    """
    return candidate.entity in candidate.focus.enclosing_entities


def is_modified_by_anaphor(candidate: Candidate) -> bool:
    """Is the phrase that the anaphor modifies.

    Example: Ana vendió su *casa*.
    """
    around = candidate.focus.enclosing_entities
    return bool(around) and around[0] is candidate.entity


def is_modified_by_possessed(candidate: Candidate) -> bool:
    """Is modified by the phrase that the anaphor modifies.

    Example: La *novela*, en su tercera edición, se agotó.
    """
    around = candidate.focus.enclosing_entities
    return len(around) > 1 and around[1] is candidate.entity


def is_relative_head(candidate: Candidate) -> bool:
    """Is modified by the anaphor's relative clause.

    Example: Leí la *carta* que Ø escribió.
    """
    return candidate.focus.host is candidate.entity


def is_coordinated_with_possessed(candidate: Candidate) -> bool:
    """Is coordinated with the phrase that the anaphor modifies.

    Example: Vi a *Ana* y a su hermano.
    """
    owned = candidate.anaphor.phrase.parent
    return (
        owned is not None
        and owned.coordination is not None
        and candidate.phrase.coordination is owned.coordination
    )


def is_in_phrase_beside_possessed(candidate: Candidate) -> bool:
    """Is inside a phrase coordinated with, or modified by, the one that the anaphor modifies.

    Example: La venta de la *casa* y su reforma.
    """
    owned, around = candidate.anaphor.phrase.parent, candidate.phrase.parent
    return (
        owned is not None
        and around is not None
        and (around is owned.parent or (around.coordination or around) is owned.coordination)
    )
