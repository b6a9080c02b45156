"""Verb chunks: a verb with its negation, clitics, auxiliaries and periphrasis."""

from anaphora_core.model.text import Token
from anaphora_core.spanish import expressions
from anaphora_core.syntax import nominals
from anaphora_core.syntax.nominals import VERBAL
from anaphora_core.syntax.partial.chunks import Chunk, Cursor

_OPENINGS = VERBAL | {"PRON", "ADV", "PART"}


def past_clitics(cursor: Cursor, at: int) -> int:
    while cursor.pos[at] == "PRON" and nominals.is_clitic(cursor.tokens, cursor.tokens[at]):
        at += 1
    return at


def _takes_enclitics(cursor: Cursor, verb: Token) -> bool:
    after = cursor.tokens[verb.index + 1] if verb.index + 1 < len(cursor.tokens) else None
    if after is None or after.start <= verb.end:
        return after is not None
    return (
        verb.morphology.verb_form != "finite" and cursor.pos[past_clitics(cursor, after.index)] not in VERBAL
    )


def _is_nonfinite(cursor: Cursor, at: int) -> bool:
    return cursor.pos[at] in VERBAL and cursor.tokens[at].morphology.verb_form != "finite"


def _periphrasis(cursor: Cursor, verb: Token) -> Token:
    while True:
        at = cursor.at + ((verb.lemma, cursor.lower[cursor.at]) in expressions.PERIPHRASES)
        if not _is_nonfinite(cursor, at) or verb.lemma == "ser":
            return verb
        if at > cursor.at:
            cursor.arcs.add(cursor.at, at, "mark")
        cursor.arcs.add(at, verb.index, "xcomp")
        verb = cursor.tokens[at]
        cursor.at = past_clitics(cursor, at + 1) if _takes_enclitics(cursor, verb) else at + 1
        for clitic in range(at + 1, cursor.at):
            cursor.arcs.add(clitic, at, "expl")


def verb_chunk(cursor: Cursor) -> Chunk | None:
    tokens, start = cursor.tokens, cursor.at
    if cursor.pos[start] not in _OPENINGS:
        return None
    at = past_clitics(cursor, start + (cursor.lower[start] == "no"))
    if cursor.pos[at] not in VERBAL:
        return None
    first = head = tokens[at]
    is_passive = False
    helpers = list(range(start, at))
    while True:
        following = past_clitics(cursor, at + 1) if _takes_enclitics(cursor, head) else at + 1
        helpers += range(at + 1, following)
        if head.pos != "AUX" or not _is_nonfinite(cursor, following):
            break
        is_passive = head.lemma == "ser" and tokens[following].morphology.verb_form == "participle"
        helpers.append(at)
        at, head = following, tokens[following]
    for helper in helpers:
        pos = cursor.pos[helper]
        cursor.arcs.add(helper, at, "aux" if pos in VERBAL else "expl" if pos == "PRON" else "advmod")
    cursor.at = following
    return Chunk(
        "finite" if first.morphology.verb_form == "finite" else "nonfinite",
        head,
        person=first.morphology.person,
        number=first.morphology.number,
        clitics=[cursor.lower[helper] for helper in helpers if cursor.pos[helper] == "PRON"],
        last_verb=_periphrasis(cursor, head),
        is_passive=is_passive,
    )
