from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("<Enter><Wait*17>"),
    "marking": Scene("3<Space>14<Space>59<Enter>"),
    "drawing": Scene("<Enter><Wait*6>"),
    "drawn": Scene("<Enter>"),
    "won": Scene("54,9,31,6,36,70,1,2<Enter>"),
}
MOVES = ["7<Enter>", "3,14,59<Enter>", "<Enter>", "<Enter>", "y"]
ROUND = ("drawn", (1, 0, 1))
