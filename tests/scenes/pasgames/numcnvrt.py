from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("1 20<Enter>8<Enter>2"),
    "quiz": Scene("1 20<Enter>8<Enter>"),
    "score": Scene("5" + "1<Enter>" * 5),
}
ROUND = ("score", (1, 0, None))
