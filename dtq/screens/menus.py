"""The mini-menus, and the options that Esc brings up."""

from collections.abc import Callable, Sequence
from functools import partial

from dtq.comfort import LAYOUTS, SPEEDS
from dtq.duo import HELPINGS, Duo, Handicap
from dtq.screens.sitting import Exit, Sitting, StartOver
from dtq.screens.titles import draw_heading
from dtq.stages import LEVELS, SERIES, Stage, series
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys, draw_keys
from shared.widgets.two_players import ask_sides

_WINDOW, _BAR = Style(WHITE, BLUE), Style(BLACK, YELLOW)
_FOOT = "↑↓ and Enter, or a number  F1 Help  Esc Options"
# A setting, its title, and the words for off and on. The last two are for Practise.
_SETTINGS = (
    ("keyboard", "Controls", ("Cursor keys and Space", "Full keyboard")),
    ("spots", "Faces", ("Icons", "Colour spots")),
    ("hidden_moves", "Computer moves", ("Shown", "Hidden")),
    ("alternate", "Turns", ("Matchmaker: a match goes on", "Alternate moves")),
)


_HELP = """\
Turn up two cells in Deux, three in Trois, four in Quatre. If
they are alike they are yours, a point each, and you go on.
Score more than I do to reach the next of the 31 stages.

Arrows, Space   Move the white square, and turn up its cell.
                Space on a cell that is up moves to the next.
A cell's key    Turns it up, with the full keyboard
A click         Turns it up, with either
Space, Enter    Hurry my move
Tab             Swap scores: once, while I have under half
PgUp            In Play, begin again at stage 1
PgDn            In Practise, look through the icons or spots
Esc             Options, with speed and keyboard layout

Two people can play: press T at the first menu.
A stage that you leave waits for you."""


def _pick(
    sitting: Sitting,
    title: str,
    items: Sequence[str],
    usual: int,
    foot: str,
    middle: int,
    lettered: Sequence[tuple[str, str]] = (),
    is_tight: bool = False,
) -> int | str:
    """An item's index, or a letter. Esc arrives here only inside the options, as the second one."""
    console, height = sitting.console, len(items) + len(lettered) + 5 - is_tight
    area = Area(middle - height // 2, 15, height, 52)
    lines = [f" {number}  {item}" for number, item in enumerate(items, 1)]
    menu = BarMenu(
        Area(area.top + 2, area.left + 2, len(items), area.width - 4), lines, _WINDOW, _BAR
    )
    menu.index = usual
    with console.overlay():
        popup.window(console, area, _WINDOW, title)
        for row, (letter, words) in enumerate(lettered, menu.area.bottom + 1):
            draw_keys(console, row, area.left + 3, [(letter, f" {words:44}")], _WINDOW, _WINDOW)
        centre_keys(console, area.bottom - 1, foot, Style(LIGHT_CYAN, BLUE), area)
        numbers = [str(n + 1) for n in range(len(items))]
        picked = menu.choose(console, numbers, [keys.ESCAPE, *dict(lettered)], outside="")
    if picked == keys.ESCAPE:
        raise Exit
    return picked


def mini_menu(sitting: Sitting, title: str, items: Sequence[str], usual: int = 0) -> int:
    return int(_pick(sitting, title, items, usual, _FOOT, 19))


def _offered(sitting: Sitting) -> Sequence[tuple[str, str, tuple[str, str]]]:
    if sitting.duo:
        return (*_SETTINGS[:2], _SETTINGS[3])
    return _SETTINGS if sitting.practising else _SETTINGS[:2]


def choose_mode(sitting: Sitting) -> None:
    stage = sitting.progress.stage
    items = [f"Play stage {stage.number}: {stage}", "Practise any stage"]
    # T goes in the spare row, so that the clicks of old replays land where they did.
    for_two = [("T", "Two players, on any board")]
    mode = _pick(sitting, "Play or Practise?", items, sitting.practising, _FOOT, 19, for_two, True)
    sitting.practising, sitting.duo = bool(mode), _choose_duo(sitting) if mode == "T" else None


def _choose_duo(sitting: Sitting) -> Duo:
    with sitting.console.hot_keys({}), sitting.console.overlay():
        draw_heading(sitting)
        if not (
            sides := ask_sides(sitting.console, sitting.player if sitting.context.is_kept else None)
        ):
            raise StartOver
    duo = Duo((sides[0].name, sides[1].name))
    if helped := mini_menu(sitting, "A handicap?", ["None", *(f"Help {it}" for it in sides)]):
        handicaps = [Handicap(helped - 1, *helping) for helping in HELPINGS.values()]
        items = [f"{name + ':':10}{it}" for name, it in zip(HELPINGS, handicaps, strict=True)]
        title = f"How much help for {sides[helped - 1].name}?"
        return duo._replace(handicap=handicaps[mini_menu(sitting, title, items)])
    return duo


def choose_stage(sitting: Sitting) -> Stage:
    kinds = [f"{name}: find {clones} alike" for clones, name in SERIES.items()]
    clones = list(SERIES)[mini_menu(sitting, "Two players" if sitting.duo else "Practise", kinds)]
    sizes = sorted({stage.cells for stage in series(clones)})
    cells = sizes[mini_menu(sitting, "Board", [f"{size} cells" for size in sizes])]
    if sitting.duo:
        return Stage(clones, cells, 1)  # a level is only the computer's memory
    memories = ("forgetful", "fair", "sharp", "perfect")[: LEVELS[cells]]
    levels = [f"Level {n}: my memory is {memory}" for n, memory in enumerate(memories, 1)]
    return Stage(clones, cells, 1 + mini_menu(sitting, "Difficulty", levels))


def choose_settings(sitting: Sitting) -> None:
    for name, title, words in _offered(sitting):
        chosen = mini_menu(sitting, title, words, getattr(sitting.settings, name))
        sitting.settings = sitting.settings._replace(**{name: bool(chosen)})
        sitting.save_settings()


def options_key(sitting: Sitting) -> dict[str, Callable[[], object]]:
    """The keys that work everywhere."""
    show_help = partial(_show_help, sitting)
    return {keys.ESCAPE: partial(options, sitting), keys.F1: show_help, "?": show_help}


def _show_help(sitting: Sitting) -> None:
    popup.message(sitting.console, _HELP, style=_WINDOW, title="How DTQ is played")


def options(sitting: Sitting) -> None:
    picked, offered = 0, _offered(sitting)
    while True:
        lines = [
            f"{title + ':':16}{words[getattr(sitting.settings, name)]}"
            for name, title, words in offered
        ]
        items = ["Carry on", *lines, "Choose Play or Practise again"]
        speed, layout = sitting.comfort
        lettered = [("S", f"{'Speed:':16}{speed}"), ("K", f"{'Keyboard:':16}{layout}")]
        foot = "↑↓ and Enter, or its key    Esc Exit DTQ"
        choice = _pick(sitting, "Options", items, picked, foot, 12, lettered)
        if isinstance(choice, str):
            sitting.change_comfort(*(("speed", SPEEDS) if choice == "S" else ("layout", LAYOUTS)))
            continue
        picked = choice
        if picked == 0:
            return
        if picked == len(items) - 1:
            raise StartOver
        name = offered[picked - 1][0]
        sitting.settings = sitting.settings._replace(**{name: not getattr(sitting.settings, name)})
        sitting.save_settings()
