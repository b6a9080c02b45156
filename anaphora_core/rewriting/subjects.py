"""A name for an omitted subject."""

from collections.abc import Sequence

from anaphora_core.model.resolution import Resolution
from anaphora_core.model.text import Token
from anaphora_core.rewriting.draft import Draft
from anaphora_core.rewriting.names import Name
from anaphora_core.rewriting.noun_groups import pos_at, word_at
from anaphora_core.rewriting.verb_groups import VERBS, after_auxiliaries, main_verb, onset
from anaphora_core.spanish.verbs import RAISING_VERBS, SPEECH_VERBS
from anaphora_core.spanish.word_order import FOCUS_WORDS, QUESTION_WORDS

_QUESTION_REACH = 5
_SPEECH_ENDS = frozenset('—–―-»“”"?!,') | {"--"}
_TAG_ENDS = frozenset("—–―-.,;") | {"--", ""}


def _follows_question_word(tokens: Sequence[Token], first: int) -> bool:
    """*¿Qué libro compró?* A reason is the exception, but *¿por qué vino Marta?* is good too."""
    for token in reversed(tokens[max(first - _QUESTION_REACH, 0) : first]):
        if token.lower in QUESTION_WORDS:
            return True
        if token.pos in (*VERBS, "PUNCT", "SCONJ", "CCONJ"):
            break
    return False


def _is_speech_tag(tokens: Sequence[Token], first: int, verb: int) -> bool:
    """*—Ven —dijo*, and *«Ven», añadió.*"""
    mark = word_at(tokens, first - 1)
    speaks = tokens[verb].lemma in SPEECH_VERBS
    if first == 0:  # The quotation was taken for a sentence of its own.
        return speaks and tokens[0].form.islower()
    if mark not in _SPEECH_ENDS:
        return False
    if mark == ",":
        is_quoted = word_at(tokens, first - 2) in _SPEECH_ENDS
        end = verb + 1 + (pos_at(tokens, verb + 1) == "ADV")
        return is_quoted or (speaks and word_at(tokens, end) in _TAG_ENDS)
    return tokens[first].form.islower() and (speaks or mark not in '“"?!')


def _is_inverted(tokens: Sequence[Token], first: int, verb: int) -> bool:
    is_focus = word_at(tokens, first - 1) in FOCUS_WORDS and pos_at(tokens, first - 2) != "ADP"
    return is_focus or _follows_question_word(tokens, first) or _is_speech_tag(tokens, first, verb)


def name_subject(draft: Draft, tokens: Sequence[Token], resolution: Resolution, name: Name) -> bool:
    """Put the name where a subject would stand. False if it does not agree with the predicate."""
    if resolution.verb is None or name.number not in (None, resolution.number or name.number):
        return False
    if not name.is_proper and name.gender not in (None, resolution.gender or name.gender):
        return False
    verb = next(token.index for token in tokens if token.start == resolution.verb.start)
    if not tokens[verb].form.isalpha():
        return False
    first, last = onset(tokens, verb), after_auxiliaries(tokens, verb)
    if _is_inverted(tokens, first, last):
        is_periphrasis = tokens[last].lemma in RAISING_VERBS
        draft.put_after(main_verb(tokens, verb) if is_periphrasis else last, name.text, is_nearest=True)
    else:
        draft.put_before(first, name.text)
    return True
