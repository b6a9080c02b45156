"""The Hungarian method, which CEAF needs to pair chains."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from heapq import heappop, heappush


def best_assignment(gains: Iterable[Mapping[int, float]]) -> float:
    """The greatest sum of cells of which no two share a row or a column.

    Each row lists only its cells that are not 0. A chain overlaps few others, so the search stays near it.
    """
    # Each row has a column of its own, below 0, in which to stay unpaired.
    rows = [{**row, -1 - index: 0.0} for index, row in enumerate(gains)]
    owner: dict[int, int] = {}
    held: dict[int, int] = {}
    price: dict[int, float] = defaultdict(float)
    for start in range(len(rows)):
        # Dijkstra's search for the cheapest way to a free column.
        reached: dict[int, tuple[float, int]] = {}
        heap: list[tuple[float, bool, int, int]] = []
        row, base = start, 0.0
        while True:
            for column, gain in rows[row].items():
                if column not in reached:
                    heappush(heap, (base - gain + price[column], column in owner, column, row))
            while heap[0][2] in reached:
                heappop(heap)
            cost, is_taken, column, row = heappop(heap)
            reached[column] = cost, row
            if not is_taken:
                break
            row = owner[column]
            base = cost + rows[row][column] - price[column]
        for other, (earlier, _) in reached.items():
            price[other] += cost - earlier
        while row != start:
            owner[column] = row
            held[row], column = column, held[row]
            row = reached[column][1]
        owner[column], held[start] = start, column
    return sum(rows[row][column] for row, column in held.items())
