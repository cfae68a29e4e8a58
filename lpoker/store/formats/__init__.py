"""The two ways of storing a game. Each has encode(), decode() and decode_counts()."""

from pathlib import Path
from typing import NamedTuple

from lpoker.game import Game

DBASE, LEGACY = FORMATS = ("dbase", "1988")


class File(NamedTuple):
    path: Path
    data: bytes


class Saved(NamedTuple):
    game: Game
    format: str
    warnings: tuple[str, ...] = ()
    has_extras: bool = False  # the table holds more than the game, which a rewrite would drop
