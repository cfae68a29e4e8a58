import shutil
from unittest.mock import Mock

import pytest

from shared.errors import FileProblem
from shared.runner import catalogue, menu
from shared.runner.menu.household import bests
from shared.runner.menu.listing import FILTERS, Listing
from shared.runner.menu.standing import Standing
from shared.runner.program import Context, Program, load
from shared.runner.replay import parse_keys
from shared.saving import players, user
from shared.saving.players import FIRST
from shared.saving.records import Record, records_file
from shared.screen import keys
from shared.screen.cells import Area
from shared.terminals.headless import HeadlessTerminal
from tests.driver import click_on, clicking
from tests.golden import buttons_of
from tests.scenes.shelf import household
from tests.shared.runner.dealing import Dealing

TEN = ["lpoker", "proker", "dtq", "baccarat", "bjgame"]
TEN += ["chucklck", "hangman", "horserac", "keno", "wumpus"]


@pytest.fixture
def shelf(play):
    return lambda keys: play("shelf", keys, seed=None, chance=Dealing(7))


def chosen_after(presses):
    listing = Listing(TEN)
    for key in parse_keys(presses):
        listing.press(key)
    return listing.chosen


@pytest.mark.parametrize(
    ("presses", "name"),
    [
        ("<Up>", "wumpus"),
        ("<End>", "wumpus"),
        ("<Down><Right><Home>", "lpoker"),
        ("<Down><Right>", "hangman"),
        ("<Down><Left><Left>", "proker"),
        ("bB", "bjgame"),
        ("z<PgDn>", "lpoker"),
        ("2", "chucklck"),
        ("2<Right>", "keno"),
        ("2<Down><Right>", "keno"),
        ("2k0<Down>", "wumpus"),
        ("h3", "hangman"),
        ("hh3", "dtq"),
        ("d3d", "dtq"),
        ("<Down>10", "proker"),
    ],
)
def test_keys(presses, name):
    assert chosen_after(presses) == name


def test_every_program_is_of_one_kind():
    listing, found = Listing(list(catalogue.PROGRAMS)), []
    for key in list(FILTERS)[1:-1]:
        listing.press(key)
        found += listing.names
    assert sorted(found) == sorted(catalogue.PROGRAMS)


def test_more_programs_than_rows_scroll(play, monkeypatch):
    monkeypatch.setitem(
        catalogue.PROGRAMS, "zebra", catalogue.Entry(catalogue.Kind.TOYS, "Stripes", "The last.")
    )
    played = play("shelf", clicking(["▼ more"]))
    assert "LPOKER" not in played.text and "▼ more" not in played.text
    assert "LPOKER" in play("shelf", clicking(["▼ more"], ["▲ more"])).line(7)
    assert "ZEBRA" in play("shelf", "z").line(19)
    for screen, left, arrow, key in (
        (played.screen, 61, "▲", keys.PAGE_UP),
        (play("shelf", "").screen, 70, "▼", keys.PAGE_DOWN),
    ):
        assert screen.line(20)[left - 2 : left + 8] == f"═ {arrow} more ═"
        assert [area for area, it in buttons_of(screen) if it == key] == [Area(20, left, 1, 8)]


def test_a_list_that_just_fits_has_no_pages():
    listing = Listing(list(catalogue.PROGRAMS)[:26])
    listing.press(keys.PAGE_DOWN)
    assert listing.chosen == "lpoker"


def test_a_narrowed_list_is_shown_from_its_top(play):
    assert "LPOKER" in play("shelf", "<Down>1").line(8)


def test_only_a_listed_program_can_be_pointed_at():
    listing = Listing(TEN)
    assert not listing.point_at("snake") and listing.chosen == "lpoker"


def test_a_list_too_long_for_large_pictures_has_no_gaps(play, monkeypatch):
    monkeypatch.setattr(catalogue, "PROGRAMS", TEN)
    assert [line[6:14].strip().lower() for line in play("shelf", "").lines[6:11]] == TEN[:5]


@pytest.mark.parametrize("key", ["<Escape>", "q", "Q"])
def test_the_keys_that_leave(play, key):
    assert play("shelf", key).ended


def test_a_program_has_the_menus_flags_and_its_own_and_may_fail(play, monkeypatch):
    game = Mock(side_effect=FileProblem("A.DAT is in the way"))
    program = Program("x", game, lambda parser: parser.add_argument("--size", default=3))
    monkeypatch.setattr(menu, "load", lambda _: program)
    assert "A.DAT is in the way." in play("shelf", "<Enter>", "--mute").text
    chosen = game.call_args.args[0].options
    assert (chosen.size, chosen.mute) == (3, True)


@pytest.mark.parametrize("won", [0, 1])
def test_a_better_score_is_a_new_record_only_in_a_round_that_was_won(won):
    standing = Standing(Context.start(HeadlessTerminal([]), load("shelf").parse([])))
    records_file().update(lambda _: {"dodge": Record(1, won, 2)})
    standing.refresh()
    assert standing.has_new_record("dodge") == won


def test_the_longest_figures_leave_the_margins_clear(shelf):
    records_file().update(lambda _: {"hangman": Record(10**15, 10**15, 10**15)})
    assert shelf("h").line(23).endswith("  Best 1,000,0 ")
    assert shelf("=").line(4).endswith(" 1,000,000,000,000,00║ ")


def test_the_pointer_shows_a_description_and_the_wheel_stops_at_the_ends(play):
    played = play("shelf", "<Point:over,9,20><Point:over,22,20>")
    assert "Out-remember" in played.line(22) and played.screen.focus == (9, 7)
    assert played.screen.mouse_use.hover and played.screen.mouse_use.wheel == (keys.UP, keys.DOWN)
    assert play("shelf", "").screen.mouse_use.wheel == ("", keys.DOWN)
    assert play("shelf", "w").screen.mouse_use.wheel == (keys.UP, "")


def test_a_filter_and_a_program_by_clicks(play):
    assert "Your guess" in play("shelf", clicking(["Puzzles"], ["High or low"])).text


def test_each_player_has_their_own_marks_and_records(shelf):
    def keys(console):
        yield "g<Enter>42<Enter>y1<Escape>"
        assert "GUESSIT*►" in console.text() and "Your game is waiting" in console.line(21)
        yield "<F4>aBob<Enter>"
        assert "Playing: Bob" in console.line(1) and "Played" not in console.text()
        assert "►" not in console.text()
        yield "<Enter>" + "1<Enter>" * 6 + "n+"
        yield click_on(console, "Player 1")
        assert "GUESSIT*►" in console.text()

    shelf(keys)
    assert [records_file(it).read()["guessit"] for it in players.everyone()] == [
        (1, 1, 1),
        (1, 0, None),
    ]


def test_renaming_keeps_the_records_and_chooses_nobody(shelf):
    players.enrol("Bob")
    assert "Playing: Player 1" in shelf("<F4><Down>rCy<Enter>").line(1)
    assert "Playing: Ann" in shelf("<F4>rAnn<Enter><F4>a<Escape><F4><Escape>").line(1)
    assert [it.name for it in players.everyone()] == ["Ann", "Cy"]


def test_the_bar_starts_on_the_first_player_if_the_one_playing_is_gone(shelf):
    def keys(_):
        yield "<F4>aBob<Enter>"
        shutil.rmtree(players.called("Bob").folder)
        yield "<F4><Enter>"

    assert "Playing: Player 1" in shelf(keys).line(1)


def test_a_name_that_cannot_be_saved(shelf):
    user.user_folder().parent.mkdir(parents=True, exist_ok=True)
    user.user_folder().touch()
    assert "The name was not saved" in shelf("<F4>aAnn<Enter>").text


def test_a_replay_changes_no_player(command, tmp_path):
    (tmp_path / "keys").write_text("shelf-replay 1 shelf seed 1\n<F4>")
    assert "cannot change" in command("shelf", "--replay", str(tmp_path / "keys"))[1]


def test_the_households_best_goes_by_each_games_measure():
    household(None)
    ann, bob, zoe = players.everyone()
    records_file(zoe).update(lambda old: old | {"guessit": Record(1, 1, 4), "keno": Record(1)})
    found = {best.game: best[1:] for best in bests(ann)}
    assert found["guessit"] == ("3 tries", [ann, bob], "3 tries")
    assert found["dtq"] == ("stage 19", [zoe], "stage 14")
    assert found["dodge"] == ("level 4", [zoe], "") and "keno" not in found


@pytest.mark.parametrize(
    ("name", "holders"), [("Alexandra", "Player 1, Alexandra "), ("Alexandria", "2 players ")]
)
def test_holders_whose_names_would_fill_their_column_are_counted(play, name, holders):
    for player in (FIRST, players.enrol(name)):
        records_file(player).update(lambda _: {"dodge": Record(1, 1, 2)})
    assert play("shelf", "=").line(4)[38:].startswith(holders)


def test_a_long_list_of_bests_scrolls(play, monkeypatch):
    household(None)
    monkeypatch.setattr("shared.runner.menu.household._BESTS", Area(4, 4, 8, 74))
    assert "DTQ" in play("shelf", "=<Up>").line(4)
    assert "SNAKE" in play("shelf", "=<Down*5>").line(11)
    assert "ARTILLRY" in play("shelf", "=<Down*5><Up>").line(4)
