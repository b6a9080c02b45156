"""Why a given word was not the answer."""

from collections.abc import Iterator

from anaphora_adapters.teaching.lesson import Lesson, Reading, candidates, referent, steps_of, text_order
from anaphora_adapters.teaching.ranking import SHORTLIST, SPLIT, to_beat
from anaphora_adapters.teaching.terminal.lines import BLANK, Line
from anaphora_adapters.teaching.terminal.scores import Names, contrast_lines
from anaphora_adapters.teaching.terminal.trace import answer, numbered
from anaphora_core import Document, Mention, Resolution
from anaphora_core.model.lexicon import unaccented


def _plain(text: str) -> str:
    return unaccented(" ".join(text.casefold().split()))


def _places(word: str, document: Document) -> list[tuple[int, int]]:
    """The sentence and token of each occurrence of a word, or of a phrase's last word."""
    last = _plain(word).rpartition(" ")[2]
    if _plain(word) not in _plain(document.text):
        return []
    return [
        (index, token.index)
        for index, sentence in enumerate(document.sentences)
        for token in sentence.tokens
        if _plain(token.form) == last
    ]


def _named(word: str, resolution: Resolution, reading: Reading) -> list[Mention]:
    """The candidates that are or stand for this word; else its entity's; else those that contain it."""
    wanted, everyone = _plain(word), candidates(resolution)

    def spellings(mention: Mention) -> set[str]:
        head = "" if mention.is_omitted else reading.parses[mention.sentence].tokens[mention.head].form
        return {_plain(text) for text in (mention.text or "Ø", head, reading.name(mention))}

    exact = [mention for mention in everyone if wanted in spellings(mention)]
    if not exact and reading.rulebook.offers_entities:
        chains = [
            c.mentions for c in reading.result.chains if any(wanted in spellings(m) for m in c.mentions)
        ]
        exact = [mention for mention in everyone if any(mention in chain for chain in chains)]
    return exact or [mention for mention in everyone if f" {wanted} " in f" {_plain(mention.text)} "]


def why_not(lesson: Lesson, anaphor: Mention, word: str) -> Iterator[Line]:
    say = lesson.say
    for reading in lesson.readings:
        if (resolution := reading.resolutions.get(anaphor)) is None:
            continue
        yield from (BLANK, Line(say("trace.strategy", name=reading.result.strategy), "-- ", "bold"))
        yield answer(resolution, reading)
        names, asked = numbered(resolution, reading), _named(word, resolution, reading)
        for mention in asked:
            where = say("trace.sentence", number=mention.sentence + 1)
            yield Line(say("why.question", name=f"{names[mention]}, {where}"), style="bold")
            yield from _fate(mention, resolution, reading, names)
        if not asked:
            yield Line(say("why.question", name=word), style="bold")
            yield Line(say(_unoffered(word, resolution, reading, lesson.document)), "  ")
    yield BLANK


def _unoffered(word: str, resolution: Resolution, reading: Reading, document: Document) -> str:
    """The key of the reason why a word is no candidate."""
    found = _places(word, document)
    before = [place for place in found if place < text_order(resolution.anaphor)]
    if not found:
        return "why.absent"
    if all(step.stage != "candidates" for step in resolution.steps):
        return "outcome.settled"
    if reading.rulebook.offers_entities:
        if resolution.kind == "reflexive":
            return "why.bound"
        return "why.sieved" if before else "why.ahead"
    if not before:
        return "why.after"
    reach = min(mention.sentence for mention in (resolution.anaphor, *candidates(resolution)))
    return "why.far" if before[-1][0] < reach else "why.unlisted"


def _fate(mention: Mention, resolution: Resolution, reading: Reading, names: Names) -> Iterator[Line]:
    say, steps = reading.rulebook.say, steps_of(resolution)
    fall = next((step for step in steps if mention in step.dropped), None)
    if steps[-1].rule == SPLIT:
        yield Line(say("why.part" if mention in steps[-1].kept else "why.overruled"), "  ")
        return
    if fall is None or mention in steps[-1].kept:
        first = steps[-1].kept[0]
        if mention != first:
            yield Line(say("why.tied", winner=names[first]), "  ")
        else:
            yield Line(say("why.chosen" if referent(resolution) else "why.withheld"), "  ")
        return
    rule = reading.rulebook.note(fall.rule)
    if fall.stage == "ranking":
        winner, score = to_beat(fall), next(score for score in fall.scores if score.candidate == mention)
        place = fall.scores.index(score) + 1
        key = "why.shortlist" if fall.rule == SHORTLIST else "why.ranking"
        yield Line(
            say(key, place=place, winner=names[winner.candidate], rule=rule, size=len(fall.kept)), "  "
        )
        yield from contrast_lines(fall, score, names, reading.rulebook)
    else:
        chosen = next(iter(steps[-1].kept), None)
        yield Line(say(f"why.{fall.stage}", rule=rule, winner=names[chosen]), "  ")
        if rule.example:
            yield Line(say("trace.example", text=rule.example), "  ", "dim")
    if reading.is_answer(mention, resolution):
        yield Line(say("why.same"), "  ")
