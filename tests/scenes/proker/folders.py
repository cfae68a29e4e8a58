import os
from datetime import datetime
from random import Random

from proker.poker.game import Game
from proker.poker.rules import PRESETS, GameRules, Preferences
from proker.saving import saves
from proker.saving.history import history_file
from proker.study.history import KINDS, History, Tally
from tests.scenes.proker.ready_chart import charted


def configured(house=PRESETS[0], **preferences):
    return lambda folder: saves.save_config(folder, saves.Config(Preferences(**preferences), house))


def in_french(folder):
    studied(folder)
    configured(french=True)(folder)


def studied(folder):
    charted()
    chance, history = Random(1), History()
    for number in range(900):
        lost = chance.random() / 5 * (chance.random() > 0.7 + number / 3000)
        one = Tally(1, int(not lost), 10 * lost, lost)
        history.count(chance.choice(list(KINDS)), one)
    history_file(folder).update(lambda _: history)


def saved(money):
    def save(folder):
        path = saves.data_file(folder, "mine.game")
        saves.save_game(path, Game(GameRules(credit=900), seed=1, money=money))
        os.utime(path, (datetime(2026, 3, 14, 12).timestamp(),) * 2)

    return save
