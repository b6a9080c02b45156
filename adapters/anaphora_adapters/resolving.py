"""The library's short ways to an answer: from a string of Spanish, from many, and from files."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from anaphora_adapters.batch.work import Item, ordered_map, read_items
from anaphora_adapters.encoder.reader import EncoderReader
from anaphora_adapters.errors import InputError
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL, check_text, parse_text, parse_texts
from anaphora_adapters.sources.files import DEFAULT_ENCODING, PathName, display_name
from anaphora_adapters.sources.inputs import find_files, parse, record_of
from anaphora_adapters.storage.strategies import load_strategy
from anaphora_adapters.tagging.doubts import doubts, warn_once
from anaphora_core import NeuralStrategy, Strategy, resolve
from anaphora_core.model.resolution import Result

if TYPE_CHECKING:
    from concurrent.futures import Executor

_BATCH_CHARACTERS = 20_000
_BATCH_TEXTS = 256


def resolve_text(
    text: str, strategy: Strategy | None = None, *, min_confidence: float = 0.0, model: str = DEFAULT_MODEL
) -> Result:
    """Resolve raw Spanish text, parsed by spaCy's `model`. The result's offsets index `text`."""
    document = parse_text(_checked(text, "<text>"), model=model)
    warn_once(doubts(document), "<text>", set())
    return resolve(document, strategy or load_strategy(), min_confidence=min_confidence)


def resolve_texts(
    texts: Iterable[str] | Iterable[tuple[object, str]] | Mapping[str, str] | Mapping[int, str],
    strategy: Strategy | None = None,
    *,
    min_confidence: float = 0.0,
    model: str = DEFAULT_MODEL,
) -> Iterator[Result]:
    """The result of each text, in order. They are read and parsed a batch at a time.

    Give strings, pairs of an id and a string, or a mapping from ids. A result's `document_id` is its id as a
    string, or else its place from 0. A bad text raises `InputError` after the results of those before it.
    """
    if isinstance(texts, str | bytes):
        raise TypeError("expected many texts; for one, use resolve_text")
    if hasattr(texts, "columns"):  # It would iterate over their names.
        raise TypeError('expected texts and not a table; give one column, as in table["text"].items()')
    items = texts.items() if isinstance(texts, Mapping) else texts
    return _resolve_batches(_batches(items), strategy or load_strategy(), min_confidence, model)


def _resolve_batches(
    batches: Iterable[list[tuple[str, str]]], strategy: Strategy, min_confidence: float, model: str
) -> Iterator[Result]:
    warned: set[str] = set()
    for batch in batches:
        texts = [(text, _place(name), "_".join(name.split()) or "_") for name, text in batch]
        ready = strategy
        if isinstance(strategy, NeuralStrategy) and isinstance(strategy.reader, EncoderReader):
            ready = evolve(strategy, reader=strategy.reader.for_batch(text for _, text in batch))
        for (name, _), document in zip(batch, parse_texts(texts, model), strict=True):
            warn_once(doubts(document), _place(name), warned)
            yield resolve(evolve(document, id=name), ready, min_confidence=min_confidence)


def _batches(items: Iterable[object]) -> Iterator[list[tuple[str, str]]]:
    """Ids with their texts."""
    batch: list[tuple[str, str]] = []
    size = 0
    for index, item in enumerate(items):
        name, value = item if isinstance(item, tuple | list) and len(item) == 2 else (index, item)
        try:
            text = _checked(value, _place(name))
        except InputError:
            yield batch
            raise
        batch.append((str(name), text))
        size += len(text)
        if size >= _BATCH_CHARACTERS or len(batch) >= _BATCH_TEXTS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _place(name: object) -> str:
    return f"<text {name}>"


def _checked(text: object, place: str) -> str:
    if not isinstance(text, str):
        is_missing = text is None or repr(text).lower().endswith(("nan", "nan)", "<na>", "nat"))
        hint = '; drop missing values, or fill them with ""' if is_missing else ""
        raise InputError(
            place, None, f"expected a string, found {repr(text)[:40]} ({type(text).__name__}){hint}"
        )
    check_text(text, place)
    return str(text)


def resolve_files(
    paths: PathName | Iterable[PathName],
    strategy: Strategy | None = None,
    *,
    executor: "Executor | None" = None,
    min_confidence: float = 0.0,
    steps: bool = False,
    encoding: str = DEFAULT_ENCODING,
    model: str = DEFAULT_MODEL,
) -> Iterator[Result]:
    """The result of each document in these files and folders, in order and in bounded memory.

    The files are read here, so the executor's workers need no access to them. The steps come only on
    request, since sending them back from a worker costs more than resolving.
    """
    files = find_files([paths] if isinstance(paths, str | os.PathLike) else paths)
    work = _Resolver(strategy or load_strategy(), min_confidence, steps)
    warned: set[str] = set()
    with closing(ordered_map(work, read_items(files, encoding, "auto", model), executor)) as answers:
        for item, answer in answers:
            if isinstance(answer, InputError):
                raise answer
            if answer is not None:
                result, reasons = answer
                warn_once(reasons, display_name(files[item.file_index]), warned)
                yield result


@frozen
class _Resolver:
    strategy: Strategy
    min_confidence: float
    steps: bool

    def __call__(self, item: Item) -> tuple[Result, list[str]] | InputError | None:
        """An error is returned: raised, it would lose the earlier documents of the same task."""
        if isinstance(item.content, InputError):
            return item.content
        try:
            document = parse(item.content)
        except InputError as error:
            return error
        if not document.sentences and not record_of(item.content):
            return None
        result = resolve(document, self.strategy, min_confidence=self.min_confidence)
        if not self.steps:
            result = evolve(result, resolutions=tuple([evolve(one, steps=()) for one in result]))
        return result, doubts(document)
