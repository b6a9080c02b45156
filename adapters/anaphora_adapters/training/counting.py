"""Counting on a corpus what `Usage` holds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from anaphora_core.detection.cues import FiniteClause, finite_clauses
from anaphora_core.detection.subjects import omitted_subject
from anaphora_core.entities.cues import pair_key
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.lexicon import SemanticType
from anaphora_core.model.slots import slot_of
from anaphora_core.model.syntax import FULL_CATEGORIES, NounPhrase, Parse
from anaphora_core.model.usage import CLASSES, EVERY_WORD, OTHER_CLASS, Table, Usage, width_of
from anaphora_core.spanish.verbs import SPEECH_VERBS

Observation = tuple[Table, str, int]
"""A table, a word and a column."""

_YES, _NO = 0, 1
# How many earlier nouns of its type a noun is paired with.
_PAIRED = 6
_PRONOMINAL = ("omitted", "clitic", "possessive", "pronoun")


def tells_subject(key: AnswerKey, finite: FiniteClause) -> bool:
    """Whether gold says if the clause drops its subject. Labels pass over *nosotros* and *vosotros*."""
    if not key.annotation.is_sparse:
        return True
    shown = finite.verb.morphology
    is_passed_over = shown.person != 3 and shown.number == "plural"
    return not is_passed_over and key.is_scored(omitted_subject(finite.clause, finite.parse).phrase.mention)


def _entity_types(phrases: Iterable[NounPhrase], key: AnswerKey) -> dict[str | None, SemanticType]:
    types: dict[str | None, SemanticType] = {}
    for phrase in phrases:
        if phrase.types and (entity := key.entity_of(phrase.mention)):
            types.setdefault(entity, "person" if key.type_of(entity) == "person" else phrase.types[0])
    return types


def _selections(phrases: Sequence[NounPhrase], key: AnswerKey) -> Iterator[Observation]:
    types = _entity_types(phrases, key)
    for phrase in phrases:
        is_specific = phrase.determiner != "bare" or bool(phrase.name)
        owns = phrase.role == "modifier" and phrase.preposition == "de" and is_specific
        fills_slot = owns or phrase.role in ("subject", "object", "indirect", "possessor")
        kind = types.get(key.entity_of(phrase.mention)) or phrase.type
        if fills_slot and kind and phrase.coordination is None:
            yield (*slot_of(phrase), CLASSES.get(kind, OTHER_CLASS))
        if phrase.role == "subject" and phrase.category in FULL_CATEGORIES:
            reports = phrase.clause.has_clausal_object or phrase.clause.lemma in SPEECH_VERBS
            yield "agency", phrase.head.lemma, _YES if reports else _NO


def _descriptions(phrases: Sequence[NounPhrase], key: AnswerKey) -> Iterator[Observation]:
    nouns: dict[str | None, set[str]] = {}
    recent: dict[SemanticType | None, list[NounPhrase]] = {}
    seen: set[Observation] = set()
    for phrase in phrases:
        if phrase.category not in FULL_CATEGORIES:
            continue
        entity, lemma = key.entity_of(phrase.mention), phrase.head.lemma
        same = nouns.setdefault(entity, set()) if entity else set()
        alike = recent.setdefault(phrase.type, [])
        is_known = entity is not None or not key.annotation.is_sparse
        if is_known and phrase.role != "appositive" and (phrase.determiner != "bare" or phrase.name):
            seen.add(("anaphoricity", lemma, _YES if same else _NO))
            others = {other.head.lemma for other in alike[-_PAIRED:]} - same
            seen.update(("pair", pair_key(lemma, noun), _NO) for noun in others - {lemma})
        seen.update(("pair", pair_key(lemma, noun), _YES) for noun in same - {lemma})
        same.add(lemma)
        alike.append(phrase)
    # Once a document, so that one story does not pass for usage.
    yield from seen


def _antecedents(phrases: Sequence[NounPhrase], key: AnswerKey) -> Iterator[Observation]:
    pronouns = [p for p in phrases if p.category in _PRONOMINAL and p.person == 3 and p.head.lower != "se"]
    taken_up = {entity for p in pronouns if (entity := key.entity_of(p.mention))}
    for pronoun in [pronoun for pronoun in pronouns if key.is_scored(pronoun.mention)]:
        refers = key.holds_noun_phrase(key.entity_of(pronoun.mention))
        yield "referring", " ".join(slot_of(pronoun)), _YES if refers else _NO
    full = [phrase for phrase in phrases if phrase.category in FULL_CATEGORIES]
    yield from {
        ("antecedence", p.head.lemma, _YES if key.entity_of(p.mention) in taken_up else _NO) for p in full
    }


def observe(parses: Sequence[Parse], key: AnswerKey) -> Counter[Observation]:
    """What one document shows."""
    found: Counter[Observation] = Counter()
    phrases = [phrase for parse in parses for phrase in parse.phrases]
    omitted = []
    for parse in parses:
        for finite in finite_clauses(parse, Usage()):
            if not tells_subject(key, finite):
                continue
            clause, phrase = finite.clause, omitted_subject(finite.clause, parse).phrase
            is_omitted = key.has_omitted_subject(phrase.mention)
            omitted += [phrase] if is_omitted else []
            if finite.subject is None and clause.inflection.person == 3:
                found["omission", clause.predicate, _YES if is_omitted else _NO] += 1
            if finite.subject is None or not finite.subject.precedes_verb:
                if finite.after and clause.se is None:
                    found["valency", clause.lemma, _NO if is_omitted else _YES] += 1
                if clause.se:
                    found["se", clause.lemma, _YES if is_omitted else _NO] += 1
    found.update(_selections(phrases + omitted, key))
    found.update(_antecedents(phrases + omitted, key))
    found.update(_descriptions(phrases, key))
    return found


def usage_of(observations: Counter[Observation]) -> Usage:
    """The tables, without the words that were seen too seldom to tell anything."""
    tables: dict[Table, dict[str, list[int]]] = {}
    for (table, word, column), count in sorted(observations.items()):
        rows = tables.setdefault(table, {})
        for name in {word, EVERY_WORD}:
            rows.setdefault(name, [0] * width_of(table))[column] += count
    return Usage(
        {
            table: {
                word: tuple(row)
                for word, row in sorted(rows.items())
                if word == EVERY_WORD or (row[_YES] if table == "pair" else sum(row) > 1)
            }
            for table, rows in tables.items()
        }
    )
