"""Cues from who is talking, to whether a verb has an omitted subject and whether that is *yo* or *usted*.

An example stars the finite verb that it speaks of.
"""

from bisect import bisect_left
from collections.abc import Sequence

from anaphora_core.detection.cues import FiniteClause
from anaphora_core.detection.persons import person_of
from anaphora_core.detection.subjects import is_imperative
from anaphora_core.model.syntax import REACH
from anaphora_core.spanish.address import DASHES, FIRST_SINGULAR, READER_VERBS, TAG_VERBS
from anaphora_core.spanish.persons import HUMAN_VERBS


def _last_before(offsets: Sequence[int], finite: FiniteClause) -> int:
    at = bisect_left(offsets, finite.verb.start)
    return offsets[at - 1] if at else -1


def has_shared_form(finite: FiniteClause) -> bool:
    """The verb's form serves for *yo* and for *él*. Example: *Tenía* frío."""
    return finite.verb.morphology.is_first_or_third


def voice_says_yo(finite: FiniteClause) -> bool:
    """The narration or quotation has a first person singular. Example: Llegué tarde. *Tenía* frío."""
    return bool(finite.voice.first_person)


def voice_mostly_says_yo(finite: FiniteClause) -> bool:
    """It has that person at least as often as the third. Example: Llegué tarde. *Tenía* frío."""
    return len(finite.voice.first_person) >= max(len(finite.voice.third_person), 1)


def follows_first_person(finite: FiniteClause) -> bool:
    """The last verb or pronoun that showed its person was *yo*. Example: Llegué tarde. *Tenía* frío."""
    return _last_before(finite.voice.first_person, finite) > _last_before(finite.voice.third_person, finite)


def sentence_says_yo(finite: FiniteClause) -> bool:
    """The sentence has a first person singular before the verb. Example: Salí porque *tenía* prisa."""
    return _last_before(finite.voice.first_person, finite) >= finite.parse.tokens[0].start


def depends_on_first_person(finite: FiniteClause) -> bool:
    """The clause depends on one in the first person. Example: Salí porque *tenía* prisa."""
    parent = finite.clause.parent
    return parent is not None and person_of(parent, finite.parse) == 1


def has_me(finite: FiniteClause) -> bool:
    """The clause has *me* or *mi*. Example: Me *sentía* mal."""
    clause = finite.clause
    return any(
        p.head.lower in FIRST_SINGULAR
        for p in finite.parse.phrases_near(finite.verb.index)
        if p.clause is clause
    )


def voice_says_usted(finite: FiniteClause) -> bool:
    """The narration or quotation speaks to *usted*. Example: Abra la tapa. *Puede* usar una llave."""
    return finite.voice.politeness > 0


def voice_often_says_usted(finite: FiniteClause) -> bool:
    """It does so three times or more. Example: Abra la tapa, mire y espere. *Puede* usar una llave."""
    return finite.voice.politeness > 2


def voice_says_tu(finite: FiniteClause) -> bool:
    """The narration or quotation speaks to *tú*. Example: Tienes un gato. *Duerme* mucho."""
    return finite.voice.is_familiar


def gives_order(finite: FiniteClause) -> bool:
    """The verb's mood and place make it an order. Example: *Abra* la tapa."""
    return is_imperative(finite.clause, finite.parse)


def is_beside_order(finite: FiniteClause) -> bool:
    """The clause depends on an order. Example: Si *quiere* salir, abra la puerta."""
    parent = finite.clause.parent
    return parent is not None and is_imperative(parent, finite.parse)


def is_condition(finite: FiniteClause) -> bool:
    """The clause opens with *si* or *cuando*. Example: Si *quiere* salir, abra la puerta."""
    return finite.clause.marker in ("si", "cuando")


def is_reader_verb(finite: FiniteClause) -> bool:
    """The verb says what someone can, wants or has to do. Example: *Puede* usar una llave."""
    return finite.verb.lemma in READER_VERBS


def is_human_verb(finite: FiniteClause) -> bool:
    """The verb's subject is nearly always a person. Example: *Sonrió*."""
    return finite.clause.predicate in HUMAN_VERBS


def is_in_question(finite: FiniteClause) -> bool:
    """The verb is inside a question. Example: ¿*Quiere* café?"""
    at = finite.verb.index
    marks = [t.form for t in finite.parse.tokens[max(at - REACH, 0) : at] if t.form in ("¿", "?")]
    return marks[-1:] == ["¿"]


def is_dialogue_tag(finite: FiniteClause) -> bool:
    """The verb interrupts a quotation to say whose it is. Example: —Ven —*dijo* Ana."""
    parse, onset = finite.parse, finite.clause.onset
    if not onset or parse.quotations[finite.verb.index]:
        return False
    follows_quotation = any(parse.quotations[max(onset - REACH, 0) : onset])
    is_after_dash = parse.tokens[onset - 1].form in DASHES
    return follows_quotation and (is_after_dash or finite.clause.lemma in TAG_VERBS)
