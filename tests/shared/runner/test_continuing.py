import os
import shutil
import signal
from itertools import product
from pathlib import Path
from unittest.mock import Mock

import pytest

from shared.console import Console
from shared.errors import DeviceProblem, EndOfInput
from shared.runner import catalogue, continuing
from shared.runner.program import Context, load
from shared.saving import game_file, kept_game, players
from shared.saving.game_file import Event, GameFile, Start, waiting
from shared.saving.players import FIRST
from shared.saving.records import records_file
from shared.screen import keys
from shared.screen.cells import WHOLE, Area
from shared.screen.display import Display
from shared.terminals.headless import HeadlessTerminal
from tests.driver import clicking
from tests.shared.runner.dealing import Dealing
from tests.shared.saving.descriptors import is_locked

SAMPLES = Path(__file__).parents[1] / "samples"
OFFER = "game is waiting"
BET = "100<Enter>3<Enter>"


@pytest.fixture
def sit(play):
    """Unseeded, with the deal of seed 7, in which GUESSIT's number is 42."""

    def sit(name, keys, *flags, seed=7, **settings):
        return play(name, keys, *flags, seed=None, chance=Dealing(seed), **settings)

    return sit


def played_rounds(name, player=FIRST):
    return records_file(player).read()[name].played


def test_a_game_is_offered_once_it_has_been_played_in(sit):
    sit("guessit", "<F1>x<Escape>")
    assert waiting(FIRST) == []
    assert not sit("guessit", "50<Enter><Escape>").showed(OFFER)
    assert OFFER in sit("guessit", "").text and OFFER not in sit("boggle", "").text
    assert sit("guessit", "<Escape>").ended
    for answer in ("c", "x<Enter>", clicking(["Continue"])):
        assert "50 is too high" in sit("guessit", answer, seed=8).text


@pytest.mark.parametrize("name", ["blackbox", "horserac", "kismet", "lander", "numcnvrt"])
def test_nothing_waits_of_a_game_that_was_left_at_its_first_question(sit, name):
    assert sit(name, "<Click:1,1>x<Escape>").ended and waiting(FIRST) == []


def test_a_game_for_two_that_began_at_the_first_question_waits(sit):
    sit("blackbox", "<F2>Ann<Enter>Bob<Enter><Escape>")
    assert "How many balls" in sit("blackbox", "c").text


def test_a_hunt_that_is_quit_waits_again_and_again(sit):
    hunt = sit("wumpus", "f").text
    assert sit("wumpus", "cq").ended and sit("wumpus", "cq").ended
    assert sit("wumpus", "c", seed=8).text == hunt


def test_the_offer_can_be_left_by_a_click(play):
    play("guessit", "50<Enter><Escape>", seed=None, chance=Dealing(7))
    assert play("guessit", "<Click:24,75>", seed=None).ended
    assert "Your game is waiting" in play("guessit", "", seed=None).text


def offered(prepare=lambda console: None):
    """The EndOfInput that ends the offer of a game. It holds the screen."""

    def read(screen, _):
        raise EndOfInput(screen.snapshot())

    GameFile.begun(FIRST, "keno", Start(7, {})).close()
    context = Context.start(Mock(display=Display(), read=read), load("keno").parse([]))
    prepare(context.console)
    with context.console.hot_keys({keys.ESCAPE: Mock()}), pytest.raises(EndOfInput) as raised:
        continuing.offer(context, "keno", lambda _: "")
    return raised.value


def test_below_the_offer_only_the_buttons_of_hot_keys_still_work():
    def prepare(console):
        console.button(WHOLE, keys.ESCAPE)
        console.button(Area(22, 10, 2, 5), "x")

    screen = offered(prepare).args[0]
    cells = set(product(range(1, 26), range(1, 81)))
    below = {(row, column) for row, column in cells if row >= 20}  # its shadow is on row 19
    assert "x" not in {screen.key_at(*it) for it in cells}
    working = {it for it in cells if screen.key_at(*it) == keys.ESCAPE}
    assert working == below - set(product((22, 23), range(10, 15)))


def test_a_game_that_is_left_at_its_offer_is_free_at_once():
    ending = offered()  # which keeps alive all that was in use
    assert OFFER in ending.args[0].text() and not is_locked(*waiting(FIRST))


def test_the_offer_says_whose_game_it_is_once_there_are_two_players():
    players.enrol("Bob")
    assert "Player 1, your game is waiting." in offered().args[0].text()


def test_a_new_game_takes_its_place(sit):
    sit("guessit", "50<Enter>")
    assert "too high" not in sit("guessit", "n").text
    assert waiting(FIRST) == []


@pytest.mark.parametrize("last", ["n", "<Escape>"])
def test_a_game_that_is_over_does_not_wait(sit, last):
    assert sit("guessit", f"42<Enter>{last}").ended
    assert list((FIRST.folder / "waiting").iterdir()) == []


def test_help_is_no_part_of_a_game(sit):
    sit("guessit", "50<Enter>4<F1><Left>")
    assert "is right, at try number 2" in sit("guessit", "c2<Enter>").text


def test_catching_up_is_unseen_and_unheard(sit):
    sit("chucklck", BET * 3 + "<Escape>")
    again = sit("chucklck", "c")
    assert len(again.history) == 2 and again.terminal.tunes == [] and not again.terminal.drops


@pytest.mark.parametrize("leaving", ["<Escape>", ""])
def test_leaving_while_the_dice_roll_counts_them_once(sit, leaving):
    unbroken = sit("chucklck", BET * 2, "--seed", "7").status
    sit("chucklck", f"{BET}<Wait>{leaving}", patience=0)
    assert sit("chucklck", f"c{BET}").status == unbroken
    assert played_rounds("chucklck") == 2


def test_a_second_new_record_is_still_on_show(sit):
    before = sit("chucklck", "500<Enter>3<Enter>500<Enter>1<Enter>").text
    assert "NEW RECORD" in before and sit("chucklck", "c").text == before


def test_a_game_goes_on_with_the_flags_that_it_began_with(sit):
    before = sit("bjgame", "1", "--double-split").text
    assert sit("bjgame", "c").text == before != sit("bjgame", "n1").text


def test_a_duel_keeps_its_names_and_its_running_score(sit):
    FIRST.renamed("Ann")
    before = sit("hangman", "<F2><Enter>Bob<Enter><Enter>otter<Enter><Enter>oter<Escape>")
    assert before.ended and "Bob leads" in before.text
    FIRST.renamed("Cy")
    assert sit("hangman", "c").text == before.text


def test_hangmans_word_outlasts_its_list(sit, tmp_path):
    sit("makefile", "otter<Enter><Enter>")
    sit("hangman", "ot")
    (tmp_path / "WORDS.DAT").unlink()
    assert "OTTER it is" in sit("hangman", "cer").text


def test_seeds_and_replays_neither_continue_nor_are_kept(sit, play, command, tmp_path):
    sit("guessit", "50<Enter>")
    (path,) = waiting(FIRST)
    kept = path.read_bytes()
    assert not play("guessit", "60<Enter><Escape>").showed(OFFER)
    (tmp_path / "keys").write_text("shelf-replay 1 guessit seed 7\n30<Enter>")
    assert "30 is too low" in command("guessit", "--replay", str(tmp_path / "keys"))[1]
    assert waiting(FIRST) == [path] and path.read_bytes() == kept


def test_toys_are_not_kept(sit):
    sit("pascal", "1")
    assert waiting(FIRST) == []


def test_a_game_that_another_copy_is_playing_is_not_offered(sit):
    def first_copy(_):
        yield "50<Enter>"
        assert not sit("guessit", "30<Enter><Escape>").showed(OFFER)
        os.utime(next(it for it in waiting(FIRST) if it.stem.endswith("-2")), (1, 1))
        yield "<Escape>"

    sit("guessit", first_copy)
    assert "50 is too high" in sit("guessit", "c").text
    sit("guessit", "c42<Enter>n")
    assert "30 is too low" in sit("guessit", "c").text


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("second", ["ANN", "Bob"])
def test_two_copies_that_are_killed_or_lose_their_terminal(start, sit, second):
    with (
        start("chucklck", "--player", "Ann") as one,
        start("chucklck", "--player", second) as other,
    ):
        for pty in (one, other):
            pty.expect("Your bet")
        for pty, bet in ((one, 111), (other, 222)):
            pty.child.send(f"{bet}\r3\r")
        for pty, end in ((one, signal.SIGKILL), (other, signal.SIGHUP)):
            pty.expect("alone bets")
            pty.child.kill(end)
            pty.child.wait()
    both = {players.called("Ann"), players.called(second)}
    assert sum(played_rounds("chucklck", player) for player in both) == 2
    bets = {it.read_text().splitlines()[1] for player in both for it in waiting(player)}
    assert bets == {'"1"', '"2"'}
    with start("chucklck", "--player", second) as again:
        again.expect(OFFER)
        again.expect("alone bets", after="c")
    assert sum(played_rounds("chucklck", player) for player in both) == 2


def changed(sit, change):
    """The file of a game of two rounds, after this change to its lines."""
    sit("guessit", "42<Enter>y50<Enter>")
    (path,) = waiting(FIRST)
    path.write_text("".join(f"{it}\n" for it in change(path.read_text().splitlines())))
    return path, path.read_bytes()


@pytest.mark.parametrize(
    "change",
    [
        lambda lines: ["{", *lines[1:]],
        lambda lines: [*lines, "[]"],
        lambda lines: [lines[0].replace('"seed": 7', '"seed": 8'), *lines[1:]],
        lambda lines: [it.replace("won 1", "won 2") for it in lines],
        lambda lines: [it.replace('"value": true', '"value": "x"') for it in lines],
        lambda lines: [it.replace('"y"', '"n"') for it in lines],
        lambda lines: [*lines, '"<Paste:zz>"'],
    ],
    ids=["start", "step", "seed", "result", "fact", "ends early", "last key"],
)
def test_a_game_that_cannot_be_played_again_is_set_aside(sit, change):
    path, data = changed(sit, change)
    played = sit("guessit", "cc")
    assert played.showed("cannot be continued") and played.showed(f"{path.name}.bad")
    assert "Your guess" in played.text and "Tries left 6" in played.text
    assert path.with_suffix(".jsonl.bad").read_bytes() == data
    assert played_rounds("guessit") == 1


def test_the_notice_shows_nothing_of_a_game_that_went_wrong(sit):
    changed(sit, lambda lines: [it.replace("won 1", "won 2") for it in lines])
    played = sit("guessit", "c")
    assert "cannot be continued" in played.text and not "".join(played.lines[:8]).strip()


def test_a_stage_that_does_not_exist_is_set_aside(sit):
    GameFile.begun(FIRST, "dtq", Start(7, {"stage": 32, "practising": False})).close()
    assert "cannot be continued" in sit("dtq", "").text
    assert [it.suffix for it in (FIRST.folder / "waiting").iterdir()] == [".bad"]


@pytest.mark.parametrize("last", ["a", Event("won 3")], ids=["a new key", "its last result"])
def test_a_bug_after_a_game_has_caught_up_does_not_cost_the_game(last):
    file, console = GameFile.begun(FIRST, "keno", Start(7, {})), Console(HeadlessTerminal("ax"))
    kept = kept_game.KeptGame(FIRST, "keno", Start(7, {}), file, [last])
    with pytest.raises(ZeroDivisionError), continuing.keeping(console, kept):
        if last == "a":
            assert console.key() + console.key() == "aa"
        else:
            kept.is_new("won 3")
        raise ZeroDivisionError
    assert waiting(FIRST) == [file.path]


@pytest.mark.parametrize(
    ("change", "notice"),
    [
        (lambda lines: [lines[0].replace('"version": 1', '"version": 2')], "newer"),
        (lambda lines: [*lines, " " * game_file.SIZE_LIMIT], "2,000,000 bytes"),
    ],
)
def test_a_newer_or_larger_one_is_left_alone(sit, change, notice):
    def keys(console):
        assert notice in console.text() and not is_locked(path)
        yield "x1<Enter>"

    path, data = changed(sit, change)
    assert sit("guessit", keys).showed(notice)
    assert path.read_bytes() == data


def test_a_line_that_a_crash_cut_short_is_written_over(sit):
    path, data = changed(sit, list)
    path.write_bytes(data.replace(b"\n", b"\r\n") + b'{"event": "wo')
    sit("guessit", "c1")
    assert "Tries left 4" in sit("guessit", "c<Enter>").text


def test_on_a_full_disk_it_says_so_and_counts_no_round_twice(sit, monkeypatch):
    def refuse(*_):
        raise DeviceProblem("the disk is full", "", None)

    sit("guessit", "50<Enter>")
    with monkeypatch.context() as full:
        full.setattr(GameFile, "add", refuse)
        played = sit("guessit", "c42<Enter>y<Escape>")
    assert played.showed("Record not saved") and "could not be kept" in played.text
    sit("guessit", "c42<Enter>")
    assert played_rounds("guessit") == 1


def test_nothing_is_written_that_could_not_be_read(sit, monkeypatch):
    monkeypatch.setattr(game_file, "SIZE_LIMIT", 100)
    assert "too large" in sit("guessit", "50<Enter>" + "x<Backspace>" * 9 + "<Escape>").text
    assert "50 is too high" in sit("guessit", "c").text


def test_the_pointers_moves_alone_begin_no_game():
    kept = kept_game.KeptGame(FIRST, "snake", Start(1, {}))
    kept.add_key(keys.point(keys.OVER, 3, 4))
    assert waiting(FIRST) == []
    kept.add_key(keys.point(keys.PRESS, 3, 4))
    kept.put_down()
    assert len(waiting(FIRST)[0].read_text().splitlines()) == 3


@pytest.mark.parametrize(
    ("name", "first", "each"),
    [
        ("chucklck", "7<Enter>3<Enter>", "<Enter>3<Enter>"),
        ("overundr", "3<Enter>7<Enter>", "3<Enter><Enter>"),
        ("bjgame", "<Tab>2<Enter>", "s<Backspace><Enter>"),
        ("baccarat", "p200<Enter><Enter>", "p<Enter><Enter>"),
    ],
)
def test_a_long_purse_is_summed_up_and_goes_on_the_same(sit, monkeypatch, name, first, each):
    monkeypatch.setattr(kept_game, "LONG", 8)
    unbroken, records = sit(name, first + each * 15).text, records_file().read()
    (path,) = waiting(FIRST)
    assert len(path.read_text().splitlines()) < 30 and '"cents"' in path.read_text()
    shutil.rmtree(FIRST.folder)
    sit(name, first + each)
    for _ in range(7):
        broken = sit(name, "c" + each * 2).text
    assert (broken, records_file().read()) == (unbroken, records) and records[name].played > 9


def test_a_bet_of_nothing_leaves_with_the_purse_kept(sit):
    purse = sit("chucklck", f"{BET}0<Enter>")
    assert purse.ended and sit("chucklck", "c0<Enter>").ended
    again = sit("chucklck", "c")
    assert not again.ended and again.status == purse.status


def test_a_long_game_says_that_it_is_catching_up(sit, monkeypatch):
    shown = []
    monkeypatch.setattr(kept_game, "LONG", 3)
    monkeypatch.setattr("tests.driver.Watched.show", lambda _, it: shown.append(it.text()))
    sit("guessit", "50<Enter>")
    sit("guessit", "c5")
    assert shown == []
    sit("guessit", "c")
    assert "Finding your place" in shown[0]


@pytest.mark.parametrize(
    "sample", sorted(SAMPLES.glob("waiting-1/*.jsonl")), ids=lambda it: it.stem
)
def test_games_that_version_1_put_down_go_on(sit, sample):
    name = sample.stem.partition("-")[0]
    shutil.copytree(sample.parent, FIRST.folder / "waiting")
    played = sit(name, "c")
    assert played.showed(OFFER) and not played.showed("cannot be continued")
    assert not played.ended and records_file().read() is None


def test_the_samples_are_of_all_the_games_that_version_1_kept():
    names = {it.stem.partition("-")[0] for it in SAMPLES.glob("waiting-1/*.jsonl")}
    assert names <= set(filter(catalogue.measure_of, catalogue.PROGRAMS)) and len(names) >= 18


def test_looks_after_a_key_do_not_depend_on_the_animations_before_it():
    watched, skipped = (kept_game.KeptGame(FIRST, "keno", Start(1, {}), None, "ab") for _ in "12")
    watched.effects.random()
    looks = [[(it.replayed_key(), it.effects.random()) for _ in "ab"] for it in (watched, skipped)]
    assert looks[0] == looks[1] and looks[0][0][1] != looks[0][1][1]


def test_a_fresh_purse_is_not_the_one_that_was_carried(sit):
    GameFile.begun(FIRST, "chucklck", Start(7, {"cents": 500})).close()
    played = sit("chucklck", "c5<Enter>6<Enter>y")
    assert played.showed("Purse $5.00") and "Purse $1,000.00" in played.status
