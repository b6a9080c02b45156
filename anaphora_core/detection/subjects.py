"""Omitted subjects (§3.1), sorted as AGIR sorts them."""

from typing import Literal

from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.resolution import Cataphoric, Mention
from anaphora_core.model.syntax import REACH, Clause, NounPhrase, Parse
from anaphora_core.model.text import Person, Token
from anaphora_core.spanish.address import NAMING_VERBS
from anaphora_core.spanish.nouns import AMBIENT_NOUNS
from anaphora_core.spanish.particles import FREE_MARKERS, NEGATIONS, WISHES
from anaphora_core.spanish.pronouns import ACCUSATIVES, CLITICS, RELATIVES
from anaphora_core.spanish.verbs import RAISING_VERBS, WEATHER_VERBS

NoOmission = Literal["no_verb", "overt_subject", "clausal_subject", "imperative", "impersonal"]

_CONJUNCTS = 8
_NO_ORDER = CLITICS | NEGATIONS


def _tells_time_or_weather(clause: Clause, parse: Parse) -> bool:
    """*Hace años*, *hace frío*, *hace falta*."""
    if clause.onset and parse.tokens[clause.onset - 1].lower in ("desde", "de", "hasta"):
        return True
    if clause.se or parse.tokens[clause.onset].lower in ACCUSATIVES:
        return False
    after = clause.head.index + 1
    if any(token.lemma in AMBIENT_NOUNS for token in parse.tokens[after : after + 2]):
        return True
    if any(token.pos == "ADP" for token in parse.tokens[after : after + 1]):
        return False
    nouns = [p for p in parse.phrases_in(after, after + 6) if p.category == "common"]
    return any(noun.type == "time" for noun in nouns[:2])


def _last_verb(verb: Token, parse: Parse) -> Token:
    """The end of a periphrasis: *haber* in *tiene que haber*, *llover* in *va a llover*."""
    for token in parse.tokens[verb.index + 1 : verb.index + 7]:
        form = token.morphology.verb_form
        if verb.lemma not in RAISING_VERBS or (form is None and token.lower not in ("a", "de", "que", "se")):
            break
        if form == "finite" or (verb.lemma == "haber" and token.lower == "que"):
            break
        verb = token if form else verb
    return verb


def is_impersonal(clause: Clause, parse: Parse) -> bool:
    """Whether the verb takes no subject: *hay*, *llueve*, *hace años*, *se trata de*, impersonal *se*."""
    verb, lemma = clause.verb, clause.lemma
    if verb is None or verb.morphology.person in (1, 2):
        return False
    if clause.se == "impersonal" or verb.lower == "hay":
        return True
    if verb.morphology.number == "plural":
        return False
    following = parse.tokens[verb.index + 1].lower if verb.index + 1 < len(parse.tokens) else ""
    last = _last_verb(verb, parse)
    if last.lemma == "haber":
        return last is not verb or lemma == "haber" or clause.head.morphology.verb_form != "participle"
    if lemma == "hacer":
        return _tells_time_or_weather(clause, parse)
    if lemma == "tratar":
        return clause.se is not None
    if verb.lemma == "ser":
        return following in ("decir", "que", "donde", "cuando") or parse.tokens[verb.index - 1].lower == "o"
    return last.lemma in WEATHER_VERBS or (verb.lemma, following) in (("poder", "que"), ("bastar", "con"))


def _is_false_order(verb: Token, parse: Parse) -> bool:
    """Whatever the tag, *mira* is no order after a negation or a clitic, where *tú* would need *mires*."""
    shown = verb.morphology
    if shown.mood != "imperative" or shown.person != 2 or not verb.lower.endswith(("a", "e")):
        return False
    return verb.index > 0 and parse.tokens[verb.index - 1].lower in _NO_ORDER


def is_imperative(clause: Clause, parse: Parse) -> bool:
    """Whether the clause gives an order. One to *usted* is a subjunctive, so only its place tells."""
    verb = clause.verb
    if verb is None or verb.morphology.mood not in ("imperative", "subjunctive"):
        return False
    after = parse.tokens[verb.index + 1 : verb.index + 2]
    if after and after[0].start <= verb.end and after[0].lower in CLITICS:
        return True
    top = clause
    for _ in range(_CONJUNCTS):
        if top.kind == "coordinate" and top.parent and top.marker in FREE_MARKERS:
            top = top.parent
    if top.marker not in FREE_MARKERS or top.kind == "relative":
        return False
    if (
        clause.marker
        and top.verb
        and top.verb.morphology.mood == "indicative"
        and verb.morphology.person == 3
    ):
        return False
    if verb.morphology.mood == "imperative":
        return not _is_false_order(verb, parse)
    if verb.morphology.tense not in ("present", None) or verb.lemma in ("poder", "haber"):
        return False
    opening = parse.tokens[max(top.first, top.onset - 4) : top.onset]
    return top.kind in ("main", "parenthetical") and not any(token.lower in WISHES for token in opening)


def is_polite_order(clause: Clause, parse: Parse) -> bool:
    """An order to *usted*, which has no third-person subject whatever its form: *abra la tapa y espere*."""
    shown = clause.inflection
    if shown.person != 3 or shown.number != "singular" or clause.se or not is_imperative(clause, parse):
        return False
    return parse.voice(clause).politeness > 0 and not any(
        t.lower == "que" for t in parse.tokens[max(clause.onset - REACH, 0) : clause.onset]
    )


def follows_its_infinitive(clause: Clause, parse: Parse) -> bool:
    """*Montarlo llevó horas*: the infinitive that opens the sentence is the subject."""
    if (clause.inflection.person, clause.inflection.number) != (
        3,
        "singular",
    ) or not 0 < clause.onset < REACH:
        return False
    first, *between = parse.tokens[: clause.onset]
    is_apart = any(t.pos in ("PUNCT", "SCONJ") or t.lower in RELATIVES for t in between)
    has_verb = any(t.morphology.verb_form == "finite" for t in between)
    return first.morphology.verb_form == "infinitive" and not (is_apart or has_verb)


def follows_its_object(clause: Clause, parse: Parse) -> bool:
    """*Cubrían la mesa pilas de libros*: a verb has one direct object, so the plural is its subject."""
    verb, shown = clause.verb, clause.inflection
    if verb is None or verb is not clause.head or (shown.person, shown.number) != (3, "plural") or clause.se:
        return False
    words = parse.tokens[verb.index + 1 : verb.index + 3]
    if verb.lemma in NAMING_VERBS or [w.pos for w in words] != ["DET", "NOUN"] or words[1].lower == "tanto":
        return False
    nouns = [p for p in parse.phrases_in(verb.index + 2, verb.index + 5) if p.category == "common"]
    if [p.number for p in nouns] != ["singular", "plural"] or any(p.type == "time" for p in nouns):
        return False
    return all(word.pos in ("DET", "NUM") for word in parse.tokens[verb.index + 3 : nouns[1].head.index])


def names_the_asked(clause: Clause, parse: Parse, before: Parse) -> bool:
    """*¿Quién llamó? ¿Fue Ana?* The phrase after *ser* is its subject, and no other is omitted."""
    if (
        clause.lemma != "ser"
        or clause.parent
        or any(t.pos != "PUNCT" for t in parse.tokens[max(clause.onset - REACH, 0) : clause.onset])
    ):
        return False
    asks_who = any(t.lower in ("quién", "quiénes") for t in before.tokens) and before.tokens[-1].form == "?"
    return asks_who and all(c.lemma != "ser" for c in before.clauses) and clause.head.pos != "ADJ"


def why_no_omission(clause: Clause, parse: Parse) -> NoOmission | None:
    """What keeps a clause from having an omitted subject, if anything does."""
    if clause.is_marked_omitted:
        return None
    if clause.verb is None:
        return "no_verb"
    if clause.subject is not None:
        return "overt_subject"
    if clause.has_clausal_subject:
        return "clausal_subject"
    if is_imperative(clause, parse):
        return "imperative"
    return "impersonal" if is_impersonal(clause, parse) else None


def lacks_subject(clause: Clause, parse: Parse) -> bool:
    """Whether a finite verb that is neither imperative nor impersonal has no subject in its clause."""
    return why_no_omission(clause, parse) is None


def omitted_subject(clause: Clause, parse: Parse, person: Person | None = None) -> Anaphor:
    """The anaphor that stands, as a pronoun before the verb, for a clause's subject."""
    verb = clause.verb or clause.head
    offset = parse.tokens[clause.onset].start
    parent = None if clause.host is None else parse.phrases[clause.host]
    person = person or (3 if _is_false_order(verb, parse) else verb.morphology.person or 3)
    phrase = NounPhrase(
        mention=Mention(
            parse.index,
            clause.onset,
            clause.onset,
            clause.head.index,
            offset,
            offset,
            "",
            clause.head.start,
            clause.head.end,
        ),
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
        place=next(
            (p.place for p in parse.phrases_near(clause.onset) if p.head.index >= clause.onset),
            len(parse.phrases),
        ),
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
