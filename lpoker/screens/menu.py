"""The main menu."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from lpoker.screens import lazy
from lpoker.screens.club.repair import ask_encoding, mend_books
from lpoker.screens.desk import Desk
from lpoker.screens.original.counts import add, begin
from lpoker.screens.original.edit import edit
from lpoker.screens.original.restore import load, restore
from lpoker.screens.view import TEXT
from lpoker.screens.widgets.asking import Cancelled
from lpoker.store import NoGame
from lpoker.store.formats import UnknownEncoding
from lpoker.store.ledger_file import DamagedBooks
from shared.errors import FileProblem
from shared.runner.program import Context
from shared.screen import keys
from shared.screen.cells import Area
from shared.shell import open_shell
from shared.widgets.bar_menu import BarMenu

_TITLE = "L I A R S   P O K E R     after David L. Evans, 1988    F1 Help"


class _Needs(Enum):
    NOTHING = auto()
    GAME_IN_MEMORY = auto()  # as in 1988
    GAME = auto()  # which is restored if need be
    GAME_IF_ANY = auto()


class Function(NamedTuple):
    name: str
    description: str
    run: Callable[[Desk], object] | None
    needs: _Needs = _Needs.GAME_IN_MEMORY


def _shell(desk: Desk) -> None:
    open_shell(desk.console, desk.folder, "Type EXIT to return to Liars Poker.")


_FUNCTIONS = (
    Function("RESTORE", "Bring back the game saved here.", restore, _Needs.NOTHING),
    Function("BEGIN", "Deal numbers for a fresh game.", begin, _Needs.NOTHING),
    Function("ADD", "Seat more players at the table.", add),
    Function("EDIT", "Look over or change the names.", edit),
    Function("PRINT", "Print a sheet for every player.", lazy.print_sheets),
    Function("DISPLAY", "Show each player's list in private.", lazy.display),
    Function("SELECT", "Print or display for just a few.", lazy.select),
    Function("!", "Step out to a command shell.", _shell, _Needs.NOTHING),
    Function("QUIT", "Leave. The game is already saved.", None, _Needs.NOTHING),
)
_ADDITIONS = {
    "F": Function("Final bids", "", lazy.take_final_bids, _Needs.GAME),
    "C": Function("Referee", "", lazy.referee, _Needs.GAME),
    "L": Function("Ledger", "", lazy.show_ledger, _Needs.GAME_IF_ANY),
    "W": Function("Season", "", lazy.show_season, _Needs.GAME_IF_ANY),
    "H": Function("Host", "", lazy.host, _Needs.GAME_IF_ANY),
    "T": Function("Practice", "", lazy.practise, _Needs.NOTHING),
}
_BY_KEY = {function.name[0]: function for function in _FUNCTIONS}
_BY_KEY |= _ADDITIONS | {keys.F3: _ADDITIONS["H"], keys.F5: _ADDITIONS["L"]}  # as in Final Bids
_BY_KEY |= dict.fromkeys(("?", keys.F1), Function("Help", "", lazy.explain, _Needs.NOTHING))


def main_menu(context: Context) -> str:
    desk = Desk(context)
    while (function := _pick(desk)).run:
        try:
            while not _run(desk, function):
                pass
        except Cancelled:
            pass
        except FileProblem as problem:
            desk.view.report(problem)
    return "Goodbye, and may your bluffs go uncalled."


def _run(desk: Desk, function: Function) -> bool:
    """False if the files first needed the host's word, and it is to be run again."""
    assert function.run
    files = desk.files
    try:
        if not files.saved and function.needs in (_Needs.GAME, _Needs.GAME_IF_ANY):
            with suppress(NoGame):
                files.saved = load(desk)
                desk.view.news = " ".join(files.saved.warnings)
        if files.saved or function.needs in (_Needs.NOTHING, _Needs.GAME_IF_ANY):
            function.run(desk)
        elif function.needs == _Needs.GAME:
            desk.view.news = "There is no game here yet: BEGIN deals one."
        else:
            desk.view.flash(24, "Please BEGIN or RESTORE first.", 3)
        return True
    except UnknownEncoding as problem:
        ask_encoding(desk, problem)
    except DamagedBooks as problem:
        mend_books(desk, problem.repair)
    return False


def _pick(desk: Desk) -> Function:
    view = desk.view
    lines = [f"{name + ' ':.<11} {description}" for name, description, _, _ in _FUNCTIONS]
    menu = BarMenu(Area(9, 17, len(lines), 48), lines, TEXT)
    view.frame(_TITLE, 6, 70)
    desk.console.button(Area(1, 64, 1, 9), keys.F1)
    news, view.news, view.lost = f"{view.news} {view.lost}".strip(), "", ""
    while True:
        menu.draw(desk.console)
        _offer_additions(desk, news)
        key, news = keys.command(desk.key()), ""
        if key in _BY_KEY or menu.press(key):
            _offer_additions(desk, "")
            return _BY_KEY.get(key, _FUNCTIONS[menu.index])


def _offer_additions(desk: Desk, news: str) -> None:
    """Row 24 is for notices, and so the keys have the foot of the frame."""
    if not news and desk.seed is not None:
        news = f"Seed {desk.seed if len(str(desk.seed)) <= 8 else 'given'}"
    desk.view.notice(news)
    desk.view.footer([(letter, function.name) for letter, function in _ADDITIONS.items()])
