"""One anaphor's resolution as text, a step at a time."""

from collections.abc import Iterable, Iterator

from anaphora_adapters.teaching.brackets import bracketed
from anaphora_adapters.teaching.lesson import Lesson, Reading, candidates, referent, steps_of
from anaphora_adapters.teaching.marks import Wanted
from anaphora_adapters.teaching.outcomes import describe, stage_title
from anaphora_adapters.teaching.ranking import SHORTLIST, SPLIT
from anaphora_adapters.teaching.reasons import Reasons
from anaphora_adapters.teaching.terminal.lines import BLANK, Line
from anaphora_adapters.teaching.terminal.scores import Names, contrast_lines, ranking_lines
from anaphora_core import Mention, Resolution, Step

_NARROWING = ("preference", "tie_breaker")


def numbered(resolution: Resolution, reading: Reading) -> Names:
    """The number tells apart two candidates with the same words."""
    names: dict[Mention | None, str] = {None: reading.rulebook.say("trace.no_antecedent")}
    names.update((m, f"{reading.label(m)} ({number})") for number, m in enumerate(candidates(resolution), 1))
    return names


def heading(lesson: Lesson, anaphor: Mention) -> list[Line]:
    """The anaphor and its kind, in its sentence and after the one before, and on to a later answer."""
    say, reading = lesson.say, lesson.first_reading(anaphor)
    number, total = lesson.anaphors.index(anaphor) + 1, len(lesson.anaphors)
    kind = say(f"kind.{reading.resolutions[anaphor].kind}")
    title = say("trace.heading", number=number, total=total, anaphor=anaphor.text or "Ø")
    last = max(anaphor.sentence, (referent(reading.resolutions[anaphor]) or anaphor).sentence)
    parses = reading.parses[max(anaphor.sentence - 1, 0) : last + 1]
    return [
        Line(f"{title} ({', '.join([kind, *reading.features(anaphor, say)])})", "== ", "bold"),
        BLANK,
        *(Line(bracketed(parse, say, anaphor), f"{parse.index + 1:>5}  ") for parse in parses),
    ]


def trace(lesson: Lesson, anaphor: Mention) -> Iterator[list[Line]]:
    """The lines of each step, for every strategy in turn."""
    yield heading(lesson, anaphor)
    for reading in lesson.readings:
        opening = [BLANK, Line(lesson.say("trace.strategy", name=reading.result.strategy), "-- ", "bold")]
        for lines in _steps(anaphor, reading, rules=lesson.shows_rules):
            yield opening + lines
            opening = []
    yield [BLANK]


def _steps(anaphor: Mention, reading: Reading, *, rules: bool) -> Iterator[list[Line]]:
    say, resolution = reading.rulebook.say, reading.resolutions.get(anaphor)
    if resolution is None:
        yield [Line(f"{reading.result.strategy} {say('outcome.undetected')}.")]
        return
    if reading.rulebook.offers_entities:
        reasons = Reasons(reading, resolution)
        totals = contrast_lines(reasons.contrast, reading.rulebook, rules=rules) if reasons.contrast else ()
        yield [Line(reasons.summary()), *totals]
    names, stage = numbered(resolution, reading), ""
    for step in steps_of(resolution):
        left = len(step.kept) + len(step.dropped)
        if step.stage in _NARROWING and left == 1:
            yield [Line(say("trace.one_left"))]
            break
        if step.stage == "constraint" and not left:
            continue
        title = stage_title(step, say)
        opening = [] if title == stage else [Line(title, style="bold")]
        effect = _effect(step, names, reading, rules=rules)
        yield [*opening, Line(str(reading.rulebook.note(step.rule)), "  "), *effect]
        stage = title
    if not resolution.steps and not reading.rulebook.offers_entities:
        yield [Line(say("outcome.settled"))]
    yield [answer(resolution, reading)]


def _effect(step: Step, names: Names, reading: Reading, *, rules: bool) -> Iterator[Line]:
    say = reading.rulebook.say
    counts = {score.candidate: score.value for score in step.scores if step.rule != "is_nearest"}

    def listed(mentions: Iterable[Mention]) -> str:
        return ", ".join(names[m] + (f" ×{counts[m]:g}" if m in counts else "") for m in mentions)

    if step.stage == "candidates":
        for number, mention in enumerate(step.kept, 1):
            features = reading.features(reading.stands_for(mention), say)
            facts = ", ".join([say("trace.sentence", number=mention.sentence + 1), *features])
            yield Line(f"{reading.label(mention)}: {facts}", f"{f'({number})':>8} ")
        if not step.kept:
            yield Line(say("trace.nobody"), "      ")
    elif step.rule == SHORTLIST:
        best_first = ", ".join(names[score.candidate] for score in step.scores[: len(step.kept)])
        yield Line(say("trace.rest_fall", count=len(step.dropped)), "    x ", "red")
        yield Line(say("trace.left", names=best_first), "    + ", "green")
    elif step.stage == "ranking" and step.scores:
        yield from ranking_lines(step, names, reading, rules=rules)
    elif step.dropped:
        yield Line(say("trace.falls", names=listed(step.dropped)), "    x ", "red")
        if step.stage in _NARROWING:
            yield Line(say("trace.left", names=listed(step.kept)), "    + ", "green")
    elif step.rule == SPLIT:
        yield Line(listed(step.kept), "    + ", "green")
    elif step.stage == "preference" and set(step.kept).isdisjoint(step.satisfied):
        yield Line(say("trace.skipped"), "      ", "dim")
    elif step.stage != "ranking":
        yield Line(say("trace.all_pass"), "      ", "dim")


def answer(resolution: Resolution, reading: Reading) -> Line:
    say, anaphor = reading.rulebook.say, resolution.anaphor
    text = f"{say('stage.answer')}: {describe(resolution.outcome, say)}"
    match reading.is_right(anaphor, referent(resolution)):
        case True:
            text += f" [{say('gold.right')}]"
        case False:
            wanted = Wanted.of(anaphor, reading.key)
            assert wanted
            text += f" [{say('gold.wrong')}; {say('gold.wanted', name=wanted.text)}]"
            if wanted.contains(referent(resolution)):
                text += f" {say('gold.apart', head=wanted.head)}"
    return Line(text, "=> ", "bold")
