"""What the driver does not keep: how long each wait is, and what is shown between waits."""

import errno
from itertools import product
from unittest.mock import patch

from proker.chart import USUAL_LINES, cache
from proker.poker.rules import GameRules
from proker.saving import saves
from proker.screens.table.scene import BLUE_LINE, STATUS_ROW
from tests.driver import Watched

MESSAGE, STATUS = BLUE_LINE.top, STATUS_ROW


def timed_waits(monkeypatch):
    seconds, read = [], Watched.read

    def noting(terminal, screen, limit):
        seconds.extend([limit] * (limit is not None))
        return read(terminal, screen, limit)

    monkeypatch.setattr(Watched, "read", noting)
    return seconds


def shown_at_once(monkeypatch, look=lambda screen: screen.snapshot()):
    seen = []
    monkeypatch.setattr(Watched, "show", lambda _, screen: seen.append(look(screen)))
    return seen


def chart_takes(monkeypatch, steps):
    """The usual chart is not ready, and comes after so many steps."""
    chart = cache.recall(GameRules().table, USUAL_LINES)

    def derive(*_):
        yield from (step / steps for step in range(steps))
        return chart

    monkeypatch.setattr(cache, "recall", lambda *_: None)
    monkeypatch.setattr(cache, "keep", lambda *_: None)
    monkeypatch.setattr("proker.chart.deriving.derive", derive)


def last_game(folder):
    return saves.load_game(saves.data_file(folder, saves.LAST_GAME_FILE))


def keep_to_load(folder, game):
    """Returns the keys that load it."""
    saves.save_game(saves.data_file(folder, "a.game"), game)
    return "la<Enter>"


def damage(folder, name):
    saves.data_folder(folder).mkdir(exist_ok=True)
    saves.data_file(folder, name).write_bytes(b"{")


def disk_full():
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


def said(screen):
    return screen.line(MESSAGE).strip()


def pad(console, key):
    """A click on the button that gives this key."""
    places = product(range(1, 26), range(1, 81))
    return "<Click:{},{}>".format(*next(it for it in places if console.key_at(*it) == key))
