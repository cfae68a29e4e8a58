"""The mini-menus, and the options that Esc brings up."""

from collections.abc import Callable, Sequence
from functools import partial

from dtq.screens.sitting import Exit, Sitting, StartOver
from dtq.stages import LEVELS, SERIES, Stage, series
from shared import keys
from shared.colours import BLACK, BLUE, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.screen import Area
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu

_WINDOW, _BAR = Style(WHITE, BLUE), Style(BLACK, YELLOW)
# A setting, its title, and the words for off and on. The last two are for Practise.
_SETTINGS = (
    ("keyboard", "Controls", ("Cursor keys and Space", "Full keyboard")),
    ("spots", "Faces", ("Icons", "Colour spots")),
    ("hidden_moves", "Computer moves", ("Shown", "Hidden")),
    ("alternate", "Turns", ("Matchmaker: a match goes on", "Alternate moves")),
)


def _pick(
    sitting: Sitting, title: str, items: Sequence[str], usual: int, foot: str, middle: int
) -> int:
    """Esc arrives here only inside the options, where it is the second one."""
    console = sitting.console
    area = Area(middle - (len(items) + 5) // 2, 15, len(items) + 5, 52)
    lines = [f" {number}  {item}" for number, item in enumerate(items, 1)]
    menu = BarMenu(
        Area(area.top + 2, area.left + 2, len(items), area.width - 4), lines, _WINDOW, _BAR
    )
    menu.index = usual
    with console.overlay():
        popup.window(console, area, _WINDOW, title)
        console.centre(area.bottom - 1, foot, Style(LIGHT_CYAN, BLUE), area)
        picked = menu.choose(console, [str(n + 1) for n in range(len(items))], [keys.ESCAPE])
    if isinstance(picked, str):
        raise Exit
    return picked


def mini_menu(sitting: Sitting, title: str, items: Sequence[str], usual: int = 0) -> int:
    return _pick(sitting, title, items, usual, "↑↓ and Enter, or a number    Esc Options", 19)


def _offered(sitting: Sitting) -> Sequence[tuple[str, str, tuple[str, str]]]:
    return _SETTINGS if sitting.practising else _SETTINGS[:2]


def choose_mode(sitting: Sitting) -> None:
    stage = sitting.progress.stage
    items = [f"Play stage {stage.number}: {stage}", "Practise any stage"]
    sitting.practising = bool(mini_menu(sitting, "Play or Practise?", items, sitting.practising))


def choose_stage(sitting: Sitting) -> Stage:
    kinds = [f"{name}: find {clones} alike" for clones, name in SERIES.items()]
    clones = list(SERIES)[mini_menu(sitting, "Practise", kinds)]
    sizes = sorted({stage.cells for stage in series(clones)})
    cells = sizes[mini_menu(sitting, "Board", [f"{size} cells" for size in sizes])]
    memories = ("forgetful", "fair", "sharp", "perfect")[: LEVELS[cells]]
    levels = [f"Level {n}: my memory is {memory}" for n, memory in enumerate(memories, 1)]
    return Stage(clones, cells, 1 + mini_menu(sitting, "Difficulty", levels))


def choose_settings(sitting: Sitting) -> None:
    for name, title, words in _offered(sitting):
        chosen = mini_menu(sitting, title, words, getattr(sitting.settings, name))
        sitting.settings = sitting.settings._replace(**{name: bool(chosen)})
        sitting.save_settings()


def options_key(sitting: Sitting) -> dict[str, Callable[[], object]]:
    return {keys.ESCAPE: partial(options, sitting)}


def options(sitting: Sitting) -> None:
    picked, offered = 0, _offered(sitting)
    while True:
        lines = [
            f"{title + ':':16}{words[getattr(sitting.settings, name)]}"
            for name, title, words in offered
        ]
        items = ["Carry on", *lines, "Choose Play or Practise again"]
        picked = _pick(
            sitting, "Options", items, picked, "↑↓ and Enter, or a number    Esc Exit DTQ", 12
        )
        if picked == 0:
            return
        if picked == len(items) - 1:
            raise StartOver
        name = offered[picked - 1][0]
        sitting.settings = sitting.settings._replace(**{name: not getattr(sitting.settings, name)})
        sitting.save_settings()
