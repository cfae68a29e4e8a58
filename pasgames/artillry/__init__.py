"""ARTILLRY: find the angle that drops a shell on the target."""

import math

from pasgames.kit.program import program
from pasgames.kit.stage import Stage
from shared.art import tunes
from shared.art.pixels import picture
from shared.errors import Refused
from shared.parsing import decimal_number
from shared.saving.records import Measure, counted
from shared.screen import colours
from shared.screen.colours import GREY, WHITE, YELLOW, Style

INSTRUCTIONS = """
A target stands from 100 to 999 feet away, and you have ten shells for it.

Type the gun's angle in degrees, from 0 (flat) to 90 (straight up). Decimals count: try 14.5.

A shell that lands within one foot destroys the target. After a miss you are told how far over \
or under it fell.

45 degrees carries furthest, 1,242 feet. Every target can be hit with a low shot or a high one.
"""
SPEED, GRAVITY, SHELLS = 200, 32.2, 10


def reach(angle: float) -> int:
    return round(SPEED**2 * math.sin(math.radians(2 * angle)) / GRAVITY)


def is_hit(angle: float, target: int) -> bool:
    return abs(reach(angle) - target) <= 1


def parse_angle(text: str) -> float:
    digits, places = decimal_number(text, "°|º|deg(?:rees?)?", may_be_large=False) or (-1, 0)
    if not 0 <= digits <= 90 * 10**places:
        raise Refused("The angle must be from 0 to 90 degrees, such as 14.5.")
    return float(digits / 10**places)


_SKY = colours.rgb(10, 20, 70)
_FEET_A_PIXEL, _MUZZLE, _HORIZON = 18, 5, 35
_GUN = picture(".www. wwwww nn.nn")
_FORT = picture("..WRR ..W.. s.s.s sssss ss.ss")
_BLAST = picture("R..Y..R .RYYYR. RoYWYoR .oYWYo. RoYYYoR")


def _arc(angle: float) -> list[tuple[int, int]]:
    up, along = SPEED * math.sin(math.radians(angle)), SPEED * math.cos(math.radians(angle))
    times = [2 * up / GRAVITY * step / 30 for step in range(31)]
    return [
        (
            _MUZZLE + round(along * t / _FEET_A_PIXEL),
            _HORIZON - round((up - GRAVITY * t / 2) * t / _FEET_A_PIXEL),
        )
        for t in times
    ]


def _draw(stage: Stage, target: int, shots: list[float], flying: list[tuple[int, int]]) -> None:
    canvas, fort = stage.canvas(), _MUZZLE + round(target / _FEET_A_PIXEL)
    for x in range(80):
        hill = round(4 + 2.5 * math.sin(x / 7) + 1.5 * math.sin(x / 3.1))
        if not stage.console.display.monochrome:
            canvas.rectangle(x, _HORIZON + 1 - hill, 1, hill, colours.rgb(30, 50, 100))
    canvas.rectangle(0, _HORIZON + 1, 80, 2, colours.GREEN)
    for angle in shots:
        arc = _arc(angle)
        for x, y in arc[:: 1 if angle == shots[-1] else 30]:
            canvas.plot(x, y, colours.LIGHT_BLUE)
        canvas.plot(arc[-1][0], _HORIZON + 1, colours.BLACK)
    is_destroyed = bool(shots) and is_hit(shots[-1], target)
    canvas.stamp(fort - 2 - is_destroyed, _HORIZON - 4, _BLAST if is_destroyed else _FORT)
    canvas.stamp(_MUZZLE - 4, _HORIZON - 2, _GUN)
    canvas.line((_MUZZLE - 2, _HORIZON - 2), (_MUZZLE + 1, _HORIZON - 4), GREY)
    for x, y in flying:
        canvas.plot(x, y, WHITE if (x, y) == flying[-1] else YELLOW)
    stage.show(canvas, _SKY)
    for feet in range(0, 1300, 200):
        stage.console.write(
            21, _MUZZLE + 1 + round(feet / _FEET_A_PIXEL), f"'{feet}", Style(GREY, _SKY)
        )
    for row, angle in enumerate(shots, 3):
        stage.console.write(
            row, 60, f"{angle:6.2f}° {reach(angle) - target:+5} ft", Style(WHITE, _SKY)
        )


def play(stage: Stage) -> None:
    fired = kills = 0
    while True:
        target = stage.chance.randint(100, 999)
        shots: list[float] = []
        stage.say(f"The target is {target} feet away.")
        while True:
            stage.status(
                f"Target {target} ft  Shells {SHELLS - len(shots)}  Shots {fired}  Kills {kills}"
            )
            _draw(stage, target, shots, [])
            if len(shots) == SHELLS or (shots and is_hit(shots[-1], target)):
                break
            angle = stage.ask("Angle in degrees (0-90)?", parse_angle)
            arc = _arc(angle)
            stage.console.play(tunes.SHOT)
            for points in stage.frames(range(1, len(arc) + 1), 0.025):
                _draw(stage, target, shots, arc[:points])
            shots.append(angle)
            fired, kills, miss = fired + 1, kills + is_hit(angle, target), reach(angle) - target
            stage.say(f"{'Over' if miss > 0 else 'Under'} by {abs(miss)} feet.")
        if is_hit(shots[-1], target):
            stage.console.play(tunes.CRASH)
            stage.finish(f"A hit! The target falls to shell number {len(shots)}.", True, len(shots))
        else:
            stage.cheer(False)
            stage.finish(f"Out of shells. The last missed by {abs(miss)} feet.", False)
        stage.again("Another target?")


RECORD = Measure(counted("shell"), min)
PROGRAM = program("artillry", play, INSTRUCTIONS)
