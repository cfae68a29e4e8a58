import pytest

from proker.poker.game import Game
from proker.poker.rules import PRESETS, GameRules
from proker.saving.history import history_file
from tests.proker.screens.watching import STATUS, damage, keep_to_load, last_game, said, timed_waits
from tests.scenes.proker.folders import configured
from tests.scenes.proker.keys import menu

SPEEDS = menu("The Computer Plays")
HUNDRED, THOUSAND = (f"{SPEEDS}<Down*{steps}><Enter>" for steps in (2, 3))


def test_a_thousand_hands_at_once(play, tmp_path):
    assert "1,000 hands" in play("proker", THOUSAND).text
    assert last_game(tmp_path).hands == 1000


def test_a_key_stops_a_run_under_its_bar_and_the_hands_so_far_are_saved(
    play, tmp_path, monkeypatch
):
    def keys(console):
        yield f"{THOUSAND}<Wait>"
        assert console.line(11).count("█") == console.line(11).count("░") / 3 > 0
        yield "<Escape>"
        assert last_game(tmp_path).hands == 250

    waits = timed_waits(monkeypatch)
    assert "250 hands: bet $1,250," in play("proker", keys, patience=0).text
    assert waits == [0, 0]


def test_a_run_plays_and_risks_as_the_computer_does_at_the_table(play, tmp_path):
    game = Game(GameRules(risk=PRESETS[1].risk, hands=2), seed=3)
    play("proker", keep_to_load(tmp_path, game) + HUNDRED)
    at_once = last_game(tmp_path)
    assert at_once.hands == 2 and at_once.risk_winnings > 0
    play("proker", keep_to_load(tmp_path, game) + f"{SPEEDS}<Enter>", history=False)
    assert last_game(tmp_path) == at_once


def test_the_summary_is_of_this_run_alone_and_signs_a_gain(play, tmp_path):
    configured(GameRules(hands=1))(tmp_path)
    assert "bet $5, result +$5. Return 200.0%" in play("proker", HUNDRED, seed=39).text
    game = Game(GameRules(hands=52), 1, results=[0] * 9 + [50])
    assert " 2 hands: bet $10," in play("proker", keep_to_load(tmp_path, game) + HUNDRED).text


def test_the_status_line_under_the_summary_is_as_the_run_left_it(play, tmp_path):
    configured(GameRules(hands=1))(tmp_path)
    played = play("proker", HUNDRED, seed=39)
    assert "result +$5." in played.text
    assert "Hand 1/1 " in played.line(STATUS) and "$1,005 " in played.line(STATUS)


def test_a_deal_on_many_lines_is_one_hand_though_each_line_is_tallied(play, tmp_path):
    played = play("proker", keep_to_load(tmp_path, Game(GameRules(hands=2), 1, lines=10)) + HUNDRED)
    assert " 2 hands: bet $100," in played.text
    came, expected = zip(*(played.line(row).split()[-3:-1] for row in range(7, 17)), strict=True)
    assert sum(map(int, came)) == round(sum(map(float, expected))) == 20


def test_slowly_is_the_usual_speed_and_quickly_is_far_quicker(play, tmp_path, monkeypatch):
    def pace(keys):
        assert said(play("proker", keys, patience=0)) == "Any key stops the computer."
        configured()(tmp_path)
        return waits[-1]

    waits = timed_waits(monkeypatch)
    slowly, quickly = pace(f"{SPEEDS}<Enter>"), pace(f"{SPEEDS}<Down><Enter>")
    assert pace("o<Down><Right><Enter>") == slowly > 0.5 and quickly < slowly / 4


def test_the_computer_tells_each_result_and_stays_stopped_after_a_key(play, tmp_path):
    configured(computer=True)(tmp_path)
    played = play("proker", "<Wait*11><Space><Wait*3>", seed=39, patience=0)
    assert played.showed("Two pair! You win $10. Any key stops the computer.")
    assert said(played) == "The computer has stopped. Over to you."
    assert "Hand 1 " in played.line(STATUS)


def test_news_lasts_for_one_of_the_computers_moves(play, tmp_path):
    configured(computer=True)(tmp_path)
    damage(tmp_path, "Training.json")
    played = play("proker", "<Wait*6>", patience=0)
    assert played.showed("cannot be read") and said(played) == "Any key stops the computer."


@pytest.mark.parametrize("chosen", ["b1", "34"])
def test_handed_a_hold_the_computer_makes_the_best_one_its_own(play, tmp_path, chosen):
    played = play("proker", f"<Enter>{chosen}o<Down><Right><Enter><Wait*2>", seed=3, patience=0)
    assert played.line(20).split() == ["3", "A♠", "HELD", "4", "A♥", "HELD"]
    assert history_file(tmp_path).read() is None


def test_a_run_shows_what_risk_made_apart_from_the_return(play, tmp_path):
    configured(PRESETS[2])(tmp_path)
    text = " ".join(play("proker", THOUSAND, seed=4).text.replace("║", "").split())
    game = last_game(tmp_path)
    paid = sum(5 * pay * count for pay, count in zip(game.table.pays, game.results, strict=False))
    assert f"Return {paid / 50:.1f}%, against 95.0% for perfect play. That is before Risk." in text
    assert (
        f"Risk made +${game.risk_winnings:,}, so the result in all is +${game.money - 1000:,}"
        in text
    )


def test_a_run_that_goes_for_any_win_says_that_it_is_not_perfect_play(play, tmp_path):
    configured(for_chance=True)(tmp_path)
    assert "went for any win" in play("proker", HUNDRED).text


def test_the_computer_waits_for_an_answer_to_the_offer_of_the_last_game(play, tmp_path):
    play("proker", "<Enter><Enter>")
    configured(computer=True)(tmp_path)
    assert "Space continues" in play("proker", "").text
    assert "Hand 2 " in play("proker", "<Tab><Wait*7>", patience=0).line(STATUS)
