"""Finding the turns of a text, and the words that say whose each is."""

from collections.abc import Iterator, Mapping, Sequence

from anaphora_core.discourse.vocatives import is_vocative
from anaphora_core.model.read_only import ReadOnly
from anaphora_core.model.syntax import Clause, NounPhrase, Parse
from anaphora_core.model.turns import Turn
from anaphora_core.spanish.address import DASHES, NAMING_VERBS, TAG_VERBS
from anaphora_core.spanish.pronouns import DATIVES

# After more sentences of narration than this, a turn starts a new conversation.
_PAUSE = 6

_Place = tuple[int, int]
"""A sentence and a token."""


def find_turns(parses: Sequence[Parse]) -> tuple[Turn, ...]:
    """The quotations that are someone's speech, in order. A quoted word or title is none."""
    extents: dict[int, list[_Place]] = {}
    for parse in parses:
        if any(parse.quotations):
            for at, number in enumerate(parse.quotations):
                if number:
                    extents.setdefault(number, [(parse.index, at)] * 2)[1] = (parse.index, at)
    turns: list[Turn] = []
    for number, (start, end) in extents.items():
        if turn := _turn(number, start, end, parses, turns[-1] if turns else None):
            turns.append(turn)
    return tuple(turns)


def index_turns(turns: Sequence[Turn]) -> Mapping[int | Clause, int]:
    """From a quotation's number, or the clause that attributes it, to its place among the turns."""
    keys = (
        (at, key) for at, turn in enumerate(turns) for key in (turn.quotation, turn.introduction, turn.tag)
    )
    return ReadOnly({key: at for at, key in keys if key})


def _turn(
    number: int, start: _Place, end: _Place, parses: Sequence[Parse], before: Turn | None
) -> Turn | None:
    own = parses[start[0] : end[0] + 1]
    label = _label(start, parses)
    is_dialogue = label is not None or own[0].tokens[start[1]].form in DASHES
    near = [(parse, start[1] if parse is own[0] else 0) for parse in own]
    verbs = (parse.quotations[c.verb.index] for parse, at in near for c in parse.clauses_near(at) if c.verb)
    has_verb = number in verbs
    if not (is_dialogue or has_verb or start[1] == 0 or own[0].tokens[start[1] - 1].form == ":"):
        return None
    tag = None if label else _tag(start, end, parses, is_dialogue)
    introduction = None if label else _introduction(start, parses, is_dialogue)
    said = ((p, parse) for parse, at in near for p in parse.phrases_near(at) if p.quotation == number)
    called = [phrase for phrase, parse in said if is_vocative(phrase, parse)]
    since = before.last if before else -1
    narrated = (parse for parse in reversed(parses[max(since, start[0] - _PAUSE, 0) : start[0]]))
    actions = (c for parse in narrated for c in _narration(parse) if c.parent is None)
    return Turn(
        number,
        start[0],
        end[0],
        is_dialogue,
        label,
        tag[0] if tag else None,
        _signature(*tag) if tag else None,
        introduction[0] if introduction else None,
        next(filter(None, (_told(*found) for found in (tag, introduction) if found)), None),
        max(called, key=lambda phrase: bool(phrase.name), default=None),
        next(actions, None) if start[0] > since + 1 else None,
        before is not None and start[0] - since <= _PAUSE,
    )


def _narration(parse: Parse, near: int = 0) -> list[Clause]:
    """The finite clauses outside quotations, in the order of their verbs."""
    clauses = parse.clauses_near(near)
    found = [(c.verb.index, c) for c in clauses if c.verb and not parse.quotations[c.verb.index]]
    return [clause for _, clause in sorted(found, key=lambda pair: pair[0])]


def _lead_in(start: _Place, parses: Sequence[Parse]) -> tuple[Parse, int] | None:
    """The sentence that leads up to a turn, and how many of its tokens do."""
    sentence, at = start
    if at:
        return parses[sentence], at
    return (parses[sentence - 1], len(parses[sentence - 1].tokens)) if sentence else None


def _label(start: _Place, parses: Sequence[Parse]) -> NounPhrase | None:
    if lead_in := _lead_in(start, parses):
        parse, stop = lead_in
        if parse.label_stop and parse.label_stop == stop:
            return next((phrase for phrase in parse.phrases if phrase.head.index < stop), None)
    return None


def _tag(
    start: _Place, end: _Place, parses: Sequence[Parse], is_dialogue: bool
) -> tuple[Clause, Parse] | None:
    def clauses() -> Iterator[tuple[Clause, Parse]]:
        for parse in parses[start[0] : end[0] + 1]:
            yield from ((c, parse) for c in _narration(parse, start[1]) if (parse.index, c.onset) > start)
        # *—¿Vienes? —Preguntó Ana*, *«Ven». Dijo ella.*
        for parse in parses[end[0] + 1 : end[0] + 2]:
            is_attached = not parse.opens_paragraph and parse.tokens[-1].form != ":"
            for clause in _narration(parse)[:1] if is_attached else ():
                if parse.tokens[0].form in DASHES or (clause.onset == 0 and clause.lemma in TAG_VERBS):
                    yield clause, parse

    found = list(clauses())
    if is_dialogue:
        return found[0] if found else None
    return next((pair for pair in found if pair[0].lemma in TAG_VERBS and pair[0].kind != "relative"), None)


def _introduction(start: _Place, parses: Sequence[Parse], is_dialogue: bool) -> tuple[Clause, Parse] | None:
    lead_in = _lead_in(start, parses)
    if lead_in is None:
        return None
    parse, stop = lead_in
    has_colon = parse.tokens[stop - 1].form == ":"
    if not has_colon and (is_dialogue or not start[1]):
        return None
    clauses = [clause for clause in reversed(_narration(parse, stop)) if clause.onset < stop]
    saying = (clause for clause in clauses if clause.lemma in TAG_VERBS)
    acting = (clause for clause in clauses if clause.kind in ("main", "coordinate"))
    clause = next(saying, None) or next(acting, None)
    return (clause, parse) if clause else None


def _signature(clause: Clause, parse: Parse) -> NounPhrase | None:
    if clause.lemma not in TAG_VERBS or clause.inflection.person != 3 or clause.verb is None:
        return None
    after = clause.verb.index + 1
    for phrase in parse.phrases_in(after, after + 3):
        is_next = all(token.pos in ("DET", "ADJ", "ADV") for token in parse.tokens[after : phrase.head.index])
        is_someone = phrase.category == "proper" or phrase.type in ("person", "animal")
        if is_next and is_someone and phrase.category != "possessive" and not phrase.quotation:
            return phrase
    return None


def _told(clause: Clause, parse: Parse) -> NounPhrase | None:
    """*Dijo a Luis*, *le preguntó*, *me dijo*."""
    own = [
        p
        for p in parse.phrases_near(clause.onset)
        if p.clause is clause and p.is_top_level and not p.quotation
    ]
    named = (p for p in own if p.preposition == "a" and (p.type == "person" or (p.name and not p.type)))
    datives = (p for p in own if p.head.lower in DATIVES or p.head.lower in ("me", "la"))
    return next(named, None) or next((p for p in datives if p.number == "singular"), None)


def narrator_name(parses: Sequence[Parse], turns: Sequence[Turn]) -> NounPhrase | None:
    """What the one who says *yo* outside quotations is called: *me llamo Ana*, or *—Ven, Ana —me dijo*."""
    for parse in parses:
        for phrase in parse.phrases:
            if phrase.name and not phrase.quotation and not phrase.preposition and phrase.is_top_level:
                clause = phrase.clause
                is_mine = (
                    is_first_person(clause) and not phrase.precedes_verb and clause.lemma in NAMING_VERBS
                )
                if is_mine and (clause.lemma == "ser" or parse.tokens[clause.onset].lower == "me"):
                    return phrase
    for before, turn in zip((None, *turns), turns, strict=False):
        said = before and turn.is_reply and (before.tag or before.introduction)
        is_told = turn.told.head.lower == "me" if turn.told else bool(said and is_first_person(said))
        if is_told and turn.vocative and turn.vocative.name:
            return turn.vocative
    return None


def is_first_person(clause: Clause) -> bool:
    return (clause.inflection.person, clause.inflection.number) == (1, "singular")
