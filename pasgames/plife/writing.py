"""Patterns out, as RLE or as plaintext."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import cycle
from operator import itemgetter, mul, sub
from pathlib import Path

from pasgames.plife.bit_board import ROW, TILE
from pasgames.plife.colony import Colony
from pasgames.plife.pattern import SIZE_LIMIT, Pattern, check_size
from pasgames.plife.rules import LIFE, Place
from shared.errors import Refused
from shared.progress import Report, reported, unreported
from shared.saving import files

MOST_PRINTED = 100_000_000
QUICK_TILES = 20_000  # which are written before anyone would miss a sign of progress
_LIVE_RUN = re.compile("1+")


def _colony(cells: Set[Place]) -> Colony:
    return cells if isinstance(cells, Colony) else Colony(cells)


@lru_cache(1024)
def _edges(bits: int) -> tuple[int, ...]:
    """Where the runs of live cells start and stop, in one row of a tile."""
    return tuple(at for run in _LIVE_RUN.finditer(f"{bits:b}"[::-1]) for at in run.span())


def _if_long(colony: Colony, report: Report) -> Report:
    return report if len(colony.tiles) > QUICK_TILES else unreported


def _rows(colony: Colony, top: int, left: int, report: Report) -> dict[int, list[int]]:
    """For each row that has live cells, the columns where their runs start and stop, from 0."""
    rows: dict[int, list[int]] = defaultdict(list)
    left_to_right = sorted(colony.tiles, key=itemgetter(1))
    for down, across in reported(left_to_right, "Gathering the cells", _if_long(colony, report)):
        tile, offset = colony.tiles[down, across], across * TILE - left
        while tile:
            row = (tile.bit_length() - 1) // ROW
            bits = tile >> row * ROW
            tile ^= bits << row * ROW
            edges = rows[down * TILE + row - top]
            new = [offset + at for at in _edges(bits)]
            if edges and edges[-1] == new[0]:  # a run goes on from the last tile
                edges[-1:] = new[1:]
            else:
                edges += new
    return rows


def _lengths(edges: list[int]) -> Iterator[int]:
    """Of a row's runs, which are dead and live by turns."""
    return map(sub, edges, [0, *edges])


def plaintext(cells: Set[Place], report: Report = unreported) -> Iterator[str]:
    rows, columns = (colony := _colony(cells)).bounds()
    height, width = len(rows), len(columns)
    if height * width > MOST_PRINTED:
        raise Refused(f"{width:,} by {height:,} cells is too large for plaintext: use RLE")
    edges = _rows(colony, rows.start, columns.start, report)
    for row in range(height):
        yield "".join(map(mul, cycle(".O"), _lengths(edges.get(row, [])))).ljust(width, ".")


@lru_cache(1024)
def _run(mark: str, count: int) -> str:
    return f"{count}{mark}" if count > 1 else mark * count


def rle(pattern: Pattern, report: Report = unreported) -> Iterator[str]:
    rows, columns = (colony := _colony(pattern.cells)).bounds()
    runs, last_row = [], 0
    edges = _rows(colony, rows.start, columns.start, report)
    for row in reported(sorted(edges), "Writing the pattern", _if_long(colony, report)):
        runs.append(_run("$", row - last_row))
        runs += map(_run, cycle("bo"), _lengths(edges[row]))
        last_row = row
    yield f"x = {len(columns)}, y = {len(rows)}, rule = {pattern.rule}"
    yield from re.findall(r".{0,69}[^0-9]", f"{''.join(runs)}!")  # no line ends inside a run


def save(path: Path, pattern: Pattern, report: Report = unreported) -> Path:
    """Save under a name that is not in use, and return it."""
    pattern = pattern._replace(cells=(colony := _colony(pattern.cells)))
    rows, columns = colony.bounds()
    check_size(len(rows), len(columns), len(pattern.cells))
    if path.suffix.lower() != ".cells":
        lines = list(rle(pattern, report))
    elif pattern.rule == LIFE:
        lines = list(plaintext(pattern.cells, report))
    else:
        raise Refused(f"a .cells file cannot hold the rule {pattern.rule}: use .rle")
    data = "".join(f"{line}\n" for line in lines).encode()
    if len(data) > SIZE_LIMIT:
        raise Refused(f"at over {SIZE_LIMIT:,} bytes, the file could not be opened again")
    files.save(path := files.unused(path), data)
    return path
