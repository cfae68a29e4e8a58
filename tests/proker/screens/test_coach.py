from fractions import Fraction
from random import Random

import pytest

from proker.chart.tutor import Tutor
from proker.poker.game import Game, Hand
from proker.poker.parsing import parse_hand
from proker.poker.rules import GameRules
from proker.poker.variants import JACKS
from proker.saving import saves
from proker.saving.history import history_file
from proker.solver.one_hand import ranked, solve
from proker.study.history import History, Mistake
from proker.study.judging import by_payoff
from tests.proker.screens.watching import STATUS, damage, last_game, said
from tests.scenes.proker.casino import trained
from tests.scenes.proker.folders import configured
from tests.scenes.proker.play import MISTAKE


def an_exception():
    """A game whose first deal the chart plays wrongly; the keys of its hold, and of the best."""
    chart = Tutor(GameRules().table).chart
    for seed in range(10_000):
        cards = Hand(Game(GameRules(), seed)).cards
        holds = solve(cards, chart.table)
        by_chart, best = holds[chart.play(cards)[1]], ranked(holds)[0]
        if by_chart.score < best.score:
            spelt = (
                "".join(str(n + 1) for n in range(5) if it.mask >> n & 1) for it in (by_chart, best)
            )
            return Game(GameRules(), seed), *spelt
    raise AssertionError("the chart is perfect")


def test_grading_against_the_chart_accepts_its_hold_and_any_better(play, tmp_path):
    def graded(hold):
        return play("proker", f"la<Enter><Enter>{hold}<Enter>")

    game, by_chart, best = an_exception()
    saves.save_game(saves.data_file(tmp_path, "a.game"), game)
    configured(coach=True)(tmp_path)
    assert " 0.0% right" in graded(by_chart).line(STATUS)
    trained(against_chart=True)(tmp_path)
    for played in map(graded, (by_chart, best)):
        assert "100.0% right" in played.line(STATUS) and "Right, by the chart." in played.text
    assert "Chart holds" in graded("12345").text


def test_an_error_of_just_the_sum_is_not_ignored():
    table = GameRules().table
    best, *_, worst = ranked(solve(Random(1).sample(table.variant.deck, 5), table))
    stake = Fraction(5, 100) / (best.expected - worst.expected)
    assert [by_payoff(worst, best, stake, cents).is_mistake for cents in (5, 6)] == [True, False]
    assert by_payoff(best, worst, stake, 0)[2:] == (0, False)


def test_a_change_of_aim_ranks_the_same_hand_afresh(play):
    hand = "aKhQhJhThKd<Enter>"
    assert "19.6596" in play("proker", hand).line(5)[:40]
    assert "100.0%" in play("proker", f"{hand}<Space> o<Down*4><Right><Enter> {hand}").line(5)[:42]


def test_going_for_any_win_an_error_costs_chance_and_no_line_is_named(play, tmp_path):
    """The aces always win, and the 3 alone wins 14.6509% of the time."""
    configured(for_chance=True)(tmp_path)
    played = play("proker", f"{MISTAKE}<Wait*4>r<Enter>1<Enter>", seed=3, patience=0)
    assert played.showed("That cost you 85.349% of your chance.")
    assert "That would have cost 85.349% of your chance." in played.text
    assert not played.showed("Line ")


@pytest.mark.parametrize(
    ("show_best", "keys", "graded"), [(False, "34", 1), (False, "b", 0), (True, "34", 0)]
)
def test_only_an_unaided_hold_is_graded_and_remembered(play, tmp_path, show_best, keys, graded):
    configured(coach=True, show_best=show_best)(tmp_path)
    play("proker", f"<Enter>{keys}<Enter>", seed=3, patience=0)
    history = history_file(tmp_path).read()
    assert last_game(tmp_path).graded == graded == (history.total.hands if history else 0)


def test_a_damaged_history_is_set_aside_and_told_of(play, tmp_path):
    damage(tmp_path, "History.json")
    played = play("proker", "<Enter><Enter>", patience=0)
    assert said(played) == "The unreadable one is kept as History.json.bad."


def test_a_history_that_cannot_be_saved_is_told_of(play, tmp_path):
    saves.data_file(tmp_path, "History.json").mkdir(parents=True)
    assert said(play("proker", "<Enter><Enter>", patience=0)) == "Your history is not saved."


def test_going_for_any_win_a_sure_pair_is_right_beside_four_to_a_royal(play, tmp_path):
    configured(for_chance=True)(tmp_path)
    mistake = Mistake(JACKS, parse_hand("Kh Qh Jh Th Kd"), 0)
    history_file(tmp_path).update(lambda _: History(mistakes=[mistake]))
    assert said(play("proker", "r<Enter>15<Enter>"))[:5] == "Right"
