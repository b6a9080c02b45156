"""Which document and which anaphors the user asked about."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from anaphora_adapters.errors import AnaphoraError, InputError
from anaphora_adapters.gold.files import read_gold
from anaphora_adapters.gold.label_files import (
    LabelledText,
    is_json_lines,
    is_label_file,
    read_labelled,
    to_gold,
)
from anaphora_adapters.gold.labels import has_labels
from anaphora_adapters.sources.files import display_name
from anaphora_adapters.sources.inputs import InputFormat, read_documents
from anaphora_adapters.teaching.lesson import Lesson
from anaphora_core import Document, Mention
from anaphora_core.evaluation.gold import Gold

_Named = TypeVar("_Named", Document, LabelledText)


def choose_document(
    path: str,
    wanted: str | None,
    encoding: str,
    input_format: InputFormat,
    model: str,
    report: Callable[[str], None],
) -> Document | Gold:
    """The document with this id or number, or the first. It is gold if its file marks coreference in it."""
    name = display_name(path)
    if _has_labels(path, encoding, input_format):
        return to_gold(_find(read_labelled(path, encoding), wanted, name, report)[1], model)
    documents = read_documents(path, encoding=encoding, input_format=input_format, model=model)
    number, document = _find(documents, wanted, name, report)
    is_marked = any("Entity=" in line for sentence in document.sentences for line in sentence.source)
    if is_marked and Path(path).is_file():
        return next(islice(read_gold(path, encoding=encoding), number - 1, None))
    return document


def _has_labels(path: str, encoding: str, input_format: InputFormat) -> bool:
    """A label in raw text makes it gold, unless the user has said how to read the file."""
    if input_format != "auto" or not is_label_file(path):
        return False
    if is_json_lines(path):
        return True
    return Path(path).is_file() and any(has_labels(one.marked) for one in read_labelled(path, encoding))


def _find(
    documents: Iterator[_Named], wanted: str | None, name: str, report: Callable[[str], None]
) -> tuple[int, _Named]:
    number = 0
    for number, document in enumerate(documents, 1):
        if wanted in (None, document.id, str(number)):
            if wanted is None and next(documents, None):
                report(f"{name}: this is the first of its documents; choose another with --document")
            return number, document
    cause = f"no document is called {wanted!r}; give an id, or a number from 1 to {number}"
    raise InputError(name, None, cause if number else "there is no text to explain")


def choose_anaphors(lesson: Lesson, wanted: str | None) -> Sequence[Mention]:
    """The anaphor with this number, those with this form, or all."""
    if wanted is None or not lesson.anaphors:
        return lesson.anaphors
    found = [
        anaphor
        for number, anaphor in enumerate(lesson.anaphors, 1)
        if wanted.casefold() in (str(number), (anaphor.text or "Ø").casefold())
    ]
    if not found:
        total = len(lesson.anaphors)
        raise AnaphoraError(f"no anaphor {wanted!r}: give a pronoun, Ø or a number from 1 to {total}")
    return found
