from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("100<Enter>3<Enter>135<Enter>"),
    "rolled": Scene("100<Enter>3<Enter>"),
    "broke": Scene("1000<Enter>6<Enter>"),
    "ascii": Scene(flags="--charset ascii"),
}
MOVES = ["5<Enter>", "2<Enter>", "6<Enter>", "400<Enter>", "<Enter>"]
ROUND = ("rolled", (1, 1, 110_000))
