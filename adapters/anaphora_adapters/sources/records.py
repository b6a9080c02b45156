"""JSON Lines: one object a line, with a text and its id."""

import json
import math
import warnings
from collections.abc import Iterator
from typing import TextIO

from attrs import field, frozen

from anaphora_adapters.errors import InputError, InputWarning
from anaphora_adapters.sources import limits
from anaphora_adapters.sources.files import PathName, check_decoded, display_name, first_undecoded, open_input

RecordId = str | int | float

# A character may be written as an escape of six.
_LINE_CHARACTERS = 6 * limits.RAW_TEXT_CHARACTERS
_LISTED_FIELDS = 8
_KINDS = {
    type(None): "null",
    bool: "true or false",
    int: "a number",
    float: "a number",
    list: "a list",
    dict: "an object",
}


@frozen
class Fields:
    """The names of the two fields that are read."""

    id: str = "id"
    text: str = "text"


USUAL_FIELDS = Fields()


@frozen
class Record:
    """One line. A bad one holds its cause, so that the lines after it can still be read."""

    file: str
    line: int
    id: RecordId
    """As the line gave it, or else the line's number."""
    text: str = field(default="", repr=False)
    fault: str = ""


def read_records(path: PathName, encoding: str, fields: Fields) -> Iterator[Record]:
    """Each record as soon as its line has come. Blank lines are skipped."""
    file = display_name(path)
    is_empty = True
    with open_input(path, encoding) as stream:
        for number, line in enumerate(_lines(stream), 1):
            if line is None:
                yield Record(
                    file, number, number, fault=f"the line has more than {_LINE_CHARACTERS:,} characters"
                )
            # Files that were joined have a byte-order mark at each seam.
            elif line := line.removeprefix("\ufeff").strip():
                is_empty = False
                yield _record(line, file, number, fields)
    if is_empty:
        warnings.warn(f"{file}: there are no lines to resolve", InputWarning, stacklevel=2)


def _lines(stream: TextIO) -> Iterator[str | None]:
    """`None` for a line that is too long to hold."""
    while line := stream.readline(_LINE_CHARACTERS):
        is_whole = len(line) < _LINE_CHARACTERS
        while len(line) == _LINE_CHARACTERS and not line.endswith("\n"):
            line = stream.readline(_LINE_CHARACTERS)
        yield line if is_whole else None


def _record(line: str, file: str, number: int, fields: Fields) -> Record:
    try:
        check_decoded(line, file)
        data = json.loads(line)
    except InputError as error:
        return Record(file, number, number, fault=error.cause)
    except (ValueError, RecursionError) as error:
        why = f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too large"
        why = "this looks like a JSON array; jq -c '.[]' converts it" if line == "[" else why
        return Record(file, number, number, fault=f"expected one whole JSON object on each line ({why})")
    if not isinstance(data, dict):
        return Record(file, number, number, fault=f"expected a JSON object on each line, found {_kind(data)}")
    name = data.get(fields.id)
    if name is not None and not _is_id(name):
        return Record(
            file, number, number, fault=f'"{fields.id}" must be a string or a number, not {_kind(name)}'
        )
    if fault := _fault_of_text(data, fields.text):
        return Record(file, number, number if name is None else name, fault=fault)
    if name is None:
        cause = f'a line with no "{fields.id}" takes its number for an id; --id-field names another field'
        warnings.warn(f"{file}: {cause}", InputWarning, stacklevel=2)
    return Record(file, number, number if name is None else name, data[fields.text])


def _is_id(value: object) -> bool:
    if isinstance(value, str):
        return first_undecoded(value) is None
    return type(value) is int or (isinstance(value, float) and math.isfinite(value))


def _fault_of_text(data: dict[str, object], name: str) -> str:
    if name not in data:
        found = ", ".join(ascii(key[:40]) for key in list(data)[:_LISTED_FIELDS]) or "none"
        return f'there is no field "{name}"; name the right one with --text-field (found {found})'
    text = data[name]
    if not isinstance(text, str) or first_undecoded(text) is not None:
        return f'"{name}" must be a string, not {_kind(text)}'
    return ""


def _kind(value: object) -> str:
    if isinstance(value, str):
        return (
            "a string" if first_undecoded(value) is None else "one with \\u0000 or half of a surrogate pair"
        )
    return (
        str(value).replace("nan", "NaN")
        if isinstance(value, float) and not math.isfinite(value)
        else _KINDS[type(value)]
    )
