"""`anaphora train`."""

import os
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

import typer
from attrs import evolve

from anaphora_adapters.cli.options import EncodingOption, not_empty
from anaphora_adapters.cli.running import report
from anaphora_adapters.errors import AnaphoraError, InputError
from anaphora_adapters.gold.files import read_gold
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.sources.files import (
    DEFAULT_ENCODING,
    STANDARD_STREAM,
    as_unicode,
    open_output,
    plain_name,
)
from anaphora_adapters.storage.provenance import joint_provenance
from anaphora_adapters.storage.strategies import is_ranked_file
from anaphora_adapters.storage.strategy_file import pipelines_to_toml
from anaphora_core.evaluation.gold import Gold
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.evaluation.tuning import NothingToLearnError, tune

_TRAINING_PACKAGES = ("lightgbm", "numpy", "scipy")


def command(
    gold: Annotated[
        list[str], typer.Argument(metavar="GOLD...", help="CorefUD, or labelled text as .txt or .jsonl.")
    ],
    output: Annotated[
        str,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            callback=not_empty,
            help=".toml, or .json or .json.gz for ranked.",
        ),
    ],
    strategy: Annotated[
        Literal["tuned", "ranked"], typer.Option(help="An order of preferences, or weights.")
    ] = "tuned",
    encoding: EncodingOption = DEFAULT_ENCODING,
) -> None:
    """Fit a strategy to a corpus, and write a file for --strategy."""
    provenance = joint_provenance(gold)
    _check_output(Path(output), gold, strategy == "ranked")
    if strategy == "ranked":
        _check_packages()
    golds: list[Gold] = []
    for path in gold:
        report(f"reading {path}")
        golds += read_gold(path, encoding=encoding)
    try:
        if strategy == "ranked":
            from anaphora_adapters.storage.ranked_file import save_ranked
            from anaphora_adapters.training import train_ranked

            save_ranked(train_ranked(golds, load_lexicon(), report), Path(output), provenance)
            return
        tuned = tune([AnswerKey(one, one.document) for one in golds], load_lexicon(), report)
    except NothingToLearnError as error:
        raise InputError(", ".join(gold), None, str(error)) from None
    if output != STANDARD_STREAM:
        tuned = evolve(tuned, name=as_unicode(plain_name(output).stem))
    with open_output(output) as stream:
        stream.write(pipelines_to_toml(tuned, provenance))


def _check_packages() -> None:
    try:
        for name in _TRAINING_PACKAGES:
            import_module(name)
    except ImportError:
        command = f"python -m pip install {' '.join(_TRAINING_PACKAGES)}"
        raise AnaphoraError(f"training ranked needs the train extra; install it with: {command}") from None
    except OSError as error:
        hint = "install OpenMP, which is libgomp1 on Debian and libomp in Homebrew"
        raise AnaphoraError(f"lightgbm cannot be loaded ({error}); {hint}") from None


def _check_output(output: Path, gold: list[str], is_ranked: bool) -> None:
    """Refuse now what would otherwise fail after minutes of training."""
    if is_ranked and not is_ranked_file(output):
        raise typer.BadParameter("a ranked file must end in .json or .json.gz", param_hint="--output")
    if is_ranked_file(output) and not is_ranked:
        raise typer.BadParameter("a tuned file is TOML, so end its name in .toml", param_hint="--output")
    if output == Path(STANDARD_STREAM):
        return
    if output.exists() and any(map(output.samefile, gold)):
        raise AnaphoraError(f"{output}: this is the corpus; write the strategy to another file")
    if output.is_dir():
        raise AnaphoraError(f"{output}: cannot write: it is a folder")
    if not os.access(output if output.exists() else output.parent, os.W_OK):
        raise AnaphoraError(f"{output}: cannot write: its folder is missing, or it is read-only")
