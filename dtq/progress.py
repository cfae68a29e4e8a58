"""The player's place and the high-score table."""

from typing import NamedTuple

from dtq.stages import STAGES, Stage, series
from shared.saving.records import Measure

FURTHEST_STAGE = Measure("stage {}".format)
TABLE_ROWS = len(series(2))
_BLANK_TABLE = ((0, 0),) * TABLE_ROWS


class Settings(NamedTuple):
    keyboard: bool = False
    spots: bool = False
    hidden_moves: bool = False  # these two apply in Practise only
    alternate: bool = False


class Progress(NamedTuple):
    stage: Stage = STAGES[0]
    best: tuple[tuple[int, int], ...] = _BLANK_TABLE  # yours and the computer's, in this series
    titles: int = 0  # times that the last stage was beaten

    def scored(self, yours: int, computers: int) -> "Progress":
        row = series(self.stage.clones).index(self.stage)
        best = list(self.best)
        best[row] = (max(best[row][0], yours), max(best[row][1], computers))
        return self._replace(best=tuple(best))

    def advanced(self) -> "Progress":
        if self.stage == STAGES[-1]:
            return Progress(titles=min(self.titles + 1, 9999))
        following = STAGES[self.stage.number]
        best = self.best if following.clones == self.stage.clones else _BLANK_TABLE
        return Progress(following, best, self.titles)

    def joined(self, other: "Progress") -> "Progress":
        """The further of two places, with the better scores of both."""
        behind, ahead = sorted((self, other), key=lambda it: (it.titles, it.stage.number))
        if (behind.titles, behind.stage.clones) != (ahead.titles, ahead.stage.clones):
            return ahead
        pairs = zip(behind.best, ahead.best, strict=True)
        return ahead._replace(best=tuple((max(a, c), max(b, d)) for (a, b), (c, d) in pairs))
