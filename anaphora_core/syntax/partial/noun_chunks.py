"""Noun chunks: a head with its determiners, adjectives and name, or a relative pronoun."""

from anaphora_core.model.text import Person, Token
from anaphora_core.spanish import pronouns
from anaphora_core.spanish.names import is_initialism
from anaphora_core.syntax import nominals
from anaphora_core.syntax.partial.chunks import Chunk, Cursor

_NOUNS = frozenset({"NOUN", "PROPN"})
_NUMBERS = frozenset({"NUM", "SYM"})
_MODIFIERS = {"NUM": "nummod", "PUNCT": "punct"}


def _opens_question(cursor: Cursor) -> bool:
    """In *no sé cuál es* the question word opens a clause, as a relative with no host would."""
    following = cursor.tokens[cursor.at + 1 : cursor.at + 4]
    verb = next(
        (token for token in following if token.lower not in pronouns.CLITICS and token.lower != "no"), None
    )
    is_embedded = cursor.pos[cursor.at - 1] not in ("", "PUNCT")
    return is_embedded and verb is not None and verb.morphology.verb_form == "finite"


def relative_chunk(cursor: Cursor) -> Chunk | None:
    if cursor.pos[cursor.at] in _NOUNS:
        return None
    if cursor.lower[cursor.at] in pronouns.INTERROGATIVES and _opens_question(cursor):
        cursor.at += 1
        return Chunk("relative", cursor.tokens[cursor.at - 1], person=3, type="abstract")
    has_article = cursor.lower[cursor.at] in pronouns.ARTICLES
    at = cursor.at + has_article
    if cursor.lower[at] not in pronouns.RELATIVES or (cursor.pos[at] != "PRON" and not has_article):
        return None
    article = cursor.tokens[cursor.at]
    if has_article:
        cursor.arcs.add(cursor.at, at, "det")
    cursor.at = at + 1
    token = cursor.tokens[at]
    return Chunk(
        "relative",
        token,
        person=3,
        number=(article if has_article else token).morphology.number,
        type="abstract" if article.lower == "lo" else None,
        is_determined=has_article,
    )


def _specifies(cursor: Cursor, at: int) -> bool:
    pos, lower = cursor.pos[at], cursor.lower[at]
    if pos in ("DET", "NUM") or (lower == "lo" and cursor.pos[at + 1] != "ADP"):
        return True
    # Unos 40 vecinos.
    return pos == "PRON" and lower not in pronouns.PRONOUNS and cursor.pos[at + 1] == "NUM" and lower != "que"


def _precedes_noun(cursor: Cursor, at: int) -> bool:
    if cursor.pos[at] == "CCONJ":
        return cursor.pos[at - 1] == cursor.pos[at + 1] == "ADJ"
    if cursor.pos[at] == "NUM":  # Las últimas cinco campañas.
        return cursor.pos[at + 1] == "NOUN"
    return cursor.pos[at] == "ADV" or cursor.lower[at] in ('"', "«", "“", "'")


def _noun_head(cursor: Cursor) -> int | None:
    """The head of the noun chunk that starts here, past its determiners and adjectives."""
    at = start = cursor.at
    if cursor.pos[at] in _NOUNS:
        return at
    if cursor.pos[at] == "DET" and cursor.pos[at + 1] in _NOUNS:
        return at + 1
    if cursor.lower[at] in pronouns.INTERROGATIVE_ADVERBS:
        return None
    while _specifies(cursor, at):
        at += 1
    specifiers = at
    while cursor.pos[at] == "ADJ" or (at > start and _precedes_noun(cursor, at)):
        if at >= len(cursor.tokens) or at > start + 8:
            break
        at += 1
    if cursor.pos[at] in _NOUNS or cursor.pos[at] in _NUMBERS:
        return at
    if specifiers == start:
        return start if cursor.pos[start] == "PRON" else None
    if cursor.pos[specifiers] == "PRON" and cursor.lower[specifiers] not in pronouns.RELATIVES:
        return specifiers if cursor.lower[specifiers] not in pronouns.CLITICS else specifiers - 1
    if cursor.pos[specifiers - 1] == "NUM":
        return specifiers - 1
    return next((word for word in range(specifiers, at) if cursor.pos[word] == "ADJ"), specifiers - 1)


def _starts_another_name(cursor: Cursor, at: int, head: Token) -> bool:
    """*Dijo a EFE Ana Gil*, *dijo el lunes Ana Gil*."""
    before, token = cursor.tokens[at - 1], cursor.tokens[at]
    if head.pos == "NOUN":
        return cursor.lexicon.nouns.get(head.lemma, ())[:1] == ("time",)
    if before is not head or cursor.lower[at - 2] != "a" or is_initialism(token.lower):
        return False
    return is_initialism(head.lower) or cursor.lexicon.names.get(head.lower) == "company"


def _joins_adjectives(cursor: Cursor, at: int) -> bool:
    return cursor.pos[at] == "CCONJ" and cursor.pos[at - 1] == "ADJ" and cursor.pos[at + 2] != "NOUN"


def _name_goes_on(cursor: Cursor) -> int | None:
    """Where a name such as *Banco de España* goes on after its preposition."""
    if cursor.lower[cursor.at] != "de" or cursor.pos[cursor.at - 1] != "PROPN":
        return None
    at = cursor.at + 1 + (cursor.lower[cursor.at + 1] in pronouns.ARTICLES)
    word = cursor.lower[at]
    is_acronym = is_initialism(word) or (len(word) < 5 and cursor.lexicon.names.get(word) == "company")
    return at if cursor.pos[at] == "PROPN" and not is_acronym else None


def _complete(cursor: Cursor, head: Token) -> list[str]:
    """Take in the adjectives and the name that follow a head; return the name's words."""
    name = [head.lower] if head.pos == "PROPN" else []
    name_head = head.index
    while True:
        at, pos = cursor.at, cursor.pos[cursor.at]
        if pos == "PROPN" and head.pos != "PRON":
            if _starts_another_name(cursor, at, head):
                return name
            cursor.arcs.add(at, name_head, "flat" if name else "appos")
            name_head = name_head if name else at
            name.append(cursor.lower[at])
        elif name and (joined := _name_goes_on(cursor)):
            for word in range(at, joined):
                cursor.arcs.add(word, joined, "case")
                name.append(cursor.lower[word])
            cursor.at = joined - 1
        elif pos == "ADJ" or (pos == "PRON" and cursor.lower[at].startswith("mism")):
            cursor.arcs.add(at, head.index, "amod" if pos == "ADJ" else "det")
        elif cursor.pos[at + 1] == "ADJ" and (pos == "ADV" or _joins_adjectives(cursor, at)):
            cursor.arcs.add(at, at + 1, "advmod")
        elif pos == "NUM" and head.pos in _NOUNS and cursor.pos[at + 1] not in ("NOUN", "SYM", "NUM", "ADJ"):
            cursor.arcs.add(at, head.index, "compound")
        elif cursor.lower[at] == "por" and cursor.lower[at + 1] == "ciento":
            cursor.arcs.add(at, head.index, "compound")
            cursor.arcs.add(at + 1, head.index, "compound")
            cursor.at += 1
        else:
            return name
        cursor.at += 1


def noun_chunk(cursor: Cursor) -> Chunk | None:
    index = _noun_head(cursor)
    if index is None:
        return None
    tokens, head = cursor.tokens, cursor.tokens[index]
    determiner = None
    for token in tokens[cursor.at : index]:
        is_determiner = token.pos in ("DET", "PRON")
        cursor.arcs.add(token.index, index, "det" if is_determiner else _MODIFIERS.get(token.pos, "amod"))
        determiner = determiner or (token if is_determiner else None)
    is_determined = determiner is not None or cursor.pos[cursor.at] == "NUM"
    cursor.at = index + 1
    name = _complete(cursor, head)
    number = nominals.inflection(head, determiner)[1]
    person: Person = 3
    if head.pos == "PROPN":
        types = nominals.types_of_name(head, name, determiner is not None, "", cursor.lexicon)
    else:
        types = nominals.types_of_word(tokens, head, cursor.lexicon)
        if head.pos == "PRON" and head.lower in pronouns.PRONOUNS and head.lower not in pronouns.POSSESSIVES:
            person, _, number = pronouns.PRONOUNS[head.lower]
            person = 3 if head.lower in pronouns.USTED else person
            types = ("person",)
    return Chunk(
        "noun",
        head,
        person=person,
        number=number,
        type=nominals.type_in_clause(head, types),
        is_determined=is_determined or head.pos in ("PROPN", "PRON"),
        is_name=bool(name),
    )
