"""Where sentences start. A parser trained on news cuts dialogue and abbreviations in the wrong places."""

from collections.abc import Sequence

from anaphora_adapters.raw_text.abbreviations import ABBREVIATION
from anaphora_adapters.raw_text.cleaning import DASH
from anaphora_core.spanish.spelling import LEADING_ABBREVIATIONS, SENTENCE_OPENERS, TITLES

_OPENING = frozenset({*"¿¡«“‘([", DASH})
_CLOSING = frozenset("»”’)]")
_STRAIGHT = frozenset("\"'")
_PAST_ENDINGS = ("ó", "aron", "ieron", "aba", "aban")
# After so many words with no full stop, the text is probably not punctuated.
_LONGEST = 120
# *Exploración física:* and *DOÑA ROSA:* stand apart from the sentence that follows.
_LONGEST_LABEL = 4


def sentence_starts(
    words: Sequence[str], spaced: Sequence[bool], paused: Sequence[bool]
) -> list[bool | None]:
    """For each word whether it starts a sentence, or `None` to let the parser decide.

    `spaced` says that a space comes before the word, and `paused` that an emoji or some markup does.
    """
    starts: list[bool | None] = [False] * len(words)
    previous = opened = 0
    for at, word in enumerate(words):
        if not any(map(str.isalnum, word)):
            continue
        signs = words[previous + 1 : at]
        has_word = any(map(str.isalnum, words[previous]))
        verdict = has_word and _starts(words[previous], signs, word, previous + 1 - opened)
        if verdict is False and (at - opened > _LONGEST or (paused[at] and _is_opener(word) and not signs)):
            verdict = None if at - opened > _LONGEST else True
        if verdict is not False:
            first = at
            while first - 1 > previous and (
                words[first - 1] in _OPENING or (words[first - 1] in _STRAIGHT and spaced[first - 1])
            ):
                first -= 1
            starts[first] = verdict
            opened = at if verdict else opened
        previous = at
    return [True, *starts[1:]]


def _is_opener(word: str) -> bool:
    lower = word.lower()
    return word[0].isupper() and (lower in SENTENCE_OPENERS or lower.endswith(_PAST_ENDINGS))


def _starts(previous: str, signs: Sequence[str], word: str, length: int) -> bool | None:
    inner = [sign for sign in signs if sign not in _OPENING | _CLOSING | _STRAIGHT]
    if inner and inner[-1][-1] in ".?!…":
        if word[0].isupper() or (inner[-1] == "." and ("¿" in signs or "¡" in signs)):
            return True
        # *¿Vienes? —preguntó* goes on, but some people write no capitals at all.
        return None if signs[-1] in (".", "¿", "¡") or word[0].isdigit() else False
    if inner == [":"] and word[0].isupper():
        return True if length <= _LONGEST_LABEL or len(signs) > 1 else None
    if not inner and previous.endswith(".") and ABBREVIATION.fullmatch(previous) and word[0].isupper():
        letters = previous[:-1].lower()
        if letters in TITLES or letters in LEADING_ABBREVIATIONS:
            return False
        if signs[-1:] in (["¿"], ["¡"]) or (_is_opener(word) and not word.endswith(".")):
            return True
        return False if len(letters) == 1 else None
    return False
