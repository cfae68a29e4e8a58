"""The main menu."""

from collections.abc import Callable
from typing import NamedTuple

from lpoker.screens import lazy
from lpoker.screens.desk import Desk
from lpoker.screens.original.counts import add, begin
from lpoker.screens.original.edit import edit
from lpoker.screens.view import PANEL, TEXT
from lpoker.screens.widgets.asking import Cancelled
from shared.errors import FileProblem
from shared.runner.program import Context
from shared.screen import keys
from shared.screen.cells import Area
from shared.shell import open_shell
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu

_HELP = """\
Liars Poker is played around a table. This program deals.

BEGIN gives each player a secret eight-digit number for each
game. PRINT or DISPLAY hands the numbers out. In turn, players
bid how many of one digit there are in all the numbers together,
or say liar. Digits rank 2 to 9, then 0 (ten), then 1 (ace).
Once all the others have said liar, the digits are counted: the
bidder collects the stake from everyone, or pays everyone.

F2 or C   Referee: call the hands, and see who pays whom
F3 or L   Ledger: balances, corrections and payments
F4 or T   Practice: try it against the computer
F5 or H   Host: who plays, seats, house rules, more games
F6 or F   Final bids: the quick way to enter game after game
F7 or W   Winnings: the season's standings and its evenings"""


class Function(NamedTuple):
    name: str
    description: str
    run: Callable[[Desk], object] | None
    needs_game: bool = True


def _restore(desk: Desk) -> None:
    desk.files.restore()


def _shell(desk: Desk) -> None:
    open_shell(desk.console, desk.folder, "Type EXIT to return to Liars Poker.")


def _help(desk: Desk) -> None:
    popup.message(desk.console, _HELP, style=PANEL, title="Help")


_FUNCTIONS = (
    Function("RESTORE", "Bring back the game saved here.", _restore, needs_game=False),
    Function("BEGIN", "Deal numbers for a fresh game.", begin, needs_game=False),
    Function("ADD", "Seat more players at the table.", add),
    Function("EDIT", "Look over or change the names.", edit),
    Function("PRINT", "Print a sheet for every player.", lazy.print_sheets),
    Function("DISPLAY", "Show each player's list in private.", lazy.display),
    Function("SELECT", "Print or display for just a few.", lazy.select),
    Function("!", "Step out to a command shell.", _shell, needs_game=False),
    Function("QUIT", "Leave. The game is already saved.", None, needs_game=False),
)
_ADDITIONS = {
    (keys.F1, "?"): Function("Help", "", _help, needs_game=False),
    (keys.F2, "C"): Function("Referee", "", lazy.referee),
    (keys.F3, "L"): Function("Ledger", "", lazy.show_ledger),
    (keys.F4, "T"): Function("Practice", "", lazy.practise, needs_game=False),
    (keys.F5, "H"): Function("Host", "", lazy.host),
}
_IN_THE_FRAME = {
    (keys.F6, "F"): Function("Final bids", "", lazy.take_final_bids),
    (keys.F7, "W"): Function("Season", "", lazy.show_season, needs_game=False),
}
_UNDER_A_NOTICE = [
    ("F", "Final bids"),
    ("C", "Referee"),
    ("L", "Ledger"),
    ("W", "Season"),
    ("H", "Host"),
]
_BY_KEY = {function.name[0]: function for function in _FUNCTIONS}
_BY_KEY |= {
    key: function for pair, function in (_ADDITIONS | _IN_THE_FRAME).items() for key in pair
}


def main_menu(context: Context) -> str:
    desk = Desk(context)
    while (function := _pick(desk)).run:
        if function.needs_game and not desk.files.saved:
            desk.view.flash(24, "Please BEGIN or RESTORE first.", 3)
            continue
        try:
            function.run(desk)
        except Cancelled:
            pass
        except FileProblem as problem:
            desk.view.report(problem)
    return "Goodbye, and may your bluffs go uncalled."


def _pick(desk: Desk) -> Function:
    lines = [f"{name + ' ':.<11} {description}" for name, description, _, _ in _FUNCTIONS]
    menu = BarMenu(Area(9, 17, len(lines), 48), lines, TEXT)
    desk.view.frame("L I A R S   P O K E R     Arrows and Enter, or a first letter", 6, 70)
    news, desk.view.news, desk.view.lost = f"{desk.view.news} {desk.view.lost}".strip(), "", ""
    while True:
        menu.draw(desk.console)
        _offer_additions(desk)
        if news:
            desk.view.notice(news)
        key, news = keys.command(desk.key()), ""
        if key in _BY_KEY or menu.press(key):
            _offer_additions(desk)
            return _BY_KEY.get(key, _FUNCTIONS[menu.index])


def _offer_additions(desk: Desk) -> None:
    hints = _hints(_ADDITIONS)
    if desk.seed is not None:
        seed = str(desk.seed)
        hints.append(("Seed", seed if len(seed) <= 8 else "given"))
    desk.view.offer(hints, _UNDER_A_NOTICE if desk.files.saved else [])
    desk.view.footer(
        _hints(_IN_THE_FRAME) if desk.files.saved or desk.files.store.has_books() else []
    )


def _hints(functions: dict[tuple[str, str], Function]) -> list[tuple[str, str]]:
    return [(f"{named[1:-1]}/{other}", what.name) for (named, other), what in functions.items()]
