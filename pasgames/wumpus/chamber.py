"""The room that the hunter stands in: a scene for each warning, and for each ending."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import product

from pasgames.kit.figures import inked, star
from pasgames.wumpus import figures
from pasgames.wumpus.rules import Ending, Sense
from shared.art.pixels import Canvas, Picture, paint, picture
from shared.art.shapes import disc, faded, glow, line, mirrored, oval, shape, stretched, turned
from shared.art.svg import fitted, outlined, placed, slab
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.colours import BROWN, rgb
from shared.screen.sprites import Sprite

_ARCHER = picture("""
    ...ggRR.. ..gggg.n. .gggggg.n ..sksks.n ..sssss.n ...GGG..n
    .sGGGGGsn ..nnYnn.n ..GGGGGn. ..gg.gg.. .nnn.nnn.
""")
_HORNS, _FEET = ".W.........W. .WW.mmmmm.WW. ..mmmmmmmmm..", "..mmmmmmmmm.. .mmm.....mmm."
_HUNGRY = picture(f"""{_HORNS}
    .mmYYmmmYYmm. mmmYkmmmkYmmm mmmmmmmmmmmmm mmkWkWkWkWkmm mmkkkkkkkkkmm .mmWkWkWkWmm.
{_FEET}""")
_FED = picture(f"""{_HORNS}
    .mmkkmmmkkmm. mmkmmkmkmmkmm mmmmmmmmmmmmm mmkmmmmmmmkmm mmmkkkkkkkmmm .mmmmmmRRmmm.
{_FEET}""")
_SLAIN = picture("""
    ....R.R.... .....n..... W....n....W WWmmmnmmmWW mWmWmmmWmWm mmWmmmmmWmm
    mWmWmmmWmWm mmmmmmmmmmm mmmkkkkkmmm mmmmmRRmmmm .mmmmRRmmm.
""")
_FALLING = picture("""
    ........gRR........ .......gggg........ ......gggggg....... ....s..sksks..s....
    ....G..sssss..G.... ..wwwG.sskss.Gwww.. .wwkkkGGGGGGGkkkww. wwkkkkkGGGGGkkkkkww
    wwkkkkkkgggkkkkkkww .wwkkkkkkkkkkkkkww. ...wwwwwwwwwwwww...
""")
_STRUCK = picture("""
    .......R.R....... ........n........ .Y......n........ ........n........
    ..ss.GGGnGG....n. gsssGGGGGGYgggnn. gsssGGGGGGYgggnn.
""")
_STALACTITES = picture("""
    nnnnnnnnnnnnnnnnnnnnn nn.n....n...nn.....nn n..n........n.......n n...................n
""")
_BAT, _GUST = picture("M.M.M MMMMM ..M.."), picture("CCC.. ...C. CCC.. ..... .CCCC")
_EYES = picture("..kk.. .kkkk. kkkkkk YYkkYY kYkkYk kkkkkk WkWWkW kkkkkk kkkkkk")
# What a terminal shows: pictures, each with its place.
_STAMPS: dict[Sense | Ending | None, list[tuple[int, int, Picture]]] = {
    None: [(7, 6, _ARCHER)],
    Sense.SMELL: [(1, 8, _EYES)],
    Sense.DRAFT: [(16, 10, _GUST)],
    Sense.BATS: [(2, 2, _BAT), (14, 3, _BAT)],
    Ending.SLAIN: [(0, 6, _ARCHER), (10, 6, _SLAIN)],
    Ending.EATEN: [(4, 6, _FED)],
    Ending.FALLEN: [(1, 6, _FALLING)],
    Ending.SELF_SHOT: [(2, 10, _STRUCK)],
    Ending.UNARMED: [(8, 6, _HUNGRY), (0, 6, _ARCHER)],
    Ending.GIVEN_UP: [(7, 6, _ARCHER)],
}
_TORCHLIGHT = rgb(86, 62, 66), rgb(66, 48, 60), rgb(48, 36, 52), rgb(32, 25, 40)
_ACROSS, _DOWN = 210, 180
_ROOF = (
    "M0 0H210V40L202 22L194 44L184 18L170 14L163 32L154 12L128 9L122 22L114 8L84 10L76 30L68 11"
    "L44 15L36 38L27 19L16 24L9 50L0 30Z"
)


def draw_chamber(
    console: Console, area: Area, ending: Ending | None, senses: Sequence[Sense], was_carried: bool
) -> None:
    canvas = Canvas(area.width, 2 * area.height)
    if console.display.depth in ("true", "256"):
        for x, y in product(range(canvas.width), range(canvas.height)):
            from_the_torch = int(math.hypot(x - 10, y - 11) / 3.6)
            canvas.plot(x, y, _TORCHLIGHT[min(from_the_torch, len(_TORCHLIGHT) - 1)])
    canvas.stamp(0, 0, _STALACTITES)
    canvas.rectangle(0, canvas.height - 1, canvas.width, 1, BROWN)
    for part in (*([Sense.BATS] if was_carried else []), *senses, ending):
        for stamp in _STAMPS[part]:
            canvas.stamp(*stamp)
    paint(console, area.top, area.left, canvas.picture())
    console.scene(Art(area, _walls), _sprites(area, ending, senses, was_carried))


def _sprites(
    area: Area, ending: Ending | None, senses: Sequence[Sense], was_carried: bool
) -> Iterator[Sprite]:
    def figure(
        name: str, draw: Callable[..., str], looks: tuple[Hashable, ...], x: int, y: int, size: int
    ) -> Sprite:
        row, column = area.top - 0.5 + y / 20, area.left - 0.5 + x / 10
        return Sprite(name, draw, looks, row, column, size / 20, size / 10)

    def drifting(sprite: Sprite, down: float, across: float) -> Sprite:
        return sprite._replace(seconds=0.6, via=((sprite.row + down, sprite.column + across),))

    if ending and ending is not Ending.GIVEN_UP:
        whole = figure("ending", _ending, (ending,), _ACROSS // 2, _DOWN // 2, _DOWN)
        yield whole._replace(width=area.width, delay=0.15)  # a breath of suspense
        return
    if Sense.SMELL in senses:
        yield figure("eyes", _sign, ("eyes",), 34, 98, 36)
        yield drifting(figure("stench", _sign, ("stench",), 48, 132, 52), 0.5, -2)
    if Sense.DRAFT in senses:
        yield drifting(figure("gust", _sign, ("gust",), 168, 108, 62), 0, 4)
    mood = "scared" if was_carried or Sense.SMELL in senses else "calm"
    yield figure("you", _torchbearer, (mood, Sense.DRAFT in senses), 105, 116, 112)
    if Sense.BATS in senses or was_carried:
        for x, y, size in ((52, 46, 56), (160, 44, 48), (108, 34, 36)):
            yield drifting(figure(f"bat {x}", _sign, ("bat",), x, y, size), -2, 5)


def _walls(width: int, height: int) -> str:
    drawn = slab(0, 0, _ACROSS, _DOWN, 0, "#43344a") + glow(105, 100, 105, "#fa5", 0.5)
    drawn += line("M70 52l12 6l-3 10M140 66l-9 8l4 9M22 58l10-5M186 56l-10 3", "#32263a", 2)
    mouth = shape(
        "M6 140V102C6 58 62 58 62 102V140Z", "#0b0810", 'stroke="#6b5340" stroke-width="5"'
    )
    drawn += mouth + mirrored(mouth, _ACROSS)
    rocks = shape(_ROOF, "#6b5340") + shape("M-4 138Q105 126 214 138V184H-4Z", "#8a6a48")
    rocks += shape(
        "M-2 182L7 148L15 170L21 158L30 182ZM184 182L194 156L200 168L206 146L214 182Z", "#6b5340"
    )
    drawn += outlined(rocks, 2) + oval(105, 162, 62, 12, "#a8845a")
    return stretched(drawn, _ACROSS, _DOWN, width, height)


def _sign(width: int, height: int, name: str) -> str:
    eye = shape("M6 34L42 50Q38 68 22 66T6 34Z", "#fe5") + disc(28, 56, 5, "#d22")
    signs = {
        "eyes": eye + mirrored(eye),
        "stench": faded(line(figures.STENCH, "#af4", 9), 0.85),
        "gust": line(figures.GUST, "#bef", 6),
        "bat": figures.BAT,
    }
    return fitted(signs[name], 100, 100, width, height)


def _torchbearer(width: int, height: int, mood: str, is_drafty: bool) -> str:
    flame = shape("M22 40C6 34 16 20 21 10C28 20 38 34 22 40Z", "#f82") + oval(
        22, 33, 4, 5.5, "#fe6", 'stroke="none"'
    )
    torch = inked("M22 40L27 76", "#a63", 3) + outlined(
        turned(flame, -48 if is_drafty else 0, 22, 38), 2.4
    )
    return fitted(torch + figures.archer(mood), 100, 100, width, height)


def _ending(width: int, height: int, ending: Ending) -> str:
    stars = "".join(
        placed(outlined(star(5, 50, 22, "#fd3"), 8), x, y, 0.17)
        for x, y in ((0, 8), (24, 0), (48, 8))
    )
    if ending is Ending.SLAIN:
        drawn = placed(turned(figures.ARROW, 100), 112, 22, 0.7)
        drawn += placed(turned(figures.wumpus("slain"), 78), 84, 62, 1.2) + placed(
            figures.archer("glad"), -2, 68, 1.02
        )
    elif ending is Ending.EATEN:
        drawn = placed(figures.wumpus("fed"), 26, 16, 1.6) + placed(
            outlined(figures.CAP, 3.5), 146, 146, 0.75
        )
    elif ending is Ending.FALLEN:
        drawn = placed(figures.PIT, 0, 28, 2.1) + placed(
            turned(figures.archer("scared", 1), 155), 60, 74, 0.9
        )
        drawn += line("M82 40V68M106 28V62M130 42V70", "#fff", 2.5)
    elif ending is Ending.SELF_SHOT:
        drawn = placed(turned(figures.archer("dazed"), -14), 44, 52, 1.25)
        drawn += placed(turned(figures.ARROW, -14), 44, 18, 1.05) + placed(stars, 64, 26)
    else:
        drawn = placed(figures.wumpus("hungry"), 62, 16, 1.5) + placed(
            figures.archer("scared", 1), -4, 82, 0.92
        )
    return stretched(drawn, _ACROSS, _DOWN, width, height)
