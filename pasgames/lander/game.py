"""The questions of a flight."""

from pathlib import Path

from pasgames.kit.program import game
from pasgames.kit.save import Result, Save
from pasgames.kit.text_file import read_text
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD
from pasgames.lander.rules import DODGING_BURN, LEVELS, Descent, Flight, safe_speed
from pasgames.lander.screen import CONTROLS, STEP_SECONDS, FlightView, speed_reading
from shared.art import tunes
from shared.errors import FileProblem
from shared.runner.help import Help
from shared.saving import files
from shared.saving.records import Measure, in_units
from shared.screen import keys
from shared.screen.cells import COLUMNS
from shared.widgets.push_button import draw_buttons
from shared.widgets.slider import Slider

INSTRUCTION_FILE, INSTRUCTION_LIMIT = "LANDINST.DAT", 64_000
_IN_SHORT = (
    "Each second, type how many units of fuel to burn.",
    "Each unit takes a metre a second off your speed.",
    "Touch down slowly, before the fuel runs out.",
)
_LEVEL_KEYS = {name[0]: name for name in LEVELS}


def instructions(ui: UI) -> Help:
    """With the copy of LANDINST.DAT in the current folder, if there is one."""
    ours = Path(__file__).parent.with_name(INSTRUCTION_FILE).read_text("ascii")
    try:
        text = read_text(files.find(ui.folder, INSTRUCTION_FILE), INSTRUCTION_LIMIT) or ours
    except FileProblem as problem:
        text = f"{problem}. These are the usual instructions.\n\n{ours}"
    lines = [line.rstrip() for line in text.expandtabs().splitlines()]
    return Help(_IN_SHORT, "\n".join(lines), 76 < max(map(len, lines)) <= COLUMNS)


def _ask_level(ui: UI) -> str:
    sample = Flight(10, 200, 30, 180)
    FlightView(ui, sample, safe_speed(0.1)).draw(sample._replace(height=60), burn=20)
    ui.status("")
    draw_buttons(ui.console, CONTROLS, _LEVEL_KEYS, usual="B")
    return _LEVEL_KEYS[ui.ask.choice("Your level?", _LEVEL_KEYS, "B")]


def _throttle(fuel: int) -> Slider:
    return Slider(CONTROLS, 0, fuel, 0, steps=(1, 10), label="Burn")


def _ask_burn(ui: UI, descent: Descent) -> int:
    if not (fuel := descent.flight.fuel):
        ui.say("Out of fuel!")
        return 0
    if descent.meteors:
        ui.say(f"{descent.meteors} meteors! Burn more than {DODGING_BURN} to dodge them.", BAD)
    else:
        ui.say(f"Second {descent.seconds}.")
    burn = ui.ask.number("Fuel to burn", 0, fuel, 0, _throttle(fuel))
    _throttle(fuel - burn).draw(ui.console)  # like Enter, a click need not wait for the ship
    return burn


def _fly(ui: UI, save: Save[Descent], descent: Descent) -> None:
    view = FlightView(ui, descent.start, descent.safe_speed)
    ui.status(descent.level)
    while not descent.is_over:
        meteors, has_fuel = descent.meteors, descent.flight.fuel
        view.draw(descent.flight, meteors=meteors)
        tenths = descent.burn(burn := _ask_burn(ui, descent), ui.chance)
        result = Result(True, descent.flight.fuel) if descent.is_won else Result(False)
        save.keep(descent, result if descent.is_over else None)
        for tenth in tenths if has_fuel else tenths[:1]:
            view.draw(tenth, burn, meteors)
            if not ui.console.pause(STEP_SECONDS):  # Enter is the next burn, so it must count
                break
    view.draw(descent.flight, meteors=descent.meteors, is_wrecked=not descent.is_won)
    ui.console.play(tunes.WIN if descent.is_won else tunes.CRASH)
    ui.finish(_verdict(descent), descent.is_won)


def _verdict(descent: Descent) -> str:
    speed = speed_reading(descent.flight)
    if descent.is_won:
        return f"A safe landing at {speed}, with {RECORD.words(descent.flight.fuel)}!"
    return "A meteor has struck the ship." if descent.is_struck else f"You crash at {speed}."


def play(ui: UI, save: Save[Descent]) -> None:
    waiting = save.waiting
    while True:
        save.keep(descent := waiting or Descent.dealt(ui.chance, _ask_level(ui)))
        _fly(ui, save, descent)
        ui.console.discard(keys.ENTER, keys.answer(0))
        draw_buttons(ui.console, CONTROLS, {"Y": "Another planet"}, usual="Y")
        ui.ask.again("Another planet?")
        waiting = None


RECORD = Measure(in_units("unit to spare", "units to spare"))
PROGRAM = game("lander", Descent, play, instructions)
