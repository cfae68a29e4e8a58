"""The mini-menus, and the options that Esc brings up."""

from collections.abc import Callable, Sequence
from functools import partial

from dtq.config import LAYOUTS, SPEEDS
from dtq.screens.session import Exit, Session, StartOver
from dtq.stages import LEVELS, SERIES, Stage, series
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys, draw_keys

_WINDOW, _BAR = Style(WHITE, BLUE), Style(BLACK, YELLOW)
_FOOT = "F1 Help   F2 Two players   Esc Options"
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

Two people can play: press F2.
A stage that you leave waits for you."""


def _pick(
    session: Session,
    title: str,
    items: Sequence[str],
    usual: int,
    foot: str,
    middle: int,
    lettered: Sequence[tuple[str, str]] = (),
) -> int | str:
    """An item's index, or a letter. Esc arrives here only inside the options, as the second one."""
    console, height = session.console, len(items) + len(lettered) + 5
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


def mini_menu(session: Session, title: str, items: Sequence[str], usual: int = 0) -> int:
    return int(_pick(session, title, items, usual, _FOOT, 19))


def _offered(session: Session) -> Sequence[tuple[str, str, tuple[str, str]]]:
    if session.pair:
        return (*_SETTINGS[:2], _SETTINGS[3])
    return _SETTINGS if session.practising else _SETTINGS[:2]


def choose_stage(session: Session) -> Stage:
    """Asks whether to play or to practise, and for practice which stage."""
    stage = session.progress.stage
    items = [f"Play stage {stage.number}: {stage}", "Practise any stage"]
    session.practising = bool(mini_menu(session, "Play or Practise?", items))
    if not session.practising:
        return stage
    kinds = [f"{name}: find {clones} alike" for clones, name in SERIES.items()]
    clones = list(SERIES)[mini_menu(session, "Practise", kinds)]
    sizes = sorted({stage.cells for stage in series(clones)})
    cells = sizes[mini_menu(session, "Board", [f"{size} cells" for size in sizes])]
    memories = ("forgetful", "fair", "sharp", "perfect")[: LEVELS[cells]]
    levels = [f"Level {n}: my memory is {memory}" for n, memory in enumerate(memories, 1)]
    return Stage(clones, cells, 1 + mini_menu(session, "Difficulty", levels))


def choose_settings(session: Session) -> None:
    for name, title, words in _offered(session):
        chosen = mini_menu(session, title, words, getattr(session.settings, name))
        session.settings = session.settings._replace(**{name: bool(chosen)})
        session.save_settings()


def usual_keys(session: Session) -> dict[str, Callable[[], object]]:
    """The keys that work everywhere."""
    show_help = partial(_show_help, session)
    return {keys.ESCAPE: partial(options, session), keys.F1: show_help, "?": show_help}


def _show_help(session: Session) -> None:
    popup.message(session.console, _HELP, style=_WINDOW, title="How DTQ is played")


def options(session: Session) -> None:
    picked, offered = 0, _offered(session)
    while True:
        lines = [
            f"{title + ':':16}{words[getattr(session.settings, name)]}"
            for name, title, words in offered
        ]
        items = ["Carry on", *lines, "Choose Play or Practise again"]
        speed, layout = session.config
        lettered = [("S", f"{'Speed:':16}{speed}"), ("K", f"{'Keyboard:':16}{layout}")]
        if session.choices_for_two:
            lettered.append(("B", "The board and handicap for two"))
        foot = "↑↓ and Enter, or its key    Esc Exit DTQ"
        choice = _pick(session, "Options", items, picked, foot, 12, lettered)
        if choice == "B" and session.choices_for_two:
            session.choices_for_two.change()
            continue
        if isinstance(choice, str):
            session.change_config(*(("speed", SPEEDS) if choice == "S" else ("layout", LAYOUTS)))
            continue
        picked = choice
        if picked == 0:
            return
        if picked == len(items) - 1:
            raise StartOver
        name = offered[picked - 1][0]
        session.settings = session.settings._replace(**{name: not getattr(session.settings, name)})
        session.save_settings()
