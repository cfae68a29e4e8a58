"""The corners of the dBase format, byte by byte."""

import struct
from pathlib import Path

import pytest

from lpoker.game import Damaged
from lpoker.store.formats import File, tables


def header(columns, row_length, rows=1, end=b"\r"):
    """A column is its name, its type, its width and its count of decimals."""
    fields = b"".join(struct.pack("<11sc4xBB14x", *column) for column in columns) + end
    return struct.pack("<4BIHH20x", 3, 99, 1, 1, rows, 32 + len(fields), row_length) + fields


def read(data):
    return tables.read(File(Path("LPOKER.DBF"), data)).rows


WORD = [(b"A", b"C", 4, 0)]
ONE, TWO = header(WORD, 5), header(WORD, 5, rows=2)  # each of 65 bytes
READ = {
    "no end mark": (ONE + b" word", {"A": "word"}),
    "half a row after the last": (ONE + b" word" + b" mor", {"A": "word"}),
    "no end to the columns": (header(WORD, 5, end=b"") + b" word", {"A": "word"}),
    "junk after the columns": (header(WORD, 5, end=b"x" * 31) + b" word", {"A": "word"}),
    "a double": (header([(b"A", b"B", 8, 0)], 9) + b" " + struct.pack("<d", 7), {"A": "7.0"}),
    "a wide varchar": (
        header([(b"A", b"V", 40, 0)], 41) + b" " + b"x" * 35 + b" " * 5,
        {"A": "x" * 35},
    ),
    "Clipper's long text": (
        header([(b"A", b"C", 44, 1), (b"B", b"N", 4, 2)], 305) + b" " + b"x" * 300 + b"1.25",
        {"A": "x" * 300, "B": "1.25"},
    ),
    "a stray decimal on padded rows": (
        header([(b"A", b"C", 4, 1)], 260) + b" word" + b"x" * 255,
        {"A": "word"},
    ),
}


@pytest.mark.parametrize("how", READ)
def test_an_odd_table_is_read(how):
    data, row = READ[how]
    assert read(data) == [row]


REFUSED = {
    "dBase II table": b"\2\3\0\1\1\x58\x2a\0N" + bytes(700),
    "has only 31 bytes": TWO[:31],
    "has 32 bytes of 75": TWO[:32],
    "has 33 bytes of 34": header([], 1, end=b"\x1a"),
    "has 71 bytes of 75": TWO + b" word ",
    "has 73 bytes of 75": TWO + b" word m\x1a",
    "should have 2 rows, but has 1": TWO + b" word\x1a",
    "should have 3 rows, but has 1": header(WORD, 7, rows=3) + b" word  \x1a",
    "should have 1 rows, but has 2": ONE + b" word" + b" I   ",
    "is neither a dBase table": header([], 5, end=b"") + b" word",
    "nor a 1988 game": header(WORD, 0) + b" word",
    "columns do not fit": header(WORD, 4) + b" wor",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_broken_table_is_refused_for_its_own_cause(cause):
    with pytest.raises(Damaged, match=cause):
        read(REFUSED[cause])
