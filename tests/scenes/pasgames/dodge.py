from tests.golden import Scene
from tests.scenes.scripts import until

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "chase": Scene("00"),
    "caught": Scene(until("Play again", "0")),
    "won": Scene("5007867402", 6),
    "level-2": Scene("5007867402<Enter><F3><Right><Enter>", 6),
    "options": Scene("<F3>"),
    "playing": Scene("500", 6),
}
MOVES = [*"0123456789", "<Enter>", "<Enter>"]
ROUND = ("won", (1, 1, 1))
