"""A menu of programs, which comes back after each."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from shared.art.lettering import headline
from shared.console import Console
from shared.errors import FileProblem
from shared.runner import catalogue, choose_terminal, options
from shared.runner.program import Machine, load
from shared.saving import user
from shared.saving.records import Measure, Record, Records, records_file
from shared.screen import colours, keys
from shared.screen.cells import WHOLE, Area
from shared.screen.colours import BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BAR
from shared.widgets.key_bar import draw_keys

_TOP, _WIDTH, _MOST_ROWS = 7, 37, 13
_FRAME = Style(LIGHT_CYAN, BLUE)


def run_menu(machine: Machine, title: str, names: Sequence[str]) -> None:
    console, index = machine.console, 0
    _settle_window(machine)
    records = at_first = _read_records(machine)
    while (chosen := _choose(machine, title, names, index, records, at_first)) is not None:
        index, program = chosen, load(names[chosen])
        common = {name: getattr(machine.options, name) for name in options.DEFAULTS}
        try:
            program.play(machine._replace(options=Namespace(**vars(program.parse([])) | common)))
        except FileProblem as problem:
            popup.message(console, f"{problem}.")
        console.cursor, console.key_places = None, {}
        records = _read_records(machine)


def _read_records(machine: Machine) -> Records:
    if options.is_for_real(machine.options):
        with suppress(FileProblem):  # the game itself says what is wrong
            return records_file(machine.options.player).read() or {}
    return {}


def _choose(
    machine: Machine,
    title: str,
    names: Sequence[str],
    index: int,
    records: Records,
    at_first: Records,
) -> int | None:
    blank = Record()
    beaten = {name for name, it in records.items() if it.best != at_first.get(name, blank).best}
    console, rows, first = machine.console, -(-len(names) // 2), 0
    steps = {keys.UP: -1, keys.DOWN: 1}
    while True:
        first = max(min(first, index % rows), index % rows - _MOST_ROWS + 1)
        _draw_frame(machine, title, rows, first)
        _draw_entries(console, names, rows, first, index, beaten)
        if record := records.get(names[index]):
            measure = catalogue.measure_of(names[index]) or Measure()
            words = record.words(measure) + "  * NEW" * (names[index] in beaten)
            console.write(23, 5, words, Style(YELLOW, BLUE))
        key = console.key()
        if key in (keys.ESCAPE, "q", "Q"):
            return None
        if key in (keys.ENTER, keys.SPACE):
            return index
        if (clicked := keys.answered(key)) is not None:
            return int(clicked)
        if key in (keys.F2, keys.TAB):
            _switch_window(machine)
        elif key in (keys.F3, "-"):
            machine.options.mute = console.display.sound
            console.display = console.display._replace(sound=not machine.options.mute)
            _remember(machine, mute=machine.options.mute)
        elif key in (keys.LEFT, keys.RIGHT):
            index = min((index + rows) % (2 * rows), len(names) - 1)
        else:
            onward = [(index + n) % len(names) for n in range(1, len(names) + 1)]
            same_initial = (n for n in onward if names[n][0] == key.lower())
            index = next(same_initial, (index + steps.get(key, 0)) % len(names))


def _remember(machine: Machine, **choice: bool) -> None:
    try:
        if not machine.options.replay:
            user.remember(**choice)
    except FileProblem as problem:
        popup.message(machine.console, f"This will not be remembered: {problem}.")


def _switch_window(machine: Machine) -> None:
    chosen = machine.options
    if chosen.replay or chosen.record:
        popup.message(machine.console, "That cannot change during a replay or a recording.")
    elif not chosen.window and (reason := choose_terminal.why_no_window()):
        popup.message(machine.console, f"{reason[0].upper()}{reason[1:]}.")
    else:
        if chosen.window:
            _remember(machine, window=False)
        if chosen.window and not choose_terminal.has_terminal():
            popup.message(
                machine.console, "Started from a terminal, the shelf will now stay in it."
            )
            return
        chosen.window = chosen.is_trying_window = not chosen.window
        chosen.terminal = None
        raise choose_terminal.Reopen


def _settle_window(machine: Machine) -> None:
    """The window is remembered only once it has opened and drawn."""
    chosen = machine.options
    if getattr(chosen, "is_trying_window", False):
        machine.console.show()
        chosen.is_trying_window = False
        _remember(machine, window=True)
    if problem := getattr(chosen, "window_problem", ""):
        chosen.window_problem = ""
        popup.message(machine.console, f"{problem[0].upper()}{problem[1:]}.")


def _draw_frame(machine: Machine, title: str, rows: int, first: int) -> None:
    console, box = machine.console, Area(_TOP - 1, 2, min(rows, _MOST_ROWS) + 2, 78)
    console.fill(WHOLE, Style(WHITE, BLUE))
    headline(console, 2, title, Style(YELLOW, BLUE))
    console.box(box, _FRAME, title=title)
    if first:
        console.write(box.top, 70, " ▲ more ", _FRAME)
    if first + _MOST_ROWS < rows:
        console.write(box.bottom, 70, " ▼ more ", _FRAME)
    console.fill(Area(24, 1, 1, 80), BAR)
    hints = [
        *(("↑↓←→", "Move"), ("A-Z", "Jump"), ("Enter", "Run"), ("Esc", "Quit")),
        ("F2/Tab", "Terminal" if machine.options.window else "Window"),
        ("F3/-", "Sound on" if console.display.sound else "Sound off"),
    ]
    draw_keys(console, 24, 2, hints, Style(colours.RED, GREY), BAR)


def _draw_entries(
    console: Console, names: Sequence[str], rows: int, first: int, index: int, beaten: set[str]
) -> None:
    for number, name in enumerate(names):
        area = Area(_TOP + number % rows - first, 4 + _WIDTH * (number // rows), 1, _WIDTH)
        if 0 <= area.top - _TOP < _MOST_ROWS:
            ink = YELLOW if name in catalogue.HEADLINERS else WHITE
            styles = (BAR, BAR) if number == index else (Style(ink, BLUE), Style(GREY, BLUE))
            label = f" {name.upper() + '*' * (name in beaten):10}"
            after = console.write(area.top, area.left, label, styles[0])
            caption = catalogue.PROGRAMS[name].caption.ljust(_WIDTH - 12)
            console.write(area.top, after, caption, styles[1])
            console.button(area, keys.answer(number))
    console.write(22, 5, catalogue.summary_of(names[index]).ljust(74), Style(WHITE, BLUE))
