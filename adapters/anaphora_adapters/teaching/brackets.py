"""A sentence with its clauses and constituents in brackets."""

from collections.abc import Iterator
from typing import NamedTuple

from anaphora_adapters.teaching.wording import Wording
from anaphora_core.model.resolution import Mention
from anaphora_core.model.syntax import FULL_CATEGORIES, Parse


class _Span(NamedTuple):
    first: int
    stop: int
    opening: str
    closing: str


def _spans(parse: Parse, say: Wording) -> Iterator[_Span]:
    """Of two spans over the same words, the outer comes first."""
    for clause in parse.clauses:
        yield _Span(clause.first, clause.stop, f"{{{say('bracket.clause')} ", "}")
    for phrase in parse.phrases:
        first, stop = phrase.mention.first, phrase.mention.stop
        if first and phrase.preposition and parse.tokens[first - 1].pos == "ADP":
            yield _Span(first - 1, stop, f"[{say('bracket.prepositional_phrase')} ", "]")
        if phrase.category in FULL_CATEGORIES:
            yield _Span(first, stop, f"[{say('bracket.noun_phrase')} ", "]")


def bracketed(parse: Parse, say: Wording, anaphor: Mention | None = None) -> str:
    """`{S [NP Eva] >>le<< ayuda mucho .}`. A span that would cross another is cut at that one's end."""
    words = [token.form for token in parse.tokens]
    if anaphor and anaphor.sentence == parse.index:
        at = anaphor.first if anaphor.is_omitted else anaphor.head
        words[at] = f">>Ø<< {words[at]}" if anaphor.is_omitted else f">>{words[at]}<<"
    openings, closings = [""] * len(words), [""] * len(words)
    stops: list[int] = []
    for span in sorted(_spans(parse, say), key=lambda span: (span.first, -span.stop)):
        while stops and stops[-1] <= span.first:
            stops.pop()
        stops.append(min([span.stop, *stops[-1:]]))
        openings[span.first] += span.opening
        closings[stops[-1] - 1] = span.closing + closings[stops[-1] - 1]
    return " ".join(map("".join, zip(openings, words, closings, strict=True)))
