"""A lesson as the JSON that the page's scripts read.

Steps name the same mentions, rules and sentences many times, so they hold indexes into tables.
"""

from itertools import accumulate

from anaphora_adapters.teaching.lesson import Lesson
from anaphora_adapters.teaching.page.packing import Json, Packer, Table
from anaphora_adapters.teaching.words import is_contracted, written
from anaphora_core import Mention


def page_data(lesson: Lesson) -> Json:
    document, mentions = lesson.document, Table[Mention]()
    anaphors = [mentions(anaphor) for anaphor in lesson.anaphors]
    packers = [Packer(reading, mentions) for reading in lesson.readings]
    readings = [packer.decisions() for packer in packers]
    starts = [0, *accumulate(len(sentence.tokens) for sentence in document.sentences)]

    def span(mention: Mention) -> list[int]:
        """A phrase that starts inside *al* or *del* is drawn around the whole word."""
        reading = next((one for one in lesson.readings if mention in one.phrases), lesson.readings[0])
        first = mention.first - is_contracted(document.sentences[mention.sentence].tokens, mention.first)
        places = first, reading.core_stop(mention), mention.head
        return [mention.sentence, *(starts[mention.sentence] + place for place in places)]

    return {
        "phrases": dict(lesson.say.phrases),
        "showsRules": lesson.shows_rules,
        # Scripts count characters in another way, so they get no offsets.
        "tokens": list(written(document)),
        "sentenceStarts": starts,
        "anaphors": anaphors,
        "readings": [reading | packer.tables() for reading, packer in zip(readings, packers, strict=True)],
        "mentions": list(map(span, mentions)),
    }
