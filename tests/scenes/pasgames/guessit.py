from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("75<Enter>20<Enter>48<Enter>"),
    "guesses": Scene("75<Enter>20<Enter>"),
    "right": Scene("42<Enter>"),
    "out-of-tries": Scene("1<Enter>" * 6),
}
ROUND = ("right", (1, 1, 1))
