"""The 1988 files: despite their names, plain records with no header."""

import struct

from lpoker.game import DIGITS, MOST_GAMES, NAME_WIDTH, Damaged, Game, from_rows
from lpoker.store.formats import LEGACY, File, Saved

RECORD = NAME_WIDTH + MOST_GAMES * DIGITS
_COUNTS = struct.Struct("<HH")
_END_OF_FILE = b"\x1a"  # added by DOS's COPY and by file transfers


def encode(game: Game) -> tuple[bytes, bytes]:
    records = (
        (name.ljust(NAME_WIDTH) + "".join(numbers)).encode("cp437").ljust(RECORD, b"\0")
        for name, numbers in game.players
    )
    return b"".join(records), _COUNTS.pack(len(game.players), game.games)


def decode(file: File) -> Saved:
    text = file.data.rstrip(_END_OF_FILE).decode("cp437")
    if len(text) % RECORD:
        raise Damaged(
            f"is cut short or is not a game: its {len(text)} bytes are not "
            f"a whole number of {RECORD}-byte players"
        )
    records = (text[start : start + RECORD] for start in range(0, len(text), RECORD))
    return Saved(from_rows(map(_row, records)), LEGACY)


def _row(record: str) -> tuple[str, list[str]]:
    slots = (record[start : start + DIGITS] for start in range(NAME_WIDTH, RECORD, DIGITS))
    return record[:NAME_WIDTH].rstrip(" "), [slot if slot.strip("\0 ") else "" for slot in slots]


def is_counts(data: bytes) -> bool:
    return len(data) >= _COUNTS.size and not data[_COUNTS.size :].strip(_END_OF_FILE)


def decode_counts(file: File) -> tuple[int, int]:
    players, games = _COUNTS.unpack_from(file.data)
    return players, games
