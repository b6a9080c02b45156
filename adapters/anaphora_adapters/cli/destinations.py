"""Where the output of each input file goes, and what it must not replace."""

import os
import stat
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from anaphora_adapters.batch.render import OutputFormat
from anaphora_adapters.errors import AnaphoraError, InputWarning
from anaphora_adapters.sources.files import STANDARD_STREAM, PathName, display_name, is_stdout, plain_name
from anaphora_adapters.sources.inputs import InputFormat, find_files, format_of
from anaphora_adapters.storage.strategies import NAMES, NEURAL

_SUFFIXES = {"conllu": ".conllu", "json": ".jsonl", "text": ".txt", "rewrite": ".txt"}


def is_folder(output: str) -> bool:
    return output.endswith(("/", os.sep)) or Path(output).is_dir()


def inputs_apart_from(output: str, named: Sequence[str], input_format: InputFormat) -> list[PathName]:
    """The files to read. A folder is not searched for this command's own output, which would grow."""
    files: list[PathName] = []
    for path in named:
        found = find_files([path], input_format)
        files += _without(output, path, found, len(named) == 1) if Path(path).is_dir() else found
    if not files:
        raise AnaphoraError(f"{named[0]}: there is nothing to read but the output")
    return files


def _without(output: str, folder: str, found: list[PathName], is_alone: bool) -> list[PathName]:
    if is_folder(output):
        inner, outer = Path(os.path.realpath(output)), Path(os.path.realpath(folder))
        if outer not in inner.parents:
            return found
        skipped = Path(folder, inner.relative_to(outer))
        kept = [file for file in found if not Path(file).is_relative_to(skipped)]
        if len(kept) < len(found):
            warnings.warn(f"{skipped}: not read, since it is the output folder", InputWarning, stacklevel=1)
        return kept
    written = _identity(output, sys.stdout)
    kept = [file for file in found if written is None or _identity(file, sys.stdin) != written]
    if len(kept) == len(found) or is_stdout(output):
        return kept
    if is_alone and not kept:
        return found
    # An earlier output would grow if it were read, and a real input would be lost if it were not.
    cause = f"the output is among the inputs in {folder}; remove it, or choose another -o"
    raise AnaphoraError(f"{output}: {cause}")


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
    """The indexes of the files that the output replaces, given one target for each file.

    A file may give way only to its own CoNLL-U output, which alone holds all of it.
    """
    outputs = [_identity(target, sys.stdout) for target in targets]
    written = Counter(filter(None, outputs))
    replaced = set()
    for index, file in enumerate(files):
        if (identity := _identity(file, sys.stdin)) is None or identity not in written:
            continue
        if is_stdout(targets[index]):
            raise AnaphoraError(f"{display_name(file)}: standard output goes to this input; use -o")
        if format != "conllu" or format_of(file, input_format) != "conllu" or outputs[index] != identity:
            raise _would_replace(file, "-o")
        if written[identity] > 1:
            cause = "this input is also the output, so each run adds the other inputs to it"
            warnings.warn(f"{display_name(file)}: {cause}", InputWarning, stacklevel=1)
        replaced.add(index)
    return replaced


def protect(inputs: Iterable[PathName], targets: Iterable[PathName], option: str) -> None:
    """Refuse to write over any of these files."""
    written = {_identity(target, sys.stdout) for target in targets} - {None}
    for file in inputs:
        if _identity(file, sys.stdin) in written:
            raise _would_replace(file, option)


def _would_replace(file: PathName, option: str) -> AnaphoraError:
    cause = f"the output would replace this input; choose another {option}"
    return AnaphoraError(f"{display_name(file)}: {cause}")


def strategy_files(strategies: Iterable[str]) -> list[str]:
    return [strategy for strategy in strategies if strategy not in (*NAMES, NEURAL)]


def _identity(path: PathName, standard: TextIO) -> tuple[int, int] | None:
    """What all the names of one regular file share. Links, case and redirection hide it from the path."""
    try:
        status = os.fstat(standard.fileno()) if path == STANDARD_STREAM else Path(path).stat()
    except (OSError, AttributeError):  # It is not there yet, or the stream is closed.
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
