"""Large letters, five pixels high. Most are three wide."""

from functools import cache

from shared.art.letters import banner
from shared.art.pixels import Picture, enlarged, paint, picture
from shared.screen.cells import COLUMNS, Area, Art, Screen
from shared.screen.colours import Style

_FONT = """
A   B   C   D   E   F   G    H   I   J   K    L   M     N    O    P   Q    R
.x. xx. .xx xx. xxx xxx .xxx x.x xxx ..x x..x x.. x...x x..x .xx. xx. .xx. xx.
x.x x.x x.. x.x x.. x.. x... x.x .x. ..x x.x. x.. xx.xx xx.x x..x x.x x..x x.x
xxx xx. x.. x.x xx. xx. x.xx xxx .x. ..x xx.. x.. x.x.x x.xx x..x xx. x..x xx.
x.x x.x x.. x.x x.. x.. x..x x.x .x. x.x x.x. x.. x...x x..x x..x x.. x.x. x.x
x.x xx. .xx xx. xxx x.. .xx. x.x xxx .x. x..x xxx x...x x..x .xx. x.. .x.x x.x

S   T   U   V     W     X     Y     Z    0   1   2   3   4   5   6   7   8   9
.xx xxx x.x x...x x...x x...x x...x xxxx xxx .x. xxx xxx x.x xxx xxx xxx xxx xxx
x.. .x. x.x x...x x...x .x.x. .x.x. ...x x.x xx. ..x ..x x.x x.. x.. ..x x.x x.x
.x. .x. x.x .x.x. x.x.x ..x.. ..x.. .xx. x.x .x. xxx .xx xxx xxx xxx ..x xxx xxx
..x .x. x.x .x.x. xx.xx .x.x. ..x.. x... x.x .x. x.. ..x ..x ..x x.x .x. x.x ..x
xx. .x. xxx ..x.. x...x x...x ..x.. xxxx xxx xxx xxx xxx ..x xxx xxx .x. xxx xxx

! ?   . ,  ;  : -   +   /     $     '
x xxx . .. .. . ... ... ....x .xxxx x
x ..x . .. .x x ... .x. ...x. x.x.. x
x .xx . .. .. . xxx xxx ..x.. .xxx. .
. ... . .x .x x ... .x. .x... ..x.x .
x .x. x x. x. . ... ... x.... xxxx. .

@     #     %     ^     &     *     (  <   >
.xxx. .x.x. xx..x ..x.. .xx.. x.x.x .x ..x x..
x...x xxxxx xx.x. .x.x. .x... .xxx. x. .x. .x.
x.xxx .x.x. ..x.. x...x x.x.x xxxxx x. x.. ..x
x.xx. xxxxx .x.xx ..... x..x. .xxx. x. .x. .x.
.x... .x.x. x..xx ..... .xx.x x.x.x .x ..x x..

)  "   §
x. x.x .xx
.x x.x xx.
.x ... x.x
.x ... .xx
x. ... xx.
"""


def read_font(sheet: str) -> dict[str, tuple[str, ...]]:
    """The letters of a sheet, whose bands each have a line of names and then their pixels."""
    bands = (map(str.split, band.splitlines()) for band in sheet.strip().split("\n\n"))
    return {name: tuple(rows) for band in bands for name, *rows in zip(*band, strict=True)}


LETTERS = read_font(_FONT) | {" ": ("..",) * 5}


@cache
def lettering(text: str, colour: int) -> Picture:
    rows = zip(*(LETTERS[character] for character in text.upper()), strict=True)
    return picture(" ".join(map(".".join, rows)), {"x": colour})


def draw_large_text(
    screen: Screen, area: Area, text: str, style: Style, times: int = 1, plain: str = ""
) -> None:
    """Centres large letters in the area's top rows, or plain ones without half blocks."""
    if not screen.display.has_half_blocks:
        screen.centre(area.top + times, plain or text, style, area)
        return
    art = enlarged(lettering(text, style.fg), times)
    place = Area(
        area.top, area.left + (area.width - len(art[0])) // 2, (len(art) + 1) // 2, len(art[0])
    )
    paint(screen, place.top, place.left, art, style.bg)
    spare = min(2, (area.width - place.width) // 2)
    screen.cover(Art(place.inset(0, -max(0, spare)), banner, (text, style.fg), style.bg))


def headline(screen: Screen, row: int, words: str, style: Style, times: int = 1) -> None:
    """Centres large letters on the screen, or spaced capitals without half blocks."""
    draw_large_text(screen, Area(row, 1, 1, COLUMNS), words, style, times, " ".join(words.upper()))
