"""Patterns as they are published: RLE, Life 1.05 and 1.06, and plaintext, gzipped or not.

The contents tell which it is, because extensions lie. Where a format is loose, Golly is followed.
"""

import io
import re
from collections.abc import Collection
from functools import lru_cache
from itertools import accumulate, chain, compress, repeat
from pathlib import Path
from string import digits

from pasgames.kit.text_file import QUICK_SIZE
from pasgames.plife.colony import Colony
from pasgames.plife.pattern import MOST_LINES, SIZE_LIMIT, Pattern, check_size
from pasgames.plife.rules import HISTORY, LIFE, Place, Rule, bounds, parse_rule
from shared.errors import FileProblem, Refused
from shared.progress import Report, reported, unreported
from shared.saving import files

Line = tuple[int, str]  # its number, and its text
_READING = "Reading the pattern"
_GZIP = b"\x1f\x8b"
_NOT_TEXT = {
    b"PK\3\4": "a zip archive: unpack it first",
    b"\xfd7zXZ": "packed with xz: unpack it first",
    b"BZh": "packed with bzip2: unpack it first",
    b"\x89PNG": "a PNG picture, not a pattern",
    b"GIF8": "a GIF picture, not a pattern",
}
_OTHER_FORMATS = {"#MCell": "MCell", "[M2]": "Macrocell", "@RULE": "Golly's rule"}
_CONVERT = "which cannot be read here: Golly can save a pattern as RLE"

_HEADER = re.compile(r"x\s*=", re.IGNORECASE)
_RUN = re.compile(r"([0-9]*+)(.)")
_PAIR = re.compile(r"([-+]?[0-9]{1,18})[\s,]+([-+]?[0-9]{1,18})")
_LIVE, _DEAD = frozenset("oApqrstuvwxy"), frozenset("b.")


def read(path: Path) -> Pattern:
    colony, rule = read_colony(path)
    return Pattern(set(colony), rule)


def parse(text: str) -> Pattern:
    colony, rule = _parse(text, unreported)
    return Pattern(set(colony), rule)


def read_colony(path: Path, report: Report = unreported) -> tuple[Colony, Rule]:
    """The same as `read`, without the time that a set of many cells takes to make."""
    if (data := files.read(path, SIZE_LIMIT)) is None:
        raise FileProblem(f"{path} was not found")
    try:
        text = _text_of(_unpacked(data) if data.startswith(_GZIP) else data)
        return _parse(text, report if len(text) > QUICK_SIZE else unreported)
    except Refused as refusal:
        raise FileProblem(f"{path.name}: {refusal}") from None


def _unpacked(packed: bytes) -> bytes:
    import gzip
    import zlib

    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(SIZE_LIMIT + 1)
    except (EOFError, OSError, zlib.error):
        raise Refused("it is gzipped, but damaged or cut short") from None
    if len(data) > SIZE_LIMIT:
        raise Refused(f"it unpacks to more than the limit of {SIZE_LIMIT:,} bytes")
    return data


def _text_of(data: bytes) -> str:
    for mark, kind in _NOT_TEXT.items():
        if data.startswith(mark):
            raise Refused(f"it is {kind}")
    if b"\0" in data:
        raise Refused("it is UTF-16 (Notepad's 'Unicode') or not text: save it as UTF-8")
    return data.decode("utf-8-sig", errors="replace").rstrip("\x1a")  # comments may be in Latin-1


def _parse(text: str, report: Report) -> tuple[Colony, Rule]:
    for mark, name in _OTHER_FORMATS.items():
        if text.lstrip().startswith(mark):
            raise Refused(f"it is in {name} format, {_CONVERT}")
    lines = _lines_with_text(text)
    filled = [(number, line.lstrip()) for number, line in lines]
    body = [line for _, line in filled if not _is_comment(line)]
    if not body:
        raise Refused("there is no pattern in it")
    if _HEADER.match(body[0]) or any(
        "$" in line or re.fullmatch(r"[\w\s]+!", line) for line in body
    ):
        return _parse_rle(filled, report)
    has_blocks = any(re.match(r"#Life 1\.0|#P\s+-?[0-9]", line, re.I) for _, line in filled)
    return (
        _parse_life(filled, report)
        if has_blocks or _PAIR.fullmatch(body[0])
        else _parse_plaintext(lines, report)
    )


def _lines_with_text(text: str) -> list[Line]:
    """The lines that are not blank, with their indentation."""
    text = re.sub(r"(?<!\r)\r++\n", "\n", text).replace("\r", "\n")
    lines: list[Line] = []
    number, counted = 1, 0
    for found in re.finditer(r"^[^\S\n]*+\S.*", text, re.MULTILINE):
        if len(lines) == MOST_LINES:
            raise Refused(f"it has more than the limit of {MOST_LINES:,} lines")
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        lines.append((number, found[0].rstrip()))
    return lines


@lru_cache(1024)
def _count(number: str) -> int:
    return int(number.lstrip("0")[:9] or 1)  # any longer is past the limits too


def _parse_rle(lines: list[Line], report: Report) -> tuple[Colony, Rule]:
    header = in_comment = ""
    body: list[Line] = []
    is_ended = False
    for number, line in lines:
        if line.startswith("#"):
            in_comment = line[2:].strip() if re.match(r"#r\s", line) else in_comment
        elif not body and _HEADER.match(line):
            header = line
        elif body or not line.startswith("!") or (header and line == "!"):
            runs, end, _ = line.partition("!")
            body.append((number, "".join(runs.split())))
            if is_ended := bool(end):
                break
    in_header = re.search(r"rule\s*=\s*(.+)", header, re.IGNORECASE)
    name = in_header[1].rstrip(",") if in_header else in_comment or str(LIFE)
    rule = parse_rule(name)
    cells, rows = _cells_of_runs(body, has_history=name.upper().endswith(HISTORY), report=report)
    height = re.search(r"y\s*=\s*([1-9][0-9]*)", header, re.IGNORECASE)
    lacks_rows = height and rows < _count(height[1])
    if not is_ended and (lacks_rows or (body and body[-1][1][-1].isdigit())):
        raise Refused("it seems to be cut short; if it is whole, end its last row with !")
    return cells, rule


def _cells_of_runs(body: list[Line], has_history: bool, report: Report) -> tuple[Colony, int]:
    """The live cells, and how many rows were begun."""
    runs = "".join(text for _, text in body)
    if has_history:  # its odd states are alive
        live, dead = _LIVE | {"C", "E"}, _DEAD | {"B", "D"}
    elif "A" not in runs:  # so B and O are not states, but b and o typed in capitals
        live, dead = _LIVE | {"O"}, _DEAD | {"B"}
    else:
        live, dead = _LIVE, _DEAD
    if odd := re.search(f"[p-y][A-X]|[^0-9${''.join(live | dead)}]", runs):
        raise _odd_mark(body, odd.start(), odd[0], has_history)
    cells: list[Place] = []
    row = 0
    for whole, ends in reported(re.findall(r"([^$]*+)(\$*+)", runs), _READING, report):
        text = whole.rstrip(digits)
        if text:
            columns = _live_columns_of_runs(text, live)
            check_size(row + 1, cells=len(cells) + len(columns))
            cells += zip(repeat(row), columns)
        if ends:  # a count before the first $ is that many rows
            row += _count(whole[len(text) :]) + len(ends) - 1
        elif text:
            row += 1
    return _planted(cells, report), row


def _planted(cells: Collection[Place], report: Report) -> Colony:
    return Colony(reported(cells, "Planting the cells", report))


def _live_columns_of_runs(row: str, live: frozenset[str]) -> list[int]:
    """The columns that are alive in one row of RLE. A loop in Python takes twice as long."""
    check_size(columns=len(row) // 2)  # no cell takes more than two characters
    counts, marks = zip(*_RUN.findall(row), strict=True)
    ends, are_live = list(accumulate(map(_count, counts))), list(map(live.__contains__, marks))
    live_ends = list(compress(ends, are_live))
    check_size(columns=live_ends[-1] if live_ends else 0)
    return list(chain.from_iterable(map(range, compress([0, *ends], are_live), live_ends)))


def _odd_mark(body: list[Line], offset: int, mark: str, has_history: bool) -> Refused:
    ends = accumulate(len(text) for _, text in body)
    number = next(number for (number, _), end in zip(body, ends, strict=True) if offset < end)
    if has_history and mark == "F":
        return Refused(f"line {number} has LifeHistory's boundary cells (F), which cannot be run")
    if "A" <= mark[-1] <= "X":
        return Refused(f"line {number} has the state {mark!r}, which its rule does not have")
    return Refused(f"line {number} has {mark!r}, where RLE has only digits and b o $ !")


def _parse_life(lines: list[Line], report: Report) -> tuple[Colony, Rule]:
    """Life 1.05 draws blocks, each from the corner that #P gives. Life 1.06 lists the cells."""
    cells: set[Place] = set()
    rule, row, left = LIFE, 0, 0
    for number, line in reported(lines, _READING, report):
        command, rest = line[:2], line[2:].strip()
        if command == "#P" and rest:
            row, left = _place(number, rest)
        elif command in ("#N", "#R"):
            rule = parse_rule(rest) if command == "#R" and rest else LIFE
        elif command == "#I":
            raise Refused(f"line {number} takes in another file, in Xlife's format, {_CONVERT}")
        elif line[0] in "+-0123456789":
            cells.add(_place(number, line))
        elif line[0] not in "#!":
            cells.update((row, left + column) for column in _live_columns(number, line))
            row += 1
        check_size(cells=len(cells))
    check_size(*map(len, bounds(cells)))
    return _planted(cells, report), rule


def _place(number: int, text: str) -> Place:
    if not (pair := _PAIR.fullmatch(text)):
        raise Refused(f"line {number} has {text[:20]!r}, where two numbers should be")
    return int(pair[2]), int(pair[1])


def _live_columns(number: int, line: str) -> list[int]:
    check_size(columns=len(line))
    if odd := re.search("[^.Oo*]", line):
        if re.fullmatch("[0-9.O]+[.O]", line):
            raise Refused(f"line {number} is in dblife format, {_CONVERT}")
        raise Refused(f"line {number} has {odd[0]!r}, where a pattern has only O and .")
    return [column for column, mark in enumerate(line) if mark != "."]


def _parse_plaintext(lines: list[Line], report: Report) -> tuple[Colony, Rule]:
    """A blank line is an empty row."""
    margin = min(len(line) - len(line.lstrip()) for _, line in lines if not _is_comment(line))
    cells: set[Place] = set()
    comments = 0
    for number, line in reported(lines, _READING, report):
        if _is_comment(line):
            comments += 1
        else:
            row = number - 1 - comments
            cells.update((row, column) for column in _live_columns(number, line[margin:]))
            check_size(row + 1, cells=len(cells))
    named = (re.fullmatch(r"\s*[!#]\s*rule\s*[:=]\s*(.+)", line, re.I) for _, line in lines)
    return _planted(cells, report), next((parse_rule(it[1]) for it in named if it), LIFE)


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("!", "#"))
