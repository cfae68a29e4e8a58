from pasgames.kit import word_file
from tests.golden import Scene

ANIMALS = """
otter badger hedgehog heron stoat lynx beaver ferret gecko ibex jackal koala lemur marmot newt
ocelot puffin quail raccoon tapir
"""


def word_list(folder):
    word_file.write(folder, ["OTTER"])


SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "words": Scene("otter<Enter>badger<Enter>r2d2<Enter>"),
    "saved": Scene("otter<Enter><Enter><Wait*0>"),
    "playing": Scene("".join(f"{it}<Enter>" for it in ANIMALS.split()) + "walr"),
    "put-away": Scene("<F4>", prepare=word_list),
    "paged": Scene(
        "<PgUp>", prepare=lambda folder: word_file.write(folder, ANIMALS.upper().split() * 6)
    ),
    "existing": Scene(prepare=word_list),
}
