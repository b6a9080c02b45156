"""A name for a possessive: *su hermano* is *el hermano de Marta*."""

from collections.abc import Sequence

from anaphora_core.model.syntax import Parse
from anaphora_core.model.text import Token
from anaphora_core.rewriting.draft import Draft
from anaphora_core.rewriting.names import Name
from anaphora_core.rewriting.noun_groups import (
    NOUNS,
    after_adjectives,
    after_name,
    article,
    gender_of,
    pos_at,
    word_at,
)
from anaphora_core.spanish.determiners import BARE_TITLES, DEGREE_ADVERBS
from anaphora_core.spanish.idioms import ADVERBIAL_POSSESSED, BARE_POSSESSED, FIXED_POSSESSIVES, HONORIFICS
from anaphora_core.spanish.inflection import Gender, Number
from anaphora_core.spanish.verbs import COPULAS
from anaphora_core.spanish.word_order import JOINTS


def _possessed(tokens: Sequence[Token], possessive: int) -> int | None:
    """The noun, after any adjectives: *sus dos muy queridos hijos*."""
    at = possessive + 1
    while pos_at(tokens, at) in ("ADJ", "NUM", "DET") or word_at(tokens, at) in DEGREE_ADVERBS:
        at += 1
        at += word_at(tokens, at) in JOINTS and pos_at(tokens, at + 1) == "ADJ"
    if pos_at(tokens, at) in NOUNS:
        return at
    return possessive + 1 if at == possessive + 2 and pos_at(tokens, at - 1) == "ADJ" else None


def _after_possessed(tokens: Sequence[Token], noun: int) -> int:
    """The owner comes after all that says what kind of thing is owned: *su casa de campo y jardín*."""
    stop = len(tokens)
    end = max(after_adjectives(tokens, noun, stop), after_name(tokens, noun, stop))
    while word_at(tokens, end) in ("de", *JOINTS) and pos_at(tokens, end + 1) in NOUNS:
        following = tokens[end + 1]
        if following.pos == "PROPN" or (tokens[end].lower != "de" and following.head not in (None, noun)):
            break
        end = max(after_adjectives(tokens, end + 1, stop), after_name(tokens, end + 1, stop))
    return end


def _gender(tokens: Sequence[Token], possessive: int, noun: int, end: int) -> Gender | None:
    """A noun of either gender has that of its adjectives: *su fiel criada*, *su paciente enferma*."""
    adjectives = [token for token in tokens[possessive + 1 : min(end, noun + 2)] if token.pos == "ADJ"]
    return gender_of(tokens[noun]) or next(filter(None, [a.morphology.gender for a in adjectives]), None)


def _name_stressed(draft: Draft, tokens: Sequence[Token], index: int, name: Name) -> bool:
    """*Un amigo suyo*, *es suyo*. After an article it is too often an idiom: *los suyos*, *la suya*."""
    before = tokens[index - 1] if index else None
    if before is None or not (before.pos == "NOUN" or before.lemma in COPULAS):
        return False
    if word_at(tokens, index - 2) == "a":  # *A pesar suyo*.
        return False
    draft.replace(index, name.after("de"))
    return True


def name_owner(draft: Draft, parse: Parse, index: int, name: Name) -> bool:
    """False in an idiom, or if the noun or its gender is unknown."""
    tokens = parse.tokens
    if tokens[index].lower not in ("su", "sus"):
        return _name_stressed(draft, tokens, index, name)
    idiom = word_at(tokens, index - 1), word_at(tokens, index + 1)
    noun = _possessed(tokens, index)
    if noun is None or idiom in FIXED_POSSESSIVES or idiom[1] in HONORIFICS:
        return False
    end = _after_possessed(tokens, noun)
    gender = _gender(tokens, index, noun, end)
    number: Number = "plural" if tokens[index].lower == "sus" else "singular"
    if idiom in ADVERBIAL_POSSESSED:
        draft.replace(index - 1, "")
        draft.replace(index, "")
    elif idiom in BARE_POSSESSED and end == index + 2:
        draft.replace(index, "")
    elif gender and tokens[noun].pos != "PROPN":
        draft.replace(index, article(gender, number, tokens[index + 1]))
    else:
        return False
    apposed = after_name(tokens, end + (word_at(tokens, end) in BARE_TITLES), len(tokens))
    is_named = apposed > end and pos_at(tokens, apposed - 1) == "PROPN"
    if is_named and any(p.head.index == noun and p.type == "person" for p in parse.phrases):
        # Two people's names would run together: el hermano de Marta, Luis, dormía.
        draft.put_after(end - 1, f"{name.after('de')},")
        if pos_at(tokens, apposed) not in ("PUNCT", ""):
            draft.put_after(apposed - 1, ",")
    else:
        draft.put_after(apposed - 1 if is_named else end - 1, name.after("de"), is_nearest=True)
    return True
