"""The questions of a flight."""

from pasgames.kit.stage import BAD, Stage
from pasgames.lander.rules import (
    DODGING_BURN,
    LEVELS,
    Flight,
    chance_of_strike,
    deal_planet,
    safe_speed,
    sight_meteors,
)
from pasgames.lander.screen import CONTROLS, STEP_SECONDS, FlightView
from shared.art import tunes
from shared.screen import keys
from shared.widgets.push_button import draw_buttons
from shared.widgets.slider import Slider


def _throttle(fuel: int) -> Slider:
    return Slider(CONTROLS, 0, fuel, 0, steps=(1, 10), label="Burn")


def _ask_burn(stage: Stage, fuel: int) -> int:
    burn = stage.number("Fuel to burn", 0, fuel, 0, _throttle(fuel))
    _throttle(fuel - burn).draw(stage.console)  # like Enter, a click need not wait for the ship
    return burn


def _fly(stage: Stage, hardness: float) -> None:
    flight = deal_planet(stage.chance, hardness)
    limit, seconds = safe_speed(hardness), 0
    view = FlightView(stage, flight, limit)
    while not flight.is_down:
        meteors = sight_meteors(stage.chance, hardness)
        view.draw(flight, meteors=meteors)
        if meteors and flight.fuel:
            stage.say(f"{meteors} meteors! Burn more than {DODGING_BURN} to dodge them.", BAD)
        else:
            stage.say(f"Second {seconds}." if flight.fuel else "Out of fuel!")
        burn = _ask_burn(stage, flight.fuel) if flight.fuel else 0
        steps = flight.second(burn)
        for step in steps[:: 1 if flight.fuel else 10]:
            view.draw(step, burn, meteors)
            if not stage.console.pause(STEP_SECONDS):  # Enter is the next burn, so it must count
                break
        flight, seconds = steps[-1], seconds + 1
        if stage.chance.random() < chance_of_strike(meteors, burn, hardness):
            view.draw(flight, meteors=meteors, is_wrecked=True)
            stage.console.play(tunes.CRASH)
            stage.finish("A meteor has struck the ship.", False)
            return
    is_safe = flight.speed < limit
    view.draw(flight, is_wrecked=not is_safe)
    stage.console.play(tunes.WIN if is_safe else tunes.CRASH)
    if is_safe:
        words = f"A safe landing at {abs(flight.speed):.1f} m/s, with {flight.fuel} units to spare!"
        stage.finish(words, True, flight.fuel)
    else:
        stage.finish(f"You crash at {flight.speed:.1f} m/s.", False)


def play(stage: Stage) -> None:
    sample, levels = Flight(10, 200, 30, 180), {name[0]: name for name in LEVELS}
    while True:
        FlightView(stage, sample, safe_speed(0.1)).draw(sample._replace(height=60), burn=20)
        stage.status("")
        draw_buttons(stage.console, CONTROLS, levels, usual="B")
        with stage.between_games():
            level = levels[stage.choose("Your level?", levels, "B")]
        stage.status(level)
        _fly(stage, LEVELS[level])
        stage.console.discard(keys.ENTER, keys.answer(0))
        draw_buttons(stage.console, CONTROLS, {"Y": "Another planet"}, usual="Y")
        stage.again("Another planet?")
