"""The quotations of a document, each with its speaker where the text names one."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from anaphora_core.model.discourse import Discourse
from anaphora_core.model.resolution import Mention, Quotation
from anaphora_core.model.syntax import FULL_CATEGORIES, NounPhrase, Parse
from anaphora_core.model.text import Token
from anaphora_core.spanish.verbs import SPEECH_VERBS

_MARKS = frozenset('«»“”"—–―-') | {"--"}


def _speakers(discourse: Discourse) -> Mapping[int, NounPhrase]:
    """For each number of a quotation, the subject of the verb of saying that stands nearest to it."""
    found: dict[int, NounPhrase] = {}
    announced = None
    for parse in discourse.parses:
        sayers = [
            subject
            for clause in parse.clauses
            if clause.verb and clause.lemma in SPEECH_VERBS and not parse.quotations[clause.verb.index]
            if (subject := discourse.subjects.get(clause))
        ]
        for at, number in enumerate(parse.quotations):
            if number and number not in found:
                nearest = min(sayers, key=lambda subject: abs(subject.head.index - at), default=None)
                if speaker := nearest or (announced if at <= 1 else None):
                    found[number] = speaker
        announced = sayers[-1] if sayers and parse.tokens[-1].form == ":" else None
    return found


def _stretches(parses: Sequence[Parse]) -> Iterator[tuple[int, list[Token]]]:
    """Each unbroken run of quoted tokens, without the marks at its ends."""
    numbered = (pair for parse in parses for pair in zip(parse.quotations, parse.tokens, strict=True))
    for number, run in groupby(numbered, key=lambda pair: pair[0]):
        tokens = [token for _, token in run if token.form not in _MARKS] if number else []
        # The full stop after *—dijo Ana—* is no part of what follows.
        first = next((at for at, token in enumerate(tokens) if token.form not in ".,;:"), len(tokens))
        if tokens[first:]:
            yield number, tokens[first:]


def find_quotations(discourse: Discourse, chains: Mapping[Mention, int]) -> Iterator[Quotation]:
    """`discourse` is that of the whole resolved text, and `chains` has the index of each mention's chain."""
    if not any(any(parse.quotations) for parse in discourse.parses):
        return
    speakers = _speakers(discourse)
    for number, tokens in _stretches(discourse.parses):
        start, end = tokens[0].start, tokens[-1].end
        phrase = speakers.get(number)
        if phrase is None:
            yield Quotation(start, end)
            continue
        # An anaphor whose answer was withheld is in no chain, and must not give that answer away.
        is_told = phrase.mention in chains or phrase not in discourse.antecedents
        entity, speaker = discourse.entities.get(phrase), discourse.antecedents.get(phrase, phrase)
        if entity and is_told and speaker.category in FULL_CATEGORIES:
            yield Quotation(start, end, speaker.mention, entity.name, chains.get(speaker.mention))
        else:
            yield Quotation(start, end, phrase.mention, None, chains.get(phrase.mention))
