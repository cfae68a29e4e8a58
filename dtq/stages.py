"""The 31 stages."""

from typing import Annotated, NamedTuple

SERIES = {2: "Deux", 3: "Trois", 4: "Quatre"}
GRIDS = {18: (6, 3), 24: (6, 4), 36: (9, 4), 72: (9, 8)}  # columns and rows, by cells
LEVELS = {18: 2, 24: 2, 36: 3, 72: 4}
FACES = 72

Cell = Annotated[int, range(max(GRIDS))]  # in reading order
Face = Annotated[int, range(FACES)]


class Stage(NamedTuple):
    clones: int
    cells: int
    level: int

    @property
    def number(self) -> int:
        return STAGES.index(self) + 1

    @property
    def columns(self) -> int:
        return GRIDS[self.cells][0]

    @property
    def board(self) -> str:
        return f"{SERIES[self.clones]}, {self.cells} cells"

    def is_sound(self) -> bool:
        return self in STAGES

    def __str__(self) -> str:
        return f"{self.board}, level {self.level}"


STAGES = [
    Stage(clones, cells, level)
    for clones in SERIES
    for cells, levels in LEVELS.items()
    if cells % clones == 0
    for level in range(1, levels + 1)
]


def series(clones: int) -> list[Stage]:
    return [stage for stage in STAGES if stage.clones == clones]
