from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("r<Enter><Enter>14<Enter>35"),
    "roll": Scene("2<Enter>12<Enter><Enter>14<Enter>"),
    "category": Scene("<Enter><Enter>"),
    "marked": Scene("r<Enter><Enter>14<Enter>1351"),
    "zero": Scene("<Enter><Enter>15<Enter>"),
    "finish": Scene("<Enter>" + "<Enter>15<Enter>y" * 5 + "<Enter>14<Enter>"),
}
ROUND = ("finish", (1, 0, 19))
