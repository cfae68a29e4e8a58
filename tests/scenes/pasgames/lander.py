from tests.golden import Scene
from tests.scenes.scripts import until

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "burn": Scene("b<Enter>20<Enter><Wait*8>"),
    "meteors": Scene(until("meteors!", "10<Enter>", "a"), seed=3),
    "struck": Scene(until("Another planet", "<Enter>", "b")),
    "crash": Scene(until("Another planet", "<Enter>", "b"), seed=1),
    "landed": Scene("b<Enter><Enter>51<Enter>28<Enter>4<Enter>"),
    "playing": Scene("b<Enter>30<Enter><Wait*10>24<Enter><Wait*2>"),
}
MOVES = ["<Enter>", "<Enter>", "a", "9<Enter>", "25<Enter>"]
ROUND = ("landed", (1, 1, 69))
