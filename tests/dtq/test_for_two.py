from random import Random

import pytest

from dtq import score_file
from dtq.keyboard import CELL_KEYS
from dtq.match import Handicap, Match
from dtq.stages import STAGES
from shared.saving.records import records_file
from shared.widgets.two_players import SIDES
from tests.driver import clicking
from tests.dtq.looking import cursor
from tests.scenes.dtq import DEUX, FOR_TWO, HELPED, SEED, SOME_TURNS, THE_REST


def sides_after(turns, handicap, **rules):
    """Whose turn it is after each of these: + for a match, and - for a miss."""
    match, sides = Match.dealt(STAGES[0], chance := Random(1), handicap), ""
    for turn in turns:
        first, *others = match.in_play
        match.turn(first, chance)
        match.turn(
            next(it for it in others if (match.faces[it] == match.faces[first]) == (turn == "+")),
            chance,
        )
        match.end_turn(chance, **rules)
        sides += str(match.side)
    return sides, match


@pytest.mark.parametrize(
    ("turns", "handicap", "sides"),
    [
        ("-+--", Handicap(), "1101"),
        ("------", Handicap(0, 2), "010010"),
        ("-----", Handicap(1, 3), "11101"),
        ("-+-", Handicap(0, 2), "001"),
    ],
)
def test_tries(turns, handicap, sides):
    assert sides_after(turns, handicap)[0] == sides


def test_with_alternate_moves_a_match_ends_the_turn_and_its_tries():
    assert sides_after("-+--", Handicap(0, 2), matchmaker=False)[0] == "0100"


def test_only_the_helped_sides_cells_are_worth_more():
    match = sides_after("++-+", Handicap(1, 3, 3))[1]
    assert (match.score(0), match.score(1), match.winner) == (4, 6, 1)
    assert sides_after("++-+", Handicap(1, 2, 2))[1].winner is None


def test_the_next_board_is_begun_by_the_other_and_nobodys_place_moves(play, tmp_path):
    played = play("dtq", f"{HELPED} {SOME_TURNS}{THE_REST}<Enter><Tab>", seed=SEED)
    assert played.showed("Bob wins!") and "▲ Bob" in played.text and "No swap" in played.text
    assert score_file.load(tmp_path)[0].stage.number == 1 and records_file().read() is None


def test_esc_at_the_names_goes_back(play):
    assert "Play or Practise?" in play("dtq", "<F2>Ann<Escape>").text


def test_the_computer_plays_again_afterwards(play):
    assert "You 0     Me 0" in play("dtq", f"{FOR_TWO}<Enter><F2> 1 1 1<Escape>").text


@pytest.mark.parametrize(
    ("menus", "verdict"),
    [
        (["Play stage", "Cursor keys", "Icons"], "High scores"),
        (["Two players", "Enter alone", "Enter alone", "Enter Done"], "Blue wins!"),
    ],
)
def test_a_stage_by_clicks_alone(play, menus, verdict):
    cells = [CELL_KEYS[18].index(key) for key in DEUX]
    clicks = [f"<Click:{4 + 8 * (cell // 6)},{7 + 13 * (cell % 6)}>" for cell in cells]
    played = play("dtq", clicking(*([it] for it in menus), *clicks), seed=SEED)
    assert verdict in played.text


def test_without_a_handicap_a_cell_is_a_point_for_either():
    match = sides_after("+-+", Handicap())[1]
    assert (match.score(0), match.score(1)) == (2, 2)


@pytest.mark.parametrize(("help_for", "tries"), [("", False), ("<Right>", True), ("<Left>", False)])
def test_tries_are_shown_only_in_the_turn_of_one_who_is_helped(play, help_for, tries):
    assert ("Ann 1/2" in play("dtq", f"{FOR_TWO}<Down*2>{help_for}<Enter>").text) == tries


def test_the_cursor_has_the_colour_and_the_name_of_whoever_is_to_play(play):
    for keys, side, name in (("", 0, "Ann"), ("<Space><Right><Space>", 1, "Bob")):
        played = play("dtq", f"{FOR_TWO}<Enter>{keys}", seed=SEED)
        assert cursor(played) == SIDES[side].colour and name in played.text


def test_the_headline_has_the_scores_in_the_order_of_the_panels(play):
    played = play("dtq", f"{HELPED} {SOME_TURNS}{THE_REST}", "--charset", "ascii", seed=SEED)
    assert "4 - 2 8" in played.text and "Bob wins!" in played.text


def test_the_board_is_changed_under_esc_for_the_next_time(play):
    change = "<Escape>b<Down><Right><Enter>1"
    played = play("dtq", f"{HELPED} {SOME_TURNS}{change}{THE_REST}<Enter><Escape>", seed=SEED)
    assert played.showed("Bob wins!") and "Deux, 24 cells" in played.text
