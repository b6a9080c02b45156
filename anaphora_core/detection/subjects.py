"""Omitted subjects (§3.1), sorted as AGIR sorts them."""

from anaphora_core.model import words
from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.resolution import Cataphoric, Mention
from anaphora_core.model.syntax import Clause, NounPhrase, Parse


def _tells_time_or_weather(clause: Clause, parse: Parse) -> bool:
    """*Hace años*, *hace frío*, *hace falta*."""
    assert clause.verb is not None
    if clause.onset and parse.tokens[clause.onset - 1].lower in ("desde", "de", "hasta"):
        return True
    after = clause.head.index + 1
    if any(token.lemma in words.AMBIENT_NOUNS for token in parse.tokens[after : after + 2]):
        return True
    nouns = [p for p in parse.phrases if after <= p.head.index < after + 6 and p.category == "common"]
    return any(noun.types[:1] == ("time",) for noun in nouns[:2])


def is_impersonal(clause: Clause, parse: Parse) -> bool:
    """Whether the verb takes no subject: *hay*, *llueve*, *hace años*, *se trata de*, impersonal *se*."""
    verb, lemma = clause.verb, clause.lemma
    if verb is None or verb.morphology.person in (1, 2):
        return False
    if clause.se in ("passive", "impersonal"):
        return True
    if verb.morphology.number == "plural":
        return False
    following = [token.lower for token in parse.tokens[verb.index + 1 : verb.index + 3]]
    if lemma == "haber" or verb.lower == "hay":
        return following[:1] != ["de"] or verb.lower == "hay"
    if lemma == "hacer":
        return _tells_time_or_weather(clause, parse)
    if lemma == "tratar":
        return clause.se is not None
    if lemma == "ser":
        return following[:1] == ["decir"] or parse.tokens[verb.index - 1].lower == "o"
    is_periphrasis = any(
        token.lemma in words.WEATHER_VERBS for token in parse.tokens[verb.index : verb.index + 3]
    )
    return lemma in words.WEATHER_VERBS or (is_periphrasis and lemma in ("ir", "empezar", "seguir", "estar"))


def lacks_subject(clause: Clause, parse: Parse) -> bool:
    """Whether a finite verb that is neither imperative nor impersonal has no subject in its clause."""
    if clause.is_marked_omitted:
        return True
    verb = clause.verb
    if verb is None or clause.subject is not None or clause.has_clausal_subject:
        return False
    return verb.morphology.mood != "imperative" and not is_impersonal(clause, parse)


def omitted_subject(clause: Clause, parse: Parse) -> Anaphor:
    """The anaphor that stands, as a pronoun before the verb, for a clause's subject."""
    verb = clause.verb or clause.head
    offset = parse.tokens[clause.onset].start
    parent = None if clause.host is None else parse.phrases[clause.host]
    person = verb.morphology.person or 3
    phrase = NounPhrase(
        mention=Mention(parse.index, clause.onset, clause.onset, clause.head.index, offset, offset, ""),
        category="omitted",
        head=verb,
        key="",
        label="Ø",
        name=(),
        person=person,
        gender=clause.gender,
        number=verb.morphology.number,
        types=(),
        determiner="bare",
        preposition="",
        role="subject",
        verb=clause.head if clause.head.pos == "VERB" else verb,
        precedes_verb=True,
        clause=clause,
        parent=parent,
        is_top_level=True,
        depth=parent.depth + 1 if parent else 0,
        coordination=None,
        place=next((p.place for p in parse.phrases if p.head.index >= clause.onset), len(parse.phrases)),
        quotation=parse.quotations[verb.index],
    )
    return Anaphor("omitted" if person == 3 else "participant", phrase)


def inverted_subject(clause: Clause, parse: Parse) -> Anaphor | None:
    """AGIR's cataphoric class: the subject is there, but after its verb."""
    if clause.subject is None or clause.verb is None or clause.verb.morphology.person != 3:
        return None
    subject = parse.phrases[clause.subject]
    if subject.precedes_verb:
        return None
    outcome = Cataphoric(subject.mention, subject.label, inverted=True)
    return Anaphor("omitted", omitted_subject(clause, parse).phrase, outcome)
