"""`anaphora resolve`."""

from typing import Annotated

import typer

from anaphora_adapters.corefud import read_conllu, to_conllu
from anaphora_adapters.files import open_output
from anaphora_adapters.strategies import DEFAULT, load_strategy
from anaphora_core import resolve


def command(
    file: str,
    strategy: str = DEFAULT,
    output: Annotated[str | None, typer.Option("--output", "-o")] = None,
    overwrite: bool = False,
) -> None:
    """Find what each pronoun and dropped subject refers to."""
    chosen = load_strategy(strategy)
    with open_output(output) as stream:
        for number, document in enumerate(read_conllu(file), 1):
            stream.write(to_conllu(document, resolve(document, chosen), number=number, overwrite=overwrite))
