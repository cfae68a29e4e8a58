"""LANDER: ration your fuel to land on an unknown planet."""

import math
from codecs import BOM_UTF8
from pathlib import Path
from random import Random
from typing import NamedTuple

from pasgames.kit.program import program
from pasgames.kit.stage import BAD, Stage
from shared.art import tunes
from shared.art.pixels import picture
from shared.errors import FileProblem
from shared.saving import files
from shared.saving.records import Measure, counted
from shared.screen import colours, keys
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style

LEVELS = {"Beginner": 0.1, "Expert": 0.2, "Navigator": 0.3, "Astronaut": 0.5}
TOUCHDOWN, DODGING_BURN = 0.1, 10
INSTRUCTION_FILE, INSTRUCTION_LIMIT = "LANDINST.DAT", 64_000


class Flight(NamedTuple):
    gravity: float
    height: float
    speed: float  # downward
    fuel: int

    @property
    def is_down(self) -> bool:
        return self.height <= TOUCHDOWN

    def second(self, burn: int) -> list["Flight"]:
        """After each tenth of the second, until touchdown."""
        steps, (gravity, height, speed, fuel) = [], self
        for _ in range(10):
            height -= speed / 10 + (gravity - burn) / 200
            speed += (gravity - burn) / 10
            steps.append(Flight(gravity, height, speed, fuel - burn))
            if height <= TOUCHDOWN:
                break
        return steps


def safe_speed(hardness: float) -> float:
    return 6 - 10 * hardness


def landing_plan(flight: Flight, limit: float) -> list[int] | None:
    """Burns that land safely, if this way of flying has any: fall, brake twice, and settle."""
    coasting: list[int] = []
    while not flight.is_down and flight.fuel >= flight.speed - limit:
        for first in range(min(flight.fuel, int(flight.speed + flight.gravity)) + 1):
            speed = flight.speed + flight.gravity - first
            height = flight.height - (flight.speed + speed) / 2
            # The second burn has to leave the ship slow, and a few metres up.
            if speed / 2 < height < speed / 2 + 14:
                for rest in _endings(flight.second(first)[-1], limit, seconds=2):
                    return [*coasting, first, *rest]
        flight, coasting = flight.second(0)[-1], [*coasting, 0]
    return None


def _endings(flight: Flight, limit: float, seconds: int) -> list[list[int]]:
    """At most one way to land within so many seconds."""
    if flight.is_down or not seconds:
        return [[]] * (flight.is_down and flight.speed < limit)
    stop = int(flight.speed + flight.gravity)
    for burn in range(min(flight.fuel, stop + 2), max(-1, stop - 12), -1):
        for rest in _endings(flight.second(burn)[-1], limit, seconds - 1):
            return [[burn, *rest]]
    return []


def deal_planet(chance: Random, hardness: float) -> Flight:
    while True:
        flight = Flight(
            chance.uniform(9 + hardness, 12 + hardness),
            chance.uniform(100 * (1 + hardness), 100 * (3 + hardness)),
            chance.uniform(30, 31 + 100 * hardness),
            int(chance.uniform(50 * (3 - hardness), 50 * (5 - hardness))),
        )
        if landing_plan(flight, safe_speed(hardness)):
            return flight


def sight_meteors(chance: Random, hardness: float) -> int:
    is_sighted = chance.random() < 0.1 / (2 - hardness)
    return chance.randint(2, 8 + round(10 * hardness)) if is_sighted else 0


def chance_of_strike(meteors: int, burn: int, hardness: float) -> float:
    return (0.1 if meteors and burn > DODGING_BURN else 1 - 0.8**meteors) / (2 - hardness)


_SHIP = picture("...WWW... ..WWCWW.. ..WWWWW.. .ooooooo. .w.KKK.w. ww.....ww")
_WRECK = picture("R...Y...R .R.YYY.R. ..oYWYo.. RoYWWWYoR .ooYYYoo. wK.w.Kw.w")
_FLAME = picture("oYo oYo .o. .R. .R.")
_GROUND, _PANEL = 36, Area(2, 53, 20, 28)


def _gauge(stage: Stage, row: int, name: str, reading: str, share: float, ink: int) -> None:
    stage.console.write(row, 55, f"{name:8}{reading:>16}", Style(WHITE))
    after = stage.console.write(
        row + 1, 55, "█" * math.ceil(24 * max(0, min(1, share))), Style(ink)
    )
    stage.console.write(row + 1, after, "░" * (79 - after), Style(colours.DARK_GREY))


def _draw(
    stage: Stage,
    start: Flight,
    flight: Flight,
    limit: float,
    burn: int = 0,
    meteors: int = 0,
    wrecked: bool = False,
) -> None:
    canvas, height = stage.canvas(), 0 if flight.is_down else flight.height
    for star in range(30):
        canvas.plot(star * 37 % 52, star * star * 7 % 30, colours.DARK_GREY if star % 4 else GREY)
    for x in range(52):
        rise = round(max(0, abs(x - 25) - 8) * (0.22 + 0.1 * math.sin(x * 0.7 + start.gravity * 9)))
        canvas.rectangle(
            x, _GROUND - rise, 1, 40, (colours.BROWN, colours.RED, colours.MAGENTA)[start.fuel % 3]
        )
    canvas.rectangle(19, _GROUND, 13, 1, YELLOW)
    # The square root gives the last few metres, where it matters, room to be seen.
    top = _GROUND - len(_SHIP) - round(29 * min(1, math.sqrt(height / start.height)))
    if burn and height:
        canvas.stamp(24, top + 5, _FLAME[: 2 + burn // 8])
    canvas.stamp(21, top, _WRECK if wrecked else _SHIP)
    for meteor in range(meteors):
        canvas.stamp(
            meteor * 19 % 14 + 34 * (meteor % 2), 2 + meteor * 11 % 20, picture("R.. .o. ..W")
        )
    stage.show(canvas)
    stage.console.box(_PANEL, Style(colours.CYAN, BLACK), SINGLE, "Instruments")
    _gauge(stage, 4, "Height", f"{height:.1f} m", height / start.height, colours.LIGHT_CYAN)
    speed = f"{abs(flight.speed):.1f} m/s {'down' if flight.speed >= 0 else 'up'}"
    _gauge(
        stage,
        8,
        "Speed",
        speed,
        abs(flight.speed) / 100,
        LIGHT_GREEN if flight.speed < limit else LIGHT_RED,
    )
    _gauge(stage, 12, "Fuel", f"{flight.fuel} units", flight.fuel / start.fuel, YELLOW)
    facts = [f"Gravity {flight.gravity:11.2f} m/s²", f"Land below {limit:9.0f} m/s"]
    stage.console.write_lines(17, 55, facts, Style(GREY))


def _fly(stage: Stage, hardness: float) -> None:
    start = flight = deal_planet(stage.chance, hardness)
    limit, seconds = safe_speed(hardness), 0
    while not flight.is_down:
        meteors = sight_meteors(stage.chance, hardness)
        _draw(stage, start, flight, limit, meteors=meteors)
        if meteors and flight.fuel:
            stage.say(f"{meteors} meteors! Burn more than {DODGING_BURN} to dodge them.", BAD)
        else:
            stage.say(f"Second {seconds}." if flight.fuel else "Out of fuel!")
        burn = stage.number("Fuel to burn", 0, flight.fuel, 0) if flight.fuel else 0
        steps = flight.second(burn)
        for step in steps[:: 1 if flight.fuel else 10]:
            _draw(stage, start, step, limit, burn, meteors)
            if not stage.console.pause(0.03):  # Enter is the next burn here, so it must count
                break
        flight, seconds = steps[-1], seconds + 1
        if stage.chance.random() < chance_of_strike(meteors, burn, hardness):
            _draw(stage, start, flight, limit, meteors=meteors, wrecked=True)
            stage.console.play(tunes.CRASH)
            stage.finish("A meteor has struck the ship.", False)
            return
    _draw(stage, start, flight, limit, wrecked=flight.speed >= limit)
    stage.console.play(tunes.WIN if flight.speed < limit else tunes.CRASH)
    if flight.speed < limit:
        words = f"A safe landing at {abs(flight.speed):.1f} m/s, with {flight.fuel} units to spare!"
        stage.finish(words, True, flight.fuel)
    else:
        stage.finish(f"You crash at {flight.speed:.1f} m/s.", False)


def play(stage: Stage) -> None:
    sample = Flight(10, 200, 30, 180)
    _draw(stage, sample, sample._replace(height=60), safe_speed(0.1), burn=20)
    while True:
        stage.status("")
        initial = stage.choose("Your level?", {name[0]: name for name in LEVELS}, "B")
        level = next(name for name in LEVELS if name[0] == initial)
        stage.status(level)
        _fly(stage, LEVELS[level])
        stage.console.discard(keys.ENTER)
        stage.again("Another planet?")


def instructions(stage: Stage) -> str:
    """The copy in the current folder, if there is one."""
    ours = Path(__file__).parent.with_name(INSTRUCTION_FILE).read_text("ascii")
    try:
        data = files.read(files.find(stage.folder, INSTRUCTION_FILE), INSTRUCTION_LIMIT)
    except FileProblem as problem:
        return f"{problem}, so these are the usual instructions.\n\n{ours}"
    encoding = "utf-8-sig" if data and data.startswith(BOM_UTF8) else "cp437"
    text = data.decode(encoding, errors="replace").partition("\x1a")[0] if data else ours
    return "\n".join(line.rstrip() for line in text.expandtabs().splitlines())


RECORD = Measure(counted("unit to spare", "units to spare"))
PROGRAM = program("lander", play, instructions)
