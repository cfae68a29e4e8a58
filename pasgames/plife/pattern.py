"""What a Life file holds, and how much it may."""

from collections.abc import Set
from typing import NamedTuple

from pasgames.plife.rules import LIFE, Place, Rule
from shared.errors import Refused

SIZE_LIMIT, LONGEST_SIDE, MOST_CELLS = 2_000_000, 100_000, 250_000
MOST_LINES = 260_000  # not counting blank ones; Life 1.06 has a line for each cell


class Pattern(NamedTuple):
    cells: Set[Place]
    rule: Rule = LIFE


def check_size(rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    if rows > LONGEST_SIDE or columns > LONGEST_SIDE or cells > MOST_CELLS:
        raise Refused(f"the limits are {LONGEST_SIDE:,} cells a side and {MOST_CELLS:,} live cells")
