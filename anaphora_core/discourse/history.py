"""Tables that change as a text is resolved, and views of them that do not. A view copies nothing."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import TypeVar, overload

from anaphora_core.model.read_only import K, ReadOnly, V

D = TypeVar("D")


class Ledger(ReadOnly[K, V]):
    """A table that only `write` changes, and that keeps what each write replaced."""

    def __init__(self, start: Mapping[K, V]) -> None:
        super().__init__(start)
        self.time = 0
        self.replaced: dict[K, list[tuple[int, V | None]]] = {}

    def write(self, key: K, value: V | None) -> None:
        """`None` takes the key out."""
        self.replaced.setdefault(key, []).append((self.time, self.get(key)))
        self.time += 1
        if value is None:
            dict.pop(self, key, None)
        else:
            dict.__setitem__(self, key, value)

    def as_of(self, time: int, key: K) -> V | None:
        writes = self.replaced.get(key, ())
        at = bisect_left(writes, time, key=lambda write: write[0])
        return writes[at][1] if at < len(writes) else self.get(key)


class Snapshot(Mapping[K, V]):
    """A ledger as it stood when this was made."""

    def __init__(self, ledger: Ledger[K, V]) -> None:
        self._ledger, self._time = ledger, ledger.time

    @overload
    def get(self, key: K, /) -> V | None: ...
    @overload
    def get(self, key: K, /, default: V | D) -> V | D: ...
    def get(self, key: K, /, default: V | D | None = None) -> V | D | None:
        ledger = self._ledger
        value = ledger.get(key) if ledger.time == self._time else ledger.as_of(self._time, key)
        return default if value is None else value

    def __getitem__(self, key: K) -> V:
        if (value := self.get(key)) is None:
            raise KeyError(key)
        return value

    def __contains__(self, key: object) -> bool:
        return self.get(key) is not None  # type: ignore[arg-type]

    def __iter__(self) -> Iterator[K]:
        return filter(self.__contains__, {**self._ledger, **self._ledger.replaced})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __reduce__(self) -> tuple[type[object], tuple[dict[K, V]]]:
        return ReadOnly, (dict(self),)


class Prefix(Sequence[V]):
    """What a list that only grows held when this was made."""

    def __init__(self, items: list[V]) -> None:
        self._items, self._length = items, len(items)

    @overload
    def __getitem__(self, index: int) -> V: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[V]: ...
    def __getitem__(self, index: int | slice) -> V | Sequence[V]:
        places = range(self._length)[index]
        return self._items[places] if isinstance(places, int) else [self._items[at] for at in places]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[V]:
        return islice(self._items, self._length)
