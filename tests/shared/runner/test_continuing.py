"""Leaving a game and coming back to it, with GUESSIT for one player and HANGMAN for two."""

import json
import os
import shutil
import signal
from io import FileIO

import pytest

from shared.errors import DeviceProblem, EndOfInput
from shared.saving import files, players, saved_game
from shared.saving.lock import claim
from shared.saving.players import FIRST
from shared.saving.records import records_file
from shared.saving.waiting import waiting_files
from tests.driver import clicking
from tests.faults import Killed, failing_at, unix_only
from tests.shared.runner.dealing import Dealing

OFFER = "is waiting"
OLD_GAME = '{"version": 1, "seed": 7, "setup": {}}\n"5"\n"0"\n"<Enter>"\n'
ONE_ROUND_FOR_TWO = "<F2><Enter>Bob<Enter><Enter>ox<Enter><Enter>ox"


@pytest.fixture
def sit(play):
    """Unseeded, with the first deal of seed 7, in which GUESSIT's number is 42."""

    def sit(keys, *flags, name="guessit", seed=7):
        return play(name, keys, *flags, seed=None, chance=Dealing(seed))

    return sit


def record():
    return (records_file().read() or {}).get("guessit")


def old_file(text=OLD_GAME):
    (path := FIRST.folder / "waiting" / "guessit-0000000000000007.jsonl").parent.mkdir(parents=True)
    path.write_text(text)
    return path


def test_a_game_is_offered_once_it_has_been_played_in(sit):
    sit("<F1>x5<Escape>")
    assert waiting_files(FIRST) == []
    assert not sit("50<Enter><Escape>").showed(OFFER)
    assert "5 tries left, from 1 to 49" in sit("").text
    assert OFFER not in sit("", name="boggle").text
    assert sit("<Escape>").ended and sit(clicking(["Leave"])).ended
    for answer in ("c", "x<Enter>", clicking(["Continue"])):
        assert sit(answer, seed=8).message == "50 is too high."


@unix_only
def test_neither_a_files_name_nor_other_users_can_tell_the_secret(sit):
    sit("50<Enter>")
    (path,) = waiting_files(FIRST)
    assert path.name == "guessit-1.json" and path.stat().st_mode & 0o077 == 0


def test_the_offer_says_whose_game_it_is(sit):
    sit("50<Enter>")
    FIRST.renamed("Ann")
    assert "Ann, your game is waiting." in sit("").text


def test_a_round_that_is_given_up_is_played_and_lost(sit):
    sit("50<Enter>")
    assert "Give up this round, as lost" in sit("").text and record() is None
    assert sit("n").status.endswith("Tries left 6")
    assert waiting_files(FIRST) == [] and record() == (1, 0, None)


@pytest.mark.parametrize("last", ["n", "<Escape>", ""])
def test_a_game_that_is_over_does_not_wait(sit, last):
    sit(f"50<Enter>42<Enter>{last}")
    assert waiting_files(FIRST) == [] and record() == (1, 1, 2)


def test_seeds_and_replays_neither_continue_nor_are_kept(sit, play, command, tmp_path):
    sit("50<Enter>")
    (path,) = waiting_files(FIRST)
    kept = path.read_bytes()
    assert not play("guessit", "60<Enter><Escape>").showed(OFFER)
    (tmp_path / "keys").write_text("shelf-replay 1 guessit seed 7\n30<Enter>")
    assert "30 is too low" in command("guessit", "--replay", str(tmp_path / "keys"))[1]
    assert waiting_files(FIRST) == [path] and path.read_bytes() == kept


def test_a_game_that_another_copy_is_playing_is_not_offered_and_both_wait(sit):
    def first_copy(_):
        yield "50<Enter>"
        assert not sit("30<Enter><Escape>").showed(OFFER)
        os.utime(FIRST.folder / "waiting" / "guessit-2.json", (1, 1))
        yield "<Escape>"

    sit(first_copy)
    assert sit("c").message == "50 is too high."
    sit("c42<Enter>n")
    assert sit("c").message == "30 is too low."


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_two_copies_that_are_killed_or_lose_their_terminal(start):
    with start("chucklck") as one, start("chucklck") as other:
        for pty in (one, other):
            pty.expect("Your bet")
        for pty, bet in ((one, 111), (other, 222)):
            pty.child.send(f"{bet}\r3\r")
        for pty, end in ((one, signal.SIGKILL), (other, signal.SIGHUP)):
            pty.expect("alone bets")
            pty.child.kill(end)
            pty.child.wait()
    assert len({it.read_text() for it in waiting_files(FIRST)}) == 2
    with start("chucklck") as again:
        again.expect(OFFER)
        again.expect("alone bets", after="c")
    assert records_file().read()["chucklck"].played == 2


def with_each_failure(prepare, act, kill):
    """Yields after `act` has been tried with its Nth file operation failing, for every N."""
    for step in range(1, 200):
        shutil.rmtree(FIRST.folder, ignore_errors=True)
        prepare()
        with failing_at(step, kill) as struck:
            try:
                act()
            except (Killed, EndOfInput):
                assert kill
        if not struck:
            assert step > 3
            return
        yield


@pytest.mark.parametrize("kill", [True, False])
def test_a_failure_at_any_step_of_a_save_loses_no_game_and_counts_no_round_twice(sit, kill):
    for _ in with_each_failure(lambda: sit("50<Enter>"), lambda: sit("c60<Enter>30<Enter>"), kill):
        assert sit("c").message in ("50 is too high.", "30 is too low.")
    for _ in with_each_failure(lambda: sit("50<Enter>"), lambda: sit("c42<Enter>", seed=8), kill):
        if "5 tries left, from 1 to 49" in sit("").text:
            sit("c42<Enter>")
        assert record() in (None, (1, 1, 2))


@pytest.mark.parametrize("kill", [True, False])
def test_a_failure_at_any_step_of_an_upgrade_leaves_exactly_one_game(sit, kill):
    for _ in with_each_failure(old_file, lambda: sit(""), kill):
        assert sit("c").message == "50 is too high." and len(waiting_files(FIRST)) == 1


def test_an_old_game_that_an_old_copy_is_playing_is_left_to_it(sit):
    with FileIO(path := old_file(), "r+") as held:
        claim(held.fileno())
        assert not sit("").showed("Continue")
    assert path.read_text() == OLD_GAME


@pytest.mark.parametrize("text", ["{\n", OLD_GAME + "[]\n", OLD_GAME + '{"event": "won 2"}\n'])
def test_a_damaged_old_game_is_set_aside(sit, text):
    path = old_file(text)
    played = sit("<Space>")
    assert played.showed(f"kept as {path.name}.bad") and played.status.endswith("Tries left 6")
    assert path.with_suffix(".jsonl.bad").read_text() == text


def test_a_bug_of_ours_never_costs_a_file(sit, monkeypatch):
    path = old_file()
    with monkeypatch.context() as broken:
        broken.setattr("shared.migration.guessit.replay", lambda _: 1 / 0)
        assert "a bug of ours" in sit("").text and path.read_text() == OLD_GAME
    sit("")
    before = {it: it.read_bytes() for it in waiting_files(FIRST)}
    for name in ("pasgames.guessit.game.draw", "pasgames.guessit.rules.counted"):
        with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
            broken.setattr(name, lambda *_: 1 / 0)
            sit("c")
    assert {it: it.read_bytes() for it in before} == before and OFFER in sit("").text


def test_a_damaged_game_is_set_aside(sit):
    sit("50<Enter>")
    (path,) = waiting_files(FIRST)
    path.write_text(text := path.read_text().replace('"secret":42', '"secret":420'))
    assert "kept as guessit-1.json.bad" in sit("").text
    assert path.with_suffix(".json.bad").read_text() == text and not path.exists()


@pytest.mark.parametrize(
    ("text", "notice"), [('{"version": 3}', "newer"), (" " * 2_000_001, "2,000,000")], ids="12"
)
def test_a_newer_or_larger_one_is_left_alone(sit, text, notice):
    sit("50<Enter>")
    (path,) = waiting_files(FIRST)
    path.write_text(text)
    assert sit("x1<Enter>").showed(notice) and path.read_text() == text


def test_a_full_disk_is_reported_until_a_save_works_again(sit, monkeypatch):
    def refuse(*_, **__):
        raise DeviceProblem("the disk is full", "", None)

    def keys(console):
        with monkeypatch.context() as full:
            full.setattr(files, "save", refuse)
            assert "not saved: the disk is full" in sit("60<Enter><Escape>").text
            yield "50<Enter>"
            assert "Game not saved" in console.text()
        yield "30<Enter>"
        assert "not saved" not in console.text()

    sit(keys)
    assert json.loads(waiting_files(FIRST)[0].read_text())["position"]["guesses"] == [50, 30]


def test_nothing_is_written_that_could_not_be_read(sit, monkeypatch):
    sit("50<Enter>")
    monkeypatch.setattr(saved_game, "SIZE_LIMIT", waiting_files(FIRST)[0].stat().st_size + 2)
    assert "too large" in sit("c10<Enter>20<Enter>30<Enter><Escape>").text
    assert OFFER in sit("").text


def as_bob(name, keys, play):
    return play(name, keys, seed=None, player=players.called("Bob"))


def test_a_game_for_two_is_offered_to_both_and_to_nobody_else(sit, play):
    FIRST.renamed("Ann")
    bob, cy = players.enrol("Bob"), players.enrol("Cy")
    sit(ONE_ROUND_FOR_TWO + "<Escape>", name="hangman")
    assert "Ann 0, Bob 1" in as_bob("hangman", "", play).text
    assert saved_game.games_waiting(bob) == {"hangman"} and not saved_game.games_waiting(cy)
    assert "Bob sets a word" in as_bob("hangman", "c", play).text


def test_whoever_came_to_play_alone_leaves_a_game_for_two_waiting(sit):
    sit(ONE_ROUND_FOR_TWO + "<Escape>", name="hangman")
    assert "F2 Two players" in sit("n", name="hangman").status
    assert "Blue 0, Bob 1" in sit("n<F2>", name="hangman").text
    assert OFFER in sit("n<F2>n<Escape>", name="hangman").text
    sit("n<F2>ny", name="hangman")
    assert waiting_files(FIRST) == []


def test_a_game_for_two_follows_a_new_name(sit):
    FIRST.renamed("Ann")
    sit(ONE_ROUND_FOR_TWO + "<Escape>", name="hangman")
    FIRST.renamed("Anna")
    assert "Anna 0, Bob 1" in sit("", name="hangman").text
