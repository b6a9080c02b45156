"""Whom a text is about, over more than a few sentences."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.spanish.persons import HUMAN_VERBS
from anaphora_core.spanish.verbs import THING_OBJECT_VERBS


def is_protagonist(candidate: Candidate) -> bool:
    """Has answered more anaphors than any other entity.

    Example: *Ana* entró y Ø saludó. Llegó Eva. Ø Sonrió.
    """
    return candidate.discourse.protagonist is candidate.entity


def is_first_human(candidate: Candidate) -> bool:
    """Is the first person whom the text mentions.

    Example: *Mujer* de treinta años. La doctora llegó. Ø Mejoró.
    """
    return candidate.discourse.first_human is candidate.entity


def is_in_same_paragraph(candidate: Candidate) -> bool:
    """Is in the anaphor's paragraph.

    Example: *Ana* entró. Ø Sonrió.
    """
    paragraphs = candidate.discourse.paragraphs
    return (
        paragraphs[candidate.phrase.mention.sentence] == paragraphs[candidate.anaphor.phrase.mention.sentence]
    )


def is_in_verbless_sentence(candidate: Candidate) -> bool:
    """Is in a heading, or in another sentence with no main verb.

    Example: *Mujer* de treinta años. Ø Mejoró.
    """
    return candidate.discourse.parses[candidate.phrase.mention.sentence].clauses[0].verb is None


def is_nearest_main_subject(candidate: Candidate) -> bool:
    """Is the nearest agreeing subject of a main clause.

    Example: *Ana* leía cuando Eva entró. Ø Sonrió.
    """
    return candidate.focus.attention.nearest_main_subject is candidate.entity


def is_nearest_living_subject(candidate: Candidate) -> bool:
    """Is the nearest agreeing subject that is a person or an animal.

    Example: *Ana* entró. La puerta crujió. Ø Sonrió.
    """
    return candidate.focus.attention.nearest_living_subject is candidate.entity


def answered_last_of_kind(candidate: Candidate) -> bool:
    """Answered the last agreeing anaphor of the same kind.

    Example: *Ana* vendió su casa. Eva compró su coche.
    """
    return candidate.focus.attention.last_of_kind is candidate.entity


def is_only_agreeing_person(candidate: Candidate) -> bool:
    """Is the only person in reach who agrees.

    Example: *Ana* abrió la puerta. Ø Sonrió.
    """
    people = candidate.focus.attention.people_by_recency
    return len(people) == 1 and candidate.entity in people


def is_animal(candidate: Candidate) -> bool:
    """Is an animal.

    Example: El *gato* entró. Ø Maulló.
    """
    return candidate.entity.type == "animal"


def is_first_conjunct(candidate: Candidate) -> bool:
    """Is the first member of a coordination.

    Example: *Ana* y Luis llegaron. Ella sonrió.
    """
    coordination = candidate.phrase.coordination
    return coordination is not None and coordination.head is candidate.phrase.head


def was_other_gender(candidate: Candidate) -> bool:
    """Has lately answered an anaphor of the other gender.

    Example: *Gil* entró y Eva lo saludó. Luis la miró.
    """
    gender = candidate.anaphor.phrase.gender
    earlier = candidate.discourse.anaphors.get(candidate.entity, ())[-4:] if gender else ()
    return any(other.gender not in (None, gender) for other in earlier)


def for_paragraph_opening(candidate: Candidate) -> bool:
    """The anaphor is in the first sentence of a paragraph.

    Example: Ø Llegó.
    """
    paragraphs, here = candidate.discourse.paragraphs, candidate.anaphor.phrase.mention.sentence
    return here == 0 or paragraphs[here] != paragraphs[here - 1]


def for_short_sentence(candidate: Candidate) -> bool:
    """The anaphor's sentence has fewer than fifteen words and signs.

    Example: Ø Llegó.
    """
    return len(candidate.focus.setting.parse.tokens) < 15


def for_human_verb(candidate: Candidate) -> bool:
    """The subject of the anaphor's verb is nearly always a person.

    Example: Ø Sonrió.
    """
    return candidate.anaphor.phrase.clause.predicate in HUMAN_VERBS


def for_followed_text(candidate: Candidate) -> bool:
    """One entity has answered four anaphors or more.

    Example: Ana entró, Ø saludó, Ø cenó, Ø leyó y Ø salió. Ø Sonreía.
    """
    discourse = candidate.discourse
    return discourse.protagonist is not None and len(discourse.anaphors[discourse.protagonist]) > 3


def for_object_of_things(candidate: Candidate) -> bool:
    """The anaphor is the object of a verb that seldom takes a person.

    Example: Ana la vendió.
    """
    phrase = candidate.anaphor.phrase
    return phrase.role == "object" and phrase.verb is not None and phrase.verb.lemma in THING_OBJECT_VERBS


def for_opening_verb(candidate: Candidate) -> bool:
    """The anaphor is attached to an infinitive or a gerund that comes before the finite verb.

    Example: Venderla fue un error.
    """
    phrase = candidate.anaphor.phrase
    is_nonfinite = phrase.verb is not None and phrase.verb.morphology.verb_form in ("infinitive", "gerund")
    return phrase.category == "clitic" and is_nonfinite and phrase.precedes_verb
