"""HORSERAC's screen: the horses of a roll from close by, the track, and the board beside them."""

from collections.abc import Mapping, Sequence

from pasgames.horserac import pictures, pixels
from pasgames.horserac.pictures import BOARD, COATS, FINISH, LENGTH, POST, SILKS, TOP_LANE
from pasgames.horserac.pixels import SKY, TURF
from pasgames.horserac.rules import DISTANCES, Owner, Race
from pasgames.kit.dice import Tray, draw_dice, tumble
from pasgames.kit.scenery import sprite_on
from pasgames.kit.seats import YOU
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.art import tunes
from shared.art.controls import label
from shared.art.horse import GALLOP, STANDING, horse
from shared.art.letters import banner
from shared.art.pixels import paint
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, GREY, WHITE, YELLOW, Style, rgb
from shared.screen.sprites import Sprite
from shared.widgets.number_pad import NumberPad
from shared.widgets.push_button import draw_buttons

HEAD_COUNT = NumberPad(
    Area(12, 63, 8, 18), ("1 2 3", "4 5 6", "7 8 9", "10 10 10"), BOARD, is_instant=True
)
_TRAY, _BUTTONS = Tray(2, 64, BOARD, small=True), Area(6, 63, 3, 18)
_COURSE, _HEADLINE, _OWNER = Area(2, 1, 20, 62), Area(3, 10, 4, 62), Area(14, 3, 6, 32)
# Where the horses of a roll stand: the total's, and then each die's.
_STALLS = (Area(2, 1, 8, 20), Area(2, 23, 8, 20), Area(2, 43, 8, 20))
_SANDS, _TICK = (rgb(142, 96, 42), rgb(126, 84, 34)), rgb(205, 170, 115)
_STRIDES, _STRIDE_SECONDS, _FINISH_FRAMES = 6, 0.09, 20

Stalls = Sequence[int | None]  # the number of the horse in each


def draw_welcome(ui: UI) -> None:
    _draw(ui, [], 0, (3, 4), (7, 3, 4))
    ui.status("")


def draw_start(ui: UI, race: Race) -> None:
    _draw(ui, race.seats, race.seat, (), (None, None, None))


def show_roll(ui: UI, race: Race, tumbles: bool) -> None:
    """Tumble the dice, if they have not been seen yet, and bring out the horses that they name."""
    if tumbles and not ui.console.has_unread_key:
        ui.scenery.place("board", _draw_board(ui, race.seats, race.seat))
        tumble(ui, _TRAY, race.dice)
    _draw(ui, race.seats, race.seat, race.dice, _stalls(race.dice))


def show_gallop(ui: UI, race: Race, seat: int, dice: Sequence[int], takes_total: bool) -> None:
    """The move that this seat has just made with these dice."""
    total, *singles = _stalls(dice)
    stalls = (total, None, None) if takes_total else (None, *singles)
    ui.console.play(tunes.ROLL)
    for stride in ui.frames(range(_STRIDES + 1), _STRIDE_SECONDS):
        if not ui.console.has_unread_key:  # the next roll is about to be drawn over it
            _draw(ui, race.seats, seat, dice, stalls, stride)


def offer(ui: UI, labels: Mapping[str, str], usual: str = "") -> None:
    draw_buttons(ui.console, _BUTTONS, labels, BOARD, usual)


def offer_moves(ui: UI, race: Race) -> None:
    """Make buttons of the roll's horses and their lanes."""
    offer(ui, {"T": "Total", "D": "Dice"})
    for stall, number, key in zip(_STALLS, _stalls(race.dice), "TDD", strict=True):
        if number:
            ui.console.button(stall, key)
            ui.console.button(_lane(number), key)
    ui.console.focus = _STALLS[0].bottom, _STALLS[0].left + 1


def _stalls(dice: Sequence[int]) -> Stalls:
    return sum(dice), dice[0], None if dice[0] == dice[1] else dice[1]


def _draw(
    ui: UI,
    owners: Sequence[Owner],
    seat: int,
    dice: Sequence[int],
    stalls: Stalls,
    stride: int | None = None,
) -> None:
    ui.clear(BOARD)
    ui.console.fill(_COURSE, Style(WHITE, TURF))
    sprites = _draw_close_up(ui, owners[seat].silks if owners else 0, stalls, stride)
    if owners:
        sprites += _draw_captions(ui, owners[seat], stalls)
    for number in range(1, len(DISTANCES) + 1):
        sprites += _draw_lane(ui, owners, seat, number, bool(owners) and number in stalls)
    board = _draw_board(ui, owners, seat)
    ui.scenery.set(Art(PICTURE, pictures.course, (), BOARD))
    ui.scenery.place("race", sprites)
    ui.scenery.place("board", board)
    draw_dice(ui, _TRAY, dice)


def _coat(number: int) -> int:
    return COATS[(number - 1) % len(COATS)]


def _draw_close_up(ui: UI, whose: int, stalls: Stalls, stride: int | None) -> list[Sprite]:
    """`whose` is the number of the owner's silks."""
    console, silks, sprites = ui.console, SILKS[whose], []
    canvas = pixels.back_straight(_COURSE.width, 3 * (stride or 0), not console.display.monochrome)
    runners = [(stall, number) for stall, number in zip(_STALLS, stalls, strict=True) if number]
    for stall, number in runners:
        canvas.stamp(stall.left, 2, pixels.horse(_coat(number), silks, stride))
    paint(console, _COURSE.top, _COURSE.left, canvas.picture(), TURF)
    for stall, number in runners:
        console.write(6, stall.left + 6, f"{number:^3}", Style(BLACK, silks))
        still, *poses = ((_coat(number), silks, it, str(number)) for it in (STANDING, *GALLOP))
        runner = Sprite((whose, stall), horse, still, 5.7, stall.left + 7, 5.6, 16)
        if stride is not None:
            seconds = _STRIDES * _STRIDE_SECONDS
            runner = runner._replace(column=runner.column + 3, seconds=seconds, poses=tuple(poses))
        sprites.append(runner)
    return sprites


def _draw_captions(ui: UI, owner: Owner, stalls: Stalls) -> list[Sprite]:
    sprites = []
    for stall, number, way in zip(_STALLS, stalls, ("Total", "Dice", "Dice"), strict=True):
        if number:
            left, area = owner.stable[number - 1], stall._replace(top=stall.bottom, height=1)
            words = f"{way}: {left} to go" if left else "Home!"
            ui.console.centre(area.top, words, Style(YELLOW, TURF), area)
            sprites.append(sprite_on(area, ("caption", stall), label, words, YELLOW))
    return sprites


def _lane(number: int) -> Area:
    """From the number on its gate to the finishing line."""
    width = LENGTH * DISTANCES[number - 1] + 4
    return Area(TOP_LANE + number - 1, FINISH + 1 - width, 1, width)


def _draw_lane(
    ui: UI, owners: Sequence[Owner], seat: int, number: int, is_lit: bool
) -> list[Sprite]:
    console, lane, marks = ui.console, _lane(number), _marks(owners)
    gate = lane._replace(width=4)
    console.write(
        lane.top,
        lane.left,
        f" {number:2} ",
        Style(BLACK, YELLOW) if is_lit else Style(WHITE, BOARD),
    )
    sand = "·".rjust(LENGTH) * DISTANCES[number - 1]
    console.write(lane.top, gate.right + 1, sand, Style(_TICK, _SANDS[number % 2]))
    console.write(lane.top, FINISH + 1, "▀▄", Style(WHITE, BLACK))
    sprites = [sprite_on(gate, ("gate", number), pictures.gate, number, is_lit)]
    for other, area in _markers(owners, seat, number).items():
        mark, silks = marks[other], SILKS[owners[other].silks]
        console.write(area.top, area.left, f"{mark}►"[: area.width], Style(BLACK, silks))
        marker = sprite_on(area, (number, other), pictures.marker, mark, silks)
        sprites.append(marker._replace(seconds=_STRIDES * _STRIDE_SECONDS))
    return sprites


def _markers(owners: Sequence[Owner], seat: int, number: int) -> dict[int, Area]:
    """Where each owner's horse lies in a lane, by seat.

    A length has room for five. Where more are level, the mover's is among those shown.
    """
    width, places = 2 if len(owners) <= 2 else 1, {}
    for left in {it.stable[number - 1] for it in owners}:
        level = [other for other, it in enumerate(owners) if it.stable[number - 1] == left]
        shown = sorted(sorted(level, key=lambda it: (it - seat) % len(owners))[:LENGTH])
        for order, other in enumerate(shown):
            slot = other if len(owners) <= LENGTH else order
            column = FINISH + 1 - LENGTH * left + width * slot if left else FINISH + 1
            places[other] = Area(TOP_LANE + number - 1, column, 1, width)
    return places


def _marks(owners: Sequence[Owner]) -> Sequence[str]:
    """A letter for each owner: the initial, unless two share one. Computer B has B."""
    marks = [
        it.name[-1] if it.name[:-1].endswith((" ", " 1")) else it.name[0].upper()[0]
        for it in owners
    ]
    return marks if len(set(marks)) == len(marks) else "ABCDEFGHIJ"


def _draw_board(ui: UI, owners: Sequence[Owner], seat: int) -> list[Sprite]:
    """The owners, each with the fewest lengths that any of their horses has to go."""
    if not owners:
        return []
    console, line = ui.console, Area(TOP_LANE, 63, 1, 18)
    console.write(line.top, 66, "Owner    To go", Style(GREY, BOARD))
    sprites = [sprite_on(line, "heading", pictures.heading)]
    for number, (owner, mark) in enumerate(zip(owners, _marks(owners), strict=False)):
        silks, row, name = SILKS[owner.silks], line.top + 1 + number, owner.name[:12]
        style = Style(BLACK, silks) if number == seat else Style(silks, BOARD)
        console.write(row, 64, mark, Style(BLACK, silks))
        console.write(row, 65, f" {name:12}{min(owner.stable):2}", style)
        words = mark, name, min(owner.stable), silks, number == seat
        sprites.append(
            sprite_on(line._replace(top=row), ("owner", number), pictures.standing, *words)
        )
    return sprites


def show_finish(ui: UI, race: Race) -> None:
    """The winner from close by, as it crosses the line."""
    number, name, silks = race.owner.stable.index(0) + 1, race.owner.name, SILKS[race.owner.silks]
    coat, words, has_colours = (
        _coat(number),
        f"Horse {number} wins!",
        not ui.console.display.monochrome,
    )
    poses = tuple((coat, silks, stride, str(number)) for stride in GALLOP)
    winner = Sprite(
        "winner", horse, poses[0], 15, POST + 16, 11, 31, _FINISH_FRAMES * _STRIDE_SECONDS
    )
    sprites = [winner._replace(via=((15, -10),), poses=poses)]
    for to_go in ui.frames(range(_FINISH_FRAMES, -1, -1), _STRIDE_SECONDS):
        ui.show(pixels.home_straight(coat, silks, to_go, has_colours), TURF)
        if not to_go:
            ui.large(PICTURE._replace(top=3), words, Style(WHITE, SKY))
            owned = "Your horse" if name == YOU else f"Owned by {name}"
            plate = Area(15, 22 - len(owned) // 2 - 3, 3, len(owned) + 6)
            ui.console.box(plate, Style(BLACK, silks))
            ui.console.centre(16, owned, Style(BLACK, silks), plate)
            ui.console.write(16, POST + 11, f"{number:^6}", Style(BLACK, silks))
            ui.console.focus = 16, plate.left + 3
            sprites += [
                _dropped(sprite_on(_HEADLINE, "headline", banner, words, WHITE), 0.05),
                _dropped(sprite_on(_OWNER, "owner", pictures.rosette, name, silks), 0.2),
            ]
        ui.console.scene(Art(PICTURE, pictures.home_straight), sprites)


def _dropped(sprite: Sprite, delay: float) -> Sprite:
    return sprite._replace(via=((sprite.row - 4, sprite.column),), seconds=0.15, delay=delay)
