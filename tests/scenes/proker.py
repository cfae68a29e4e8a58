import shutil
from pathlib import Path
from random import Random

from proker.poker.game import Game
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, Preferences, Rules
from proker.poker.variants import GAMES, JACKS
from proker.saving import saves
from proker.study.history import KINDS, History, Tally, history_file
from shared.cards import DECK
from shared.saving.user import user_folder
from tests.golden import Scene

WIN = "u2o<Enter>b<Enter>"  # under seed 39
MISTAKE = "c<Enter>1<Enter>"  # under seed 3


def configured(house=PRESETS[0], **preferences):
    return lambda folder: saves.save_config(folder, saves.Config(Preferences(**preferences), house))


def charted(_=None):
    """The chart of Jacks or Better 9/6 is ready, which saves ten seconds."""
    user_folder().mkdir(parents=True, exist_ok=True)
    sample = Path(__file__).parent.parent / "proker" / "samples" / "charts-1.json"
    shutil.copy(sample, user_folder() / "charts.json")


def in_french(folder):
    studied(folder)
    configured(french=True)(folder)


def studied(folder):
    charted()
    chance, history = Random(1), History()
    for number in range(900):
        lost = chance.random() / 5 * (chance.random() > 0.7 + number / 3000)
        one = Tally(1, int(not lost), 10 * lost, lost)
        history.add(JACKS, chance.sample(DECK, 5), chance.choice(list(KINDS)), one)
    history_file(folder).update(lambda _: history)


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
    "holds": Scene("<Enter>1h", 158, prepare=charted),
    "analyze": Scene("a As<Enter>"),
    "coach": Scene(MISTAKE, 3, prepare=charted),
    "mistakes": Scene(f"{MISTAKE}r", 3, prepare=charted),
    "mistake-replayed": Scene(f"{MISTAKE}r<Enter>2<Enter>", 3, prepare=charted),
    "coach-praise": Scene("c<Enter>1345<Enter>", 158, prepare=charted),
    "coach-french": Scene(MISTAKE, 3, prepare=in_french),
    "deuces": Scene("<Enter>b", 6, "--game deuces"),
    "joker": Scene("<Enter>b", 3, "--game joker-kings"),
    "thirteen-pays": Scene("<Enter>by", 4, "--game bonus-deuces"),
    "thirteen-odds-french": Scene(
        "<Enter>b",
        4,
        prepare=configured(Rules(PayTable(GAMES["triple-double-bonus"])), french=True),
    ),
    "thirteen-rules": Scene("u<Down>", flags="--game double-double-bonus"),
    "menu-study": Scene("z"),
    "games": Scene("z<Enter><Down*2>"),
    "chart-coming": Scene("x<Wait*40>"),
    "chart": Scene("x<Down*10>", prepare=charted),
    "chart-french": Scene("x<Down*14>", prepare=in_french),
    "chart-legend": Scene("x?", prepare=charted),
    "chart-lengths": Scene("xl", prepare=charted),
    "drills": Scene("d", prepare=studied),
    "drill": Scene("d<Enter>1", prepare=charted),
    "drill-wrong": Scene("d<Enter>12345<Enter>", prepare=charted),
    "history": Scene("i", prepare=studied),
    "history-french": Scene("i", prepare=in_french),
    "returns": Scene("z<Down*4><Enter>", flags="--game bonus-deuces"),
    "returns-french": Scene("z<Down*4><Enter>", prepare=in_french),
    "bankroll": Scene("z<Down*5><Enter>"),
    "bankroll-french": Scene("z<Down*5><Enter><Left>", prepare=in_french),
    "computer-speeds": Scene("z<Up><Enter>"),
    "computer-summary": Scene("z<Up><Enter><Down*2><Enter>"),
}
