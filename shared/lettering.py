"""Large letters, five pixels high. Most are three wide."""

from functools import cache

from shared.pixels import Picture, picture

# Each band is a line of characters, then five lines with a column for each of them.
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
"""


@cache
def _glyphs() -> dict[str, tuple[str, ...]]:
    glyphs: dict[str, tuple[str, ...]] = {" ": ("..",) * 5}
    for band in _FONT.strip().split("\n\n"):
        for character, *rows in zip(*map(str.split, band.splitlines()), strict=True):
            glyphs[character] = tuple(rows)
    return glyphs


@cache
def lettering(text: str, colour: int) -> Picture:
    rows = zip(*(_glyphs()[character] for character in text.upper()), strict=True)
    return picture(" ".join(map(".".join, rows)), {"x": colour})
