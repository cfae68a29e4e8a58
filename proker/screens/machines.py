"""The player's casino machines: adding, comparing and playing them, on any number of lines."""

from dataclasses import replace
from fractions import Fraction
from itertools import count

from proker.poker.casino import LINES, CasinoMachine
from proker.poker.game import Game
from proker.saving import machines
from proker.screens.machine_editor import MachineEditor
from proker.screens.sitting import Sitting
from proker.screens.windows import HEADING, PAPER, SHEET, agrees, pick, sheet
from proker.solver.returns import expected_return
from proker.study.comparison import compared, comparison_lines
from proker.words import casino as words
from proker.words import figures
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


def choose_lines(sitting: Sitting) -> None:
    game = sitting.game
    names = [sitting.say(words.SO_MANY_LINES if it > 1 else words.ONE_LINE, it) for it in LINES]
    picked = pick(sitting, words.LINES_TITLE, names, LINES.index(game.lines))
    if picked is None or LINES[picked] == game.lines:
        return
    if game.machine:
        _play(sitting, game.machine._replace(lines=LINES[picked]))
    else:
        sitting.switch_to(sitting.fresh_game(game.rules, LINES[picked]), (NEW_GAME,))


def _play(sitting: Sitting, machine: CasinoMachine) -> None:
    returned = sitting.percent(expected_return(machine.table), 4)
    sitting.switch_to(sitting.fresh_game_on(machine), (NEW_GAME,), (RETURN_IS, returned))


def _known(sitting: Sitting) -> list[CasinoMachine]:
    try:
        return machines.load(sitting.folder)
    except FileProblem as trouble:
        sitting.tell(sitting.explain(trouble))
        return []


def new_machine(sitting: Sitting) -> None:
    if added := _add(sitting, _known(sitting)):
        _browse(sitting, added)


def show_machines(sitting: Sitting) -> None:
    known = _known(sitting)
    if first := (sitting.game.machine or known[0]) if known else _add(sitting, known):
        _browse(sitting, first)


def _add(sitting: Sitting, known: list[CasinoMachine]) -> CasinoMachine | None:
    if len(known) >= machines.MOST_MACHINES:
        sitting.tell(sitting.say(words.TOO_MANY, machines.MOST_MACHINES))
        return None
    names = (sitting.say(words.UNNAMED, number) for number in count(1))
    name, variant = (
        next(it for it in names if not machines.called(known, it)),
        sitting.game.table.variant,
    )
    usual = CasinoMachine(name, variant, tuple(5 * pay for pay in variant.usual_pays), coins=5)
    return _edit(sitting, usual, known)


def _edit(sitting: Sitting, old: CasinoMachine, known: list[CasinoMachine]) -> CasinoMachine | None:
    """The machine, if it was kept. One that could not be kept can still be played."""
    editor = MachineEditor(sitting, old)
    while True:
        with sitting.console.overlay():
            if not (edited := editor.run()):
                return None
            machine, plays_now = edited
            namesake = machines.called(known, machine.name)
            if namesake not in (None, old) and not agrees(sitting, REPLACE, machine.name):
                continue
            is_kept = _keep(sitting, machine, old.name if old in known else "")
        if plays_now:
            _play(sitting, machine)
        if is_kept:
            _follow_edit(sitting, old, machine)
            return machine


def _follow_edit(sitting: Sitting, old: CasinoMachine, new: CasinoMachine) -> None:
    """If the machine in play was edited or replaced, the game goes on with the new one."""
    game = sitting.game
    if not game.machine or not machines.called([old, new], game.machine.name):
        return
    if not game.can_take(new) or new.lines not in (old.lines, game.lines):
        _play(sitting, new)
    game.move_to(new)
    sitting.checkpoint = replace(sitting.checkpoint)  # the autosave holds the old one
    sitting.checkpoint.move_to(new)
    sitting.news = [(words.FOLLOWS, new.name)]


def edited_machine(sitting: Sitting, game: Game) -> CasinoMachine | None:
    """A saved game's machine as it is kept now, if it has changed and the player wants that."""
    own = game.machine
    kept = own and machines.called(_known(sitting), own.name)
    if not (own and kept) or kept._replace(lines=own.lines) == own:
        return None
    if game.can_take(kept):
        return kept if agrees(sitting, words.TAKE_EDIT, own.name) else None
    sitting.tell(sitting.say(words.KEEPS_OLD, own.name), words.YOUR_MACHINE)
    return None


def _keep(sitting: Sitting, machine: CasinoMachine, old_name: str) -> bool:
    try:
        if set_aside := machines.keep(sitting.folder, machine, old_name).kept:
            sitting.tell(sitting.say(SET_ASIDE, set_aside.name))
    except (Complaint, FileProblem) as trouble:
        sitting.tell(sitting.explain(trouble))
        return False
    return True


def _remove(sitting: Sitting, machine: CasinoMachine) -> None:
    try:
        if agrees(sitting, words.REMOVE, machine.name):
            machines.remove(sitting.folder, machine.name)
    except FileProblem as trouble:
        sitting.tell(sitting.explain(trouble))


def _browse(sitting: Sitting, chosen: CasinoMachine) -> None:
    by_hour = False
    while known := _known(sitting):
        chosen, key = _choose(sitting, known, chosen.name, by_hour)
        if key == keys.ESCAPE:
            return
        if key == keys.ENTER:
            _play(sitting, chosen)
        elif key == "E":
            chosen = _edit(sitting, chosen, known) or chosen
        elif key == "N":
            chosen = _add(sitting, known) or chosen
        elif key == "S":
            by_hour = not by_hour
        else:
            _remove(sitting, chosen)


def _choose(
    sitting: Sitting, known: list[CasinoMachine], name: str, by_hour: bool
) -> tuple[CasinoMachine, str]:
    """The machine under the bar, and the key that says what to do."""
    console, say = sitting.console, sitting.say
    sheet(sitting, say(words.MACHINES), words.MACHINE_KEYS)
    order = words.CHEAPEST_FIRST if by_hour else words.BEST_RETURN_FIRST
    console.centre(3, say(words.COUNTING, order), PAPER, SHEET)
    console.show()
    worths = compared(known, by_hour)
    heading, *lines = (f" {line}" for line in comparison_lines(worths, sitting.french))
    console.write(_LIST.top - 1, _LIST.left, heading, HEADING)
    menu = BarMenu(_LIST, lines, PAPER, Style(BLACK, YELLOW))
    menu.index = next((n for n, it in enumerate(worths) if it.machine.name == name), 0)
    while True:
        machine = worths[menu.index].machine
        _describe(sitting, machine)
        console.fill(_LIST._replace(left=_LIST.right + 1, width=1), PAPER)
        menu.draw(console)
        menu.mark_more(console, _LIST.right + 1, PAPER)
        with console.scrolling(*menu.wheel):
            key = keys.command(console.key())
        if key in (keys.ENTER, keys.ESCAPE, keys.DELETE, "E", "N", "S"):
            return machine, key
        menu.press(key)


def _describe(sitting: Sitting, machine: CasinoMachine) -> None:
    pays = "-".join(map(str, machine.glass))
    if machine.meter:
        pays = sitting.say(words.AND_METER, pays, figures.money(Fraction(machine.meter, 100)))
    facts = sitting.say(
        words.FACTS,
        figures.money(Fraction(machine.denomination, 100)),
        machine.coins,
        machine.lines,
        machine.pace,
        figures.pay(100 * machine.cash_back, sitting.french) + "%",
    )
    lines = [machine.table.name, pays, facts]
    shown = [line[:75].ljust(75) for line in lines]
    sitting.console.write_lines(_LIST.bottom + 1, _LIST.left + 1, shown, HEADING)
