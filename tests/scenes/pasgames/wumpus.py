from tests.golden import Scene
from tests.scenes.scripts import until

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "exploring": Scene("m17<Enter>m16<Enter>m15<Enter>"),
    "aiming": Scene("s"),
    "slain": Scene("s1<Enter>", 14),
    "ending": Scene(until("Another cave", "s1<Enter>")),
    "playing": Scene("m17<Enter>m18<Enter>m17<Enter>m16<Enter>m15<Enter>"),
    "path": Scene("m17<Enter>m16<Enter>m15<Enter>s16<Space>17<Space>7"),
    "flight": Scene("m17<Enter>m16<Enter>m15<Enter>s16<Space>17<Enter><Wait*6>"),
    "fair": Scene("f"),
    "bats": Scene("m11<Enter>", 3),
    "pit": Scene("m4<Enter>", 1),
    "eaten": Scene("m18<Enter>", 6),
    "own-arrow": Scene("s17,18<Enter>"),
    "every-warning": Scene(seed=3),
    "moving": Scene("m11<Enter>m", 3),
    "longest-path": Scene("s" + "<Space>".join(["17", "18", "17", "18", "17"])),
}
ROUND = ("slain", (1, 1, 1))
