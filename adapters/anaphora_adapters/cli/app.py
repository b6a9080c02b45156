"""The `anaphora` command: one module for each subcommand."""

import gc
import sys
from importlib import import_module

import typer

from anaphora_adapters.cli.running import run

COMMANDS = ("resolve", "explain", "rules", "evaluate", "profile", "train")


def _root(version: bool = typer.Option(False, "--version", help="Show the version and exit.")) -> None:
    """Tell who or what each Spanish pronoun refers to, the dropped subjects included."""
    if version:
        from importlib.metadata import version as installed

        typer.echo(f"anaphora-es {installed('anaphora-es')}")


def build(arguments: list[str]) -> typer.Typer:
    """The application. Only the subcommand that was asked for is imported, to start quickly."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_root)
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        app.command(name)(import_module(f"anaphora_adapters.cli.{name}").command)
    return app


def main() -> None:
    # Modules and models live to the end, and documents are many small objects that die together.
    gc.set_threshold(200_000, 5, 10)
    run(build(sys.argv[1:]))
