from pasgames.kit import word_file
from tests.golden import Scene


def word_list(folder):
    word_file.write(folder, ["OTTER"])


SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("eatsiorl"),
    "options": Scene("<F3>", inert=("<Answer:0.0>",)),
    "two-unknown": Scene("<F2>Ann<Enter>Bob<Enter><Enter>ottre<Enter>"),
    "two-setting": Scene("<F2>Ann<Enter>Bob<Enter><Enter>ott"),
    "two-guessing": Scene("<F2>Ann<Enter>Bob<Enter><Enter>otter<Enter><Enter>tae"),
    "two-freed": Scene("<F2>Ann<Enter>Bob<Enter><Enter>otter<Enter><Enter>taeor"),
    "whole-word": Scene("<F3><Left><Enter>e<Space>aaaaaaaaaaaa<Enter>"),
    "wrong-word": Scene("t<Space>utter<Enter>", prepare=word_list),
    "freed": Scene("zoter", prepare=word_list),
    "hanged": Scene("oabcdfgh", prepare=word_list),
    "bad-file": Scene(prepare=lambda folder: (folder / "WORDS.DAT").write_text("junk")),
}
MOVES = [*"eatsiorlcd", "qzx", "jkv", "y"]
MOVES_FOR_TWO = ["<Enter>otter<Enter><Enter>", "ot", "er", "qzx", "jkvw", "y"]
ROUND = ("freed", (1, 1, 1))
