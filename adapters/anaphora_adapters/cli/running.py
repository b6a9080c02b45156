"""How every subcommand ends: one line for an error, and never a traceback for bad input."""

import os
import signal
import sys
import warnings
from typing import NoReturn

import typer

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.formats.terminal import printable

_CLOSED_PIPE = 141
_INTERRUPTED = 130


def report(message: object) -> None:
    """One message on standard error."""
    print(printable(str(message)), file=sys.stderr)


def run(app: typer.Typer) -> None:
    shown: set[str] = set()

    def show_once(message: Warning | str, *_: object, **__: object) -> None:
        if str(message) not in shown:
            shown.add(str(message))
            report(f"warning: {message}")

    warnings.showwarning = show_once
    signal.signal(signal.SIGTERM, _terminate)
    try:
        try:
            app(prog_name="anaphora")
        finally:
            sys.stdout.flush()
    except AnaphoraError as error:
        report(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Python flushes again as it exits, and would complain of the same pipe or the same full disk.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno() if sys.__stdout__ else 1)
        if isinstance(error, BrokenPipeError):
            sys.exit(_CLOSED_PIPE)
        report(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
        sys.exit(1)


def _terminate(number: int, _: object) -> NoReturn:
    """Unwind, so that a draft of the output is removed."""
    sys.exit(128 + number)
