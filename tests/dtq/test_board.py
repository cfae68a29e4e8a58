"""What the keys do at a board, and what is seen and heard of it."""

import pytest

from dtq.match import COMPUTER, Match
from shared.art import tunes
from shared.runner.replay import spell_keys
from tests.golden import pictures_of
from tests.scenes.dtq import DEUX, SEED

ARROWS, KEYBOARD, PRACTICE = "1 1 1", "1 2 1", "2 1 1 1 2 1 1 1"
PAIR, MISS = spell_keys(DEUX[:2]), spell_keys([DEUX[0], DEUX[2]])


@pytest.fixture
def typed(play):
    """At the board, no wait runs out unless the keys say so."""
    return lambda keys, *flags: play("dtq", f"<Wait*25>{keys}", *flags, seed=SEED, patience=0)


def strip(played, first, last):
    return " ".join(word for line in played.lines[first - 1 : last] for word in line[73:].split())


@pytest.mark.parametrize(
    ("keys", "remark"),
    [
        (f"{ARROWS} x", "Use the arrows"),
        (f"{KEYBOARD} z", "No cell has that key"),
        (f"{KEYBOARD} {PAIR}{PAIR[0]}", "That is taken"),
        (f"{KEYBOARD} ss", "That is already up"),
        (f"{ARROWS}<PgDn>", "Not in Play"),
        (f"{PRACTICE}<PgUp>", "Only in Play"),
        (f"{ARROWS} x<Click:1,1>", ""),
    ],
)
def test_a_key_that_is_refused_is_told_why(typed, keys, remark):
    assert strip(typed(keys), 9, 12) == remark


def test_tab_swaps_the_scores_once(typed):
    played = typed(f"{KEYBOARD}{PAIR}<Tab><Tab>")
    assert strip(played, 7, 12) == "You 0 Me 2 Only one swap a stage"


def test_both_cells_of_a_miss_are_seen_and_heard(typed):
    played = typed(f"{KEYBOARD}{PAIR}{spell_keys([DEUX[2], DEUX[4]])}")
    sides = [art.side for art in pictures_of(played.screen) if art.side]
    assert sorted(sides) == ["down"] * 14 + ["taken"] * 2 + ["up"] * 2
    turns = [tunes.TURN] * 2
    assert played.terminal.tunes == [*turns, tunes.MATCH, *turns, tunes.MISS]


@pytest.mark.parametrize(("key", "turn"), [("<Space>", "MY"), ("<Enter>", "MY"), ("x", "YOUR")])
def test_only_space_and_enter_hurry_a_miss_away(typed, key, turn):
    assert strip(typed(KEYBOARD + MISS + key), 4, 4) == turn


def test_moves_that_are_hidden_during_your_miss_are_hidden_at_once(typed):
    played = typed(f"{PRACTICE}{MISS}<Escape>4 1<Space>")
    assert strip(played, 4, 4) == "YOUR" and not played.showed(" MY")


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


@pytest.mark.parametrize("keys", ["2 1 4 1 2 1 1 1", "2 1 3 1 2 1 1 1<Escape>k1"])
def test_a_question_mark_that_is_no_cell_is_help(typed, keys):
    assert "How DTQ is played" in typed(f"{keys}?").text


def test_after_the_last_cell_the_full_score_shows_and_keys_go_by_their_letters(typed):
    played = typed(f"{KEYBOARD}{spell_keys(DEUX)}<Wait>")
    assert strip(played, 7, 8) == "You 18 Me 0" and played.console.key_places == {}


def test_a_space_that_hurries_the_last_match_does_not_dismiss_the_table(typed):
    assert "High scores" in typed(f"{KEYBOARD}{spell_keys(DEUX)}<Space>").text


def test_a_turned_cell_is_no_button_for_the_window_to_light(typed):
    buttons = {key for row in typed("1 1 2<Space>").screen.buttons for key in row}
    assert "<Answer:1>" in buttons and "<Answer:0>" not in buttons
