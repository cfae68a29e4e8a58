"""A menu of programs, which comes back after each."""

from argparse import Namespace
from collections.abc import Sequence

from shared import catalogue, colours, keys, options
from shared.colours import BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.console import Console
from shared.errors import FileProblem
from shared.lettering import headline
from shared.program import Machine
from shared.screen import WHOLE, Area
from shared.widgets import popup
from shared.widgets.bar_menu import BAR
from shared.widgets.key_bar import draw_keys

_TOP, _WIDTH = 7, 37
_KEYS = (("↑↓←→", "Move"), ("A-W", "Jump"), ("Enter", "Run"), ("Esc", "Quit"))


def run_menu(machine: Machine, title: str, names: Sequence[str]) -> None:
    console, index = machine.console, 0
    while (chosen := _choose(console, title, names, index)) is not None:
        index, program = chosen, catalogue.load(names[chosen])
        common = {name: getattr(machine.options, name) for name in options.DEFAULTS}
        try:
            program.play(machine._replace(options=Namespace(**vars(program.parse([])) | common)))
        except FileProblem as problem:
            popup.message(console, f"{problem}.")
        console.cursor = None


def _choose(console: Console, title: str, names: Sequence[str], index: int) -> int | None:
    rows = -(-len(names) // 2)
    places = [Area(_TOP + n % rows, 4 + _WIDTH * (n // rows), 1, _WIDTH) for n in range(len(names))]
    steps = {keys.UP: -1, keys.DOWN: 1}
    _draw_frame(console, title, rows)
    with console.mouse():
        while True:
            _draw_entries(console, names, places, index)
            key = console.key()
            if key in (keys.ESCAPE, "q", "Q"):
                return None
            if key in (keys.ENTER, keys.SPACE):
                return index
            if place := keys.clicked_at(key):
                for clicked, area in enumerate(places):
                    if area.contains(*place):
                        return clicked
            elif key in (keys.LEFT, keys.RIGHT):
                index = min((index + rows) % (2 * rows), len(names) - 1)
            else:
                onward = [(index + n) % len(names) for n in range(1, len(names) + 1)]
                same_initial = (n for n in onward if names[n][0] == key.lower())
                index = next(same_initial, (index + steps.get(key, 0)) % len(names))


def _draw_frame(console: Console, title: str, rows: int) -> None:
    console.fill(WHOLE, Style(WHITE, BLUE))
    headline(console, 2, title, Style(YELLOW, BLUE))
    console.box(Area(_TOP - 1, 2, rows + 2, 78), Style(LIGHT_CYAN, BLUE), title=title)
    console.fill(Area(24, 1, 1, 80), BAR)
    draw_keys(console, 24, 2, _KEYS, Style(colours.RED, GREY), BAR)


def _draw_entries(console: Console, names: Sequence[str], places: list[Area], index: int) -> None:
    for number, (name, area) in enumerate(zip(names, places, strict=True)):
        ink = YELLOW if name in catalogue.HEADLINERS else WHITE
        styles = (BAR, BAR) if number == index else (Style(ink, BLUE), Style(GREY, BLUE))
        after = console.write(area.top, area.left, f" {name.upper():10}", styles[0])
        console.write(
            area.top, after, catalogue.PROGRAMS[name].caption.ljust(_WIDTH - 12), styles[1]
        )
    console.write(22, 5, catalogue.summary_of(names[index]).ljust(74), Style(WHITE, BLUE))
