"""Adding up the weights of rules and of their conjunctions.

A model has thousands of conjunctions. Each is one bit of a large integer, so that a few `&` find all that
hold of a candidate, and a few bit counts add up their weights. Take three, and a candidate of which `a`
holds and `b` does not:

    conjunction             a & b    not b    a
    weight, in hundredths     -1       2      3
    not refuted by a=1         1       1      1
    not refuted by b=0         0       1      1
    standing: their `&`        0       1      1
    negative                   1       0      0    their sum, -1, is the floor
    gains: standing ^ negative 1       1      1    a loss that does not apply is a gain
    plane 0: odd sizes         1       0      1    2 gains, of 1 each
    plane 1: sizes with a 2    0       1      1    2 gains, of 2 each

The total is -1 + 2 + 4 = 5, which is 2 + 3. Rules are looked up eight at a time, in `_Survivors`.
"""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import compress
from operator import and_, getitem
from typing import TypeVar

from attrs import frozen

from anaphora_core.model.resolution import Weight

T = TypeVar("T")

NO_ANTECEDENT = "no_antecedent"
"""True only of the option that stands beside the candidates."""
NOT = "not "
_HUNDREDTHS = 100
_CHUNK = 8
_BITS = bytes.maketrans(b"01", b"\0\1")
_DIGITS = bytes.maketrans(b"\0\1", b"01")


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def softmax(values: Sequence[float]) -> list[float]:
    top = max(values)
    powers = [math.exp(value - top) for value in values]
    total = sum(powers)
    return [power / total for power in powers]


def calibrated(chance: float, slope: float, intercept: float) -> float:
    """A chance after a straight line through its log odds (Platt scaling)."""
    return round(softmax([slope * log_odds(chance) + intercept, 0.0])[0], 4)


def added_term(name: str, weight: float, taken: Collection[str]) -> Weight:
    """The term for a user's rule, under a name that no other rule has."""
    if not math.isfinite(weight):
        raise ValueError(f"the weight must be a finite number, not {weight}")
    # In a weight, `not X` would negate the rule that is named X.
    name = name.replace(NOT, "not_")
    while name in taken or name == NO_ANTECEDENT:
        name += "_"
    return Weight((name,), weight)


def names_in(weights: Sequence[Weight]) -> set[str]:
    return {name.removeprefix(NOT) for name in set().union(*[weight.rules for weight in weights])}


def truth_rows(rules: Collection[Callable[[T], bool]], items: Sequence[T]) -> list[bytes]:
    """For each item, a byte for each rule: 1 where it holds."""
    table, count = bytes([rule(item) for rule in rules for item in items]), len(items)
    return [table[item::count] for item in range(count)]


def _mask(flags: bytes | bytearray) -> int:
    return int(flags.translate(_DIGITS)[::-1] or b"0", 2)


class _Survivors(dict[int, int]):
    """From the truth of eight rules, packed in one number, to the conjunctions that they leave standing."""

    def __init__(self, refuted: Sequence[tuple[int, int]], everything: int) -> None:
        self.refuted, self.everything = refuted, everything

    def __missing__(self, packed: int) -> int:
        row = memoryview(bytearray(_CHUNK)).cast("Q")
        row[0] = packed
        left = self.everything
        for holds, refuted in zip(row.tobytes(), self.refuted, strict=False):
            left &= ~refuted[holds]
        self[packed] = left
        return left


@frozen(eq=False, repr=False, slots=False)
class Weighing:
    """Weights over named rules. They count to the hundredth."""

    weights: Sequence[Weight]
    names: Sequence[str]
    """The rules, in the order of a row's bytes."""
    shared_names: Sequence[str] = ()
    """Those that are equally true of all the rows weighed together."""

    @cached_property
    def _ordered(self) -> Sequence[Weight]:
        # The heavy ones take the low bits, so that the planes of the high digits are short.
        return sorted(self.weights, key=lambda weight: -abs(weight.value))

    @cached_property
    def _tables(self) -> tuple[list[_Survivors], ...]:
        size = len(self._ordered)
        needs = {
            sign + name: bytearray(size) for name in (*self.names, *self.shared_names) for sign in ("", NOT)
        }
        for bit, weight in enumerate(self._ordered):
            for name in weight.rules:
                needs[name][bit] = 1
        groups = [
            [(_mask(needs[name]), _mask(needs[NOT + name])) for name in names]
            for names in (self.names, self.shared_names)
        ]
        return tuple(
            [_Survivors(group[at : at + _CHUNK], (1 << size) - 1) for at in range(0, len(group), _CHUNK)]
            for group in groups
        )

    @cached_property
    def _planes(self) -> tuple[int, int, list[tuple[int, int]]]:
        """The negative conjunctions, their sum, and for each binary digit of a weight those that have it."""
        units = [round(weight.value * _HUNDREDTHS) for weight in self._ordered]
        sizes = list(map(abs, units))
        digits = range(max(sizes, default=0).bit_length())
        planes = [(digit, _mask(bytes([size >> digit & 1 for size in sizes]))) for digit in digits]
        negative = [unit < 0 for unit in units]
        return _mask(bytes(negative)), sum(compress(units, negative)), [plane for plane in planes if plane[1]]

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.names)}

    def row_of(self, holding: Iterable[str]) -> bytes:
        """The row in which just these rules hold."""
        row, columns = bytearray(len(self.names)), self._columns
        for name in holding:
            row[columns[name]] = 1
        return bytes(row)

    def _given(self, shared: bytes) -> int:
        padded = memoryview(shared + bytes(-len(shared) % _CHUNK)).cast("Q") if shared else ()
        return reduce(and_, map(getitem, self._tables[1], padded), (1 << len(self.weights)) - 1)

    def totals(self, rows: Sequence[bytes], shared: bytes = b"") -> list[float]:
        negative, floor, planes = self._planes
        tables, given, padding = self._tables[0], self._given(shared), bytes(-len(self.names) % _CHUNK)
        totals = []
        for row in rows:
            standing = reduce(and_, map(getitem, tables, memoryview(row + padding).cast("Q")), given)
            # Start from all the losses; a negative conjunction that fails gives its weight back.
            gains, total = standing ^ negative, floor
            for digit, plane in planes:
                total += (gains & plane).bit_count() << digit
            totals.append(total / _HUNDREDTHS)
        return totals

    def within_reach(
        self, row: bytes, shared: bytes
    ) -> Iterator[tuple[Weight, Sequence[str], Sequence[str]]]:
        """The conjunctions that hold of a row, or would but for a *not*.

        Each comes with the row's own rules that it needs, and those that it forbids.
        """
        left = self._given(shared)
        refuted = (refuted for table in self._tables[0] for refuted in table.refuted)
        for holds, (needing, _) in zip(row, refuted, strict=True):
            left &= -1 if holds else ~needing
        return compress(self._parts, f"{left:b}".encode().translate(_BITS)[::-1])

    @cached_property
    def _parts(self) -> Sequence[tuple[Weight, Sequence[str], Sequence[str]]]:
        own, negated = set(self.names), {NOT + name: name for name in self.names}
        return [
            (w, [name for name in w.rules if name in own], [negated[n] for n in w.rules if n in negated])
            for w in self._ordered
        ]
