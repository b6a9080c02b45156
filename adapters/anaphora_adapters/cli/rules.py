"""`anaphora rules`."""

from typing import Annotated

import typer

from anaphora_adapters.storage.strategies import NAMES, load_strategy
from anaphora_adapters.teaching.terminal.lines import show
from anaphora_adapters.teaching.terminal.rule_list import rule_list
from anaphora_adapters.teaching.wording import Language, load_wording


def command(
    strategy: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|FILE", show_default="all", help="Only this strategy. It may be repeated."),
    ] = None,
    lang: Annotated[Language, typer.Option(help="The language of the descriptions.")] = "en",
) -> None:
    """List each strategy's rules in their order, with a description and an example of each."""
    strategies = [load_strategy(name) for name in strategy or NAMES]
    show(rule_list(strategies, load_wording(lang), unused_too=not strategy))
