"""Verbs that look like a third person, and are the speaker's or the hearer's: *yo tenía*, *usted tiene*."""

from anaphora_core.model.syntax import Clause, Parse
from anaphora_core.model.text import Person
from anaphora_core.spanish.persons import HUMAN_VERBS
from anaphora_core.spanish.pronouns import USTED

_CONJUNCTS = 8


def person_of(clause: Clause, parse: Parse) -> Person | None:
    """That of the clause's subject, as far as its own words show."""
    subject = None if clause.subject is None else parse.phrases[clause.subject]
    return subject.person if subject and subject.person != 3 else clause.inflection.person


def shared_person(clause: Clause, parse: Parse) -> Person | None:
    """The person that a verb takes from an earlier conjunct of its tense: *yo estaba solo y tenía frío*."""
    shown, first = clause.inflection, clause.parent
    if clause.kind != "coordinate" or first is None or (shown.person, shown.number) != (3, "singular"):
        return None
    between = [
        c
        for c in parse.clauses_near(clause.onset)
        if c.parent is first and c.kind == "coordinate" and c.onset < clause.onset
    ]
    conjuncts = [first, *between[-_CONJUNCTS:]]
    last = next((c for c in reversed(conjuncts) if c.subject is not None or c.inflection.person != 3), None)
    if last is None or (last.inflection.number, last.inflection.tense) != ("singular", shown.tense):
        return None
    if last.subject is not None and parse.phrases[last.subject].head.lower in USTED:
        return 2
    return 1 if person_of(last, parse) == 1 and shown.is_first_or_third and clause.se is None else None


def continues_first_person(clause: Clause, parse: Parse, before: Parse) -> bool:
    """*Yo estaba dormido. No oía nada.* The last sentence is *yo*'s, in this tense, and names no other."""
    if clause.parent or clause.se or not clause.inflection.is_first_or_third or not before.clauses:
        return False
    last = before.clauses[0]
    shown = last.inflection
    if (person_of(last, before), shown.number, shown.tense) != (1, "singular", clause.inflection.tense):
        return False
    others = (p for p in before.phrases if p.person == 3 and p.category != "relative")
    is_alone = all(p.type not in ("person", "animal", None) or p.role == "predicate" for p in others)
    is_personal = clause.predicate in HUMAN_VERBS or clause.predicate in ("tener", "sentir", "ver")
    return is_alone and is_personal and parse.voice(clause) is before.voice(last)


def participant_person(clause: Clause, parse: Parse) -> Person:
    """Which of the two a verb is, once it is known to be no third person."""
    voice = parse.voice(clause)
    if not clause.inflection.is_first_or_third or clause.se:
        return 2
    if not voice.politeness:
        return 1
    is_asked = clause.parent is not None and person_of(clause.parent, parse) == 1
    is_subjunctive = clause.inflection.mood == "subjunctive"
    return 2 if not voice.first_person or (is_subjunctive and is_asked) else 1


def may_be_participant(clause: Clause, parse: Parse) -> bool:
    """Whether the verb's form and its voice leave the question open."""
    shown, voice = clause.inflection, parse.voice(clause)
    if (shown.person, shown.number) != (3, "singular") or clause.verb is None:
        return False
    is_quoted = parse.quotations[clause.verb.index] > 0
    return is_quoted or bool(voice.politeness) or (shown.is_first_or_third and bool(voice.first_person))
