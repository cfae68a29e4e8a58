"""Who and what is in the cave, for the window. Each stands in a square of 100."""

from pasgames.kit.figures import inked, person
from shared.art.shapes import BARE, disc, line, mirrored, oval, shape
from shared.art.svg import INK, outlined

CAP = shape("M56 14Q66-4 82 2Q76 14 60 19Z", "#e33") + shape(
    "M22 29Q34 4 58 9L76 29Q50 22 22 29Z", "#3a4"
)
ARROW = outlined(
    inked("M14 50H82", "#fed", 4)
    + shape("M98 50L74 38L78 50L74 62Z", "#eef")
    + shape("M26 50L17 41H4L11 50L4 59H17Z", "#e33"),
    2.5,
)
_WING = shape("M44 44Q28 22 3 34Q12 42 11 54Q22 49 26 61Q35 54 44 62Z", "#96d")
BAT = outlined(
    _WING
    + mirrored(_WING)
    + shape("M38 44L37 26L46 35H54L63 26L62 44C68 76 32 76 38 44Z", "#74b")
    + "".join(disc(x, 46, 4, "#fe5", BARE) + disc(x, 46, 1.6, INK, BARE) for x in (44.5, 55.5))
    + shape("M45 55L47 61L49 55ZM51 55L53 61L55 55Z", "#fff", BARE),
    3,
)
PIT = outlined(oval(50, 52, 46, 27, "#987") + oval(50, 54, 38, 20, "#000"), 3) + line(
    "M22 46V51M36 39V47M52 37V46M68 40V47M80 47V51", "#543", 3
)
GUST = "M6 36H58C78 36 76 14 62 18M16 54H80C98 54 96 32 84 36M6 72H52C70 72 68 92 56 88"
STENCH = "M24 88C6 64 42 46 24 20M52 92C34 64 70 42 52 10M80 88C62 64 98 46 80 20"

_FUR = "#b4c"
_SIDE = (
    shape("M28 24Q10 20 13 2Q22 13 38 14Z", "#fed")
    + shape("M28 80Q14 96 22 96H42V80Z", "#829")
    + inked("M18 56L7 44", _FUR, 7)
)
_BODY = shape(
    "M50 9L56 14L64 12L68 19C88 28 92 54 88 68"
    "L84 68C80 94 20 94 16 68L12 68C8 54 12 28 32 19L36 12L44 14Z",
    _FUR,
)
_EYE = shape("M26 30L46 38Q44 48 35 47T26 30Z", "#fe5") + disc(38, 41, 2.8, INK, BARE)
_FACES = {
    "hungry": _EYE
    + mirrored(_EYE)
    + shape("M24 55Q50 62 76 55C74 88 26 88 24 55Z", "#412")
    + oval(50, 75, 11, 4.5, "#e56", BARE)
    + shape(
        "M27 56L33 68L38 58L44 68L50 59L56 68L62 58L67 68L73 56Q50 62 27 56Z",
        "#fff",
        'stroke-width="1.6"',
    ),
    "fed": oval(50, 73, 23, 12, "#d8e", BARE)
    + line("M29 40Q36 31 43 40M57 40Q64 31 71 40M28 51Q50 66 72 51", INK, 3)
    + shape("M56 58Q64 74 70 62L68 54Z", "#e56", 'stroke-width="2"')
    + shape("M33 55L37 63L41 58Z", "#fff", 'stroke-width="1.6"'),
    "slain": line("M29 33L42 45M42 33L29 45M58 33L71 45M71 33L58 45M31 64Q50 54 69 64", INK, 3.6)
    + shape("M52 60V73Q59 82 65 73V62Z", "#e56", 'stroke-width="2.4"'),
}


def wumpus(mood: str) -> str:
    return outlined(_SIDE + mirrored(_SIDE) + _BODY + _FACES[mood], 3)


def archer(mood: str = "calm", stride: int = 0) -> str:
    bow = line("M72 38V94", "#fff", 1.4) + inked("M72 38Q92 66 72 94", "#c84", 2)
    return (bow if mood in ("calm", "glad") else "") + person(CAP, "#3a4", mood, stride)
