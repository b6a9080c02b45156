"""How every subcommand ends: one line for an error, and never a traceback for bad input."""

import os
import signal
import sys
import threading
import warnings
from typing import NoReturn

import typer

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.formats.terminal import printable

_CLOSED_PIPE = 141
_ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_SECONDS_TO_UNWIND = 3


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
    for number in _ENDINGS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under `nohup`.
            signal.signal(number, _terminate)
    try:
        try:
            app(prog_name="anaphora")
        finally:
            sys.stdout.flush()
    except AnaphoraError as error:
        report(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except OSError as error:
        # Python flushes again as it exits, and would complain of the same pipe or the same full disk.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno() if sys.__stdout__ else 1)
        if isinstance(error, BrokenPipeError):
            sys.exit(_CLOSED_PIPE)
        report(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
        sys.exit(1)


def _terminate(number: int, _: object) -> NoReturn:
    """Unwind, so that a draft of the output is removed and the workers stop."""
    # A second signal would cut that short. The timer ends what it cannot, such as a write to a stalled pipe.
    for ending in _ENDINGS:
        signal.signal(ending, lambda *_: None)
    timer = threading.Timer(_SECONDS_TO_UNWIND, os._exit, [128 + number])
    timer.daemon = True
    timer.start()
    sys.exit(128 + number)
