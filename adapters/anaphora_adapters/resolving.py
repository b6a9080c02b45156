"""The library's two short ways to an answer: from a string of Spanish, and from files."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from anaphora_adapters.batch.work import Item, ordered_map, read_items
from anaphora_adapters.errors import InputError
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL, parse_text
from anaphora_adapters.sources.files import DEFAULT_ENCODING, PathName, display_name
from anaphora_adapters.sources.inputs import find_files, parse
from anaphora_adapters.storage.strategies import load_strategy
from anaphora_adapters.tagging.doubts import doubts, warn_once
from anaphora_core import Strategy, resolve
from anaphora_core.model.resolution import Result

if TYPE_CHECKING:
    from concurrent.futures import Executor


def resolve_text(
    text: str, strategy: Strategy | None = None, *, min_confidence: float = 0.0, model: str = DEFAULT_MODEL
) -> Result:
    """Resolve raw Spanish text, parsed by spaCy's `model`. The result's offsets index `text`."""
    document = parse_text(text, model=model)
    warn_once(doubts(document), "<text>", set())
    return resolve(document, strategy or load_strategy(), min_confidence=min_confidence)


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
        if not document.sentences:
            return None
        result = resolve(document, self.strategy, min_confidence=self.min_confidence)
        if not self.steps:
            result = evolve(result, resolutions=tuple([evolve(one, steps=()) for one in result]))
        return result, doubts(document)
