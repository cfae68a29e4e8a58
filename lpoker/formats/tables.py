"""dBase III tables, with the traps of the two libraries fenced off."""

import re
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lpoker.formats import File
from lpoker.game import Damaged
from shared import files
from shared.errors import FileProblem

_HEADER = struct.Struct("<4xIHH17xB2x")  # rows, header length, row length, code page


class Table(NamedTuple):
    types: dict[str, str]  # by column name, in capitals
    rows: list[dict[str, str]]  # without trailing spaces, and without blank rows
    deleted: int

    def require(self, what: str, *columns: str) -> None:
        if missing := [column for column in columns if column not in self.types]:
            raise Damaged(f"is a dBase table but not {what}: it has no {missing[0]} column")


def looks_like_table(data: bytes) -> bool:
    """A 1988 file starts with a name. A dBase header starts with small binary numbers."""
    return any(byte < 32 for byte in data[:8])


def whole(cell: str) -> int | None:
    """The value of a numeric cell, to which other tools may have added decimals."""
    match = re.fullmatch(r"([0-9]{1,20})(?:[.,]0*)?", cell.strip())
    return int(match[1]) if match else None


def read(file: File) -> Table:
    with files.reporting(file.path.name, "read"):  # dbfread opens the file again for itself
        return _read(file)


def _read(file: File) -> Table:
    import dbfread

    row_count, row_length, code_page = _checked_header(file.data)
    try:
        table = dbfread.DBF(
            str(file.path),
            encoding=None if code_page else "cp437",
            ignorecase=False,
            ignore_missing_memofile=True,
            raw=True,
            recfactory=None,
        )
        if row_length != 1 + sum(field.length for field in table.fields):
            raise Damaged("is damaged: its columns do not add up to the length of a row")
        records, deleted = list(table), len(table.deleted)
    except Damaged:
        raise
    except (struct.error, ValueError, LookupError):
        raise Damaged("is damaged or is not dBase III: its list of columns is unreadable") from None
    if len(records) + deleted != row_count:
        raise Damaged(f"is damaged: it should have {row_count} rows, but has {len(records)}")
    types = {field.name.strip().upper(): field.type for field in table.fields}
    if len(types) < len(table.fields):
        raise Damaged("has two columns of the same name")
    try:
        rows = [
            {
                name: cell.decode(table.encoding).rstrip("\0 ") if types[name] in "CNF" else ""
                for name, (_, cell) in zip(types, record, strict=True)
            }
            for record in records
        ]
    except (UnicodeDecodeError, LookupError):
        raise Damaged(f"holds text that is not in its code page, {table.encoding}") from None
    return Table(types, [row for row in rows if any(row.values())], deleted)


def _checked_header(data: bytes) -> tuple[int, int, int]:
    """dbfread reads a cut file in silence."""
    if len(data) < _HEADER.size:
        raise Damaged(f"is cut short or is not a game: it has only {len(data)} bytes")
    row_count, header_length, row_length, code_page = _HEADER.unpack_from(data)
    if header_length <= _HEADER.size or not row_length:
        raise Damaged("is neither a dBase table nor a 1988 game")
    needed = header_length + row_count * row_length
    if len(data) < needed:
        raise Damaged(f"is cut short or is not a game: it has {len(data)} bytes of {needed}")
    return row_count, row_length, code_page


def write(layout: str, rows: Sequence[tuple[str | int, ...]]) -> bytes:
    """The bytes of a table in code page 437."""
    import tempfile

    import dbf

    # dbf treats paths as patterns and deletes files that it takes for its own, so it is only
    # ever shown an empty folder.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.dbf")
        try:
            with dbf.Table(str(path), layout, dbf_type="db3", codepage="cp437") as table:
                for row in rows:
                    table.append(row)
        except dbf.DbfError as error:
            raise FileProblem(f"A dBase table cannot be made in {folder}: {error}") from None
        data = bytearray(path.read_bytes())
    _, header_length, row_length, _ = _HEADER.unpack_from(data)
    for number, (first, *_) in enumerate(rows):
        if isinstance(first, str):  # dbf strips the leading spaces that a name may have
            start = header_length + number * row_length + 1
            data[start : start + len(first)] = first.encode("cp437")
    return bytes(data)
