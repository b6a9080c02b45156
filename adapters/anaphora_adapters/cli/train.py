"""`anaphora train`."""

import os
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

import typer
from attrs import evolve

from anaphora_adapters.cli.options import DeviceOption, EncoderOption, EncodingOption, not_empty
from anaphora_adapters.cli.running import report
from anaphora_adapters.encoder.hub import check_extra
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
from anaphora_adapters.storage.strategies import DEFAULT_DEVICE, NEURAL, is_neural_file, is_ranked_file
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
            help=".toml; .json or .json.gz for ranked; .safetensors for neural.",
        ),
    ],
    strategy: Annotated[
        Literal["tuned", "ranked", "neural"],
        typer.Option(help="An order of preferences, weights, or a network."),
    ] = "tuned",
    encoding: EncodingOption = DEFAULT_ENCODING,
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="neural|FILE", callback=not_empty, help="Adapt these neural weights."),
    ] = None,
    epochs: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", show_default="4", help="For neural: passes over the corpus."),
    ] = None,
    encoder: EncoderOption = None,
    device: DeviceOption = DEFAULT_DEVICE,
) -> None:
    """Fit a strategy to a corpus, and write a file for --strategy."""
    provenance = joint_provenance(gold)
    if strategy != NEURAL and (start is not None or epochs is not None):
        raise typer.BadParameter("needs --strategy neural", param_hint="--from" if start else "--epochs")
    _check_output(Path(output), gold, strategy)
    if strategy == NEURAL:
        check_extra()
        from anaphora_adapters.cli.training_progress import training_progress
        from anaphora_adapters.storage.neural_file import SHIPPED_PATH
        from anaphora_adapters.training.neural.schedule import Job, train_neural

        weights = None if start is None else SHIPPED_PATH if start == NEURAL else Path(start)
        with training_progress() as progress:
            train_neural(Job(gold, encoding, Path(output), weights, epochs, encoder, device), progress)
        return
    if strategy == "ranked":
        _check_packages()
    golds: list[Gold] = []
    for path in gold:
        report(f"reading {path}")
        golds += read_gold(path, encoding=encoding)
    try:
        if strategy == "ranked":
            from anaphora_adapters.storage.ranked_file import save_ranked
            from anaphora_adapters.training.schedule import train_ranked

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


def _check_output(output: Path, gold: list[str], strategy: str) -> None:
    """Refuse now what would otherwise fail after minutes of training."""
    is_ranked = strategy == "ranked"
    if is_neural_file(output) != (strategy == NEURAL):
        raise typer.BadParameter("a neural file, and no other, ends in .safetensors", param_hint="--output")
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
