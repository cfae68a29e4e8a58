from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "bet": Scene("5<Enter>"),
    "rolled": Scene("5<Enter>20<Enter>"),
}
ROUND = ("rolled", (1, 1, 58_000))
