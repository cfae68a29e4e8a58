"""Draws the dish: two cells to a character, or square tiles in the window."""

from pasgames.kit.tiles import cover_with_tiles
from pasgames.kit.ui import UI
from pasgames.plife.dish import FIELD, REMEMBERED, Dish
from pasgames.plife.rules import LIFE
from shared.art.pixels import Canvas, paint
from shared.screen import colours
from shared.screen.cells import Area
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.widgets.key_bar import KeyHints, draw_keys

ZOOM_HINTS = [("Z", "Out"), ("X", "In"), ("F", "Fit")]
VIEW_KEYS = tuple("<>ZXF")
_SOIL, _CHART = colours.rgb(20, 30, 45), Area(17, 1, 4, REMEMBERED)


def speed_hints(dish: Dish) -> list[tuple[str, str]]:
    return [("<", f"{dish.speed}/s"), (">", "Faster")]


def draw(ui: UI, dish: Dish, has_cursor: bool, hints: KeyHints = ()) -> None:
    console, area = ui.console, dish.area
    ui.clear()
    alive = dish.pixels(dish.cells)
    old = alive if dish.before is None else dish.pixels(dish.before)
    inks = {pixel: LIGHT_GREEN if pixel in old else YELLOW for pixel in alive}
    if has_cursor and not console.display.monochrome:
        at = dish.pixel_of(dish.cursor)
        inks[at] = WHITE if at in alive else colours.LIGHT_RED
    canvas = Canvas(area.width, 2 * area.height)
    for (x, y), ink in inks.items():
        canvas.plot(x, y, ink)
    paint(console, area.top, area.left, canvas.picture(), _SOIL)
    for x, y in () if console.display.has_half_blocks else alive:
        glyph = " ,':"[2 * ((x, y & ~1) in alive) + ((x, y | 1) in alive)]
        console.write(area.top + y // 2, area.left + x, glyph, Style(LIGHT_GREEN, _SOIL))
    # The window also shows where cells have just died.
    for x, y in () if has_cursor else old - alive:
        canvas.plot(x, y, colours.BLUE)
    cover_with_tiles(console, area, canvas, _SOIL)
    if not dish.is_endless:
        _draw_surroundings(ui, dish)
    draw_keys(console, 21 if dish.is_endless else 16, 2, hints, Style(YELLOW), Style(GREY))


def _draw_surroundings(ui: UI, dish: Dish) -> None:
    console, dim = ui.console, Style(colours.DARK_GREY)
    console.write(2, 1, "".join(f"{column:·>10}" for column in range(10, 81, 10)), dim)
    console.write(FIELD.bottom + 1, 1, "·" * FIELD.width, dim)
    chart, peak = Canvas(_CHART.width, 2 * _CHART.height), max([1, *dish.history])
    for x, population in enumerate(dish.history):
        height = -(-population * chart.height // peak)
        chart.rectangle(x, chart.height - height, 1, height, colours.CYAN)
    paint(console, _CHART.top + 1, 1, chart.picture(), BLACK)
    console.write(_CHART.top, 2, f"Population {len(dish.cells)}", Style(GREY))


def describe(dish: Dish) -> str:
    """The colony's figures, for the status row."""
    if not dish.is_endless:
        return f"Generation {dish.age}"
    rule = "" if dish.rule == LIFE else f"{dish.rule}  "
    zoom = "" if dish.zoom == 1 else f"1:{dish.zoom}  "
    return f"{rule}{zoom}Cells {len(dish.cells)}  Generation {dish.age}"[-54:]
