"""HORSERAC's winner, seen from close by as it crosses the line."""

from random import Random

from pasgames.horserac import pictures
from pasgames.horserac.course import TURF
from pasgames.horserac.pictures import COATS, POST, SILKS
from pasgames.horserac.rules import Race
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.art.horse import GALLOP, horse
from shared.art.letters import banner
from shared.art.pixels import Canvas, enlarged, picture
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, WHITE, Style, rgb
from shared.screen.sprites import Sprite

_SKY = rgb(90, 160, 235)
_FRAMES, _FRAME_SECONDS, _PACE = 20, 0.08, 3
_HEADLINE, _OWNER = Area(3, 10, 4, 62), Area(14, 3, 6, 32)
_CLOSE_UP = """
.........JJ...... ........JJs..x... ......JJJJJ.xxx.. kk...xWWxxxxxkxx. .kkxxxxWxxxxx.xxx
...xxxxkxxxx..... ...xxxxxxxxx.....
"""
_CLOSE_LEGS = (
    "..xx.......xxx... .x.x........x.xk. k.k..........k...",
    "....xx....xx..... .....xx..x.x..... ......k.k.k......",
)


def show_finish(ui: UI, race: Race, seat: int) -> None:
    number, name, silks = race.stables[seat].index(0) + 1, race.names[seat], SILKS[seat]
    coat, words = COATS[(number - 1) % 3], f"Horse {number} wins!"
    poses = tuple((coat, silks, stride, str(number)) for stride in GALLOP)
    winner = Sprite("winner", horse, poses[0], 15, POST + 16, 11, 31, _FRAMES * _FRAME_SECONDS)
    sprites = [winner._replace(via=((15, -10),), poses=poses)]
    for to_go in ui.frames(range(_FRAMES, -1, -1), _FRAME_SECONDS):
        ui.show(_close_up(ui, coat, silks, to_go))
        if not to_go:
            ui.large(PICTURE._replace(top=3), words, Style(WHITE, _SKY))
            ui.console.centre(16, f"  Owned by {name}  ", Style(BLACK, silks), _OWNER)
            ui.console.focus = 16, _OWNER.left
            sprites += [
                _dropped(sprite_on(_HEADLINE, "headline", banner, words, WHITE), 0.05),
                _dropped(sprite_on(_OWNER, "owner", pictures.rosette, name, silks), 0.2),
            ]
        ui.console.scene(Art(PICTURE, pictures.home_straight), sprites)


def _dropped(sprite: Sprite, delay: float) -> Sprite:
    return sprite._replace(via=((sprite.row - 4, sprite.column),), seconds=0.15, delay=delay)


def _close_up(ui: UI, coat: int, silks: int, to_go: int) -> Canvas:
    canvas = Canvas(80, 40, TURF)
    canvas.rectangle(0, 0, 80, 8, _SKY)
    for x in range(80) if not ui.console.display.monochrome else ():
        fan = Random(x + 2 * to_go)
        canvas.rectangle(x, 8, 1, 6, rgb(50, 50, 70))
        for y in (8, 10, 12):
            canvas.plot(x, y + fan.randrange(2), fan.choice(SILKS))
        canvas.rectangle(x, 14, 1, 1 if x % 9 else 2, WHITE)
    for y in range(15, 40):
        canvas.rectangle(POST, y, 2, 1, BLACK)
        canvas.plot(POST + y % 2, y, WHITE)
    runner = picture(_CLOSE_UP + _CLOSE_LEGS[to_go % 2], {"x": coat, "J": silks})
    canvas.stamp(POST - _PACE * to_go, 17, enlarged(runner, 2))
    return canvas
