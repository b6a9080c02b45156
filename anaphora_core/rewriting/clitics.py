"""A name for a clitic. It goes after the verb, where an accusative leaves and a dative stays to double it."""

import unicodedata
from collections.abc import Sequence

from anaphora_core.model.syntax import Parse
from anaphora_core.model.text import Token
from anaphora_core.rewriting.accents import with_enclitics
from anaphora_core.rewriting.draft import Draft
from anaphora_core.rewriting.names import Name
from anaphora_core.rewriting.noun_groups import after_adjectives, after_name, pos_at, word_at
from anaphora_core.rewriting.verb_groups import host, is_enclitic, main_verb, object_place, onset, word_end
from anaphora_core.spanish.determiners import TOTALITY
from anaphora_core.spanish.inflection import Number
from anaphora_core.spanish.pronouns import ACCUSATIVES, DATIVES, PERSONALS, USTED
from anaphora_core.spanish.verbs import COPULAS, EXPERIENCER_VERBS, SPEECH_VERBS, UNACCUSATIVE_VERBS
from anaphora_core.spanish.word_order import NAMING_VERBS, OWNING_VERBS, RECIPIENT_VERBS

_DATIVE_VERBS = SPEECH_VERBS | EXPERIENCER_VERBS | UNACCUSATIVE_VERBS | COPULAS | RECIPIENT_VERBS
_CLAUSE_ENDS = ("", ".", ";", "?", "!", "—")


def _as_object(name: Name, verb: Token) -> str:
    """With the personal *a* where it is due."""
    is_bare_name = name.is_proper and name.text[0].isupper()
    takes_a = (
        name.type == "person"
        or (name.type is None and is_bare_name)
        or (name.type == "animal" and is_bare_name)
        or (name.type in ("animal", "company") and verb.lemma not in OWNING_VERBS)
    )
    return name.after("a") if takes_a else name.text


def _is_doubled(tokens: Sequence[Token], place: int) -> bool:
    """*Los vio a todos*, *la vio a usted*: the verb has that object already."""
    at = place + 1 + (word_at(tokens, place + 1) == "a")
    following = word_at(tokens, at)
    if following in TOTALITY:
        return pos_at(tokens, at + 1) not in ("DET", "NOUN")
    return at > place + 1 and (following in USTED or following in PERSONALS)


def remove_clitic(draft: Draft, tokens: Sequence[Token], clitic: int, recipients: Number | None) -> None:
    """`recipients` is the number of the dative that a *se* before it stands for, which is *le* again."""
    dative = {"singular": "le", "plural": "les", None: ""}[recipients]
    verb = host(tokens, clitic)
    if verb is None or not is_enclitic(tokens, clitic):
        draft.replace(clitic, "")
        if dative:
            draft.replace(clitic - 1, dative)
        return
    old = [token.lower for token in tokens[verb + 1 : word_end(tokens, verb) + 1]]
    new = [dative] if dative else old[: clitic - verb - 1] + old[clitic - verb :]
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFC", draft.written(clitic))))
    draft.replace(clitic, with_enclitics(letters.lower(), old, new))


def name_accusative(draft: Draft, parse: Parse, clitic: int, name: Name, recipients: Number | None) -> bool:
    """*La cerró* to *cerró la puerta*. False if no object can follow the verb."""
    tokens, leaned_on = parse.tokens, host(parse.tokens, clitic)
    if leaned_on is None:
        return False
    verb = main_verb(tokens, leaned_on)
    place = object_place(parse, verb)
    if tokens[verb].lemma in (*COPULAS, "haber") or _is_doubled(tokens, place):
        return False
    if word_at(tokens, onset(tokens, leaned_on) - 1) == "todo":
        return False  # *Todo lo tenía.*
    # *Los vio cansados* could not be said of *la gente*.
    if name.number not in (None, ACCUSATIVES[tokens[clitic].lower][2]):
        return False
    # What is said of the object would read as a part of it: lo tengo rubio, tengo rubio el pelo.
    place = after_adjectives(tokens, place, len(tokens)) - 1
    if name.is_proper and pos_at(tokens, place + 1) == "PROPN" and tokens[verb].lemma not in NAMING_VERBS:
        place = _after_short_phrase(tokens, place)  # Two names would run together.
    remove_clitic(draft, tokens, clitic, recipients)
    draft.put_after(place, _as_object(name, tokens[verb]), is_nearest=recipients is not None)
    return True


def _is_direct(parse: Parse, clitic: int, verb: Token) -> bool:
    """The *le* of *le vio*, where others say *lo*. Its verb has no other object, and no name doubles it."""
    tokens = parse.tokens
    if "se" in (tokens[clitic].lower, word_at(tokens, clitic - 1)) or verb.lemma in _DATIVE_VERBS:
        return False
    at = word_end(tokens, verb.index) + 1
    if word_at(tokens, at) in ("que", "si") or pos_at(tokens, at) in ("NOUN", "NUM", "PRON"):
        return False
    return not any(
        (phrase.verb is verb and phrase.role == "object")
        or (phrase.mention.first == at and phrase.role != "subject")
        for phrase in parse.phrases
        if phrase.category != "clitic" and phrase.type != "time"
    )


def _after_short_phrase(tokens: Sequence[Token], place: int) -> int:
    """A recipient follows a few words that end its clause: le dio *un libro* a Luis, le dijo *Ana* a Luis."""
    if pos_at(tokens, place + 1) == "PROPN":
        return max(after_name(tokens, place + 1, len(tokens)) - 1, place)
    noun = place + 1 + (pos_at(tokens, place + 1) in ("DET", "NUM"))
    if pos_at(tokens, noun) != "NOUN":
        return place
    end = after_adjectives(tokens, noun, len(tokens))
    ends_clause = word_at(tokens, end) in _CLAUSE_ENDS or (
        word_at(tokens, end) in ("y", "pero") and pos_at(tokens, end + 1) in ("VERB", "AUX", "PRON")
    )
    return end - 1 if ends_clause else place


def name_dative(draft: Draft, parse: Parse, clitic: int, name: Name) -> bool:
    """*Le dio pan* to *le dio pan a Luis*, and *le gusta* to *a Luis le gusta*."""
    tokens, leaned_on = parse.tokens, host(parse.tokens, clitic)
    if leaned_on is None:
        return False
    verb = tokens[main_verb(tokens, leaned_on)]
    place = object_place(parse, verb.index)
    number = DATIVES.get(tokens[clitic].lower, (3, None, None))[2]
    if _is_doubled(tokens, place) or (number and name.number not in (None, number)):
        return False
    first = onset(tokens, leaned_on)
    opens_clause = pos_at(tokens, first - 1) in ("", "CCONJ", "SCONJ", "PUNCT") and not is_enclitic(
        tokens, clitic
    )
    if verb.lemma in EXPERIENCER_VERBS and opens_clause and not draft.has_before(first):
        draft.put_before(first, name.after("a"))
        return True
    if _is_direct(parse, clitic, verb):
        remove_clitic(draft, tokens, clitic, None)
    draft.put_after(_after_short_phrase(tokens, place), name.after("a"))
    return True
