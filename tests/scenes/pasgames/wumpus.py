from tests.golden import Scene
from tests.scenes.scripts import until

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "exploring": Scene("m17<Enter>m16<Enter>m15<Enter>"),
    "aiming": Scene("s"),
    "slain": Scene("s1<Enter>", 14),
    "ending": Scene(until("Another cave", "s1<Enter>")),
}
ROUND = ("slain", (1, 1, 1))
