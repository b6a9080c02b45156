"""Why a given word was not the answer."""

from collections.abc import Iterator, Sequence

from anaphora_adapters.teaching.lesson import Lesson, Reading, candidates, text_order
from anaphora_adapters.teaching.omissions import of_verbs
from anaphora_adapters.teaching.reasons import Reasons, word_class
from anaphora_adapters.teaching.terminal.lines import BLANK, Line
from anaphora_adapters.teaching.terminal.scores import contrast_lines, factor_lines
from anaphora_adapters.teaching.terminal.trace import answer, numbered
from anaphora_adapters.teaching.words import written
from anaphora_core import Document, Mention
from anaphora_core.model.lexicon import unaccented

Place = tuple[int, int]


def _plain(text: str) -> str:
    return unaccented(" ".join(text.casefold().split()))


def _places(word: str, document: Document) -> list[Place]:
    """The sentence and token of each occurrence of a word, or of a phrase's last word."""
    if _plain(word) not in _plain(document.text):
        return []
    tokens = [(at, token) for at, sentence in enumerate(document.sentences) for token in sentence.tokens]
    spellings = list(written(document))
    forms = [text for _, text in spellings]
    # *Traerla* is asked about as its verb.
    wholes = forms[:]
    for at in reversed(range(len(forms) - 1)):
        if not spellings[at + 1][0] and forms[at + 1].isalpha():
            wholes[at] += wholes[at + 1]
    last = word.casefold().split()[-1:]
    # *Él* is not *el*, unless the text has only the other.
    for spell in (str.casefold, _plain):
        found = [
            (sentence, token.index)
            for (sentence, token), form, whole in zip(tokens, forms, wholes, strict=True)
            if last and spell(last[0]) in (spell(form), spell(whole))
        ]
        if found:
            return found
    return []


def _named(word: str, reasons: Reasons) -> list[Mention]:
    """The candidates that are or stand for this word. One is enough of those that share a fate."""
    reading = reasons.reading

    def spellings(mention: Mention) -> set[str]:
        head = "" if mention.is_omitted else reading.parses[mention.sentence].tokens[mention.head].form
        return {_plain(text) for text in (mention.text or "Ø", head, reading.name(mention))}

    found = [mention for mention in candidates(reasons.resolution) if _plain(word) in spellings(mention)]
    fates: dict[object, Mention] = {}
    for mention in sorted(found, key=lambda one: one != reasons.stand_ins[reading.entity(one)]):
        fates.setdefault((reading.entity(mention), id(reasons.fall(mention))), mention)
    return sorted(fates.values(), key=found.index)


def why_not(lesson: Lesson, anaphor: Mention, word: str) -> Iterator[Line]:
    say, places = lesson.say, _places(word, lesson.document)
    before = [place for place in places if place < text_order(anaphor)]
    for reading in lesson.readings:
        if (resolution := reading.resolutions.get(anaphor)) is None:
            continue
        yield from (BLANK, Line(say("trace.strategy", name=reading.result.strategy), "-- ", "bold"))
        yield answer(resolution, reading)
        reasons = Reasons(reading, resolution)
        if asked := _named(word, reasons):
            for mention in asked:
                yield from _of_candidate(mention, reasons, rules=lesson.shows_rules)
        elif places:
            yield from _of_word(word, (before or places[:1])[-1], reasons, rules=lesson.shows_rules)
        else:
            yield from (Line(say("why.question", name=word), style="bold"), Line(say("why.absent"), "  "))
    yield BLANK


def _of_word(word: str, place: Place, reasons: Reasons, *, rules: bool) -> Iterator[Line]:
    reading, say = reasons.reading, reasons.say
    phrase = reading.owners.get(place)
    is_other = phrase is not None and phrase != reasons.resolution.anaphor
    if phrase and is_other and (stand_in := reasons.stand_ins.get(reading.entity(phrase))):
        is_offered = phrase in candidates(reasons.resolution)
        yield from _of_candidate(phrase if is_offered else stand_in, reasons, rules=rules)
        return
    yield Line(say("why.question", name=reading.label(phrase) if phrase else word), style="bold")
    if phrase:
        yield from (
            Line(text, "  ") for text in (reasons.of_phrase(phrase), reasons.namesake(phrase)) if text
        )
    else:
        yield Line(word_class(reading.parses[place[0]].tokens[place[1]].pos, say), "  ")
        yield from _of_verbs([place], reading)


def _of_verbs(places: Sequence[Place], reading: Reading) -> Iterator[Line]:
    for sentence, token in places:
        if text := dict(of_verbs(reading.parses[sentence], reading)).get(token):
            yield Line(text, "  ")


def why_no_anaphor(lesson: Lesson, word: str) -> Iterator[Line]:
    """In a text with no anaphor, all that can be asked is why a verb has no omitted subject."""
    places = _places(word, lesson.document)
    for reading in lesson.readings:
        if lines := list(_of_verbs(places, reading)):
            yield from (
                BLANK,
                Line(lesson.say("trace.strategy", name=reading.result.strategy), "-- ", "bold"),
            )
            yield from (Line(lesson.say("omission.question", verb=word), style="bold"), *lines)


def _of_candidate(mention: Mention, reasons: Reasons, *, rules: bool) -> Iterator[Line]:
    reading, say = reasons.reading, reasons.say
    names, contrast = numbered(reasons.resolution, reading), reasons.contrast_with(mention)
    where = say("trace.sentence", number=mention.sentence + 1)
    yield Line(say("why.question", name=f"{names[mention]}, {where}"), style="bold")
    texts = reasons.of_candidate(mention, contrast), reasons.namesake(mention)
    yield from (Line(text, "  ") for text in texts if text)
    step = reasons.fall(mention)
    if contrast:
        yield from contrast_lines(contrast, reading.rulebook, rules=rules)
    elif step is None or reading.rulebook.offers_entities:
        return
    elif step.stage == "ranking":
        yield from factor_lines(step, mention, names, reading)
    elif example := reading.rulebook.note(step.rule).example:
        yield Line(say("trace.example", text=example), "  ", "dim")
