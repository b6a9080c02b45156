"""`anaphora explain`."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from anaphora_adapters.cli.destinations import protect, strategy_files
from anaphora_adapters.cli.options import (
    DeviceOption,
    EncoderOption,
    EncodingOption,
    EntitiesOption,
    InputFormatOption,
    ModelOption,
    not_empty,
)
from anaphora_adapters.cli.running import report
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL
from anaphora_adapters.sources.files import DEFAULT_ENCODING, STANDARD_STREAM, open_output
from anaphora_adapters.storage.entity_file import with_entities
from anaphora_adapters.storage.strategies import DEFAULT, DEFAULT_DEVICE, load_strategy
from anaphora_adapters.teaching.choosing import choose_anaphors, choose_document
from anaphora_adapters.teaching.examples import load_example
from anaphora_adapters.teaching.lesson import Lesson
from anaphora_adapters.teaching.page import render_page
from anaphora_adapters.teaching.terminal.lines import BLANK, Line, show
from anaphora_adapters.teaching.terminal.stepper import step_through
from anaphora_adapters.teaching.terminal.trace import heading, trace
from anaphora_adapters.teaching.terminal.why_not import why_no_anaphor
from anaphora_adapters.teaching.terminal.why_not import why_not as reasons
from anaphora_adapters.teaching.wording import Language, load_wording
from anaphora_core import Mention


def command(
    path: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="CoNLL-U or .txt, plain or .gz; - for stdin.")
    ] = None,
    example: Annotated[
        int | None, typer.Option(metavar="N", help="In place of a file, the paper's example 8 to 26.")
    ] = None,
    strategy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME|FILE", help="Repeat it to compare.", show_default=f"{DEFAULT}; palomar for examples"
        ),
    ] = None,
    anaphor: Annotated[
        str | None, typer.Option(metavar="N|WORD", help="Only this anaphor: its number, or its form.")
    ] = None,
    why_not: Annotated[
        str | None, typer.Option(metavar="WORD", help="Say only why this word was not chosen.")
    ] = None,
    step: Annotated[bool, typer.Option("--step", help="Wait for a key after each step.")] = False,
    rules: Annotated[
        bool, typer.Option("--rules", help="For ranked and neural, show the rules behind each total.")
    ] = False,
    html: Annotated[
        str | None, typer.Option(metavar="PAGE", callback=not_empty, help="Write an interactive page.")
    ] = None,
    lang: Annotated[Language, typer.Option(help="The language of the explanation.")] = "en",
    document: Annotated[
        str | None, typer.Option(metavar="N|ID", help="Which document of the file.", show_default="the first")
    ] = None,
    entities: EntitiesOption = None,
    encoding: EncodingOption = DEFAULT_ENCODING,
    input_format: InputFormatOption = "auto",
    model: ModelOption = DEFAULT_MODEL,
    encoder: EncoderOption = None,
    device: DeviceOption = DEFAULT_DEVICE,
) -> None:
    """Show how each anaphor is resolved, rule by rule."""
    if html is not None and (step or anaphor is not None or why_not is not None):
        raise typer.BadParameter("leave out --step, --anaphor and --why-not", param_hint="--html")
    if step and why_not is not None:
        raise typer.BadParameter("press w while stepping, in place of --why-not", param_hint="--step")
    if step and path == STANDARD_STREAM:
        raise typer.BadParameter("reads keys from standard input, so name a file", param_hint="--step")
    if step and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise typer.BadParameter("needs a terminal", param_hint="--step")
    if html is not None:
        protect([*filter(None, [path, entities]), *strategy_files(strategy or [])], [html], "--html")

    strategies = [
        load_strategy(name, encoder=encoder, device=device)
        for name in strategy or [DEFAULT if example is None else "palomar"]
    ]
    if entities:
        strategies = [with_entities(one, entities) for one in strategies]
    if path is not None and example is None:
        source = choose_document(path, document, encoding, input_format, model, report)
    elif path is None and example is not None:
        source = load_example(example)
    else:
        raise typer.BadParameter("give either a file or --example, such as --example 24")
    lesson = Lesson.of(source, strategies, load_wording(lang), rules=rules)

    if html is not None:
        page = render_page(lesson)
        with open_output(html) as stream:
            stream.write(page)
    else:
        _show(lesson, choose_anaphors(lesson, anaphor), why_not, step)


def _show(lesson: Lesson, anaphors: Sequence[Mention], word: str | None, step: bool) -> None:
    if not anaphors:
        show([Line(lesson.say("trace.no_anaphors")), *(why_no_anaphor(lesson, word) if word else ())])
        return
    has_totals = not lesson.shows_rules and any(one.rulebook.offers_entities for one in lesson.readings)
    notes = ["bracket.legend", "contrast.hint"] if has_totals else ["bracket.legend"]
    show([*(Line(lesson.say(key), style="dim") for key in notes), BLANK])
    if step:
        step_through(lesson, anaphors)
        return
    for anaphor in anaphors:
        if word is None:
            show(line for lines in trace(lesson, anaphor) for line in lines)
        else:
            show([*heading(lesson, anaphor), *reasons(lesson, anaphor, word)])
