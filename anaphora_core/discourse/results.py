"""What every strategy hands back, with the facts that go with its answers."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from anaphora_core.discourse.speakers import find_quotations
from anaphora_core.model.discourse import Anaphor, Discourse
from anaphora_core.model.resolution import Chain, Outcome, Resolution, Result, Step, Stretch
from anaphora_core.model.text import Document


def make_resolution(anaphor: Anaphor, outcome: Outcome, steps: tuple[Step, ...] = ()) -> Resolution:
    phrase, head = anaphor.phrase, anaphor.phrase.head
    return Resolution(
        phrase.mention,
        anaphor.kind,
        outcome,
        steps,
        person=phrase.person,
        number=phrase.number,
        gender=phrase.gender,
        verb=Stretch(head.start, head.end, head.form) if phrase.category == "omitted" else None,
    )


def _placed(resolution: Resolution, chain: int | None, text: str) -> Resolution:
    """A token's form is spelled as the rules read it, which may not be as the text has it."""
    if (verb := resolution.verb) and verb.text != text[verb.start : verb.end]:
        resolution = evolve(resolution, verb=evolve(verb, text=text[verb.start : verb.end]))
    return resolution if chain is None else evolve(resolution, chain=chain)


def make_result(
    document: Document,
    strategy: str,
    resolutions: Iterable[Resolution],
    chains: Sequence[Chain],
    discourse: Discourse,
) -> Result:
    """`discourse` is the view after the last anaphor."""
    text = document.text
    numbers = {mention: index for index, chain in enumerate(chains) for mention in chain.mentions}
    placed = [_placed(resolution, numbers.get(resolution.anaphor), text) for resolution in resolutions]
    sentences = [
        sentence if sentence.tokens is parse.tokens else evolve(sentence, tokens=parse.tokens)
        for sentence, parse in zip(document.sentences, discourse.parses, strict=True)
    ]
    quotations = tuple(find_quotations(discourse, numbers))
    as_read = evolve(document, sentences=tuple(sentences))
    return Result(document.id, text, strategy, tuple(placed), tuple(chains), quotations, as_read)
