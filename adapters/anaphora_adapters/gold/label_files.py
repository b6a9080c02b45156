"""Files in the label format: a text, or JSON Lines of them."""

import json
import re
from collections.abc import Iterator

from attrs import field, frozen

from anaphora_adapters.errors import InputError
from anaphora_adapters.gold.labelled import annotate
from anaphora_adapters.gold.labels import LABEL, read_labels
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL, check_length, name_of, parse_text
from anaphora_adapters.sources import limits
from anaphora_adapters.sources.files import PathName, check_decoded, display_name, open_input, plain_name
from anaphora_adapters.sources.inputs import format_of
from anaphora_core.evaluation.gold import Gold

# A label after a space, or one that is nearly right: `{Z1}`, `{me2}`, `{1,2}`, `{z}`.
_SLIP = re.compile(r"\{ ?(?:[a-zA-Z]{0,3} ?[\d?][\d?+, ]{0,8}|[zp])\}")
_ON_A_SIGN = re.compile(rf"[^\w}}]({LABEL.pattern})")
_ZERO_WIDTH = str.maketrans("\u200b\ufeff", "  ")


@frozen
class LabelledText:
    """One document, not yet parsed."""

    file: str
    line: int | None
    """That of its record, if the file has one to a line."""
    id: str
    marked: str = field(repr=False)
    labels_all: bool = True


def is_json_lines(path: PathName) -> bool:
    return plain_name(path).suffix.lower() == ".jsonl"


def is_label_file(path: PathName) -> bool:
    return is_json_lines(path) or format_of(path, "auto") == "text"


def read_labelled(path: PathName, encoding: str) -> Iterator[LabelledText]:
    file = display_name(path)
    with open_input(path, encoding) as stream:
        if not is_json_lines(path):
            yield LabelledText(file, None, name_of(file), stream.read(limits.RAW_TEXT_CHARACTERS + 1))
            return
        for number, line in enumerate(stream, 1):
            check_decoded(line, file, number)
            if line.strip():
                yield _record(line, file, number)


def _record(line: str, file: str, number: int) -> LabelledText:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        raise InputError(file, number, "the line is not JSON") from None
    if not isinstance(record, dict) or not isinstance(record.get("labelled"), str):
        raise InputError(file, number, 'the line needs a text with its labels under "labelled"')
    name = "_".join(str(record.get("id", "")).split()) or f"{name_of(file)}-{number}"
    return LabelledText(file, number, name, record["labelled"], not record.get("partial"))


def to_gold(labelled: LabelledText, model: str = DEFAULT_MODEL) -> Gold:
    """The text as spaCy parses it, with its labels as the answers."""
    check_length(labelled.marked, labelled.file)
    marked = labelled.marked.translate(_ZERO_WIDTH)
    text, labels = read_labels(marked)

    def refuse(source: str, place: int, cause: str) -> InputError:
        return InputError(labelled.file, labelled.line or source.count("\n", 0, place) + 1, cause)

    if slip := _ON_A_SIGN.search(marked):
        raise refuse(marked, slip.start(1), f"the label {slip[1]} must follow its word at once")
    if slip := _SLIP.search(text):
        raise refuse(text, slip.start(), f"{slip[0]} is not a label; write {{1}}, {{z1}}, {{p1}} or {{lo1}}")
    for label in labels:
        word = text[label.start : label.end]
        if label.kind not in ("", "z", "p") and label.kind not in word.lower():
            raise refuse(text, label.start, f"{word} does not hold the clitic {label.kind}")
    document = parse_text(text, labelled.file, model, labelled.id)
    if not document.sentences:
        raise refuse(text, 0, "the document has no words")
    return Gold(document, annotate(document, labels, labelled.labels_all))
