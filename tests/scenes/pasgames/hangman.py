from pasgames.kit import word_file
from tests.golden import Scene


def word_list(folder):
    word_file.write(folder, ["OTTER"])


SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "guessing": Scene("eatsiorn"),
    "playing": Scene("eatsiorl"),
    "our-words": Scene("<F3>", prepare=word_list),
    "two-setting": Scene("<F2>Ann<Enter>Bob<Enter><Enter>ott"),
    "two-guessing": Scene("<F2>Ann<Enter>Bob<Enter><Enter>otter<Enter><Enter>tae"),
    "two-freed": Scene("<F2>Ann<Enter>Bob<Enter><Enter>otter<Enter><Enter>taeor"),
    "whole-word": Scene("3e<Space>aaaaaaaaaaaa<Enter>"),
    "wrong-word": Scene("t<Space>utter<Enter>", prepare=word_list),
    "freed": Scene("zoter", prepare=word_list),
    "hanged": Scene("oabcdfgh", prepare=word_list),
    "bad-file": Scene(prepare=lambda folder: (folder / "WORDS.DAT").write_text("junk")),
}
ROUND = ("freed", (1, 1, 1))
