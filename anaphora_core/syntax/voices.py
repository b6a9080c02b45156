"""What each voice of a text shows of itself: the narration, and each quotation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from anaphora_core.model.read_only import ReadOnly
from anaphora_core.model.syntax import Voice
from anaphora_core.model.text import Sentence, Token
from anaphora_core.spanish.address import FAMILIAR, POLITE_ADDRESS
from anaphora_core.spanish.pronouns import CLITICS, USTED

_CLAUSE_WORDS = 20
_BEFORE_ORDER = frozenset({",", "y", "¡", "—", ":", ";", "luego", "después"})


def _is_polite_order(tokens: Sequence[Token], verb: Token) -> bool:
    """A present subjunctive that nothing governs: *Abra la tapa*, *no lo toque*."""
    shown, at = verb.morphology, verb.index
    if shown.mood not in ("subjunctive", "imperative") or shown.tense not in ("present", None):
        return False
    while at and (tokens[at - 1].lower == "no" or tokens[at - 1].lower in CLITICS):
        at -= 1
    is_free = at == 0 or (
        tokens[at - 1].lower in _BEFORE_ORDER
        and all(t.lower != "que" for t in tokens[max(at - _CLAUSE_WORDS, 0) : at])
    )
    return is_free and verb.lemma not in ("ser", "poder", "haber")


def find_voices(sentences: Sequence[Sentence], quotations: Sequence[Sequence[int]]) -> Mapping[int, Voice]:
    """By the number of the quotation, which is 0 for the narration."""
    first: dict[int, list[int]] = defaultdict(list)
    third: dict[int, list[int]] = defaultdict(list)
    polite: dict[int, int] = defaultdict(int)
    familiar: set[int] = set()
    for sentence, numbers in zip(sentences, quotations, strict=True):
        tokens = sentence.tokens
        for token, number in zip(tokens, numbers, strict=True):
            shown = token.morphology
            if shown.verb_form == "finite":
                if shown.number != "singular":
                    continue
                if shown.person == 1:
                    first[number].append(token.start)
                elif shown.person == 2:
                    familiar.add(number)
                elif not shown.is_first_or_third:
                    third[number].append(token.start)
                elif _is_polite_order(tokens, token):
                    polite[number] += 1
            elif token.lower == "yo":
                first[number].append(token.start)
            elif token.lower in FAMILIAR:
                familiar.add(number)
            elif token.lower in USTED or (
                number and token.lower in POLITE_ADDRESS and _is_called(tokens, token)
            ):
                polite[number] += 1
    return ReadOnly(
        {
            number: Voice(tuple(first[number]), tuple(third[number]), polite[number], number in familiar)
            for number in {*first, *third, *polite, *familiar}
        }
    )


def _is_called(tokens: Sequence[Token], title: Token) -> bool:
    before = tokens[title.index - 1] if title.index else None
    return before is None or before.pos == "PUNCT" or before.lower == "mi"
