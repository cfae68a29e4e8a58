"""The player's casino machines: adding, comparing and playing them, on any number of lines."""

from dataclasses import replace
from fractions import Fraction
from itertools import count
from textwrap import shorten

from proker.poker.casino import FULL_BET, LINES, CasinoMachine
from proker.poker.game import Game
from proker.poker.pay_table import PayTable
from proker.saving import machines
from proker.screens.app import App
from proker.screens.casino.game_list import choose_table
from proker.screens.casino.machine_editor import MachineEditor
from proker.screens.widgets.dialogs import HEADING, PAPER, SHEET, agrees, pick, sheet
from proker.solver.returns import expected_return
from proker.study.comparison import compared, comparison_lines
from proker.words import casino as words
from proker.words import figures
from proker.words.games import WHICH_GAME
from proker.words.machine import game_words
from proker.words.phrase import Complaint
from proker.words.play import NEW_GAME
from proker.words.saving import REPLACE, SET_ASIDE
from proker.words.settings import RETURN_IS
from shared.errors import FileProblem
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, YELLOW, Style
from shared.widgets.bar_menu import BarMenu

_LIST = Area(6, 3, 12, 76)


def choose_lines(app: App) -> None:
    game = app.game
    names = [app.say(words.SO_MANY_LINES if it > 1 else words.ONE_LINE, it) for it in LINES]
    picked = pick(app, words.LINES_TITLE, names, LINES.index(game.lines))
    if picked is None or LINES[picked] == game.lines:
        return
    if game.machine:
        _play(app, game.machine._replace(lines=LINES[picked]))
    else:
        app.switch_to(app.fresh_game(game.rules, LINES[picked]), (NEW_GAME,))


def _play(app: App, machine: CasinoMachine) -> None:
    returned = app.percent(expected_return(machine.table) + machine.cash_back, 4)
    phrase = words.RETURN_WITH_CASH_BACK if machine.cash_back else RETURN_IS
    news = (words.PLAYED_PLAIN,) if machine.super_times_pay else (phrase, returned)
    app.switch_to(app.fresh_game_on(machine), (NEW_GAME,), news)


def _known(app: App) -> list[CasinoMachine]:
    try:
        return machines.load(app.folder)
    except FileProblem as trouble:
        app.tell(app.explain(trouble))
        return []


def new_machine(app: App) -> None:
    if added := _add(app, _known(app)):
        _browse(app, added)


def show_machines(app: App) -> None:
    known = _known(app)
    if first := (app.game.machine or known[0]) if known else _add(app, known):
        _browse(app, first)


def _add(app: App, known: list[CasinoMachine]) -> CasinoMachine | None:
    if len(known) >= machines.MOST_MACHINES:
        app.tell(app.say(words.TOO_MANY, machines.MOST_MACHINES))
        return None
    names = (app.say(words.UNNAMED, number) for number in count(1))
    name = next(it for it in names if not machines.called(known, it))
    if not (table := choose_table(app, PayTable(app.game.table.variant), title=WHICH_GAME)):
        return None
    glass = tuple(int(FULL_BET * pay) for pay in table.per_coin)
    usual = CasinoMachine(name, table.variant, glass)
    return _edit(app, usual, known)


def _edit(app: App, old: CasinoMachine, known: list[CasinoMachine]) -> CasinoMachine | None:
    """The machine, if it was kept. One that could not be kept can still be played."""
    editor = MachineEditor(app, old)
    while True:
        with app.console.overlay():
            if not (edited := editor.run()):
                return None
            machine, plays_now = edited
            namesake = machines.called(known, machine.name)
            if namesake not in (None, old) and not agrees(app, REPLACE, machine.name):
                continue
            is_kept = _keep(app, machine, old.name if old in known else "")
        if plays_now:
            _play(app, machine)
        if is_kept:
            _follow_edit(app, old, machine)
            return machine


def _follow_edit(app: App, old: CasinoMachine, new: CasinoMachine) -> None:
    """If the machine in play was edited or replaced, the game goes on with the new one."""
    game = app.game
    if not game.machine or not machines.called([old, new], game.machine.name):
        return
    if not game.can_take(new) or new.lines not in (old.lines, game.lines):
        _play(app, new)
    game.move_to(new)
    app.checkpoint = replace(app.checkpoint)  # the autosave holds the old one
    app.checkpoint.move_to(new)
    app.news = [(words.FOLLOWS, new.name)]


def edited_machine(app: App, game: Game) -> CasinoMachine | None:
    """A saved game's machine as it is kept now, if it has changed and the player wants that."""
    own = game.machine
    kept = own and machines.called(_known(app), own.name)
    if not (own and kept) or kept._replace(lines=own.lines) == own:
        return None
    if game.can_take(kept):
        return kept if agrees(app, words.TAKE_EDIT, own.name) else None
    app.tell(app.say(words.KEEPS_OLD, own.name), words.YOUR_MACHINE)
    return None


def _keep(app: App, machine: CasinoMachine, old_name: str) -> bool:
    try:
        if set_aside := machines.keep(app.folder, machine, old_name).kept:
            app.tell(app.say(SET_ASIDE, set_aside.name))
    except (Complaint, FileProblem) as trouble:
        app.tell(app.explain(trouble))
        return False
    return True


def _remove(app: App, machine: CasinoMachine) -> None:
    try:
        if agrees(app, words.REMOVE, machine.name):
            machines.remove(app.folder, machine.name)
    except FileProblem as trouble:
        app.tell(app.explain(trouble))


def _browse(app: App, chosen: CasinoMachine) -> None:
    by_hour = False
    while known := _known(app):
        chosen, key = _choose(app, known, chosen.name, by_hour)
        if key == keys.ESCAPE:
            return
        if key == keys.ENTER:
            _play(app, chosen)
        elif key == "E":
            chosen = _edit(app, chosen, known) or chosen
        elif key == "N":
            chosen = _add(app, known) or chosen
        elif key == "C":
            from proker.screens.casino.one_card import compare_card

            compare_card(app, chosen, known)
        elif key == "S":
            by_hour = not by_hour
        else:
            _remove(app, chosen)


def _choose(
    app: App, known: list[CasinoMachine], name: str, by_hour: bool
) -> tuple[CasinoMachine, str]:
    """The machine under the bar, and the key that says what to do."""
    console, say = app.console, app.say
    sheet(app, say(words.MACHINES), words.MACHINE_KEYS)
    order = words.CHEAPEST_FIRST if by_hour else words.BEST_RETURN_FIRST
    console.centre(3, say(words.COUNTING, order), PAPER, SHEET)
    console.show()
    worths = compared(known, by_hour)
    heading, *lines = (f" {line}" for line in comparison_lines(worths, app.french))
    console.write(_LIST.top - 1, _LIST.left, heading, HEADING)
    menu = BarMenu(_LIST, lines, PAPER, Style(BLACK, YELLOW))
    menu.index = next((n for n, it in enumerate(worths) if it.machine.name == name), 0)
    while True:
        machine = worths[menu.index].machine
        _describe(app, machine)
        console.fill(_LIST._replace(left=_LIST.right + 1, width=1), PAPER)
        menu.draw(console)
        menu.mark_more(console, _LIST.right + 1, PAPER)
        with console.scrolling(*menu.wheel):
            key = keys.command(console.key())
        if key in (keys.ENTER, keys.ESCAPE, keys.DELETE, "E", "N", "S", "C"):
            return machine, key
        menu.press(key)


def _describe(app: App, machine: CasinoMachine) -> None:
    pays = "-".join(map(str, machine.glass))
    facts = app.say(
        words.FACTS,
        figures.money(Fraction(machine.denomination, 100)),
        machine.coins,
        machine.lines,
        machine.pace,
        figures.pay(100 * machine.cash_back, app.french) + "%",
    )
    lines = [app.say(game_words(machine._replace(name=""))), pays, facts]
    shown = [f"{line if len(line) <= 75 else shorten(line, 75):75}" for line in lines]
    app.console.write_lines(_LIST.bottom + 1, _LIST.left + 1, shown, HEADING)
