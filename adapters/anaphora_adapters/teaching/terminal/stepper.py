"""Going through the steps with a key."""

from collections.abc import Iterable

import typer

from anaphora_adapters.teaching.lesson import Lesson
from anaphora_adapters.teaching.terminal.lines import BLANK, Line, show
from anaphora_adapters.teaching.terminal.trace import trace
from anaphora_adapters.teaching.terminal.why_not import why_not
from anaphora_core import Mention


def step_through(lesson: Lesson, anaphors: Iterable[Mention]) -> None:
    show([Line(lesson.say("trace.keys"), style="dim"), BLANK])
    for anaphor in anaphors:
        for lines in trace(lesson, anaphor):
            show(lines)
            key = "" if lines == [BLANK] else typer.getchar().lower()
            while key == "w":
                word = typer.prompt(lesson.say("trace.which_word"), prompt_suffix=" ")
                show(why_not(lesson, anaphor, word))
                key = typer.getchar().lower()
            if key == "q":
                return
            if key == "n":
                show([BLANK])
                break
