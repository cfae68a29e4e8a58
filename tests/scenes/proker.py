from pathlib import Path

from proker import saves
from proker.game import Game
from proker.rules import PRESETS, Preferences, Rules
from tests.golden import Scene

WIN = "u2o<Enter>b<Enter>"  # under seed 39
MISTAKE = "c<Enter>1<Enter>"  # under seed 3


def configured(house=PRESETS[0], **preferences):
    return lambda folder: saves.save_config(folder, saves.Config(Preferences(**preferences), house))


def saved(money):
    game = Game(Rules(credit=900), seed=1, money=money)
    return lambda folder: saves.save_game(saves.data_file(folder, "mine.game"), game)


def played(folder):
    game = Game(Rules(), seed=1, money=1040, results=[0] * 9 + [30])
    saves.save_game(saves.data_file(folder, saves.LAST_GAME_FILE), game)


def folder_is_blocked(_):
    Path(saves.DATA_FOLDER).touch()
    yield "<Enter><Enter>"
    Path(saves.DATA_FOLDER).unlink()


def damaged(folder):
    saved(1)(folder)
    saves.data_file(folder, saves.CONFIG_FILE).write_text("{")


SCENES = {
    "bet": Scene("<Right><Up>"),
    "dealing": Scene("<Enter><Wait*2>", 158),
    "choose": Scene("<Right*2><Enter>b", 158),
    "choose-ascii": Scene("<Enter>b", 158, "--charset ascii"),
    "choose-mono": Scene("<Enter>b", 158, "--colors mono"),
    "choose-french": Scene("<Enter>1", 158, prepare=configured(french=True, show_best=True)),
    "view-value": Scene("<Enter>bvt", 158),
    "view-value-fresh": Scene("v"),
    "view-wins": Scene("<Enter>b<Enter>" * 5 + "we"),
    "view-payoffs": Scene("y"),
    "won": Scene("<Enter>b<Enter>", 39),
    "keep-or-risk": Scene(WIN, 39),
    "risk": Scene(f"{WIN}<Down><Wait>", 39),
    "game-over": Scene("<Enter><Enter>", prepare=configured(Rules(hands=1))),
    "computer": Scene("<Wait*8>", prepare=configured(computer=True)),
    "rich": Scene("l<Enter>", prepare=saved(9876)),
    "in-debt": Scene("l<Enter>", prepare=saved(-120)),
    "menu-project": Scene("<Escape>"),
    "menu-preferences": Scene("<Enter>f"),
    "menu-trainer": Scene("n"),
    "about": Scene("j<Down><Enter>"),
    "help": Scene("?"),
    "help-french": Scene("?", prepare=configured(french=True)),
    "preferences": Scene("o<Down>"),
    "rules": Scene("u<Down>976"),
    "chooser": Scene("smy", prepare=saved(1)),
    "replace": Scene("s<Enter>", prepare=saved(1)),
    "bad-config": Scene(prepare=damaged),
    "offer": Scene(prepare=played),
    "save-fails": Scene(folder_is_blocked),
    "holds": Scene("<Enter>1h", 158),
    "analyze": Scene("a As<Enter>"),
    "coach": Scene(MISTAKE, 3),
    "mistakes": Scene(f"{MISTAKE}r", 3),
    "mistake-replayed": Scene(f"{MISTAKE}r<Enter>2<Enter>", 3),
}
