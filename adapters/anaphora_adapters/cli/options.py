"""The options of every subcommand that reads users' files."""

from typing import Annotated

import typer

from anaphora_adapters.sources.inputs import InputFormat


def not_empty(path: str | None) -> str | None:
    """An unset variable of the shell gives an empty path, which `Path` takes for the current folder."""
    if path == "":
        raise typer.BadParameter("the path is empty")
    return path


DeviceOption = Annotated[
    str, typer.Option(metavar="NAME", help="Where neural runs: cpu, cuda, cuda:1 or mps.")
]
EncoderOption = Annotated[
    str | None,
    typer.Option(metavar="FOLDER", callback=not_empty, help="For neural: a copy of its base encoder."),
]
EncodingOption = Annotated[
    str, typer.Option(metavar="NAME", show_default="utf-8", help="The encoding of the input.")
]
EntitiesOption = Annotated[
    str | None,
    typer.Option(metavar="FILE", callback=not_empty, help="A TOML file of your own names and aliases."),
]
GoldArgument = Annotated[str, typer.Argument(metavar="GOLD", help="CorefUD, or labelled .txt or .jsonl.")]
InputFormatOption = Annotated[
    InputFormat,
    typer.Option(
        help="auto takes .txt, .text and .md for raw text, .jsonl for JSON Lines, the rest for CoNLL-U."
    ),
]
ModelOption = Annotated[str, typer.Option(metavar="NAME", help="spaCy's model, for raw text.")]
