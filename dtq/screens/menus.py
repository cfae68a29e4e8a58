"""The mini-menus, the options that Esc brings up, and the help."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import TypeVar

from dtq.config import SPEEDS
from dtq.faces import Kind
from dtq.keyboard import LAYOUTS
from dtq.match import SIDES
from dtq.screens import hands
from dtq.screens.session import GAME, Exit, Session, StartOver, SwitchPlayers
from dtq.stages import LEVELS, SERIES, Stage, series
from shared.runner.help import Help, show_help
from shared.screen import keys
from shared.screen.cells import COLUMNS, WHOLE, Area
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys

T = TypeVar("T")

HELP = Help(
    (
        "Turn up cells, and remember what each one hides.",
        "Find two alike, later three, then four, and go again.",
        "Find more than I do, to reach the next of 31 stages.",
    ),
    """
Arrows, Space  Move the white square, and turn up its cell. So does a click.
A cell's key   Turns it up, with the full keyboard. Its colour is a finger.
Space, Enter   Hurry my move. My square is red.
Tab            Swap scores: once a stage, while I have under half the points
PgUp           In Play, reset the high scores and begin again at stage 1
PgDn           In Practise, look through the icons or the spots
F2             Two players, or back to one
F3             The scores and the options
Esc            The same. Esc again exits, and your stage waits for you.
""",
)
_WINDOW, _BAR = Style(WHITE, BLUE), Style(BLACK, YELLOW)
_WIDTH = 56
# The settings that are on or off: each one's title, and the words for off and on.
_SWITCHES = {
    "keyboard": ("Controls", ("Cursor keys and Space", "Full keyboard")),
    "hidden_moves": ("Computer moves", ("Shown", "Hidden")),
    "alternate": ("Turns", ("Matchmaker", "Alternate moves")),
}
_FACES = {Kind.ICON: "Icons", Kind.SPOT: "Colour spots, with marks", Kind.PLAIN: "Plain spots"}


def _pick(
    session: Session,
    title: str,
    items: Mapping[str, str],
    usual: int,
    foot: str,
    heading: Sequence[str] = (),
    middle: int = 19,
    ends: Collection[str] = (),
) -> str:
    """The key of the item that is picked, or one of the `ends`."""
    console, spacing = session.console, len(heading) + 1 if heading else 0
    height = spacing + len(items) + 5
    area = Area(middle - height // 2, (COLUMNS - _WIDTH) // 2 + 1, height, _WIDTH)
    lines = [f" {key}  {words}" for key, words in items.items()]
    place = Area(area.top + 2 + spacing, area.left + 2, len(items), area.width - 4)
    menu = BarMenu(place, lines, _WINDOW, _BAR)
    menu.index = usual
    with console.overlay():
        popup.window(console, area, _WINDOW, title)
        for row, line in enumerate(heading, area.top + 2):
            console.centre(row, line, Style(YELLOW, BLUE), area)
        centre_keys(console, area.bottom - 1, foot, Style(LIGHT_CYAN, BLUE), area)
        picked = menu.choose(console, list(items), ends, outside="")
    return picked if isinstance(picked, str) else list(items)[picked]


def _mini_menu(session: Session, title: str, items: Sequence[str], usual: int = 0) -> int:
    numbered = {str(number): words for number, words in enumerate(items, 1)}
    foot = "F1 Help   F2 Two players   F3 Options   Esc Menu"
    return int(_pick(session, title, numbered, usual, foot)) - 1


def choose_stage(session: Session) -> Stage:
    """Asks whether to play or to practise, and for practice which stage."""
    stage = session.progress.stage
    items = [f"Play stage {stage.number}: {stage}", "Practise any stage"]
    session.practising = bool(_mini_menu(session, "Play or Practise?", items))
    if not session.practising:
        return stage
    kinds = [f"{name}: find {clones} alike" for clones, name in SERIES.items()]
    clones = list(SERIES)[_mini_menu(session, "Practise", kinds)]
    sizes = sorted({stage.cells for stage in series(clones)})
    cells = sizes[_mini_menu(session, "Board", [f"{size} cells" for size in sizes])]
    memories = ("forgetful", "fair", "sharp", "perfect")[: LEVELS[cells]]
    levels = [f"Level {n}: my memory is {memory}" for n, memory in enumerate(memories, 1)]
    return Stage(clones, cells, 1 + _mini_menu(session, "Difficulty", levels))


def choose_settings(session: Session) -> None:
    def ask(name: str) -> None:
        chosen = _mini_menu(session, *_SWITCHES[name], getattr(session.settings, name))
        session.change_setting(name, bool(chosen))

    ask("keyboard")
    if session.settings.keyboard:
        session.console.fill(Area(1, 1, hands.HEIGHT + 2, COLUMNS))
        hands.draw_hands(session.console, 2, session.config.layout)
    usual = list(_FACES).index(session.kind_of_face)
    session.change_faces(list(_FACES)[_mini_menu(session, "Faces", list(_FACES.values()), usual)])
    if session.practising:
        ask("hidden_moves")
        ask("alternate")


def usual_keys(session: Session) -> dict[str, Callable[[], object]]:
    """The keys that work everywhere."""
    explain = partial(show_help, session.console, GAME, HELP)
    return {
        keys.F1: explain,
        "?": explain,
        keys.ESCAPE: partial(_options, session, escape_exits=True),
        keys.F3: partial(_options, session, escape_exits=False),
    }


def _options(session: Session, escape_exits: bool) -> None:
    """The scores, over a menu whose keys mean the same in every way of playing."""
    actions: dict[str, Callable[[], object]] = {
        "2": partial(_toggle, session, "keyboard"),
        "3": lambda: session.change_faces(_after(session.kind_of_face, _FACES)),
        "4": partial(_toggle, session, "hidden_moves"),
        "5": partial(_toggle, session, "alternate"),
        "S": lambda: session.change_config(speed=_after(session.config.speed, SPEEDS)),
        "K": lambda: session.change_config(layout=_after(session.config.layout, LAYOUTS)),
        "F": partial(_show_hands, session),
    }
    if session.choices_for_two:
        actions["B"] = session.choices_for_two.change
    other = "One player" if session.sides else "Two players"
    foot = f"F2 {other}    Esc {'Exit DTQ' if escape_exits else 'Close'}"
    ends, key = (keys.ESCAPE, keys.F2, keys.F3), "1"
    while True:
        items = _option_items(session)
        usual = list(items).index(key)
        key = _pick(session, "Options", items, usual, foot, _scores(session), 12, ends)
        if key == keys.ESCAPE and escape_exits:
            raise Exit
        if key in ("6", keys.F2):
            raise StartOver if key == "6" else SwitchPlayers
        if key not in actions:
            return
        actions[key]()


def _option_items(session: Session) -> dict[str, str]:
    def switch(name: str, applies: bool = True) -> str:
        title, words = _SWITCHES[name]
        note = "" if applies else " (in Practise)"
        return f"{title + ':':16}{words[getattr(session.settings, name)]}{note}"

    items = {
        "1": "Carry on",
        "2": switch("keyboard"),
        "3": f"{'Faces:':16}{_FACES[session.kind_of_face]}",
        "4": switch("hidden_moves", session.practising and not session.sides),
        "5": switch("alternate", session.practising),
        "6": "Choose Play or Practise again",
        "S": f"{'Speed:':16}{session.config.speed}",
        "K": f"{'Keyboard:':16}{session.config.layout}",
        "F": "Which finger types which key",
    }
    return items | {"B": "The board and the handicap"} if session.choices_for_two else items


def _scores(session: Session) -> list[str]:
    if not session.position:
        return []
    match = session.position.match
    names = [str(side) for side in session.sides] or ["You", "Me"]
    scores = "     ".join(f"{names[side]} {match.score(side)}" for side in SIDES)
    if session.sides:
        return [match.stage.board, scores]
    title = "Practice" if session.practising else f"Stage {match.stage.number}"
    return [f"{title}: {match.stage}", scores]


def _toggle(session: Session, name: str) -> None:
    session.change_setting(name, not getattr(session.settings, name))


def _after(current: T, choices: Collection[T]) -> T:
    order = list(choices)
    return order[(order.index(current) + 1) % len(order)]


def _show_hands(session: Session) -> None:
    console = session.console
    with console.overlay():
        console.fill()
        hands.draw_hands(console, 5, session.config.layout)
        console.centre(20, "For a key with a yellow bar, hold Shift with the other little finger.")
        console.centre(23, "Press any key", Style(YELLOW))
        console.button(WHOLE, keys.SPACE)
        console.key()
