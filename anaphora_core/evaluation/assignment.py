"""The Hungarian method, which CEAF needs to pair chains."""

from collections.abc import Sequence
from math import inf


def best_assignment(gains: Sequence[Sequence[float]]) -> float:
    """The greatest sum of cells of which no two share a row or a column."""
    if not gains or not gains[0]:
        return 0.0
    if len(gains) > len(gains[0]):
        gains = list(zip(*gains, strict=True))
    width = len(gains[0])
    row_price, column_price = [0.0] * len(gains), [0.0] * (width + 1)
    owner = [-1] * (width + 1)  # The extra column holds the row that is looking for a place.
    for row in range(len(gains)):
        owner[width], column = row, width
        slack, came_from = [inf] * width, [width] * width
        free, visited = list(range(width)), [width]
        while owner[column] >= 0:
            held = owner[column]
            for other in free:
                cost = -gains[held][other] - row_price[held] - column_price[other]
                if cost < slack[other]:
                    slack[other], came_from[other] = cost, column
            column = min(free, key=slack.__getitem__)
            step = slack[column]
            for other in visited:
                row_price[owner[other]] += step
                column_price[other] -= step
            for other in free:
                slack[other] -= step
            free.remove(column)
            visited.append(column)
        while column != width:
            owner[column], column = owner[came_from[column]], came_from[column]
    return sum(gains[row][column] for column, row in enumerate(owner[:width]) if row >= 0)
