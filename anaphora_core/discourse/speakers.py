"""The quotations of a document, each with its speaker where one is found."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from anaphora_core.discourse.cast import cast_of
from anaphora_core.model.discourse import Discourse
from anaphora_core.model.resolution import Mention, Quotation
from anaphora_core.model.syntax import FULL_CATEGORIES, NounPhrase, Parse
from anaphora_core.model.text import Token
from anaphora_core.model.turns import STATED, Turn

_MARKS = frozenset('«»“”"—–―-') | {"--"}


def _stretches(parses: Sequence[Parse]) -> Iterator[tuple[int, list[Token]]]:
    """Each unbroken run of quoted tokens, without the marks at its ends."""
    numbered = (pair for parse in parses for pair in zip(parse.quotations, parse.tokens, strict=True))
    for number, run in groupby(numbered, key=lambda pair: pair[0]):
        tokens = [token for _, token in run if token.form not in _MARKS] if number else []
        # The full stop after *—dijo Ana—* is no part of what follows.
        first = next((at for at, token in enumerate(tokens) if token.form not in ".,;:"), len(tokens))
        if tokens[first:]:
            yield number, tokens[first:]


def _attributions(turn: Turn, discourse: Discourse) -> list[NounPhrase]:
    """The phrases by which the text may say who speaks a turn."""
    subjects = [discourse.subjects.get(clause) for clause in (turn.tag, turn.introduction) if clause]
    return [phrase for phrase in (turn.label, *subjects) if phrase]


def _attributed(
    quotation: Quotation, at: int, discourse: Discourse, chains: Mapping[Mention, int]
) -> Quotation:
    party = cast_of(at, discourse).speaker
    if party is None:
        return quotation
    entity = party.entity
    said = [p for p in _attributions(discourse.turns[at], discourse) if discourse.entities.get(p) is entity]
    # An anaphor whose answer was withheld is in no chain, and must not give that answer away.
    if said and said[0] in discourse.antecedents and said[0].mention not in chains:
        return quotation
    before = bisect_left(entity.phrases, quotation.start, key=lambda phrase: phrase.head.start)
    phrase = said[0] if said and said[0].category in FULL_CATEGORIES else entity.phrases[max(before - 1, 0)]
    name = entity.name if phrase.category in FULL_CATEGORIES else None
    return Quotation(
        quotation.start, quotation.end, phrase.mention, name, chains.get(phrase.mention), party.cue in STATED
    )


def find_quotations(discourse: Discourse, chains: Mapping[Mention, int]) -> Iterator[Quotation]:
    """`discourse` is that of the whole resolved text, and `chains` has the index of each mention's chain."""
    if not any(any(parse.quotations) for parse in discourse.parses):
        return
    for number, tokens in _stretches(discourse.parses):
        quotation, at = Quotation(tokens[0].start, tokens[-1].end), discourse.turn_at.get(number)
        yield quotation if at is None else _attributed(quotation, at, discourse, chains)
