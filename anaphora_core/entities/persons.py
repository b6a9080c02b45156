"""What a whole text shows of its names: that *Tesla* is a man, or that two *Arce* are two people."""

from collections.abc import Iterator, Mapping, Sequence

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.syntax import Clause, NounPhrase, Parse
from anaphora_core.model.text import Gender
from anaphora_core.spanish.persons import EITHER_SEX_NOUNS, HUMAN_VERBS, PERSON_VERBS
from anaphora_core.syntax.nominals import gender_of_name

People = Mapping[tuple[str, ...], Gender | None]
"""By their names."""


def find_people(parses: Sequence[Parse], lexicon: Lexicon) -> People:
    """The names that a title, a predicate or a verb shows to be a person's, and their last words."""
    genders: dict[tuple[str, ...], set[Gender | None]] = {}
    for parse in parses:
        for phrase in parse.phrases:
            for gender in _signs(phrase, parse, lexicon) if phrase.name else ():
                for name in (phrase.name, phrase.name[-1:]):
                    genders.setdefault(name, set()).add(gender)
    known = {name: found - {None} for name, found in genders.items()}
    return {name: found.pop() if len(found) == 1 else None for name, found in known.items()}


def names_person(phrase: NounPhrase, people: People) -> bool:
    """*En Zaragoza* is still the town, and *el Zaragoza* its club, in a text about General Zaragoza."""
    if phrase.category != "proper" or phrase.name not in people or phrase.number == "plural":
        return False
    if phrase.determiner != "bare":
        return phrase.gender == people[phrase.name] == "feminine"
    return phrase.type != "address" or phrase.role == "subject"


def sex_of(phrase: NounPhrase, lexicon: Lexicon) -> Gender | None:
    """That of a named person, by the title or the first name. *La víctima Gil* may be a man."""
    if not phrase.name or phrase.type != "person":
        return None
    if phrase.category == "common":
        return _sex_of_noun(phrase)
    return gender_of_name(phrase.name, lexicon) if len(phrase.name) > 1 else None


def _sex_of_noun(phrase: NounPhrase) -> Gender | None:
    is_either = phrase.head.lemma in EITHER_SEX_NOUNS or phrase.number == "plural"
    return None if is_either else phrase.gender


def _is_called_person(clause: Clause, lexicon: Lexicon) -> bool:
    """Taggers take the bare noun of *era inventora* for an adjective."""
    return clause.lemma == "ser" and lexicon.nouns.get(clause.head.lower) == ("person",)


def _signs(phrase: NounPhrase, parse: Parse, lexicon: Lexicon) -> Iterator[Gender | None]:
    """One for each sign that the name is a person's, with the gender that the sign shows."""
    if phrase.type == "person":
        yield sex_of(phrase, lexicon) or (
            gender_of_name(phrase.name, lexicon) if phrase.role == "subject" else None
        )
    if phrase.category != "proper" or phrase.determiner != "bare" or phrase.number == "plural":
        return
    clause = phrase.clause
    is_subject = phrase.role == "subject" and phrase.coordination is None
    is_open = phrase.type in (None, "person")
    is_human = clause.predicate in HUMAN_VERBS or _is_called_person(clause, lexicon)
    if is_subject and (phrase.type == "person" or clause.predicate in PERSON_VERBS or (is_open and is_human)):
        yield clause.gender
    for other in parse.phrases_near(phrase.head.index):
        if other.category != "common" or other.types != ("person",) or other.preposition:
            continue
        is_said = (
            is_subject and other.role == "predicate" and other.clause is clause and clause.lemma == "ser"
        )
        is_apposed = other.role == "appositive" and other.parent is phrase
        if (is_said or is_apposed) and other.number == "singular" and (is_open or phrase.type == "company"):
            yield _sex_of_noun(other)
