"""`anaphora evaluate`."""

import sys
from collections import Counter
from difflib import get_close_matches
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from anaphora_adapters.cli.options import DeviceOption, EncoderOption, EncodingOption, GoldArgument
from anaphora_adapters.cli.running import report
from anaphora_adapters.reports.evaluation import SCORED_KINDS, Evaluation, figures
from anaphora_adapters.reports.evaluation_tables import evaluation_tables
from anaphora_adapters.reports.printing import ReportFormat, as_json
from anaphora_adapters.reports.runs import read_keys, run
from anaphora_adapters.sources.files import DEFAULT_ENCODING, open_output
from anaphora_adapters.storage.provenance import provenance_of
from anaphora_adapters.storage.strategies import DEFAULT, DEFAULT_DEVICE, load_strategy
from anaphora_core.evaluation.misses import CAUSES


def command(
    gold: GoldArgument,
    parse: Annotated[
        str | None, typer.Option("--input", metavar="FILE", help="Resolve this other parse of the same text.")
    ] = None,
    strategy: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|FILE", show_default=DEFAULT, help="Give it several times to compare."),
    ] = None,
    format: Annotated[ReportFormat, typer.Option(help="Markdown tables, or JSON.")] = "table",
    misses: Annotated[
        str | None, typer.Option(metavar="CAUSE|KIND|all", help="List these misses in their context.")
    ] = None,
    min_confidence: Annotated[
        float, typer.Option(min=0, max=1, metavar="X", help="Leave out answers less likely than this.")
    ] = 0.0,
    encoding: EncodingOption = DEFAULT_ENCODING,
    encoder: EncoderOption = None,
    device: DeviceOption = DEFAULT_DEVICE,
) -> None:
    """Hide a corpus's answers, resolve it and score the result."""
    strategies = {
        given: load_strategy(given, encoder=encoder, device=device) for given in strategy or [DEFAULT]
    }
    origins = provenance_of(gold), None if parse is None else provenance_of(parse)
    keys = track(
        read_keys(gold, parse, encoding),
        "Scoring",
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    documents = [[run(one, key, min_confidence) for one in strategies.values()] for key in keys]
    # An edited copy of a strategy file keeps the name of the original.
    names = Counter([one.name for one in strategies.values()])
    labels = [one.name if names[one.name] == 1 else given for given, one in strategies.items()]
    results = [figures(label, [row[i] for row in documents], misses) for i, label in enumerate(labels)]
    evaluation = Evaluation(*origins, len(documents), min_confidence, results)
    with open_output(None) as stream:
        stream.write(as_json(evaluation) if format == "json" else evaluation_tables(evaluation))
    if misses is not None and not any(result.misses for result in results):
        known = {"all", *SCORED_KINDS, *CAUSES, *(cause for result in results for cause in result.causes)}
        nearest = [] if misses in known else get_close_matches(misses, sorted(known), n=1)
        report(f"no miss matches {misses!r}" + (f"; did you mean {nearest[0]}?" if nearest else ""))
