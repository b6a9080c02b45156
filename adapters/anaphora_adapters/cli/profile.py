"""`anaphora profile`."""

from typing import Annotated

import typer

from anaphora_adapters.cli.options import EncodingOption, GoldArgument
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.reports.printing import ReportFormat, as_json
from anaphora_adapters.reports.profile import profile_report, profile_table
from anaphora_adapters.reports.runs import read_keys
from anaphora_adapters.sources.files import DEFAULT_ENCODING, open_output
from anaphora_adapters.storage.provenance import provenance_of
from anaphora_core.evaluation.profile import PAPER_PROPERTIES, profile
from anaphora_core.evaluation.tuning import POOL


def command(
    gold: GoldArgument,
    every: Annotated[bool, typer.Option("--all", help="Add every preference that training tries.")] = False,
    format: Annotated[ReportFormat, typer.Option(help="A Markdown table, or JSON.")] = "table",
    encoding: EncodingOption = DEFAULT_ENCODING,
) -> None:
    """Count how often the true antecedent has each property, by kind of anaphor."""
    rules = tuple(dict.fromkeys((*PAPER_PROPERTIES, *POOL))) if every else PAPER_PROPERTIES
    provenance = provenance_of(gold)
    report = profile_report(provenance, profile(read_keys(gold, None, encoding), load_lexicon(), rules))
    with open_output(None) as stream:
        stream.write(as_json(report) if format == "json" else profile_table(report))
