import errno
from random import Random
from unittest.mock import patch

from proker.poker.game import Game
from proker.poker.pay_table import PayTable
from proker.poker.rules import GameRules
from proker.poker.variants import GAMES, JACKS
from proker.saving import saves
from proker.saving.history import history_file
from proker.study.history import History, Mistake
from shared.cards import DECK
from tests.golden import Scene
from tests.scenes.proker.casino import trained
from tests.scenes.proker.folders import configured, in_french, saved, studied
from tests.scenes.proker.keys import menu
from tests.scenes.proker.ready_chart import charted

WIN = "u2o<Enter>b<Enter>"  # under seed 39
MISTAKE = "c<Enter>1<Enter>"  # under seed 3


def played(folder):
    game = Game(GameRules(), seed=1, money=1040, results=[0] * 9 + [30])
    saves.save_game(saves.data_file(folder, saves.LAST_GAME_FILE), game)


def disk_is_full(_):
    """In the same words on every system."""
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        yield "<Enter><Enter>"


def damaged(folder):
    saved(1)(folder)
    saves.data_file(folder, saves.CONFIG_FILE).write_text("{")


def many_mistakes(folder):
    chance = Random(1)
    made = [Mistake(JACKS, tuple(chance.sample(DECK, 5)), 0b11111) for _ in range(18)]
    history_file(folder).update(lambda _: History(mistakes=made))


SCENES = {
    "bet": Scene("<Right><Up>"),
    "dealing": Scene("<Enter><Wait*2>", 158),
    "choose": Scene("<Right*2><Enter>b", 158, inert=("B",)),
    "choose-ascii": Scene("<Enter>b", 158, "--charset ascii", inert=("B",)),
    "choose-mono": Scene("<Enter>b", 158, "--colors mono", inert=("B",)),
    "choose-french": Scene("<Enter>1", 158, prepare=configured(french=True, show_best=True)),
    "view-value": Scene("<Enter>bvt", 158, inert=("B",)),
    "view-value-fresh": Scene("v"),
    "view-wins": Scene("<Enter>b<Enter>" * 5 + "we", prepare=configured()),
    "view-payoffs": Scene("y"),
    "won": Scene("<Enter>b<Enter>k", 39),
    "keep-or-risk": Scene(WIN, 39),
    "risk": Scene(f"{WIN}<Down><Wait>", 39),
    "game-over": Scene("<Enter><Enter>", prepare=configured(GameRules(hands=1))),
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
    "save-fails": Scene(disk_is_full),
    "holds": Scene("<Enter>1h", 158, prepare=charted),
    "analyze": Scene("a As<Enter>", inert=("<Enter>",)),
    "coach": Scene(MISTAKE, 3, prepare=charted),
    "mistakes": Scene("r", prepare=many_mistakes),
    "mistake-replayed": Scene(f"{MISTAKE}r<Enter>2<Enter>", 3, prepare=charted),
    "coach-praise": Scene("c<Enter>1345<Enter>", 158, prepare=charted),
    "coach-french": Scene(MISTAKE, 3, prepare=in_french),
    "deuces": Scene("<Enter>b", 6, "--game deuces", inert=("B",)),
    "deuces-pays": Scene("y", flags="--game deuces"),
    "joker": Scene("<Enter>b", 3, "--game joker-kings", inert=("B",)),
    "thirteen-pays": Scene("<Enter>by", 4, "--game bonus-deuces", inert=("B",)),
    "thirteen-odds-french": Scene(
        "<Enter>b",
        4,
        prepare=configured(GameRules(PayTable(GAMES["triple-double-bonus"])), french=True),
        inert=("B",),
    ),
    "thirteen-totals": Scene("vt", flags="--game double-double-bonus"),
    "thirteen-rules": Scene("u<Down>", flags="--game double-double-bonus"),
    "history": Scene("i", prepare=studied),
    "history-french": Scene("i", prepare=in_french),
    "returns": Scene(menu("Table of Returns"), flags="--game bonus-deuces"),
    "returns-french": Scene(menu("Table of Returns"), prepare=in_french),
    "timed-test-flawless": Scene(
        "!<Enter>35<Enter><Escape><Wait>", prepare=trained(against_chart=True)
    ),
    "computer-speeds": Scene(menu("The Computer Plays")),
    "computer-summary": Scene(menu("The Computer Plays") + "<Down*2><Enter>"),
}
