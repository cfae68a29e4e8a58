"""The triangle, with its apex at the top left."""

from collections.abc import Iterator
from itertools import accumulate
from math import comb


def rows(size: int) -> Iterator[list[int]]:
    row = [1] * size
    while row:
        yield row
        row = list(accumulate(row[:-1]))


def triangle(multiple: int, size: int) -> Iterator[str]:
    if multiple:
        return ("".join("*" if n % multiple else " " for n in row).rstrip() for row in rows(size))
    widths = [len(str(comb(size - 1, column))) for column in range(size)]
    return (" ".join(map(str.rjust, map(str, row), widths)) for row in rows(size))
