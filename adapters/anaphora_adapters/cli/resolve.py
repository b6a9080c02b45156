"""`anaphora resolve`."""

import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from anaphora_adapters.batch.executors import collect_rarely, open_workers
from anaphora_adapters.batch.render import OutputFormat, Rendered, Renderer
from anaphora_adapters.batch.work import Item, ordered_map, read_items
from anaphora_adapters.cli.destinations import (
    in_folder,
    inputs_apart_from,
    is_folder,
    protect,
    replaced_inputs,
    strategy_files,
)
from anaphora_adapters.cli.failures import Failures, NothingReadError
from anaphora_adapters.cli.options import (
    DeviceOption,
    EncoderOption,
    EncodingOption,
    EntitiesOption,
    InputFormatOption,
    ModelOption,
    not_empty,
)
from anaphora_adapters.cli.progress import progress_bar
from anaphora_adapters.errors import AnaphoraError, InputError
from anaphora_adapters.formats.terminal import printable
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL
from anaphora_adapters.sources.files import (
    DEFAULT_ENCODING,
    STANDARD_STREAM,
    PathName,
    open_output,
)
from anaphora_adapters.sources.records import Fields
from anaphora_adapters.storage.strategies import DEFAULT, DEFAULT_DEVICE, load_strategy


def command(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE", help="CoNLL-U, .txt or .jsonl files, plain or .gz; folders; - for stdin."
        ),
    ],
    strategy: Annotated[str, typer.Option(metavar="NAME|FILE", help="How to choose antecedents.")] = DEFAULT,
    entities: EntitiesOption = None,
    format: Annotated[
        OutputFormat,
        typer.Option(help="CorefUD, a line of JSON for each document, glossed text, or rewritten text."),
    ] = "conllu",
    output: Annotated[
        str,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            callback=not_empty,
            help="A file, or a folder/ for one file per input.",
        ),
    ] = STANDARD_STREAM,
    min_confidence: Annotated[
        float, typer.Option(min=0, max=1, metavar="X", help="Leave out answers less likely than this.")
    ] = 0.0,
    steps: Annotated[bool, typer.Option("--steps", help="With --format json, add each rule's work.")] = False,
    rewriting: Annotated[
        bool, typer.Option("--rewriting", help="With --format json, add the rewritten text and its edits.")
    ] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the input's own Entity=.")] = False,
    keep_going: Annotated[
        bool, typer.Option("--keep-going", help="Report a bad document, pass it through and go on.")
    ] = False,
    encoding: EncodingOption = DEFAULT_ENCODING,
    input_format: InputFormatOption = "auto",
    id_field: Annotated[str, typer.Option(metavar="NAME", help="In JSON Lines, the field of the id.")] = "id",
    text_field: Annotated[
        str, typer.Option(metavar="NAME", help="In JSON Lines, the field of the text.")
    ] = "text",
    model: ModelOption = DEFAULT_MODEL,
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="How many processes to use.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    encoder: EncoderOption = None,
    device: DeviceOption = DEFAULT_DEVICE,
) -> None:
    """Find what each pronoun and dropped subject refers to."""
    if (steps or rewriting) and format != "json":
        raise typer.BadParameter("needs --format json", param_hint="--steps" if steps else "--rewriting")
    if scheduler is not None and jobs > 1:
        raise typer.BadParameter(
            "the cluster has its own workers; leave out --jobs", param_hint="--scheduler"
        )
    files = inputs_apart_from(output, paths, input_format)
    targets = in_folder(output, files, paths, format) if is_folder(output) else None
    replaced = replaced_inputs(files, targets or [output] * len(files), input_format, format)
    protect([*strategy_files([strategy]), *filter(None, [entities])], targets or [output], "-o")
    chosen = load_strategy(strategy, encoder=encoder, device=device)
    if entities:
        from anaphora_adapters.storage.entity_file import with_entities

        chosen = with_entities(chosen, entities)
    renderer = Renderer(chosen, format, min_confidence, steps, overwrite, rewriting)
    items = read_items(
        files,
        encoding,
        input_format,
        model,
        restart=targets is not None,
        fields=Fields(id_field, text_field),
        renames_records=format == "conllu",
    )
    collect_rarely()

    own_output = targets is not None or (len(files) == 1 and output != STANDARD_STREAM)
    failures = Failures(files, keep_going, replaced, own_output)
    on_screen = output == STANDARD_STREAM and sys.stdout.isatty()
    with (
        open_workers(jobs, scheduler) as workers,
        closing(ordered_map(renderer, items, workers.executor, workers.in_flight, workers.check)) as answers,
        progress_bar(files, shown=sys.stderr.isatty() and not on_screen) as advance,
    ):

        def write(target: PathName, part: Iterable[tuple[Item, Rendered]]) -> None:
            with suppress(NothingReadError), open_output(target) as stream:
                for item, text in failures.checked(part):
                    stream.write(printable(text.replace("\r\n", "\n")) if stream.isatty() else text)
                    stream.flush()
                    advance(item)

        if targets is None:
            write(output, answers)
        else:
            for index, part in groupby(answers, key=lambda answer: answer[0].file_index):
                _make_folder(targets[index].parent)
                try:
                    write(targets[index], part)
                except InputError as error:
                    failures.note(error)
    if failures.count:
        raise typer.Exit(1)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise AnaphoraError(f"{folder}: cannot write: {error.strerror}") from None
