from tests.golden import Scene
from tests.scenes.scripts import until

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "chase": Scene("00"),
    "caught": Scene(until("Play again", "0")),
    "won": Scene("5007867402", 6),
    "level-2": Scene("5007867402l<Tab>", 6),
    "playing": Scene("500", 6),
}
ROUND = ("won", (1, 1, 1))
