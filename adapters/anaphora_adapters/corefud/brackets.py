"""The `Entity=` brackets of one sentence."""

from collections import defaultdict
from collections.abc import Iterable

from attrs import evolve, frozen


@frozen
class Span:
    """A mention, by places among the words and empty nodes of its sentence."""

    first: int
    last: int
    head: int
    chain: int


def well_nested(spans: Iterable[Span]) -> list[Span]:
    """Spans that CorefUD allows, outer ones first.

    Two mentions may meet in one unsplit word. Of two with the same span the first stays, and one that
    would cross another shrinks to its head.
    """
    kept: dict[tuple[int, int], Span] = {}
    around: list[Span] = []
    for span in sorted(spans, key=_outer_first):
        while around and around[-1].last < span.first:
            around.pop()
        if around and around[-1].last < span.last:
            span = evolve(span, first=span.head, last=span.head)
        else:
            around.append(span)
        kept.setdefault((span.first, span.last), span)
    return sorted(kept.values(), key=_outer_first)


def _outer_first(span: Span) -> tuple[int, int]:
    return span.first, -span.last


def brackets(spans: list[Span], ids: list[str], types: list[str]) -> dict[int, str]:
    """The value of `Entity=` at each place, for spans from `well_nested` and the chains' ids and types."""
    opening: dict[int, str] = defaultdict(str)
    closing: dict[int, str] = defaultdict(str)
    for span in spans:
        opening[span.first] += f"({ids[span.chain]}-{types[span.chain]}-{span.head - span.first + 1}"
        if span.first == span.last:
            opening[span.first] += ")"
        else:
            closing[span.last] = f"{ids[span.chain]}){closing[span.last]}"
    return {place: opening[place] + closing[place] for place in {*opening, *closing}}
