from fractions import Fraction
from random import Random

from proker.chart.tutor import Tutor
from proker.poker.game import Game, Hand
from proker.poker.rules import Rules
from proker.saving import saves
from proker.solver.one_hand import ranked, solve
from proker.study.judging import by_payoff
from tests.scenes.proker.casino import trained
from tests.scenes.proker.folders import configured


def an_exception():
    """A game whose first deal the chart plays wrongly; the keys of its hold, and of the best."""
    chart = Tutor(Rules().table).chart
    for seed in range(10_000):
        cards = Hand(Game(Rules(), seed)).cards
        holds = solve(cards, chart.table)
        by_chart, best = holds[chart.play(cards)[1]], ranked(holds)[0]
        if by_chart.score < best.score:
            spelt = (
                "".join(str(n + 1) for n in range(5) if it.mask >> n & 1) for it in (by_chart, best)
            )
            return Game(Rules(), seed), *spelt
    raise AssertionError("the chart is perfect")


def test_grading_against_the_chart_accepts_its_hold_and_any_better(play, tmp_path):
    def graded(hold):
        return play("proker", f"la<Enter><Enter>{hold}<Enter>")

    game, by_chart, best = an_exception()
    saves.save_game(saves.data_file(tmp_path, "a.game"), game)
    configured(coach=True)(tmp_path)
    assert " 0.0% right" in graded(by_chart).line(24)
    trained(against_chart=True)(tmp_path)
    assert all("100.0% right" in graded(hold).line(24) for hold in (by_chart, best))
    assert "Chart holds" in graded("12345").text


def test_an_error_of_just_the_sum_is_not_ignored():
    table = Rules().table
    best, *_, worst = ranked(solve(Random(1).sample(table.variant.deck, 5), table))
    stake = Fraction(5, 100) / (best.expected - worst.expected)
    assert [by_payoff(worst, best, stake, cents).is_mistake for cents in (5, 6)] == [True, False]
    assert by_payoff(best, worst, stake, 0)[2:] == (0, False)


def test_a_change_of_aim_ranks_the_same_hand_afresh(play):
    hand = "aKhQhJhThKd<Enter>"
    assert "19.6596" in play("proker", hand).line(5)[:40]
    assert "100.0%" in play("proker", f"{hand}<Space> o<Down*4><Right><Enter> {hand}").line(5)[:42]
