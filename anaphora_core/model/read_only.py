"""Tables that refuse to change."""

from typing import NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class ReadOnly(dict[K, V]):
    """A copy that is as quick to read as any `dict`. Unlike a `MappingProxyType`, it can be pickled."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("this table is read-only: change a copy, and give it to attrs.evolve")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[object], tuple[dict[K, V]]]:
        return type(self), (dict(self),)


class Tally(ReadOnly[K, int]):
    def __missing__(self, key: K) -> int:
        return 0


def freeze(record: object, *tables: str) -> None:
    """For `__attrs_post_init__`. A converter would do, but type checkers cannot follow a generic one."""
    for name in tables:
        if not isinstance(table := getattr(record, name), ReadOnly):
            object.__setattr__(record, name, ReadOnly(table))
