"""The bytes of the files: a game as dBase III or as in 1988, and the books."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lpoker.game import Game
from shared.errors import FileProblem

DBASE, LEGACY = FORMATS = ("dbase", "1988")


class File(NamedTuple):
    path: Path
    data: bytes


class UnknownEncoding(FileProblem):
    """A table has accented letters, and does not say how they are stored."""

    def __init__(self, file_name: str, samples: Sequence[bytes]) -> None:
        super().__init__(
            f"{file_name} has accented letters but names no code page: "
            "say which with --encoding, such as cp1252, utf-8 or cp437"
        )
        self.file_name, self.samples = file_name, samples


class Saved(NamedTuple):
    game: Game
    format: str
    warnings: tuple[str, ...] = ()
    has_extras: bool = False  # the table holds more than the game, which a rewrite would drop
    doubt: FileProblem | None = None  # why it may be looked at, but not played or saved again

    def certain(self) -> "Saved":
        if self.doubt:
            raise self.doubt
        return self
