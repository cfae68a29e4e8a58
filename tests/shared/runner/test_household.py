"""The menu's players and scores."""

import pytest

from shared.runner.menu.scores import bests
from shared.runner.menu.standing import records_of
from shared.saving import head_to_head, players, user
from shared.saving.players import FIRST
from shared.saving.records import Record, records_file
from shared.saving.waiting import waiting_files
from tests.driver import clicking
from tests.scenes.shelf import household
from tests.shared.runner.dealing import Dealing
from tests.shared.runner.desktop import Desktop

WHO = "Who is playing?"


@pytest.fixture
def shelf(play):
    return lambda keys: play("shelf", keys, seed=None, chance=Dealing(7))


def test_someone_alone_is_asked_nothing(shelf):
    assert not shelf("g<Enter>42<Enter>n").showed(WHO)
    FIRST.renamed("Ann")
    assert "Playing: Ann" in shelf("").text and WHO not in shelf("").text


def test_once_there_are_players_the_menu_asks_and_starts_on_the_last(shelf):
    shelf("<F4>aAnn<Enter><F4>aBob<Enter>")
    asked = shelf("").text
    assert WHO in asked and "Player 1" not in asked
    assert "Playing: Bob" in shelf("<Enter>").text
    assert "Playing: Ann" in shelf(clicking([" Ann "])).text
    assert "Playing: Guest" in shelf("<Up><Enter>").text


def test_the_question_cannot_be_slipped_past(shelf):
    players.enrol("Bob")
    assert WHO in shelf("<Click:1,1>g<Escape><Escape>").text and shelf("<Escape><Enter>").ended


def test_each_player_has_their_own_marks_and_records(shelf):
    def keys(console):
        yield "g<Enter>42<Enter>y1<Enter><Escape>"
        assert "GUESSIT*►" in console.text() and "Your game is waiting" in console.text()
        yield "<F4>aBob<Enter>"
        assert "Played" not in console.text() and "►" not in console.text()
        yield "<Enter>1<Enter>42<Enter>n<F4><Down><Enter>"
        assert "GUESSIT*►" in console.text()

    shelf(keys)
    assert [records_file(it).read()["guessit"].best for it in players.everyone()] == [1, 2]


def test_a_name_can_be_given_by_the_mouse_alone(shelf):
    letters = [[f"  {letter}  "] for letter in "ZOE"]
    assert "Playing: Zoe" in shelf(clicking(["Players"], ["Add"], *letters, ["OK"])).text


def test_renaming_keeps_records_and_scores(shelf):
    records_file(players.enrol("Bob")).update(lambda _: {"dodge": Record(1, 1, 2)})
    head_to_head.count("dtq", ("Bob", "Dee"), 0)
    played = shelf("<Up>r<Enter>Robert<Enter><Enter><F5>")
    assert "Robert 1, Dee 0" in played.text and "level 2" in played.text


@pytest.mark.parametrize(("answer", "is_removed"), [("y", True), ("<Enter>", False), ("n", False)])
def test_a_player_is_removed_only_after_a_yes(shelf, answer, is_removed):
    players.enrol("Bob")
    shelf(f"<Up>x<Enter>{answer}")
    assert (players.called("Bob") is None) == is_removed


def test_whoever_removes_themselves_is_asked_who_is_playing(shelf):
    FIRST.renamed("Ann")
    players.enrol("Bob")
    players.enrol("Cy")
    assert WHO in shelf("<Down><Enter><F4>x<Enter>y<Space><Escape>n").text


def test_a_name_that_cannot_be_saved(shelf):
    user.user_folder().parent.mkdir(parents=True, exist_ok=True)
    user.user_folder().touch()
    assert "That was not saved" in shelf("<F4>aAnn<Enter>").text


def test_a_replay_changes_no_player(command, tmp_path):
    (tmp_path / "keys").write_text("shelf-replay 1 shelf seed 1\n<F4>")
    assert "cannot change" in command("shelf", "--replay", str(tmp_path / "keys"))[1]


def test_the_households_best_goes_by_each_games_measure_and_lists_every_game():
    household(None)
    ann, bob, zoe = players.everyone()
    records_file(zoe).update(lambda old: old | {"guessit": Record(1, 1, 4), "keno": Record(1)})
    found = {best.game: best[1:] for best in bests(ann)}
    assert found["guessit"] == ("3 tries", [ann, bob], "3 tries")
    assert found["dtq"] == ("stage 19", [zoe], "stage 14")
    assert found["dodge"] == ("level 4", [zoe], "")
    assert found["keno"] == ("", [], "") and "wumpus" in found and "block" not in found


def test_the_scores_put_the_leader_first_and_scroll(play):
    household(None)
    assert "Bob 2, Ann 1" in play("shelf", "<F5>").text
    assert "WUMPUS" not in play("shelf", "<F5>").text
    assert "WUMPUS" in play("shelf", "<F5><Down*9>").text


def test_the_mouse_can_remove_someone_who_is_not_playing(shelf):
    FIRST.renamed("Ann")
    players.enrol("Bob")
    shelf(clicking(["Remove"], [" Bob "], ["Y Remove"]))
    assert [it.name for it in players.everyone()] == ["Ann"]


def test_a_letter_moves_to_that_name(shelf):
    for name in ("Mum", "Zoe"):
        players.enrol(name)
    assert "Playing: Mum" in shelf("zm<Enter>").text


@pytest.mark.parametrize("name", ["Ann", "Bob"])
@pytest.mark.parametrize(("answer", "best"), [("<Enter>", 2), ("n", None)])
def test_a_removed_player_can_be_brought_back(shelf, name, answer, best):
    FIRST.renamed("Ann")
    records_file(players.enrol(name)).update(lambda _: {"dodge": Record(1, 1, 2)})
    players.remove(players.called(name))
    shelf(f"<F4>a{name.lower()}<Enter>{answer}")
    assert records_of(players.called(name)).get("dodge", Record()).best == best


def test_a_game_that_is_started_by_name_asks_who_is_playing(command, monkeypatch):
    bob = players.enrol("Bob")
    Desktop(monkeypatch, "b<Enter>50<Enter>25<Enter>")
    command("guessit")
    assert waiting_files(bob) or records_of(bob)
    assert not waiting_files(FIRST) and not records_of(FIRST)
    for line, is_asked in (("dtq", True), ("guessit --player Bob", False), ("twinkle", False)):
        Desktop(monkeypatch, "")
        assert (WHO in command(*line.split())[1]) == is_asked
