from unittest.mock import Mock

from shared.errors import DeviceProblem
from shared.saving.game_file import GameFile, Start, waiting
from shared.saving.kept_game import KeptGame
from shared.saving.players import FIRST


def test_nothing_is_added_after_a_write_that_failed_and_may_have_left_half_a_line(monkeypatch):
    kept = KeptGame(FIRST, "keno", Start(1, {}))
    kept.add_key("a")
    with monkeypatch.context() as full:
        full.setattr(GameFile, "add", Mock(side_effect=DeviceProblem("the disk is full", "", None)))
        kept.add_key("b")
    kept.add_key("c")
    kept.put_down()
    assert waiting(FIRST)[0].read_text().splitlines()[1:] == ['"a"']
