import pytest

from lpoker.store import Store
from lpoker.store.folder import LEDGER_FILE
from shared.errors import FileProblem
from tests.lpoker.fixtures import books_in
from tests.lpoker.screens.tables import NAMES, notice, seat, words


@pytest.mark.parametrize("key", "cf")
def test_a_game_needs_two_players(play, tmp_path, key):
    seat(tmp_path, ["Ann"])
    assert notice(play("lpoker", f"r {key}")) == "A game needs two players: ADD another."
    seat(tmp_path, ["Ann", "Bob"])
    assert "two players" not in play("lpoker", f"r {key}<Escape>").text
    screen = play("lpoker", f"r h<Space><Escape> {key}")
    assert notice(screen) == "A game needs two players: F5 or H brings them back."


def test_whoever_is_away_can_come_back(play, saved, tmp_path):
    play("lpoker", "r h<Space><Down><Space><Up><Space>")
    assert books_in(tmp_path).table.playing == (0, 2)


def test_minus_moves_a_player_up_one_seat(play, saved, tmp_path):
    play("lpoker", "r h<End>-")
    assert books_in(tmp_path).table.seats == [0, 2, 1]


def test_the_twentieth_player_is_the_last_latecomer(play, tmp_path):
    seat(tmp_path, NAMES[:19])
    assert notice(play("lpoker", "r hn Zed<Enter>")).startswith("Seated. SELECT, at the main menu")
    assert notice(play("lpoker", "r hn")) == "The table is full at 20 players."


def test_a_latecomer_who_could_not_be_saved_gets_no_seat(play, saved, tmp_path, monkeypatch):
    def refuse(*_):
        raise FileProblem("The disk is full")

    monkeypatch.setattr(Store, "update", refuse)
    assert notice(play("lpoker", "r hn Zed<Enter><Escape>")) == "The disk is full."
    assert books_in(tmp_path).table.seats == [0, 1, 2]


def test_a_single_game_more_can_be_dealt(play, saved, tmp_path):
    assert words(play("lpoker", "r hm1<Enter>"), 10) == "Deal 2: 0 of 1 games played"


@pytest.mark.parametrize("keys", ["hm<Escape>", "c"])
def test_a_ledger_that_cannot_be_read_is_mentioned(play, saved, tmp_path, keys):
    (tmp_path / LEDGER_FILE).write_bytes(b"x")
    assert LEDGER_FILE in notice(play("lpoker", f"r {keys}"))
