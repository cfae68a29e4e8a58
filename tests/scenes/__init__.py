"""Every screen of every program, by the keys that lead to it."""

from tests.golden import Scene
from tests.scenes import dtq, lpoker, pasgames, proker

SCENES = {
    "shelf": {
        "menu": Scene("<Down><Right>"),
        "menu-ascii": Scene(flags="--charset ascii --colors mono"),
    },
    "pasgames": {"menu": Scene()},
    "lpoker": lpoker.SCENES,
    "proker": proker.SCENES,
    "dtq": dtq.SCENES,
    **pasgames.SCENES,
}
