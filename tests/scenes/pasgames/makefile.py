from pasgames.kit import word_file
from tests.golden import Scene


def word_list(folder):
    word_file.write(folder, ["OTTER"])


SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "words": Scene("otter<Enter>badger<Enter>r2d2<Enter>"),
    "saved": Scene("otter<Enter><Enter><Wait*0>"),
    "existing": Scene(prepare=word_list),
}
