"""Shows which finger types which key."""

from dtq import keyboard, pictures
from shared.art.pixels import Canvas, paint
from shared.console import Console
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import GREY, WHITE, Style

# None is the green, red or orange of a cell that is taken.
_FINGER_STYLES = {
    "little": Style(GREY, colours.rgb(78, 78, 78)),
    "ring": Style(colours.PINK, colours.rgb(135, 0, 135)),
    "middle": Style(colours.LIGHT_CYAN, colours.rgb(0, 135, 135)),
    "index": Style(colours.LIGHT_BLUE, colours.BLUE),
}
_FINGERS_SHORTER_BY = {"little": 3, "ring": 1, "middle": 0, "index": 1}  # pixels
_DIM_PAPER, _SKIN = colours.rgb(48, 48, 48), colours.rgb(215, 175, 135)
_PLACES = "1234567890", *keyboard.KEY_ROWS[36][1:]
_KEY_WIDTH, _LEFT, _HAND_ROWS = 7, 6, 5
HEIGHT = len(_PLACES) + _HAND_ROWS + 3


def key_style(key: str, is_grey: bool = False) -> Style:
    """The colour of a key's finger. The home keys have yellow letters."""
    ink, paper, _ = _FINGER_STYLES[keyboard.finger_for(key).name]
    if is_grey:
        return Style(ink, _DIM_PAPER)
    return Style(colours.YELLOW if key in keyboard.HOME_KEYS else WHITE, paper)


def draw_hands(console: Console, top: int, layout: str) -> None:
    """A keyboard, with two hands on its home keys, in HEIGHT rows."""
    console.centre(top, "Rest your fingers on the keys in brackets. Each types its own colour.")
    for row, places in enumerate(_PLACES, top + 2):
        for number, key in enumerate(places):
            if key in keyboard.CELL_KEYS[36]:
                label = keyboard.label(key, layout).upper()
                label = f"[{label}]" if key in keyboard.HOME_KEYS else label
                style = key_style(key)
                console.write(row, _LEFT + _KEY_WIDTH * number, label.center(_KEY_WIDTH - 1), style)
    area = Area(top + 2 + len(_PLACES), _LEFT, _HAND_ROWS, 10 * _KEY_WIDTH)
    fingers = []
    for key, finger in zip(keyboard.HOME_KEYS, keyboard.FINGERS, strict=True):
        left = _KEY_WIDTH * _PLACES[2].index(key)
        fingers.append((left, 1 + _FINGERS_SHORTER_BY[finger.name], key_style(key).bg))
        console.write(area.bottom + 1, _LEFT + left, finger.name.center(_KEY_WIDTH - 1))
    if console.display.has_half_blocks:
        paint(console, area.top, area.left, _hands(area, fingers).picture())
    else:
        for left, _, _ in fingers:
            console.fill(area._replace(left=_LEFT + left + 2, width=1), Style(GREY), "|")
    console.cover(Art(area, pictures.hands, (tuple(fingers), area.width, _SKIN)))


def _hands(area: Area, fingers: list[tuple[int, int, int]]) -> Canvas:
    canvas = Canvas(area.width, 2 * area.height)
    for left, tip, colour in fingers:
        canvas.rectangle(left + 1, tip + 1, 4, canvas.height, _SKIN)
        canvas.rectangle(left + 2, tip, 2, 1, colour)
        canvas.rectangle(left + 1, tip + 1, 4, 2, colour)
    for first, thumb in ((0, 26), (43, 38)):
        canvas.rectangle(max(first, 1), canvas.height - 2, 25, 2, _SKIN)
        canvas.rectangle(thumb, canvas.height - 1, 5, 1, _SKIN)
        canvas.rectangle(thumb + (2 if first == 0 else -1), canvas.height - 3, 4, 2, _SKIN)
    return canvas
