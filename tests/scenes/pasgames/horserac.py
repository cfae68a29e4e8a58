from tests.golden import Scene
from tests.scenes.scripts import until

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("3<Enter><Enter><Enter><Enter>dd"),
    "seats": Scene("<Enter>"),
    "race": Scene("<Enter><Enter><Enter>dtdd"),
    "gallop": Scene("1<Enter><Enter><Wait*6>d<Wait>"),
    "ten": Scene("10<Enter>" + "<Enter>" * 10 + "dd"),
    "for-two": Scene("<Enter>hhZoë<Enter>Christopher<Enter>dtdd"),
    "mono": Scene("<Enter><Enter><Enter>dtdd", flags="--colors mono"),
    "finish": Scene(until("Another race", "d", "<Enter>" * 3)),
}
OPENING, OPENING_FOR_TWO = "3<Enter>hch", ""
MOVES = ["t", "d", "d", "d", "<Enter>"]
ROUND = ("finish", (1, 1, 5))
