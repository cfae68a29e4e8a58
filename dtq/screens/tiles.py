"""Draws the cells of a board: in pixels, in letters where those cannot be, and for the window."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from dtq import faces, keyboard, pictures
from dtq.faces import Kind
from dtq.match import COMPUTER, YOU
from shared.art.lettering import LETTERS
from shared.art.pixels import Canvas, Picture, paint, picture
from shared.console import Console
from shared.screen import colours
from shared.screen.cells import COLUMNS, FEWEST_ROWS, Area, Art
from shared.screen.colours import BLACK, BLUE, GREEN, GREY, RED, WHITE, YELLOW, Style
from shared.widgets.two_players import SIDES

_MAGNIFIED_ROWS, _MAGNIFIED_COLUMNS = 7, 13
_HARD_TO_DRAW = '@#$&*()§"Öö_'  # in five pixels, so the terminal's own character stands for them
_BOLD_STOPS = {
    ".": ".. .. xx xx ..",
    ",": ".. .. xx xx x.",
    ":": "xx xx .. xx xx",
    ";": "xx .. xx xx x.",
}


class Owner(NamedTuple):
    """How a cell looks once it is somebody's."""

    style: Style
    pixels: str
    sign: str  # for a screen with no colour
    draw: Callable[[int, int, int], str]  # for the window
    side: int


_STAR = "...x... ...x... ..xxx.. xxx.xxx ..xxx.. ...x... ...x..."
_TICK, _CROSS = "..... ....x ...x. x.x.. .x...", "x...x .x.x. ..x.. .x.x. x...x"
_DISC, _TRIANGLE = ".xxx. xxxxx xxxxx xxxxx .xxx.", "..x.. ..x.. .xxx. .xxx. xxxxx"
AGAINST_THE_COMPUTER = (
    Owner(Style(colours.LIGHT_GREEN, GREEN), _TICK, "√ YOU", pictures.owned, YOU),
    Owner(Style(colours.LIGHT_RED, RED), _CROSS, "x ME", pictures.owned, COMPUTER),
)
FOR_TWO = tuple(
    Owner(side.style, pixels, side.mark * 3, pictures.owned_by_a_person, side.number)
    for side, pixels in zip(SIDES, (_DISC, _TRIANGLE), strict=True)
)
USUAL_BACK = Style(colours.LIGHT_BLUE, BLUE)


class Tile(NamedTuple):
    """A cell is taken if it has an owner, turned up if it has a face, and else face down."""

    face: int | None = None
    kind: Kind = Kind.ICON
    owner: Owner | None = None
    back: Style = USUAL_BACK
    key: str = ""  # with the full keyboard
    label: str = ""  # what the player's keyboard has for that key
    cursor: int | None = None  # its colour, if it is on this cell

    @property
    def needs_shift(self) -> bool:
        return bool(self.key) and keyboard.needs_shift(self.key)

    @property
    def finger(self) -> str:
        """Its key's finger, in at most seven letters."""
        if not self.key:
            return ""
        hand, name, _ = keyboard.finger_for(self.key)
        return f"{hand[0].upper()} {name}" if name == "index" else name


def spread(row_lengths: Sequence[int]) -> list[Area]:
    """The areas of so many tiles in each row, which together fill the screen.

    An area's last column and last half row are the gutter between it and the next.
    """
    height, areas = FEWEST_ROWS // len(row_lengths), []
    for row, count in enumerate(row_lengths):
        for number in range(count):
            left, right = (round(it * COLUMNS / count) for it in (number, number + 1))
            areas.append(Area(1 + row * height, 1 + left, height, right - left))
    return areas


def in_a_row(top: int, middle: int, count: int, is_large: bool) -> list[Area]:
    """The areas of a few tiles side by side, around this column."""
    height, width = (6, 12) if is_large else (3, 8)
    left = middle - count * width // 2 + 1
    return [Area(top, left + number * width, height, width) for number in range(count)]


def draw_tiles(
    console: Console,
    tiles: Sequence[Tile],
    areas: Sequence[Area],
    has_names: bool = False,
    magnified: int | None = None,
) -> None:
    """Icons are large if every area has room. If not, `has_names` writes each one's name under
    it, and the tile of the number `magnified` is shown large, over its neighbours."""
    placed = list(zip(tiles, areas, strict=True))
    is_large = all(it.height >= 6 and it.width >= 10 for it in areas)
    if console.display.has_half_blocks:
        _paint(console, placed, is_large, has_names)
        for tile, area in placed:
            _write_captions(console, tile, area, has_names and not is_large)
        if magnified is not None and not is_large and tiles[magnified].kind == Kind.ICON:
            _magnify(console, *placed[magnified])
    else:
        for tile, area in placed:
            _spell(console, tile, area)
    for tile, area in placed:
        console.cover(_art(tile, area))


def _face_of(tile: Tile) -> faces.Face:
    return faces.face(tile.face or 0, tile.kind)


def _paint(
    console: Console, placed: Sequence[tuple[Tile, Area]], is_large: bool, has_names: bool
) -> None:
    last = max((area for _, area in placed), key=lambda it: it[:2])
    top, left = min(it.top for _, it in placed), min(it.left for _, it in placed)
    canvas = Canvas(last.right + 1 - left, 2 * (last.bottom + 1 - top))
    corners = [(area.left - left, 2 * (area.top - top)) for _, area in placed]
    for (x, y), (tile, area) in zip(corners, placed, strict=True):
        width, height = area.width - 1, 2 * area.height - 1
        if tile.cursor is not None:
            canvas.rectangle(x - 1, y - 1, width + 2, height + 2, tile.cursor)
        for down, row in enumerate(_back(tile, width, height, console.display.monochrome)):
            canvas.rows[y + down][x : x + width] = row
    for (x, y), (tile, area) in zip(corners, placed, strict=True):
        if tile.face is not None:
            art = _face_of(tile).large if is_large else _face_of(tile).small
            room = 2 * area.height - 1
            if has_names and not is_large and tile.kind == Kind.ICON:
                room -= 2  # which on the largest board lifts the icon into the gutter
            down = max(0, y + (room - len(art)) // 2)
            across = max(0, x + (area.width - 1 - len(art[0])) // 2)
            canvas.rectangle(max(x, across), down, min(len(art[0]), area.width - 1), 1, None)
            canvas.stamp(across, down, art)
    paint(console, top, left, canvas.picture())


@lru_cache(512)
def _back(tile: Tile, width: int, height: int, monochrome: bool) -> Picture:
    """A tile without its face."""
    canvas = Canvas(width, height)
    if tile.face is not None or (tile.owner and monochrome):
        return canvas.picture()
    ink, paper, _ = _style_of(tile)
    if paper == WHITE or not monochrome:
        canvas.rectangle(0, 0, width, height, paper)
    elif not tile.key:
        for x in (0, width - 1):
            canvas.plot(x, 0, ink)
            canvas.plot(x, height - 1, ink)
    if tile.needs_shift:
        canvas.rectangle(0, 0, 1, 2 if monochrome else height, YELLOW)  # or it would read as an I
    if art := picture(_mark_of(tile, width, height), {"x": ink}):
        left = (width - len(art[0]) + 1) // 2 if tile.key else (width - len(art[0])) // 2
        room = height - 2 if tile.key and height > 5 else height  # the finger's name is below
        canvas.stamp(max(left, 2) if tile.needs_shift else left, (room - len(art)) // 2, art)
    return canvas.picture()


def _style_of(tile: Tile) -> Style:
    if tile.owner:
        return tile.owner.style
    return Style(WHITE, WHITE) if tile.cursor is not None and not tile.key else tile.back


def _mark_of(tile: Tile, width: int, height: int) -> str:
    """The pixels in the middle of a tile that is not turned up."""
    if tile.owner:
        return tile.owner.pixels
    if not tile.key:
        return _STAR if min(width, height) > 8 else ".x. xxx .x."
    if tile.label in _HARD_TO_DRAW:
        return ""
    if height > 5:
        return " ".join(faces.key_letters()[tile.label.upper()])
    return _BOLD_STOPS.get(tile.label) or " ".join(LETTERS[tile.label.upper()])


def _write_captions(console: Console, tile: Tile, area: Area, has_name: bool) -> None:
    body, display = area._replace(width=area.width - 1), console.display
    middle = area.top + (area.height - 1) // 2
    below = area.bottom if area.height < 6 else area.bottom - 1
    if tile.owner:
        if display.monochrome:
            console.centre(middle, tile.owner.sign, Style(GREY), body)
    elif tile.face is None:
        style = Style(WHITE, BLACK if display.monochrome else tile.back.bg)
        if tile.key and tile.label in _HARD_TO_DRAW:
            _write_sign(console, tile, body, style)
        if tile.key and area.height >= 6:
            console.centre(below, tile.finger, style._replace(fg=tile.back.fg), body)
    elif tile.kind != Kind.ICON:
        if display.depth in ("16", "mono"):
            console.centre(middle, _face_of(tile).name, Style(BLACK, WHITE), body)
    elif has_name or display.monochrome:
        row = below if has_name else area.bottom
        style = Style(WHITE) if tile.cursor is None or row < area.bottom else _on(tile.cursor)
        console.centre(row, _face_of(tile).name.upper().center(body.width), style, body)


def _write_sign(console: Console, tile: Tile, body: Area, style: Style) -> None:
    """A key as the terminal's own character, and on a wide tile how to type it."""
    console.centre(body.top + (body.height - 1) // 2, tile.label, style, body)
    digit = keyboard.without_shift(tile.key)
    if digit.isdigit():
        console.centre(body.top, f"Shift {digit}", style._replace(fg=tile.back.fg), body)


def _on(colour: int) -> Style:
    return Style(BLACK if colours.is_light(colour) else WHITE, colour)


def _magnify(console: Console, tile: Tile, area: Area) -> None:
    top = area.top + (area.height - _MAGNIFIED_ROWS) // 2
    left = area.left + (area.width - 1 - _MAGNIFIED_COLUMNS) // 2
    top = max(1, min(top, FEWEST_ROWS + 1 - _MAGNIFIED_ROWS))
    left = max(1, min(left, COLUMNS + 1 - _MAGNIFIED_COLUMNS))
    colour, face = WHITE if tile.cursor is None else tile.cursor, _face_of(tile)
    canvas = Canvas(_MAGNIFIED_COLUMNS, 2 * _MAGNIFIED_ROWS, colour)
    canvas.rectangle(1, 1, 11, 11, None)
    canvas.stamp(1, 1, face.large)
    paint(console, top, left, canvas.picture())
    name = face.name.upper().center(_MAGNIFIED_COLUMNS)
    console.write(top + _MAGNIFIED_ROWS - 1, left, name, _on(colour))


def _spell(console: Console, tile: Tile, area: Area) -> None:
    """A tile in plain characters."""
    body = area._replace(height=area.height - 1, width=area.width - 1)
    if tile.face is not None:
        style, word, ground = Style(BLACK, GREY), _face_of(tile).name.upper(), " "
    elif tile.owner:
        style, word, ground = _on(tile.owner.style.bg), tile.owner.sign, " "
    else:
        style, ground = _on(_style_of(tile).bg), " " if tile.key else "."
        word = f"{'^' if tile.needs_shift else ''}( {tile.label} )" if tile.key else ""
    console.fill(body, style, ground)
    if tile.cursor is not None:
        for edge, bracket in ((body.left, "["), (body.right, "]")):
            console.fill(body._replace(left=edge, width=1), _on(tile.cursor), bracket)
    console.centre(body.top + (body.height - 1) // 2, word, style, body)
    if tile.key and body.height > 2:
        console.centre(body.bottom, tile.finger, style, body)


def _art(tile: Tile, area: Area) -> Art:
    if tile.owner:
        return Art(area, tile.owner.draw, (tile.owner.side,), side="taken")
    if tile.face is not None:
        return Art(area, pictures.face_up, (tile.face, tile.kind, tile.cursor), side="up")
    if not tile.key:
        return Art(area, pictures.face_down, (tile.back.bg, tile.cursor), side="down")
    finger = tile.finger if area.height >= 6 else ""
    key = tile.label, tile.needs_shift, finger, tile.back.fg, tile.back.bg, tile.cursor
    return Art(area, pictures.key, key, side="down")
