from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("r<Enter><Enter>14<Enter>35"),
    "roll": Scene("3<Enter>12<Enter><Enter>14<Enter>"),
    "for-two": Scene("2<Enter>Zoë<Enter>Christopher<Enter><Enter>14<Enter>"),
    "category": Scene("<Enter><Enter>"),
    "marked": Scene("r<Enter><Enter>14<Enter>1351"),
    "zero": Scene("<Enter><Enter>15<Enter>"),
    "finish": Scene("<Enter>" + "<Enter>15<Enter>y" * 5 + "<Enter>14<Enter>"),
}
OPENING, OPENING_FOR_TWO = "r<Enter>", ""
MOVES = ["135<Enter>", "<Enter>", "y", *(f"<Enter>{it}<Enter>y" for it in (1, 3, 6, 8, 14))]
ROUND = ("finish", (1, 0, 19))
