"""dBase III tables, with the traps of the two libraries fenced off."""

import re
import struct
from collections.abc import Collection, Iterable
from datetime import date
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import accumulate, takewhile
from operator import call
from pathlib import Path
from typing import NamedTuple

from lpoker.game import Damaged
from lpoker.store.formats import File, UnknownEncoding
from shared.errors import FileProblem
from shared.progress import Report, reported, unreported

_HEADER = struct.Struct("<4xIHH17xB2x")  # rows, header length, row length, code page
_COUNT = slice(4, 8)  # where the header counts the rows
_NUMBER = re.compile(r"\+?([0-9]{1,20})(?:[.,]([0-9]{0,30}))?(?:[eE]([-+]?[0-9]{1,3}))?")
_BINARY = {("I", 4): "<i", ("B", 8): "<d"}  # FoxPro's numbers
_END = b"\x1a"

Value = str | int | date | None


class WrongEncoding(Damaged):
    pass


class Table(NamedTuple):
    types: dict[str, str]  # by column name, in capitals
    rows: list[dict[str, str]]  # without trailing spaces, and without blank rows
    deleted: list[dict[str, str]]
    guessed: list[bytes]  # the cells with accents, if no encoding was given or declared

    def require(self, what: str, *columns: str) -> None:
        if missing := [column for column in columns if column not in self.types]:
            raise Damaged(f"is a dBase table but not {what}: it has no {missing[0]} column")

    def require_encoding(self, file: File) -> None:
        if self.guessed:
            raise UnknownEncoding(file.path.name, self.guessed)


def looks_like_table(data: bytes) -> bool:
    """A 1988 file starts with a name. A dBase header starts with small binary numbers."""
    return any(byte < 32 for byte in data[:8])


@lru_cache(4096)
def whole(cell: str) -> int | None:
    """The value of a numeric cell, to which other tools may have added decimals or an exponent."""
    match = _NUMBER.fullmatch(cell.strip())
    if not match:
        return None
    if match.lastindex == 1:
        return int(match[1])
    decimals = match[2] or ""
    value = Fraction(int(match[1] + decimals), 10 ** len(decimals)) * Fraction(10) ** int(
        match[3] or 0
    )
    return value.numerator if value.denominator == 1 else None


def may_be_rounded(cell: str) -> bool:
    """Whether an exponent stands for digits that were not written, as in 7.62404e+07."""
    match = _NUMBER.fullmatch(cell.strip())
    return bool(match and int(match[3] or 0) > len(match[2] or ""))


class _Column(NamedTuple):
    name: str
    kind: str
    start: int
    width: int


def read(
    file: File,
    wanted: Collection[str] | None = None,
    encoding: str | None = None,
    report: Report = unreported,
) -> Table:
    """Only the wanted columns are parsed. An encoding that is given overrides the header's.

    dbfread's own reader goes by the columns' widths and not by the header's lengths, and reads a
    cut file in silence, so it is asked only for the layouts and the code pages.
    """
    row_count, header_length, row_length, code_page = _checked_header(file.data)
    columns = _columns(file.data[:header_length], row_length)
    used = [column for column in columns if wanted is None or column.name in wanted]
    if len({column.name for column in used}) < len(used):
        raise Damaged("has two columns of the same name")
    records = _records(file.data[header_length:], row_count, row_length)
    encoding, guessed = encoding or _encoding_of(code_page), list[bytes]()

    def text_in(column: _Column, data: bytes) -> str:
        text = _cell(column, encoding or "cp437", data)
        if not (encoding or text.isascii()):
            guessed.append(text.encode("cp437"))
        return text

    # Most of a long table's cells are repeats, which are decoded once.
    readers = [
        (it.name, slice(it.start, it.start + it.width), cache(partial(text_in, it))) for it in used
    ]

    def rows(are_deleted: bool) -> list[dict[str, str]]:
        chosen = [record for record in records if (record[:1] == b"*") == are_deleted]
        found = (
            {name: text_of(record[place]) for name, place, text_of in readers}
            for record in reported(chosen, "Reading the books", report)
        )
        return [row for row in found if any(row.values())]

    types, live = {column.name: column.kind for column in columns}, rows(are_deleted=False)
    in_doubt = list(dict.fromkeys(guessed))
    return Table(types, live, rows(are_deleted=True), in_doubt)


def declares_code_page(data: bytes) -> bool:
    return len(data) >= _HEADER.size and bool(_encoding_of(_HEADER.unpack_from(data)[3]))


def _encoding_of(code_page: int) -> str | None:
    from dbfread.codepages import guess_encoding

    try:
        return str(guess_encoding(code_page)) if code_page else None
    except LookupError:
        return None


def _checked_header(data: bytes) -> tuple[int, int, int, int]:
    if data[:1] == b"\x02" and data[8:9].isalpha():
        raise Damaged("is a dBase II table: save it as dBase III")
    if data[:1] in (b"\x04", b"\x8c"):
        raise Damaged("is a dBase 7 table: save it as dBase III")
    if len(data) < _HEADER.size:
        raise Damaged(f"is cut short or is not a game: it has only {len(data)} bytes")
    row_count, header_length, row_length, code_page = _HEADER.unpack_from(data)
    if header_length <= _HEADER.size or not row_length:
        raise Damaged("is neither a dBase table nor a 1988 game")
    needed = header_length + row_count * row_length
    ends_in_order = data.endswith(_END) and (len(data) - 1 - header_length) % row_length == 0
    if len(data) < needed and not (ends_in_order and len(data) > header_length):
        raise Damaged(f"is cut short or is not a game: it has {len(data)} bytes of {needed}")
    return row_count, header_length, row_length, code_page


def _columns(header: bytes, row_length: int) -> list[_Column]:
    from dbfread.dbf import DBFField

    starts = range(_HEADER.size, len(header) - DBFField.size + 1, DBFField.size)
    fields = [
        DBFField.unpack(header[start : start + DBFField.size])
        for start in takewhile(lambda start: header[start] not in b"\r\n\0", starts)
    ]
    widths = [field.length for field in fields]
    # Clipper keeps the high byte of a long text's width where Excel leaves a stray decimal count.
    long = [it.length + (256 * it.decimal_count if it.type == b"C" else 0) for it in fields]
    widths = long if sum(long) < row_length else widths
    if sum(widths) >= row_length:
        raise Damaged("is damaged: its columns do not fit in the length of a row")
    names = (field.name.split(b"\0")[0].decode("cp437").strip().upper() for field in fields)
    kinds = (field.type.decode("cp437").upper() for field in fields)
    return list(map(_Column, names, kinds, accumulate(widths, initial=1), widths))


def _records(body: bytes, row_count: int, row_length: int) -> list[bytes]:
    starts = range(0, len(body) - row_length + 1, row_length)
    slots = (body[start : start + row_length] for start in starts)
    # Some writers mark every live row with a NUL.
    flags = (b"*", b"\0" if body[::row_length].lstrip(b"*")[:1] == b"\0" else b" ")
    records = list(takewhile(lambda record: record[:1] in flags, slots))
    if len(records) < row_count or any(record[1:].strip(b" \0") for record in records[row_count:]):
        raise Damaged(
            f"has a wrong row count: it should have {row_count} rows, but has {len(records)}"
        )
    return records[:row_count]


def _cell(column: _Column, encoding: str, data: bytes) -> str:
    if binary := _BINARY.get((column.kind, column.width)):
        return str(struct.unpack(binary, data)[0])
    if column.kind not in "CDNFV":
        raise Damaged(f"has {column.name} as a column of type {column.kind!r}, not text or numbers")
    if column.kind == "V" and data and data[-1] < min(column.width, 32):
        data = data[: data[-1]]  # a varchar that is not full ends with its length
    try:
        return data.split(b"\0")[0].decode(encoding).rstrip(" ")
    except LookupError:
        raise Damaged(f"is in {encoding}, which this copy cannot read: save it as UTF-8") from None
    except ValueError:
        raise WrongEncoding(
            f"holds text that is not {encoding}: name the right one in a .cpg file or --encoding"
        ) from None


def write(layout: str, rows: Iterable[tuple[Value, ...]]) -> bytes:
    """The bytes of a table in code page 437.

    dbf makes only the header: it is slow over rows, and strips the spaces that begin a name.
    """
    empty = _empty_table(layout, date.today())
    _, header_length, row_length, _ = _HEADER.unpack_from(empty)
    columns = _columns(empty[:header_length], row_length)
    writers = [cache(partial(_bytes_of, column)) for column in columns]
    records = [b" " + b"".join(map(call, writers, row)) for row in rows]
    count = len(records).to_bytes(4, "little")
    return b"".join(
        (empty[: _COUNT.start], count, empty[_COUNT.stop : header_length], *records, _END)
    )


@lru_cache(8)
def _empty_table(layout: str, _today: date) -> bytes:
    """The header holds the day that it was made, so a kept one is good for that day only."""
    import tempfile

    import dbf

    # dbf treats paths as patterns and deletes files that it takes for its own, so it is only
    # ever shown an empty folder. A virus scanner may still hold the file when that is removed.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "table.dbf")
        try:
            dbf.Table(str(path), layout, dbf_type="db3", codepage="cp437").close()
        except dbf.DbfError as error:
            raise FileProblem(f"A dBase table cannot be made in {folder}: {error}") from None
        return path.read_bytes()


def _bytes_of(column: _Column, value: Value) -> bytes:
    match value:
        case date():
            text = f"{value.year:04}{value.month:02}{value.day:02}"
        case int():
            text = f"{value:{column.width}}"
        case _:
            text = (value or "").rstrip(" ")
    if len(text) > column.width:
        raise FileProblem(f"{text!r} is too long for the column {column.name} of a dBase table")
    return text.encode("cp437").ljust(column.width)


def begins_with(table: bytes, start: bytes) -> bool:
    """Whether the table is laid out as the other is, and has its rows first, byte for byte."""
    if len(start) < _HEADER.size:
        return False
    count, header_length, row_length, _ = _HEADER.unpack_from(start)
    shared = memoryview(start)[_COUNT.stop : header_length + count * row_length]
    return table.startswith(shared, _COUNT.stop)


def joined(first: bytes, second: bytes) -> bytes | None:
    """One table with the rows of both, or None unless they are laid out exactly alike."""
    count, header_length, row_length, _ = _HEADER.unpack_from(first)
    layout = slice(_COUNT.stop, header_length)
    if first[layout] != second[layout]:
        return None
    total = (count + _HEADER.unpack_from(second)[0]).to_bytes(4, "little")
    rows = memoryview(first)[_COUNT.stop : header_length + count * row_length]
    return b"".join((second[: _COUNT.start], total, rows, second[header_length:]))
