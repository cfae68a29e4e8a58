"""Patterns as they are published: RLE, and plaintext .cells."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from pasgames.plife.rules import LIFE, Place, Rule, bounds, parse_rule
from shared.errors import FileProblem, Refused
from shared.saving import files

SIZE_LIMIT, LONGEST_SIDE, MOST_CELLS, MOST_PRINTED = 2_000_000, 100_000, 250_000, 100_000_000
_HEADER = re.compile(r"x\s*=\s*(\d+)[\s,]*y\s*=\s*(\d+)[\s,]*(?:rule\s*=\s*(.+))?", re.I | re.A)
_Lines = list[tuple[int, str]]


class Pattern(NamedTuple):
    cells: set[Place]
    rule: Rule = LIFE


def read(path: Path) -> Pattern:
    try:
        return parse((files.read(path, SIZE_LIMIT) or b"").decode("utf-8-sig", "replace"))
    except Refused as refusal:
        raise FileProblem(f"{path.name}: {refusal}") from None


def parse(text: str) -> Pattern:
    lines = list(enumerate(map(str.rstrip, re.split(r"\r*\n|\r", text)), 1))
    if found := re.search(r"^#Life 1\.0[56]|^\[M2]", text, re.I | re.M):
        raise Refused(f"{found[0].lstrip('#')} is another format: save it as RLE or .cells")
    body = [line.strip() for _, line in lines if line.strip()[:1] not in ("", "#", "!")]
    if not body:
        raise Refused("there is no pattern in it")
    is_rle = _HEADER.match(body[0]) or re.fullmatch(r"[0-9bo$\s]+!", "".join(body), re.I)
    return _parse_rle(lines) if is_rle else _parse_plaintext(lines)


def _check_size(rows: int, columns: int, cells: int = 0) -> None:
    if max(rows, columns) > LONGEST_SIDE or cells > MOST_CELLS:
        raise Refused(f"the limits are {LONGEST_SIDE:,} cells a side and {MOST_CELLS:,} live cells")


def _count(digits: str) -> int:
    return int(digits.lstrip("0")[:9] or 0)  # any longer is past the limits too


def _parse_rle(lines: _Lines) -> Pattern:
    rule, body, height = LIFE, "", 0
    for number, indented in lines:
        line, end, _ = indented.strip().partition("!")
        if line.startswith("#"):
            rule = parse_rule(line[2:].strip()) if re.match(r"#r\s", line) else rule
        elif not body and (header := _HEADER.fullmatch(line)):
            _check_size(height := _count(header[2]), _count(header[1]))
            rule = parse_rule(header[3]) if header[3] else rule
        elif odd := re.search(r"[^0-9boBO.$\s]", line):
            raise Refused(f"line {number} has {odd[0]!r}, where RLE has only digits and b o $ !")
        else:
            body += "".join(line.split())
            if end and (body or not height):
                return Pattern(_cells_of_runs(body.lower()), rule)
    raise Refused("it ends without a !, so it may have been cut short")


def _cells_of_runs(body: str) -> set[Place]:
    cells: set[Place] = set()
    row = column = 0
    for digits, mark in re.findall(r"([0-9]*)(\D|$)", body):
        count = _count(digits or "1") * bool(mark)
        row, column = (row + count, 0) if mark == "$" else (row, column + count)
        _check_size(row, column, len(cells) + count * (mark == "o"))
        if mark == "o":
            cells.update((row, it) for it in range(column - count, column))
    return cells


def _parse_plaintext(lines: _Lines) -> Pattern:
    """A blank line is an empty row."""
    rows = [(n, line) for n, line in lines if not line.lstrip().startswith(("!", "#"))]
    margin = min(len(line) - len(line.lstrip()) for _, line in rows if line)
    cells: set[Place] = set()
    for row, (number, line) in enumerate(rows):
        if odd := re.search("[^.Oo*]", line[margin:]):
            raise Refused(f"line {number} has {odd[0]!r}, where a pattern has only O and .")
        _check_size(row, len(line), len(cells))
        cells.update((row, column) for column, mark in enumerate(line[margin:]) if mark != ".")
    _check_size(0, 0, len(cells))
    named = (re.fullmatch(r"\s*[!#]\s*rule\s*[:=]\s*(\S+)", line, re.I) for _, line in lines)
    return Pattern(cells, next((parse_rule(it[1]) for it in named if it), LIFE))


def _rows(cells: set[Place]) -> Iterator[tuple[int, list[int]]]:
    """Those with live cells, counted from the corner of the least box."""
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
    words = [f"{count if count > 1 else ''}{mark}" for count, mark in runs if count]
    yield from (line.replace(" ", "") for line in wrap(" ".join([*words, "!"]), 70))


def save(path: Path, pattern: Pattern) -> Path:
    """Never over another file. Returns where it went."""
    rows, columns = bounds(pattern.cells)
    _check_size(len(rows), len(columns), len(pattern.cells))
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
