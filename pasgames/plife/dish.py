"""The colony on the screen: in the first field of 24 by 80, or on the endless plane."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pasgames.kit.stage import Stage
from pasgames.plife.formats import Pattern
from pasgames.plife.rules import LIFE, Place, Rule, bounds
from shared.art.pixels import Canvas, paint
from shared.screen import colours
from shared.screen.cells import Area
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.widgets.key_bar import KeyHints, draw_keys

FIELD, PLANE = Area(3, 1, 12, 80), Area(2, 1, 19, 80)
SPEEDS = (1, 2, 5, 10, 20, 60, 300)  # generations a second
_MOST_ZOOM = 2048
_SOIL, _CHART = colours.rgb(20, 30, 45), Area(17, 1, 4, 80)


@dataclass
class Dish:
    first_field: Callable[[set[Place]], set[Place]]  # its next generation
    cells: set[Place] = field(default_factory=set)
    before: set[Place] | None = None
    rule: Rule = LIFE
    age: int = 0
    history: list[int] = field(default_factory=list)
    is_endless: bool = False
    cursor: Place = (12, 40)
    middle: Place = (12, 40)  # of the view, on the plane
    zoom: int = 1  # cells to a pixel, each way
    speed: int = 10

    @property
    def area(self) -> Area:
        return PLANE if self.is_endless else FIELD

    @property
    def corner(self) -> Place:
        if not self.is_endless:
            return 1, 1
        down, across = PLANE.height * self.zoom, PLANE.width // 2 * self.zoom
        return self.middle[0] - down, self.middle[1] - across

    def pixel_of(self, place: Place) -> tuple[int, int]:
        top, left = self.corner
        return (place[1] - left) // self.zoom, (place[0] - top) // self.zoom

    def shows(self, place: Place) -> bool:
        x, y = self.pixel_of(place)
        return 0 <= x < self.area.width and 0 <= y < 2 * self.area.height

    def step(self) -> None:
        self.history = self.history[1 - _CHART.width :] or [len(self.cells)]
        advance = self.rule.step if self.is_endless else self.first_field
        self.before, self.cells, self.age = self.cells, advance(self.cells), self.age + 1
        self.history.append(len(self.cells))

    def clear(self) -> None:
        self.cells, self.before, self.rule, self.age, self.history = set(), None, LIFE, 0, []

    def load(self, pattern: Pattern) -> None:
        self.clear()
        self.cells, self.rule, self.is_endless = pattern.cells, pattern.rule, True
        self.fit()

    def fit(self) -> None:
        """Bring the whole colony into view."""
        rows, columns = bounds(self.cells or {self.cursor})
        self.cursor = self.middle = (rows[len(rows) // 2], columns[len(columns) // 2])
        self.zoom = 1
        while len(rows) >= 2 * PLANE.height * self.zoom or len(columns) >= PLANE.width * self.zoom:
            self.zoom *= 2

    def adjust(self, key: str) -> None:
        """The keys for speed and for zoom."""
        notch = SPEEDS.index(self.speed) + (key == ">") - (key == "<")
        self.speed = SPEEDS[max(0, min(notch, len(SPEEDS) - 1))]
        if self.is_endless:
            zooms = {"Z": min(2 * self.zoom, _MOST_ZOOM), "X": max(1, self.zoom // 2)}
            self.zoom = zooms.get(key, self.zoom)
            if key == "F":
                self.fit()
            elif key in zooms:
                self.cursor = self.cursor if self.shows(self.cursor) else self.middle


def draw(stage: Stage, dish: Dish, has_cursor: bool, hints: KeyHints = ()) -> None:
    console, area = stage.console, dish.area
    stage.clear()
    old = dish.cells if dish.before is None else dish.before
    (top, left), zoom = dish.corner, dish.zoom
    pixels = {
        ((column - left) // zoom, (row - top) // zoom): (row, column) in old
        for row, column in dish.cells
    }
    canvas = Canvas(area.width, 2 * area.height)
    for (x, y), is_old in pixels.items():
        canvas.plot(x, y, LIGHT_GREEN if is_old else YELLOW)
    if has_cursor and not console.display.monochrome:
        at = dish.pixel_of(dish.cursor)
        canvas.plot(*at, WHITE if at in pixels else colours.LIGHT_RED)
    paint(console, area.top, 1, canvas.picture(), _SOIL)
    for x, y in () if console.display.has_half_blocks else pixels:
        glyph = " ,':"[2 * ((x, y & ~1) in pixels) + ((x, y | 1) in pixels)]
        if area.contains(area.top + y // 2, 1 + x):
            console.write(area.top + y // 2, 1 + x, glyph, Style(LIGHT_GREEN, _SOIL))
    if not dish.is_endless:
        _draw_surroundings(stage, dish)
    draw_keys(console, 21 if dish.is_endless else 16, 2, hints, Style(YELLOW), Style(GREY))


def _draw_surroundings(stage: Stage, dish: Dish) -> None:
    console, dim = stage.console, Style(colours.DARK_GREY)
    console.write(2, 1, "".join(f"{column:·>10}" for column in range(10, 81, 10)), dim)
    console.write(FIELD.bottom + 1, 1, "·" * FIELD.width, dim)
    chart, peak = Canvas(_CHART.width, 2 * _CHART.height), max([1, *dish.history])
    for x, population in enumerate(dish.history):
        height = -(-population * chart.height // peak)
        chart.rectangle(x, chart.height - height, 1, height, colours.CYAN)
    paint(console, _CHART.top + 1, 1, chart.picture(), BLACK)
    console.write(_CHART.top, 2, f"Population {len(dish.cells)}", Style(GREY))


def describe(dish: Dish) -> str:
    """For the title bar."""
    if not dish.is_endless:
        return f"Generation {dish.age}"
    parts = [f"{dish.rule}" * (dish.rule != LIFE), f"1:{dish.zoom}" * (dish.zoom > 1)]
    parts += [f"Cells {len(dish.cells)}", f"Generation {dish.age}"]
    return "  ".join(filter(None, parts))[-54:]
