from unittest.mock import Mock

import pytest

from shared.errors import FileProblem
from shared.runner import catalogue
from shared.runner.menu.listing import FILTERS, Listing
from shared.runner.menu.standing import Standing
from shared.runner.program import Context, Program, load
from shared.runner.replay import parse_keys
from shared.saving.records import Record, records_file
from shared.screen import keys
from shared.terminals.headless import HeadlessTerminal
from tests.driver import clicking

TEN = ["lpoker", "proker", "dtq", "baccarat", "bjgame"]
TEN += ["chucklck", "hangman", "horserac", "keno", "wumpus"]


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
        ("<F2>", "dtq"),
        ("<F2><F2><Up>", "proker"),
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


def test_a_list_that_just_fits_has_no_pages():
    listing = Listing(list(catalogue.PROGRAMS)[:26])
    listing.press(keys.PAGE_DOWN)
    assert listing.chosen == "lpoker"


def test_only_a_listed_program_can_be_pointed_at():
    listing = Listing(TEN)
    assert not listing.point_at("snake") and listing.chosen == "lpoker"


def test_a_program_has_the_menus_flags_and_its_own_and_may_fail(play, monkeypatch):
    game = Mock(side_effect=FileProblem("A.DAT is in the way"))
    program = Program("x", game, lambda parser: parser.add_argument("--size", default=3))
    monkeypatch.setattr("shared.runner.menu.running.load", lambda _: program)
    assert "A.DAT is in the way." in play("shelf", "<Enter>", "--mute").text
    chosen = game.call_args.args[0].options
    assert (chosen.size, chosen.mute) == (3, True)


@pytest.mark.parametrize("won", [0, 1])
def test_a_better_score_is_a_new_record_only_in_a_round_that_was_won(won):
    standing = Standing(Context.start(HeadlessTerminal([]), load("shelf").parse([])))
    records_file().update(lambda _: {"dodge": Record(1, won, 2)})
    standing.refresh()
    assert standing.has_new_record("dodge") == won


def test_the_pointer_shows_a_description_and_the_wheel_stops_at_the_ends(play):
    played = play("shelf", "<Point:over,9,20><Point:over,22,20>")
    assert "Out-remember" in played.text
    assert played.screen.mouse_use.hover and played.screen.mouse_use.wheel == (keys.UP, keys.DOWN)
    assert play("shelf", "").screen.mouse_use.wheel == ("", keys.DOWN)
    assert play("shelf", "w").screen.mouse_use.wheel == (keys.UP, "")


def test_a_filter_and_a_program_by_clicks(play):
    assert "Your guess" in play("shelf", clicking(["Puzzles"], ["High or low"])).text


def test_more_programs_than_rows_scroll(play, monkeypatch):
    zebra = catalogue.Entry(catalogue.Kind.TOYS, "Stripes", "The last.")
    monkeypatch.setitem(catalogue.PROGRAMS, "zebra", zebra)
    assert "LPOKER" not in play("shelf", clicking(["▼ more"])).text
    assert "LPOKER" in play("shelf", clicking(["▼ more"], ["▲ more"])).text


@pytest.mark.parametrize(
    ("keys", "is_left"),
    [("q", True), ("<Escape><Enter>", True), ("<Escape>y", True), ("g<Enter><Escape*9>", False)],
)
def test_one_esc_too_many_does_not_close_the_menu(play, keys, is_left):
    assert play("shelf", keys).ended == is_left


def test_the_list_for_two_starts_a_game_for_two_and_the_others_do_not(play):
    assert "First player's name" in play("shelf", "<F2>h<Enter>").text
    assert "First player's name" not in play("shelf", "<F2>h<Enter><Escape>0<Enter>").text
