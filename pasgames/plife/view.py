"""Draws the dish: two cells to a character, or as tiles where pictures can be shown."""

from pasgames.kit.tiles import cover_with_tiles
from pasgames.kit.ui import UI
from pasgames.plife.dish import FIELD, REMEMBERED, TALL_FIELD, Dish
from pasgames.plife.rules import LIFE
from shared.art.pixels import Canvas, paint
from shared.art.svg import hex_of, shading
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, BLUE, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.widgets.key_bar import KeyHints, draw_keys

ZOOM_HINTS = [("Z", "Out"), ("X", "In"), ("F", "Fit")]
VIEW_KEYS = tuple("<>ZXF")
_SOIL, _GRID_LINES = colours.rgb(20, 30, 45), colours.rgb(30, 50, 200)
_RULER_ROW, _HINT_ROW = 2, 21
_CHART, _SMALL_CHART = Area(17, 1, 4, REMEMBERED), Area(_HINT_ROW, 63, 1, 18)


def speed_hints(dish: Dish) -> list[tuple[str, str]]:
    return [("<", f"{dish.speed}/s"), (">", "Faster")]


def area_of(ui: UI, dish: Dish) -> Area:
    """Where the dish is shown. Only the window can stretch the first field's 24 rows evenly."""
    return TALL_FIELD if ui.context.state.window and not dish.is_endless else dish.area


def draw(ui: UI, dish: Dish, has_cursor: bool, hints: KeyHints = ()) -> None:
    console, area = ui.console, dish.area
    ui.clear()
    alive = dish.pixels(dish.cells)
    old = alive if dish.before is None else dish.pixels(dish.before)
    inks = {pixel: LIGHT_GREEN if pixel in old else YELLOW for pixel in alive}
    if has_cursor and not console.display.monochrome:
        at = dish.pixel_of(dish.cursor)
        inks[at] = WHITE if at in alive else colours.LIGHT_RED
    pixels, tiles = (Canvas(area.width, 2 * area.height, it) for it in (None, BLUE))
    for x, y in () if has_cursor else old - alive:  # the tiles also show what has just died
        tiles.plot(x, y, colours.LIGHT_BLUE)
    for (x, y), ink in inks.items():
        pixels.plot(x, y, ink)
        tiles.plot(x, y, ink)
    paint(console, area.top, area.left, pixels.picture(), _SOIL)
    for x, y in () if console.display.has_half_blocks else alive:
        glyph = (" ,", "':")[(x, y & ~1) in alive][(x, y | 1) in alive]
        console.write(area.top + y // 2, area.left + x, glyph, Style(LIGHT_GREEN, _SOIL))
    if not dish.is_endless:
        console.write(FIELD.bottom + 1, 1, "·" * FIELD.width, Style(colours.DARK_GREY))
    cover_with_tiles(console, area_of(ui, dish), tiles, _GRID_LINES)
    if not dish.is_endless:
        ruler = "".join(f"{column:·>10}" for column in range(10, FIELD.width + 1, 10))
        console.write(_RULER_ROW, 1, ruler, Style(GREY))
        _draw_chart(ui, dish.history, _CHART if area_of(ui, dish) == FIELD else _SMALL_CHART)
    draw_keys(console, _HINT_ROW, 2, hints, Style(YELLOW), Style(GREY))


def _draw_chart(ui: UI, history: list[int], area: Area) -> None:
    """The population in the latest generations."""
    chart, peak = Canvas(area.width, 2 * area.height), max([1, *history])
    for x, population in enumerate(history):
        height = -(-population * chart.height // peak)
        chart.rectangle(x, chart.height - height, 1, height, colours.CYAN)
    paint(ui.console, area.top, area.left, chart.picture(), BLACK)
    ui.console.cover(Art(area, _chart_picture, (tuple(history),)))
    if history and area == _CHART:
        ui.console.write(area.top - 1, 2, f"Population, at most {peak}", Style(GREY))


def _chart_picture(width: int, height: int, history: tuple[int, ...]) -> str:
    if not history:
        return ""
    across, down = width / (REMEMBERED - 1), (height - 1) / max(1, *history)
    line = "".join(f"L{x * across:.1f} {height - it * down:.1f}" for x, it in enumerate(history))
    fill = shading("chart", hex_of(colours.LIGHT_CYAN), hex_of(colours.CYAN, -0.4), 0, height)
    return f'{fill}<path d="M0 {height}{line}V{height}Z" fill="url(#chart)"/>'


def describe(dish: Dish) -> str:
    """The colony's figures, for the status row."""
    rule = "" if dish.rule == LIFE else f"{dish.rule}  "
    zoom = "" if dish.zoom == 1 else f"1:{dish.zoom}  "
    return f"{rule}{zoom}Cells {len(dish.cells)}  Generation {dish.age}"[-54:]
