"""HORSERAC's course, with one owner's twelve horses, and the board beside it."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from pasgames.horserac import pictures
from pasgames.horserac.pictures import BOARD, COATS, FINISH, LENGTH, SILKS
from pasgames.horserac.rules import DISTANCES, Race
from pasgames.kit.dice import Tray, draw_dice
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.art.horse import GALLOP, STANDING, horse
from shared.art.pixels import Canvas, picture
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, BROWN, GREY, WHITE, YELLOW, Style, rgb
from shared.screen.sprites import Sprite
from shared.widgets.number_pad import NumberPad
from shared.widgets.push_button import draw_buttons

TRAY = Tray(2, 64, BOARD, small=True)
TURF, STEP_SECONDS = rgb(0, 85, 30), 0.11
_MOWN, _BUTTONS = rgb(0, 102, 38), Area(6, 63, 3, 18)
SEATS = NumberPad(
    Area(12, 63, 8, 18), ("1 2 3", "4 5 6", "7 8 9", "10 10 10"), BOARD, is_instant=True
)
_STRIDES = (".J..xx xxxxx. x..x..", "..J.xx xxxxx. x....x", "..J.xx xxxxx. ..xx..")
_GALLOP_SECONDS = STEP_SECONDS * (LENGTH - 1)


def draw(
    ui: UI, race: Race, seat: int, dice: Sequence[int] = (), behind: Sequence[int] = ()
) -> None:
    """`behind` is how many pixels each horse has still to gallop to where it now belongs."""
    console, stable = ui.console, race.stables[seat]
    lags, offered = behind or [0] * len(stable), () if behind else (*dice, sum(dice))
    ui.show(_course(ui, race, seat, lags), TURF)
    for number, (left, lag) in enumerate(zip(stable, lags, strict=True), 1):
        place = Area(2 + (3 * number + 1) // 2, _nose(left) - lag - 7, 1, 9)
        style = Style(BLACK, YELLOW) if number in offered else Style(WHITE, TURF)
        console.write(place.top, place.left, f"{number:2}", style)
        if number in offered:
            taller = number % 2  # a lane is a row and a half
            lane = place._replace(top=place.top - taller, height=1 + taller)
            console.button(lane, "D" if number in dice else "T")
            console.focus = place.top, place.left
    horses = list(_horses(race, seat, lags))
    badges = [_badge(it, number, number in offered) for number, it in enumerate(horses, 1)]
    board = _draw_board(ui, race, seat)
    ui.scenery.set(Art(PICTURE, pictures.course, (), BOARD))
    ui.scenery.place("race", [*horses, *badges, *_rivals(race, seat), *board])
    draw_dice(ui, TRAY, dice)
    ui.status(f"{race.names[seat]}'s horses")


def offer(ui: UI, labels: Mapping[str, str], usual: str = "") -> None:
    draw_buttons(ui.console, _BUTTONS, labels, BOARD, usual)


def _nose(left: int) -> int:
    """A horse that is home has its nose over the line."""
    return FINISH - LENGTH * left if left else FINISH + 2


def _have_run(race: Race, seat: int) -> Iterator[tuple[int, int, int]]:
    """The seat, the lane and the lengths to go of each rival's horse that has started."""
    for other, theirs in enumerate(race.stables):
        for lane, left in enumerate(theirs):
            if other != seat and left < DISTANCES[lane]:
                yield other, lane, left


def _course(ui: UI, race: Race, seat: int, lags: Sequence[int]) -> Canvas:
    canvas, crowd = ui.canvas(), Random(sum(lags))
    if ui.console.display.depth in ("true", "256"):
        for post in range(1, 12, 2):
            canvas.rectangle(FINISH - LENGTH * post, 0, LENGTH, 40, _MOWN)
        for x in range(FINISH):
            canvas.plot(x, 0, crowd.choice((*SILKS, BLACK, BLACK)))
            canvas.plot(x, 1, GREY)
    canvas.rectangle(FINISH + 2, 0, 18, 40, BOARD)
    for y in range(40):
        canvas.plot(FINISH + y % 2, y, WHITE)
        canvas.plot(FINISH + 1 - y % 2, y, BLACK)
    for other, lane, left in _have_run(race, seat):
        canvas.plot(_nose(left) + 1, 4 + 3 * lane + other % 2, SILKS[other])
    for lane, (left, lag) in enumerate(zip(race.stables[seat], lags, strict=True)):
        tail, y = _nose(left) - lag - 5, 3 + 3 * lane
        canvas.line((_nose(DISTANCES[lane]) - 5, y + 2), (tail, y + 2), BROWN)
        inks = {"x": COATS[lane % 3], "J": SILKS[seat]}
        canvas.stamp(tail, y, picture(_STRIDES[lag and 1 + lag % 2], inks))
    return canvas


def _row_of(lane: int) -> float:
    return 3.6 + 1.5 * lane


def _horses(race: Race, seat: int, lags: Sequence[int]) -> Iterator[Sprite]:
    for lane, (left, lag) in enumerate(zip(race.stables[seat], lags, strict=True)):
        still, *poses = ((COATS[lane % 3], SILKS[seat], it) for it in (STANDING, *GALLOP))
        runner = Sprite((seat, lane + 1), horse, still, _row_of(lane), _nose(left) - 2.8, 2.4, 6.8)
        yield runner._replace(seconds=_GALLOP_SECONDS, poses=tuple(poses) if lag else ())


def _badge(runner: Sprite, number: int, is_lit: bool) -> Sprite:
    """It follows its horse."""
    place = runner.row + 0.6, runner.column - 4.4, 1.3, 2.8
    return Sprite(("badge", runner.name), pictures.badge, (number, is_lit), *place, runner.seconds)


def _rivals(race: Race, seat: int) -> Iterator[Sprite]:
    for other, lane, left in _have_run(race, seat):
        row, column = _row_of(lane) + 0.5 + other % 2 * 0.4, _nose(left) + 1.7 + other // 2 * 0.6
        yield Sprite(("rival", other, lane), pictures.cap, (SILKS[other],), row, column, 0.7, 2.2)


def _draw_board(ui: UI, race: Race, seat: int) -> list[Sprite]:
    console, line = ui.console, Area(9, 63, 1, 17)
    console.write(9, 64, "Owner     To go", Style(GREY, BOARD))
    sprites = [sprite_on(line, "heading", pictures.standing, "Owner", "To go", None, False)]
    for number, (name, stable) in enumerate(zip(race.names, race.stables, strict=True)):
        silks, row = SILKS[number], 10 + number
        style = Style(BLACK, silks) if number == seat else Style(silks, BOARD)
        console.write(row, 64, f"{name:12}{min(stable):3} ", style)
        words = name, str(min(stable)), silks, number == seat
        sprites.append(sprite_on(line._replace(top=row), name, pictures.standing, *words))
    if len(race.names) > 1:
        silks = SILKS[(seat + 1) % len(race.names)]
        console.write(21, 64, "■ a rival's horse", Style(silks, BOARD))
        sprites.append(sprite_on(line._replace(top=21), "legend", pictures.legend, silks))
    return sprites
