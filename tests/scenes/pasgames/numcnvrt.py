from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("1 20<Enter>8<Enter>2"),
    "quiz": Scene("1 20<Enter>8<Enter>"),
    "score": Scene("5" + "1<Enter>" * 5),
    "octal": Scene("2"),
    "two-stars": Scene("1 20<Enter>9<Enter>" + "1<Enter>" * 3),
}
MOVES = ["1<Enter>", "2<Enter>", "4<Enter>", "5<Enter>", "<Enter>"]
ROUND = ("score", (1, 0, None))
