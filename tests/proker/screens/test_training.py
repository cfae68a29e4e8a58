import re

import pytest

from proker.saving import saves
from proker.saving.history import history_file
from proker.saving.training import training_file
from proker.study.judging import Training
from tests.driver import clicking
from tests.proker.screens.watching import MESSAGE, STATUS, damage, disk_full, said, timed_waits
from tests.scenes.proker.casino import trained

# Seed 3 deals 3♠ 7♠ A♠ A♥ J♥. Holding the 3 alone costs $6.28.
WRONG, RIGHT = "c<Enter>1<Enter>", "c<Enter>34<Enter>"


def score(folder):
    game = saves.load_game(saves.data_file(folder, saves.LAST_GAME_FILE))
    return game.graded_right, game.graded


def test_the_options_are_chosen_by_mouse_and_kept(play, tmp_path):
    steps = ["Trainer"], ["Training Options"], ["Yes"], ["$0.25"], ["The chart"]
    play("proker", clicking(*steps, ["Cancel"]))
    assert training_file(tmp_path).read() is None
    play("proker", clicking(*steps, ["OK"]))
    assert training_file(tmp_path).read() == Training(True, 25, True)
    assert "[$0.25]" in play("proker", "*").text


def test_a_warning_comes_once_for_each_mistaken_hold(play, tmp_path):
    trained(warn=True)(tmp_path)
    warned = play("proker", WRONG[1:], seed=3)
    assert "gives up $6.28" in warned.line(MESSAGE) and warned.terminal.beeps == 1
    assert "Careful" in play("proker", f"{WRONG[1:]}2<Enter>", seed=3).line(MESSAGE)
    assert not play("proker", RIGHT[1:], seed=3).showed("Careful")
    assert "That cost you $6.28" in play("proker", f"{WRONG}<Enter>", seed=3).text


def test_esc_backs_out_of_a_warning(play, tmp_path):
    trained(warn=True)(tmp_path)
    assert "Choose the cards" in play("proker", f"{WRONG}<Escape>", seed=3).line(MESSAGE)
    assert "Careful" in play("proker", f"{WRONG}<Escape><Enter>", seed=3).line(MESSAGE)


def test_the_first_choice_is_the_one_that_is_scored(play, tmp_path):
    trained(warn=True)(tmp_path)
    screen = play("proker", f"{WRONG}134<Enter>", seed=3)
    assert "Right." in screen.text and score(tmp_path) == (0, 1)
    assert history_file(tmp_path).read().total.right == 0


@pytest.mark.parametrize(("cents", "right"), [(25, 0), (100, 1)])
def test_a_small_error_is_ignored(play, tmp_path, cents, right):
    trained(ignored_cents=cents)(tmp_path)
    screen = play("proker", "c<Enter>345<Enter>", seed=3)
    assert score(tmp_path) == (right, 1) and ("Near enough" in screen.text) == right


def test_the_coach_shows_its_score_and_the_games_name(play):
    screen = play("proker", "c<Wait>", "--game", "triple-double-bonus", patience=0)
    assert "Triple Double Bonus" in screen.line(1) and " Coach " in screen.line(STATUS)


def test_a_timed_test_hides_the_odds_and_changes_no_game(play, tmp_path):
    keys = "!<Down><Enter>" + "<Enter><Wait*5>" * 6 + "<Escape><Enter>"
    screen = play("proker", keys, patience=0)
    assert (
        screen.showed("1:30 left. Hand 7") and "in 0:30" in screen.text and " 720 " in screen.text
    )
    assert not any("%" in it.split("\n")[5] for it in screen.history if "left. Hand" in it)
    costs = [float(it) for it in re.findall(r"\$([\d.]+) *║", "\n".join(screen.lines[12:]))]
    lost = float(re.search(r"\$([\d,.]+)", screen.line(MESSAGE))[1].replace(",", ""))
    assert costs == sorted(costs, reverse=True) and lost == pytest.approx(120 * sum(costs), abs=4)
    assert f"{6 - len(costs)} right of 6" in screen.text
    assert (
        play("proker", f"{keys}<Escape><Enter><Wait*9>", patience=0).text
        == play("proker", "<Enter>").text
    )


def test_a_test_ends_when_its_time_is_up_and_can_be_taken_again(play):
    screen = play("proker", "!<Enter><Wait*59><Enter><Wait>a", patience=0)
    assert screen.showed("of 1, at $5 a deal, in 1:00") and "1:00 left. Hand 1" in screen.line(
        MESSAGE
    )
    assert "no hand played" in play("proker", "!<Enter>").line(MESSAGE)


def test_time_spent_before_a_key_counts(play, monkeypatch):
    times = iter(range(1000))
    monkeypatch.setattr("shared.console.monotonic", lambda: next(times) / 2)
    assert "0:55 left" in play("proker", "!<Enter>" + "1" * 10, patience=0).line(MESSAGE)


def test_the_clock_is_drawn_each_second_and_only_a_cards_key_holds_a_card(play, monkeypatch):
    waits = timed_waits(monkeypatch)
    played = play("proker", "!<Down*2><Enter><Wait*2>x", patience=0)
    assert said(played).startswith("4:58 left.") and "HELD" not in played.text
    assert waits[:3] == [1, 1, 1]


def test_a_test_lasts_ten_minutes_at_most_and_need_not_be_taken(play):
    played = play("proker", "!<Escape>", patience=0)
    assert re.findall(r"(\d+) min", played.history[1]) == ["1", "2", "5", "10"]
    assert said(played).startswith("Place your bet")


def test_damaged_options_give_way_to_the_usual_and_are_set_aside_by_new_ones(play, tmp_path):
    damage(tmp_path, "Training.json")
    played = play("proker", "*<Right><Enter>")
    assert played.showed("Training.json cannot be read, so the usual training options apply.")
    assert said(played) == "The unreadable one is kept as Training.json.bad."


def test_options_that_cannot_be_saved_are_told_of(play):
    def keys(_):
        with disk_full():
            yield "*<Right><Enter>"

    assert "Training.json" in play("proker", keys).text
