"""Sharing documents among workers."""

import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Generic, TypeVar

from attrs import evolve, frozen

from anaphora_adapters.errors import AnaphoraError, InputError
from anaphora_adapters.sources.files import STANDARD_STREAM, PathName, is_stdin_idle
from anaphora_adapters.sources.inputs import InputFormat, RawText, Unparsed, read_unparsed, record_of
from anaphora_adapters.sources.records import USUAL_FIELDS, Fields

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Answer = TypeVar("Answer")

# About a fifth of a second of work: enough to hide the cost of sending it.
_TASK_CHARACTERS = 300_000
_RAW_TEXT_COST = 60
_TASKS_IN_FLIGHT = 32
_SECONDS_BETWEEN_CHECKS = 2


@frozen
class Item:
    """One document to resolve, or the failure that ended the reading of its file."""

    file_index: int
    number: int
    """Its place in the output, from 1."""
    content: Unparsed | InputError
    size: int
    """In characters."""
    is_awaited: bool = False
    """Whether its sender may be waiting for the answer before sending more."""


def read_items(
    files: Iterable[PathName],
    encoding: str,
    input_format: InputFormat,
    model: str,
    *,
    restart: bool = False,
    fields: Fields = USUAL_FIELDS,
    renames_records: bool = False,
) -> Iterator[Item]:
    """A failure is an item too, so that it surfaces in its turn however far ahead the reading is.

    With `restart`, each file numbers its documents from 1. Only CoNLL-U needs `renames_records`, which
    remembers every id of an endless stream.
    """
    number = 0
    taken: set[str] = set()
    for index, file in enumerate(files):
        if restart:
            number, taken = 0, set()
        try:
            for content in read_unparsed(file, encoding, input_format, model, fields):
                number += 1
                if isinstance(content, RawText) and (renames_records or not content.record):
                    # Ids must differ within one output, and two folders may each have a cuento.txt.
                    name = content.name
                    while name in taken:
                        name += f"-{number}"
                    taken.add(name)
                    content = evolve(content, name=name)
                size = len(content.text) if isinstance(content, RawText) else sum(map(len, content.lines))
                is_awaited = file == STANDARD_STREAM and record_of(content) is not None and is_stdin_idle()
                yield Item(index, number, content, size, is_awaited)
        except InputError as error:
            yield Item(index, number, error, 0)


def ordered_map(
    work: Callable[[Item], Answer],
    items: Iterable[Item],
    executor: "Executor | None",
    in_flight: int | None = None,
    check: Callable[[], None] | None = None,
) -> Generator[tuple[Item, Answer], None, None]:
    """Each item with its answer. Unlike `Executor.map`, this reads only `in_flight` tasks ahead.

    `check` is called now and then while an answer is late.
    """
    if executor is None:
        for item in items:
            yield item, work(item)
        return
    from concurrent.futures import ThreadPoolExecutor, wait

    # Threads share the strategy, so there it need not be picklable.
    shipped = work if isinstance(executor, ThreadPoolExecutor) else _Pickled.of(work)
    pending: deque[tuple[list[Item], Future[list[Answer]]]] = deque()

    def oldest() -> Iterator[tuple[Item, Answer]]:
        task, future = pending[0]
        while check and not wait([future], _SECONDS_BETWEEN_CHECKS).done:
            check()
        answers = future.result()
        pending.popleft()
        return zip(task, answers, strict=True)

    try:
        for task in _tasks(items):
            pending.append((task, executor.submit(_run, shipped, task)))
            while len(pending) >= (1 if task[-1].is_awaited else in_flight or _TASKS_IN_FLIGHT):
                yield from oldest()
        while pending:
            yield from oldest()
    finally:
        for _, future in pending:
            future.cancel()


def _tasks(items: Iterable[Item]) -> Iterator[list[Item]]:
    task: list[Item] = []
    cost = 0
    for item in items:
        task.append(item)
        cost += 100 + item.size * (_RAW_TEXT_COST if isinstance(item.content, RawText) else 1)
        if cost >= _TASK_CHARACTERS or item.is_awaited:
            yield task
            task, cost = [], 0
    if task:
        yield task


def _run(work: Callable[[Item], Answer], task: list[Item]) -> list[Answer]:
    return [work(item) for item in task]


@frozen
class _Pickled(Generic[Answer]):
    """A function that holds a lexicon. It is pickled once in all, and unpickled once in each worker."""

    data: bytes

    @staticmethod
    def of(work: Callable[[Item], Answer]) -> "_Pickled[Answer]":
        try:
            return _Pickled(pickle.dumps(work))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            cause = (
                f"the strategy cannot be sent to workers; define its rules at the top of a module ({error})"
            )
            raise AnaphoraError(cause) from None

    def __call__(self, item: Item) -> Answer:
        answer: Answer = _unpickle(self.data)(item)  # type: ignore[assignment]
        return answer


@lru_cache(maxsize=2)
def _unpickle(data: bytes) -> Callable[[Item], object]:
    work: Callable[[Item], object] = pickle.loads(data)
    return work
