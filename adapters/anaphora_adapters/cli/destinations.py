"""Where the output of each input file goes."""

import os
from collections.abc import Sequence
from pathlib import Path

from anaphora_adapters.batch.render import OutputFormat
from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.sources.files import STANDARD_STREAM, PathName, plain_name
from anaphora_adapters.sources.inputs import InputFormat, is_raw_text

_SUFFIXES = {"conllu": ".conllu", "json": ".jsonl", "text": ".txt"}


def is_folder(output: str | None) -> bool:
    return output is not None and (output.endswith(("/", os.sep)) or Path(output).is_dir())


def in_folder(
    folder: str, files: Sequence[PathName], named: Sequence[str], format: OutputFormat
) -> list[Path]:
    """One path for each file. Those found in a `named` folder keep their place under it."""
    roots = [Path(path) for path in named if Path(path).is_dir()]
    targets: dict[Path, PathName] = {}
    for file in files:
        if file == STANDARD_STREAM:
            raise AnaphoraError("standard input has no name to give its output; let -o name a file")
        path = Path(file)
        inside = next((path.parent.relative_to(root) for root in roots if path.is_relative_to(root)), Path())
        suffix = _SUFFIXES[format] + (".gz" if path.suffix.lower() == ".gz" else "")
        target = Path(folder, inside, plain_name(path).stem + suffix)
        if target in targets:
            raise AnaphoraError(f"{targets[target]} and {file} would both be written to {target}")
        targets[target] = file
    return list(targets)


def replaced_inputs(
    files: Sequence[PathName], targets: Sequence[PathName], input_format: InputFormat, format: OutputFormat
) -> set[int]:
    """The indexes of the files that the output replaces. Only CoNLL-U output holds all of its input."""
    written = {os.path.realpath(target) for target in targets if target != STANDARD_STREAM}
    replaced = {index for index, file in enumerate(files) if os.path.realpath(file) in written}
    for index in replaced:
        if format != "conllu" or is_raw_text(files[index], input_format):
            raise AnaphoraError(f"{files[index]}: the output would replace this input; choose another -o")
    return replaced
