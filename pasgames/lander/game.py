"""The questions of a flight."""

from pasgames.kit.ui import UI
from pasgames.kit.view import BAD
from pasgames.lander.rules import (
    DODGING_BURN,
    LEVELS,
    Flight,
    chance_of_strike,
    deal_planet,
    safe_speed,
    sight_meteors,
)
from pasgames.lander.screen import CONTROLS, STEP_SECONDS, FlightView, speed_reading
from shared.art import tunes
from shared.screen import keys
from shared.widgets.push_button import draw_buttons
from shared.widgets.slider import Slider


def _throttle(fuel: int) -> Slider:
    return Slider(CONTROLS, 0, fuel, 0, steps=(1, 10), label="Burn")


def _ask_burn(ui: UI, fuel: int) -> int:
    burn = ui.ask.number("Fuel to burn", 0, fuel, 0, _throttle(fuel))
    _throttle(fuel - burn).draw(ui.console)  # like Enter, a click need not wait for the ship
    return burn


def _fly(ui: UI, hardness: float) -> None:
    flight = deal_planet(ui.chance, hardness)
    limit, seconds = safe_speed(hardness), 0
    view = FlightView(ui, flight, limit)
    while not flight.is_down:
        meteors = sight_meteors(ui.chance, hardness)
        view.draw(flight, meteors=meteors)
        if meteors and flight.fuel:
            ui.say(f"{meteors} meteors! Burn more than {DODGING_BURN} to dodge them.", BAD)
        else:
            ui.say(f"Second {seconds}." if flight.fuel else "Out of fuel!")
        burn = _ask_burn(ui, flight.fuel) if flight.fuel else 0
        steps = flight.second(burn)
        for step in steps[:: 1 if flight.fuel else 10]:
            view.draw(step, burn, meteors)
            if not ui.console.pause(STEP_SECONDS):  # Enter is the next burn, so it must count
                break
        flight, seconds = steps[-1], seconds + 1
        if ui.chance.random() < chance_of_strike(meteors, burn, hardness):
            view.draw(flight, meteors=meteors, is_wrecked=True)
            ui.console.play(tunes.CRASH)
            ui.finish("A meteor has struck the ship.", False)
            return
    is_safe = flight.speed < limit
    view.draw(flight, is_wrecked=not is_safe)
    ui.console.play(tunes.WIN if is_safe else tunes.CRASH)
    if is_safe:
        words = f"A safe landing at {speed_reading(flight)}, with {flight.fuel} units to spare!"
        ui.finish(words, True, flight.fuel)
    else:
        ui.finish(f"You crash at {speed_reading(flight)}.", False)


def play(ui: UI) -> None:
    sample, levels = Flight(10, 200, 30, 180), {name[0]: name for name in LEVELS}
    while True:
        FlightView(ui, sample, safe_speed(0.1)).draw(sample._replace(height=60), burn=20)
        ui.status("")
        draw_buttons(ui.console, CONTROLS, levels, usual="B")
        with ui.between_games():
            level = levels[ui.ask.choice("Your level?", levels, "B")]
        ui.status(level)
        _fly(ui, LEVELS[level])
        ui.console.discard(keys.ENTER, keys.answer(0))
        draw_buttons(ui.console, CONTROLS, {"Y": "Another planet"}, usual="Y")
        ui.ask.again("Another planet?")
