"""All the anaphors of a sentence."""

from collections.abc import Callable, Mapping

from anaphora_core.detection.pronouns import pronoun_anaphor
from anaphora_core.detection.subjects import inverted_subject, lacks_subject, omitted_subject
from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.read_only import ReadOnly
from anaphora_core.model.syntax import Clause, Parse
from anaphora_core.model.text import Person

_AS_TAGGED = ReadOnly[Clause, Person]({})


def find_anaphors(
    parse: Parse,
    is_omitted: Callable[[Clause, Parse], bool] = lacks_subject,
    persons: Mapping[Clause, Person] = _AS_TAGGED,
) -> list[Anaphor]:
    """The anaphors from left to right. `is_omitted` decides which clauses have an omitted subject.

    `persons` overrules the tags of their verbs.
    """
    found = [pronoun_anaphor(phrase, parse) for phrase in parse.phrases]
    found += [
        omitted_subject(clause, parse, persons.get(clause))
        if is_omitted(clause, parse)
        else inverted_subject(clause, parse)
        for clause in parse.clauses
    ]
    return sorted([anaphor for anaphor in found if anaphor], key=lambda anaphor: anaphor.phrase.position)
