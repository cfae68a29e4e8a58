from tests.golden import Scene
from tests.scenes.scripts import until

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("3<Enter><Enter><Enter><Enter>dd"),
    "seats": Scene("<Enter>"),
    "race": Scene("<Enter><Enter><Enter>dtdd"),
    "gallop": Scene("1<Enter><Enter><Wait*9>d<Wait>"),
    "finish": Scene(until("Another race", "d", "<Enter>" * 3)),
}
ROUND = ("finish", (1, 1, 5))
