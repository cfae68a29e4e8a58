"""What the keys do at a board, and what is seen and heard of it."""

import pytest

from dtq import faces
from dtq.match import COMPUTER, Match
from dtq.screens.board_view import areas_of
from dtq.stages import GRIDS
from shared.art import tunes
from shared.runner.replay import spell_keys
from shared.screen.colours import LIGHT_RED, WHITE
from tests.dtq.looking import cursor, keys_shown, remark, sides
from tests.scenes.dtq import DEUX, SEED

ARROWS, KEYBOARD, PRACTICE = "1 1 1", "1 2 1", "2 1 1 1 2 1 1 1"
PAIR, MISS = spell_keys(DEUX[:2]), spell_keys([DEUX[0], DEUX[2]])


@pytest.fixture
def typed(play):
    """At the board, no wait runs out unless the keys say so."""
    return lambda keys, *flags: play("dtq", f"<Wait*15>x{keys}", *flags, seed=SEED, patience=0)


@pytest.mark.parametrize("has_keys", [False, True])
@pytest.mark.parametrize("cells", GRIDS)
def test_the_cells_share_out_the_whole_screen(cells, has_keys):
    covered = [
        (row, column)
        for area in areas_of(cells, has_keys)
        for row in range(area.top, area.bottom + 1)
        for column in range(area.left, area.right + 1)
    ]
    assert sorted(covered) == [(row, column) for row in range(1, 25) for column in range(1, 81)]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (ARROWS, "Arrows move, and Space turns."),
        (f"{ARROWS}<Escape>2 1", "Type the key of a cell."),
        (f"{ARROWS}<Right>", None),
        (f"{ARROWS}<Right>x", "Arrows move, and Space turns."),
        (f"{KEYBOARD} z", "No cell has that key."),
        (f"{KEYBOARD} zs", None),
        (f"{KEYBOARD} {PAIR}{PAIR[0]}", "That is taken."),
        (f"{KEYBOARD} ss", "That is already up."),
        (f"{KEYBOARD} {PAIR}<Tab><Tab>", "Only one swap a stage."),
        (f"{ARROWS}<PgDn>", "That is only for Practise."),
        (f"{PRACTICE}<PgUp>", "That is only for Play."),
        (f"{ARROWS}<Space><Click:1,1>", "Click a cell that is face down."),
    ],
)
def test_words_cover_the_board_only_at_first_and_after_a_refused_key(typed, keys, words):
    assert remark(typed(keys)) == words


def test_the_scores_are_under_esc_and_tab_swaps_them_once(typed):
    assert "You 2     Me 0" in typed(f"{KEYBOARD}{PAIR}<Wait><Escape>").text
    assert "You 0     Me 2" in typed(f"{KEYBOARD}{PAIR}<Tab><Tab><Escape>").text


def test_both_cells_of_a_miss_are_seen_and_heard(typed):
    played = typed(f"{KEYBOARD}{PAIR}{spell_keys([DEUX[2], DEUX[4]])}")
    assert sides(played) == (14, 2, 2)
    turns = [tunes.TURN] * 2
    assert played.terminal.tunes == [*turns, tunes.MATCH, *turns, tunes.MISS]


@pytest.mark.parametrize(
    ("key", "colour"), [("<Space>", LIGHT_RED), ("<Enter>", LIGHT_RED), ("x", WHITE)]
)
def test_only_space_and_enter_hurry_on_to_the_computers_red_cursor(typed, key, colour):
    assert cursor(typed(KEYBOARD + MISS + key)) == colour


def test_moves_that_are_hidden_during_your_miss_are_hidden_at_once(typed):
    assert sides(typed(f"{PRACTICE}{MISS}<Escape>4 1<Space>"))[1] == 0


@pytest.mark.parametrize(("moves", "beeps", "is_shown"), [(1, 0, True), (2, 1, False)])
def test_a_hidden_miss_beeps_and_does_not_count_as_shown(
    typed, monkeypatch, moves, beeps, is_shown
):
    def end_turn(match, chance, matchmaker, was_shown=True):
        if match.side == COMPUTER:
            shown.add(was_shown)
        usual(match, chance, matchmaker, was_shown)

    shown, usual = set(), Match.end_turn
    monkeypatch.setattr(Match, "end_turn", end_turn)
    played = typed(f"2 1 1 1 2 1 {moves} 1{MISS}<Wait*100>")
    assert (played.terminal.beeps, shown) == (beeps, {is_shown})


@pytest.mark.parametrize("keys", ["2 1 4 1 1 1 1 1", "2 1 3 1 2 1 1 1<Escape>k1"])
def test_a_question_mark_that_is_no_cell_is_help(typed, keys):
    assert "How DTQ works" in typed(f"{keys}?").text


def test_after_the_last_cell_the_full_board_shows_and_keys_go_by_their_letters(typed):
    played = typed(f"{KEYBOARD}{spell_keys(DEUX)}<Wait>")
    assert sides(played) == (0, 0, 18) and played.console.key_places == {}


def test_a_space_that_hurries_the_last_match_does_not_dismiss_the_table(typed):
    assert "High scores" in typed(f"{KEYBOARD}{spell_keys(DEUX)}<Space>").text


def test_a_turned_cell_is_no_button_for_the_window_to_light(typed):
    buttons = {key for row in typed("1 1 2<Space>").screen.buttons for key in row}
    assert "<Answer:1>" in buttons and "<Answer:0>" not in buttons


def test_the_cells_lie_as_the_keys_do(typed):
    rows = "234789qwertyuiopasdfghjkl;zxcvbnm,./"
    assert keys_shown(typed("2 1 3 1 2 1 1 1")) == rows
    assert keys_shown(typed("2 1 4 1 2 1 1 1<Escape>kk1"))[:26] == "234789qwertzuiopasdfghjklö"


@pytest.mark.parametrize("board", range(1, 5))
@pytest.mark.parametrize("layout", ["", "k", "kk"])
def test_every_key_of_every_keyboard_can_be_drawn(typed, board, layout):
    played = typed(f"2 1 {board} 1 2 1 1 1<Escape>{layout}1")
    arts = {art for row in played.screen.art for art in row if art}
    assert len({art.draw(64, 64, *art.arguments) for art in arts}) == list(GRIDS)[board - 1]


def test_on_72_cells_an_icon_is_magnified_for_a_moment_and_then_keeps_its_name(typed):
    def drawn(keys):
        played = typed(f"2 3 3 1 1 1 1 1<Down*3><Right*3><Space>{keys}")
        (art,) = {it for row in played.screen.art for it in row if it and it.side == "up"}
        row = next(
            n for n in range(1, 26) if faces.icon(art.arguments[0]).name.upper() in played.line(n)
        )
        return art.area.top <= row <= art.area.bottom

    assert [drawn(keys) for keys in ("", "<Wait>", "<Right>")] == [False, True, True]
