"""The part that a word seems to play in a dialogue, by punctuation and person alone. These are only hints."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from anaphora_core.model.syntax import Parse
from anaphora_core.model.text import Token
from anaphora_core.spanish.pronouns import ARTICLES, CLITICS, DATIVES, POSSESSIVES, PRONOUNS
from anaphora_core.spanish.verbs import SPEECH_VERBS

_DASHES = tuple("—–―-")
_ENDS_SPEECH = (*_DASHES, "»", "”", '"', "?", "!", ",")
_IN_NAME = ("NOUN", "PROPN", "ADJ")
_LONGEST_NAME = 5


class Part(IntEnum):
    NONE = 0
    SPEAKER = 1
    HEARER = 2
    VOCATIVE = 3
    SAYING = 4
    """The verb of *—dijo Ana a Luis*, whose other words are the next two parts."""
    SAYER = 5
    ADDRESSEE = 6
    NARRATED_SUBJECT = 7


def parts_of(parse: Parse) -> dict[int, Part]:
    """By the index of the word. A later hint replaces an earlier one."""
    tokens = parse.tokens
    parts = {
        phrase.head.index: Part.NARRATED_SUBJECT
        for phrase in parse.phrases
        if phrase.role == "subject" and not phrase.quotation
    }
    for first, stop in _set_off_names(tokens):
        is_label = first == 0 and stop < len(tokens) and tokens[stop].form == ":"
        parts |= dict.fromkeys(range(first, stop), Part.SAYER if is_label else Part.VOCATIVE)
    for token in tokens:
        person, _, number = PRONOUNS.get(
            token.lower, (token.morphology.person, None, token.morphology.number)
        )
        if person in (1, 2) and (person == 2 or number != "plural"):
            parts[token.index] = Part(person)
    for clause in parse.clauses:
        if clause.verb and _is_tag(clause.verb, clause.lemma, parse):
            parts[clause.verb.index] = Part.SAYING
            following = next((p for p in parse.phrases if 0 < p.head.index - clause.verb.index < 5), None)
            for phrase in parse.phrases:
                if phrase.clause is clause and (phrase.preposition == "a" or phrase.head.lower in DATIVES):
                    parts[phrase.head.index] = Part.ADDRESSEE
                elif (phrase.clause is clause and phrase.role == "subject") or (
                    phrase is following and not phrase.preposition and not phrase.quotation
                ):
                    parts[phrase.head.index] = Part.SAYER
    return parts


def _is_tag(verb: Token, lemma: str, parse: Parse) -> bool:
    tokens, at = parse.tokens, verb.index
    while at and tokens[at - 1].lower in CLITICS:
        at -= 1
    before = tokens[at - 1].form if at else ""
    if lemma in SPEECH_VERBS and (
        before.startswith(_ENDS_SPEECH) or any(t.form == ":" for t in tokens[at:][:15])
    ):
        return True
    opens_aside = before.startswith(_DASHES) or (not at and verb.form.islower())
    return opens_aside and verb.form.islower() and verb.morphology.tense in ("past", "imperfect")


def _set_off_names(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """The runs of a few nominal words, with no article, between punctuation marks: *, amigo mío,*."""
    first = 0
    for stop in [*(token.index for token in tokens if token.pos == "PUNCT"), len(tokens)]:
        run = tokens[first:stop]
        is_name = all(token.pos in _IN_NAME or token.lower in POSSESSIVES for token in run)
        if 0 < len(run) <= _LONGEST_NAME and is_name and run[0].lower not in ARTICLES:
            yield first, stop
        first = stop + 1
