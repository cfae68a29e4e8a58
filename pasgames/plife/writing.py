"""Patterns out, as RLE or as plaintext."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from pasgames.plife.pattern import SIZE_LIMIT, Pattern, check_size
from pasgames.plife.rules import LIFE, Place, bounds
from shared.errors import Refused
from shared.saving import files

MOST_PRINTED = 100_000_000


def _rows(cells: set[Place]) -> Iterator[tuple[int, list[int]]]:
    """Each row that has live cells, and their columns, counted from the colony's corner."""
    rows, columns = bounds(cells)
    for row, places in groupby(sorted(cells), lambda place: place[0]):
        yield row - rows.start, [column - columns.start for _, column in places]


def plaintext(cells: set[Place]) -> Iterator[str]:
    height, width = map(len, bounds(cells))
    if height * width > MOST_PRINTED:
        raise Refused(f"{width:,} by {height:,} cells is too large for plaintext: use RLE")
    live = dict(_rows(cells))
    for row in range(height):
        line = bytearray(b"." * width)
        for column in live.get(row, ()):
            line[column] = ord("O")
        yield line.decode()


def rle(pattern: Pattern) -> Iterator[str]:
    runs, last_row = [], 0
    for row, columns in _rows(pattern.cells):
        runs.append((row - last_row, "$"))
        last_row, end = row, 0
        for _, run in groupby(enumerate(columns), lambda it: it[1] - it[0]):
            (_, first), *rest = run
            runs += [(first - end, "b"), (1 + len(rest), "o")]
            end = first + 1 + len(rest)
    height, width = map(len, bounds(pattern.cells))
    yield f"x = {width}, y = {height}, rule = {pattern.rule}"
    text = "".join(f"{count if count > 1 else ''}{mark}" for count, mark in runs if count)
    yield from re.findall(r".{0,69}[^0-9]", f"{text}!")  # no line ends inside a run


def save(path: Path, pattern: Pattern) -> Path:
    """Save under a name that is not in use, and return it."""
    rows, columns = bounds(pattern.cells)
    check_size(len(rows), len(columns), len(pattern.cells))
    if path.suffix.lower() != ".cells":
        lines = list(rle(pattern))
    elif pattern.rule == LIFE:
        lines = list(plaintext(pattern.cells))
    else:
        raise Refused(f"a .cells file cannot hold the rule {pattern.rule}: use .rle")
    data = "".join(f"{line}\n" for line in lines).encode()
    if len(data) > SIZE_LIMIT:
        raise Refused(f"at over {SIZE_LIMIT:,} bytes, the file could not be opened again")
    files.save(path := files.unused(path), data)
    return path
