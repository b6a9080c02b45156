"""Tags to chunks: noun phrases with their prepositions, verbs, conjunctions and commas."""

from collections.abc import Sequence

from anaphora_core.model.lexicon import Lexicon, likeliest
from anaphora_core.model.text import Token
from anaphora_core.spanish import expressions
from anaphora_core.spanish.pronouns import ARTICLES, CLITICS, INTERROGATIVE_ADVERBS, RELATIVES
from anaphora_core.syntax import nominals
from anaphora_core.syntax.nominals import VERBAL
from anaphora_core.syntax.partial.chunks import Arcs, Chunk, Cursor
from anaphora_core.syntax.partial.noun_chunks import noun_chunk, relative_chunk
from anaphora_core.syntax.partial.verb_chunks import past_clitics, verb_chunk

_OPENING_MARKS = frozenset('"«“¿¡.:-—–')
_NOT_COMPARED = (CLITICS - {"la", "los", "las"}) | {"que"}
_STOPS = frozenset({";", ":", ".", "?", "!", "...", "…"})


def _tells_time_ago(cursor: Cursor, verb: Token) -> bool:
    """Take in *hace dos años*, an adverbial that must not pass for the verb of its clause."""
    for token in cursor.tokens[verb.index + 1 : verb.index + 6]:
        if token.pos == "NOUN":
            types = nominals.types_of_word(cursor.tokens, token, cursor.lexicon)
            if likeliest(types) != "time" or cursor.lower[token.index + 1] == "que":
                break
            for at in range(verb.index + 1, token.index):
                cursor.arcs.add(at, token.index, "det" if cursor.pos[at] == "DET" else "nummod")
            cursor.arcs.add(token.index, verb.index, "obl")
            cursor.at = token.index + 1
            return True
        if token.pos not in ("DET", "NUM", "ADV", "ADJ") and token.lower != "de":
            break
    return False


def _opens_surname(cursor: Cursor, token: Token) -> bool:
    """*De la Rúa*: within a sentence, the capital shows that it is no preposition."""
    if not token.index or cursor.tokens[token.index - 1].form in _OPENING_MARKS:
        return False
    name = cursor.at + 1 + (cursor.lower[cursor.at + 1] in ARTICLES)
    if cursor.pos[name] != "PROPN":
        return False
    for at in range(cursor.at, name):
        cursor.arcs.add(at, name, "compound")
    cursor.at = name
    return True


def _compares(cursor: Cursor) -> bool:
    """*Como* and *según* are prepositions, unless they open a clause."""
    if (
        cursor.pos[cursor.at - 1] == "CCONJ"
        or not cursor.at
        or cursor.lower[cursor.at - 1] in (",", "es", '"')
    ):
        for token in cursor.tokens[cursor.at + 1 : cursor.at + 16]:
            if token.pos == "PUNCT" or token.lower in RELATIVES:
                break
            if token.morphology.verb_form == "finite":
                return False
    return (
        cursor.pos[cursor.at + 1] in ("DET", "NOUN", "PROPN", "NUM", "PRON")
        and cursor.lower[cursor.at + 1] not in _NOT_COMPARED
    )


def _plain(cursor: Cursor) -> Chunk:
    token = cursor.tokens[cursor.at]
    if token.pos != "PUNCT" and (found := verb_chunk(cursor) or relative_chunk(cursor) or noun_chunk(cursor)):
        return found
    cursor.at += 1
    if token.pos == "PUNCT":
        is_comma = token.form in (",", "-", "--", "—", "–", "(", ")")
        return Chunk("comma" if is_comma else "stop" if token.form in _STOPS else "other", token)
    if token.pos == "SCONJ" or token.lower in ("mientras", "cuando") or token.lower in INTERROGATIVE_ADVERBS:
        return Chunk("subordinator", token)
    if token.pos == "CCONJ":
        return Chunk("conjunction", token)
    return Chunk("adjective" if token.pos == "ADJ" else "other", token, number=token.morphology.number)


def _after_preposition(cursor: Cursor, token: Token, preposition: str) -> Chunk:
    skipped = []
    while cursor.pos[cursor.at] == "ADP" or cursor.lower[cursor.at] in ('"', "«", "“", "casi"):
        skipped.append(cursor.at)
        cursor.at += 1
    if cursor.fixed(cursor.at) in expressions.ADVERBIALS:
        skipped += range(cursor.at, cursor.at + len(cursor.fixed(cursor.at)))
        cursor.at = skipped[-1] + 1
    if cursor.lower[cursor.at] == "el" and cursor.pos[cursor.at + 1] in VERBAL:
        skipped.append(cursor.at)
        cursor.at += 1
    if cursor.at == len(cursor.tokens) or cursor.lower[cursor.at] in ("hace", "hacía"):
        return Chunk("other", token)
    found = _plain(cursor)
    if found.kind == "finite":
        return found
    found.preposition = preposition
    for at in skipped:
        cursor.arcs.add(at, found.head.index, "punct" if cursor.pos[at] == "PUNCT" else "fixed")
    cursor.arcs.add(token.index, found.head.index, "case" if found.kind in ("noun", "relative") else "mark")
    return found


def _next_chunk(cursor: Cursor) -> Chunk:
    token = cursor.tokens[cursor.at]
    fixed = cursor.fixed(cursor.at)
    for step in range(1, len(fixed)):
        cursor.arcs.add(cursor.at + step, cursor.at, "fixed")
    is_place = fixed in expressions.APPROXIMATIONS and cursor.pos[cursor.at + 2] != "NUM"
    if fixed and not is_place and (fixed in expressions.ADVERBIALS or fixed in expressions.SUBORDINATORS):
        cursor.at += len(fixed)
        return Chunk("subordinator" if fixed in expressions.SUBORDINATORS else "other", token)
    if token.lower == "según" and cursor.pos[past_clitics(cursor, cursor.at + 1)] in VERBAL:
        cursor.at += 1
        return Chunk("subordinator", token)
    if token.lower in ("hace", "hacía") and _tells_time_ago(cursor, token):
        return Chunk("other", token)
    if token.form == "De" and _opens_surname(cursor, token):
        return _plain(cursor)
    if fixed or token.pos == "ADP" or (token.lower in ("como", "según") and _compares(cursor)):
        cursor.at += len(fixed) or 1
        return _after_preposition(cursor, token, " ".join(fixed) or token.lower)
    return _plain(cursor)


def chunk(tokens: Sequence[Token], lexicon: Lexicon, arcs: Arcs) -> list[Chunk]:
    """Cut a sentence into chunks, and attach the words of each to its head."""
    cursor = Cursor.at_start(tokens, lexicon, arcs)
    chunks = []
    while cursor.at < len(tokens):
        chunks.append(_next_chunk(cursor))
    return chunks
