"""Facts that are worked out when first asked for."""

from collections.abc import Callable
from typing import Generic, TypeVar

_Owner = TypeVar("_Owner", contravariant=True)
_Fact = TypeVar("_Fact", covariant=True)


class lazy(Generic[_Owner, _Fact]):
    """A `cached_property` without the lock that Python 3.11 takes, which costs more than most facts do.

    Its class needs `slots=False`.
    """

    def __init__(self, work_out: Callable[[_Owner], _Fact]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: _Owner, _: object = None) -> _Fact:
        if owner is None:
            return self  # type: ignore[return-value]
        fact = owner.__dict__[self._name] = self._work_out(owner)
        return fact
