from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("p1600<Enter>"),
    "draw-or-stand": Scene("p100<Enter>"),
    "settled": Scene("p100<Enter><Enter>"),
    "broke": Scene("p10000<Enter><Enter>"),
}
MOVES = ["b", "p", "p250<Enter>", "<Enter>", "<Enter>", "y"]
ROUND = ("broke", (1, 0, None))
