"""HORSERAC's pictures: the course, the gallop and the finish."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from pasgames.kit.dice import Tray, draw_dice
from pasgames.kit.stage import PICTURE, Stage
from shared.art.horse import horse as drawn_horse
from shared.art.pixels import Canvas, enlarged, picture
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, GREY, WHITE, YELLOW, Style, rgb

TRAY = Tray(3, 64, BLACK, small=True)
LENGTH, _FINISH = 5, 60
_TURF, _MOWN, _SKY = rgb(0, 85, 30), rgb(0, 102, 38), rgb(90, 160, 235)
_STRIDES = (".J..xx xxxxx. x..x..", "..J.xx xxxxx. x....x", "..J.xx xxxxx. ..xx..")
_COATS = (WHITE, rgb(255, 170, 70), rgb(200, 125, 80))
_SILKS = (
    *(colours.LIGHT_RED, colours.LIGHT_CYAN, YELLOW, colours.PINK, colours.LIGHT_GREEN),
    *(colours.LIGHT_BLUE, rgb(240, 135, 0), GREY, rgb(170, 110, 255), rgb(255, 200, 130)),
)
_CLOSE_UP = """
.........JJ...... ........JJs..x... ......JJJJJ.xxx.. kk...xWWxxxxxkxx. .kkxxxxWxxxxx.xxx
...xxxxkxxxx..... ...xxxxxxxxx.....
"""
_CLOSE_LEGS = (
    "...x.x....x.x.... ...x.x....x.x.... ...k.k....k.k....",
    "..xx.......xxx... .x.x........x.xk. k.k..........k...",
    "....xx....xx..... .....xx..x.x..... ......k.k.k......",
)


@dataclass
class Race:
    distances: Sequence[int]
    names: list[str]
    stables: list[tuple[int, ...]]


def draw(
    stage: Stage, race: Race, seat: int, dice: Sequence[int] = (), behind: Sequence[int] = ()
) -> None:
    """`behind` is how many pixels each horse has still to gallop to where it now belongs."""
    console, canvas, stable = stage.console, stage.canvas(), race.stables[seat]
    has_shades = console.display.depth in ("true", "256")
    for post in range(1, 12, 2) if has_shades else ():
        canvas.rectangle(_FINISH - LENGTH * post, 0, LENGTH, 40, _MOWN)
    canvas.rectangle(_FINISH + 2, 0, 18, 40, BLACK)
    for y in range(40):
        canvas.plot(_FINISH + y % 2, y, WHITE)
        canvas.plot(_FINISH + 1 - y % 2, y, BLACK)
    crowd = Random(sum(behind))
    for x in range(_FINISH) if has_shades else ():
        canvas.plot(x, 0, crowd.choice((*_SILKS, BLACK, BLACK)))
        canvas.plot(x, 1, GREY)
    noses = []
    for lane, left in enumerate(stable):
        lag, y = behind[lane] if behind else 0, 3 + 3 * lane
        noses.append(nose := _FINISH - LENGTH * left - lag)
        canvas.line(
            (_FINISH - LENGTH * race.distances[lane] - 5, y + 2), (nose - 5, y + 2), colours.BROWN
        )
        for other, theirs in enumerate(race.stables):
            if other != seat and theirs[lane] < race.distances[lane]:
                canvas.plot(_FINISH - LENGTH * theirs[lane] + 1, y + 1 + other % 2, _SILKS[other])
        inks = {"x": _COATS[lane % 3], "J": _SILKS[seat]}
        canvas.stamp(nose - 5, y, picture(_STRIDES[lag and 1 + lag % 2], inks))
    stage.show(canvas, _TURF)
    for horse, nose in enumerate(noses, 1):
        is_offered = horse in dice or horse == sum(dice)
        row = 2 + (3 * horse + 1) // 2
        style = Style(BLACK, YELLOW) if is_offered else Style(WHITE, _TURF)
        console.write(row, nose - 7, f"{horse:2}", style)
        if is_offered:
            console.button(Area(row, nose - 7, 1, 9), "D" if horse in dice else "T")
    _draw_board(stage, race, seat)
    if dice:
        draw_dice(stage, TRAY, dice)


def _draw_board(stage: Stage, race: Race, seat: int) -> None:
    console = stage.console
    console.write(9, 64, "Owner     To go", Style(GREY))
    for number, (name, stable) in enumerate(zip(race.names, race.stables, strict=True)):
        style = Style(BLACK, _SILKS[number]) if number == seat else Style(_SILKS[number])
        console.write(10 + number, 64, f"{name:12}{min(stable):3} ", style)
    if len(race.names) > 1:
        console.write(21, 64, "■ a rival's horse", Style(_SILKS[(seat + 1) % len(race.names)]))
    stage.status(f"{race.names[seat]}'s horses")


def draw_finish(stage: Stage, race: Race, seat: int, to_go: int) -> None:
    """The winner from close by, so many frames from the post."""
    console, canvas, lane = stage.console, Canvas(80, 40, _TURF), race.stables[seat].index(0)
    canvas.rectangle(0, 0, 80, 8, _SKY)
    for x in range(80) if not console.display.monochrome else ():
        fan = Random(x + 2 * to_go)
        canvas.rectangle(x, 8, 1, 6, rgb(50, 50, 70))
        for y in (8, 10, 12):
            canvas.plot(x, y + fan.randrange(2), fan.choice(_SILKS))
        canvas.rectangle(x, 14, 1, 1 if (x + 3 * to_go) % 9 else 2, WHITE)
    post = 62 + 3 * to_go
    for y in range(15, 40):
        canvas.rectangle(post, y, 2, 1, BLACK)
        canvas.plot(post + y % 2, y, WHITE)
    area, coat, stride = Area(10, 25 - to_go, 11, 36), _COATS[lane % 3], 1 + to_go % 2
    sprite = picture(_CLOSE_UP + _CLOSE_LEGS[stride], {"x": coat, "J": _SILKS[seat]})
    canvas.stamp(area.left, 17, enlarged(sprite, 2))
    stage.show(canvas)
    console.cover(Art(area, drawn_horse, (coat, _SILKS[seat], stride), _TURF))
    if not to_go:
        stage.large(PICTURE._replace(top=3), f"Horse {lane + 1} wins!", Style(WHITE, _SKY))
