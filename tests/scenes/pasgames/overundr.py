from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("5<Enter>20<Enter>9<Enter>35"),
    "bet": Scene("5<Enter>"),
    "broke": Scene("12<Enter>500<Enter>"),
    "rolled": Scene("5<Enter>20<Enter>"),
}
MOVES = ["7<Enter>", "12<Enter>", "4<Enter>", "250<Enter>", "<Enter>", "<Click:12,26>"]
ROUND = ("rolled", (1, 1, 58_000))
