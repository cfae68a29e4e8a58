"""The colony and the view of it: in the first field of 24 by 80, or on the endless plane."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pasgames.plife.colony import Colony
from pasgames.plife.rules import LIFE, Place, Rule
from shared.screen.cells import Area

ROWS, COLUMNS = 24, 80
FIELD, PLANE = Area(3, 1, ROWS // 2, COLUMNS), Area(2, 1, 19, COLUMNS)
TALL_FIELD = FIELD._replace(height=18)  # the same cells, as the window shows them
SPEEDS = (1, 2, 5, 10, 20, 60, 300)  # generations a second
REMEMBERED = 80  # populations
MOST_FORMERS = 9
_MIDDLE, _MOST_ZOOM = (ROWS // 2, COLUMNS // 2), 2**26


def is_inside(place: Place) -> bool:
    return 1 <= place[0] <= ROWS and 1 <= place[1] <= COLUMNS


def generation(colony: Colony) -> Colony:
    """The next generation in the first field, outside which nothing lives."""
    after = colony.stepped(LIFE)
    return after.toggled(place for place in after if not is_inside(place))


class Former(NamedTuple):
    """A colony, with all that is needed to bring it back."""

    cells: Colony
    rule: Rule
    age: int
    is_endless: bool


@dataclass
class Dish:
    cells: Colony = field(default_factory=Colony)
    before: Colony | None = None
    rule: Rule = LIFE
    age: int = 0
    history: list[int] = field(default_factory=list)
    formers: list[Former] = field(default_factory=list)  # those cleared away, the latest last
    is_endless: bool = False
    cursor: Place = _MIDDLE
    middle: Place = _MIDDLE  # of the view, on the plane
    zoom: int = 1  # cells to a pixel, each way
    speed: int = 10

    @property
    def area(self) -> Area:
        return PLANE if self.is_endless else FIELD

    @property
    def corner(self) -> Place:
        if not self.is_endless:
            return 1, 1
        row, column = (at // self.zoom for at in self.middle)
        return (row - PLANE.height) * self.zoom, (column - PLANE.width // 2) * self.zoom

    def pixel_of(self, place: Place) -> tuple[int, int]:
        top, left = self.corner
        return (place[1] - left) // self.zoom, (place[0] - top) // self.zoom

    def place_of(self, x: int, y: int) -> Place:
        top, left = self.corner
        return top + y * self.zoom, left + x * self.zoom

    def shows(self, place: Place) -> bool:
        x, y = self.pixel_of(place)
        return 0 <= x < self.area.width and 0 <= y < 2 * self.area.height

    def pixels(self, colony: Colony) -> set[tuple[int, int]]:
        """The x and y of each pixel of the view that holds a cell of this colony."""
        top, left = (at // self.zoom for at in self.corner)
        rows, columns = range(top, top + 2 * self.area.height), range(left, left + self.area.width)
        return {(x - left, y - top) for y, x in colony.squares(self.zoom, rows, columns)}

    def set_cells(self, places: Iterable[Place], is_alive: bool = True) -> None:
        self.cells = self.cells.toggled(it for it in places if (it in self.cells) != is_alive)

    def step(self) -> None:
        self.history = self.history[1 - REMEMBERED :] or [len(self.cells)]
        after = self.cells.stepped(self.rule) if self.is_endless else generation(self.cells)
        self.before, self.cells, self.age = self.cells, after, self.age + 1
        self.history.append(len(self.cells))

    def forget_the_past(self) -> None:
        self.before, self.age, self.history = None, 0, []

    def clear(self) -> None:
        if self.cells:
            self.formers = [*self.formers[1 - MOST_FORMERS :], self.as_former()]
        self.cells, self.rule = Colony(), LIFE
        self.forget_the_past()

    def as_former(self) -> Former:
        return Former(self.cells, self.rule, self.age, self.is_endless)

    def bring_back(self) -> None:
        """Restore the latest colony. The one that it replaces comes back after all the others."""
        former = self.formers.pop()
        if self.cells:
            self.formers.insert(0, self.as_former())
        self.forget_the_past()
        self.cells, self.rule, self.age, self.is_endless = former
        if self.is_endless:
            self.fit()
        else:
            self.look_at_the_middle()

    def load(self, colony: Colony, rule: Rule) -> None:
        self.clear()
        self.cells, self.rule, self.is_endless = colony, rule, True
        self.fit()

    def look_at_the_middle(self) -> None:
        self.cursor, self.middle, self.zoom = _MIDDLE, _MIDDLE, 1

    def fit(self) -> None:
        """Bring the whole colony into view."""
        rows, columns = (self.cells or Colony([self.cursor])).bounds()
        self.cursor = self.middle = (rows[len(rows) // 2], columns[len(columns) // 2])
        self.zoom = 1
        while not (self.shows((rows[0], columns[0])) and self.shows((rows[-1], columns[-1]))):
            self.zoom *= 2

    def pan(self, down: int, across: int) -> None:
        """Move the view by so many pixels."""
        self.middle = self.middle[0] + down * self.zoom, self.middle[1] + across * self.zoom
        self._keep_the_cursor_in_view()

    def adjust(self, key: str) -> None:
        """Obey one of the keys for speed and for zoom."""
        notch = SPEEDS.index(self.speed) + (key == ">") - (key == "<")
        self.speed = SPEEDS[max(0, min(notch, len(SPEEDS) - 1))]
        if self.is_endless:
            zooms = {"Z": min(2 * self.zoom, _MOST_ZOOM), "X": max(1, self.zoom // 2)}
            self.zoom = zooms.get(key, self.zoom)
            if key == "F":
                self.fit()
            self._keep_the_cursor_in_view()

    def _keep_the_cursor_in_view(self) -> None:
        self.cursor = self.cursor if self.shows(self.cursor) else self.middle
