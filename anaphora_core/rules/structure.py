"""Where a candidate stands among the clauses and phrases around the anaphor."""

from anaphora_core.model import words
from anaphora_core.model.candidate import Candidate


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


def is_in_higher_clause(candidate: Candidate) -> bool:
    """Is in some clause above the anaphor's.

    Example: *Ana* dijo que llovía cuando Ø salió.
    """
    return candidate.phrase.clause in candidate.focus.governing_clauses


def is_in_adverbial_clause(candidate: Candidate) -> bool:
    """Is in an adverbial clause.

    Example: Cuando *Ana* llegó, llovía. Ø Entró.
    """
    return candidate.phrase.clause.kind == "adverbial"


def is_in_speech_clause(candidate: Candidate) -> bool:
    """Is in the clause of a verb of saying.

    Example: *Ana* dijo que llovía. Ø Tenía frío.
    """
    return candidate.phrase.clause.lemma in words.SPEECH_VERBS


def is_sibling_subject(candidate: Candidate) -> bool:
    """Is the subject of the earlier clause that stands beside the anaphor's.

    Example: Eva cree que *Ana* vino y que Ø se fue.
    """
    return candidate.focus.sibling_subject is candidate.entity


def is_fronted_subject(candidate: Candidate) -> bool:
    """Is the subject of an earlier clause that depends on the anaphor's.

    Example: Cuando *Ana* llegó, Ø sonrió.
    """
    return candidate.entity in candidate.focus.fronted_subjects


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


def ends_before_anaphor(candidate: Candidate) -> bool:
    """Ends right before the anaphor, or before what it owns.

    Example: Vi a *Ana* con su perro.
    """
    phrase = candidate.phrase
    return (
        candidate.sentence_distance == 0
        and phrase.head.index <= candidate.focus.setting.edge <= phrase.mention.stop
    )
