import struct
from pathlib import Path

from lpoker.game import Game, Player

SAMPLES = Path(__file__).parent / "samples"
GAME = Game(
    (
        Player("José", ("00123456", "77712345")),
        Player("  Ann Lee", ("98765432", "17171717")),
        Player("007", ("11111111", "00000007")),
    )
)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def table(columns, rows, code_page=1, encoding="cp437"):
    """A dBase table as another tool might write it. A row starts with its deletion flag."""
    row_length = 1 + sum(width for _, _, width in columns)
    data = struct.pack(
        "<4BIHH17xB2x", 3, 99, 1, 1, len(rows), 33 + 32 * len(columns), row_length, code_page
    )
    for name, kind, width in columns:
        data += struct.pack("<11sc4xB15x", name.encode(), kind.encode(), width)
    data += b"\r"
    for flag, *cells in rows:
        data += flag.encode()
        for cell, (_, kind, width) in zip(cells, columns, strict=True):
            data += (bytes.ljust if kind == "C" else bytes.rjust)(cell.encode(encoding), width)
    return data + b"\x1a"
