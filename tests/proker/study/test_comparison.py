from fractions import Fraction

from proker.poker.casino import CasinoMachine
from proker.poker.variants import GAMES, JACKS
from proker.study.comparison import Worth, compared, comparison_lines


def bonus(name, flush):
    pays = (800, 50, 400, 160, 160, 80, 50, 10, flush, 4, 3, 1, 1)
    return CasinoMachine(name, GAMES["double-double-bonus"], pays, coins=1)


def test_machines_that_tie_stay_in_the_order_that_they_were_kept():
    machines = [CasinoMachine(name, JACKS, JACKS.usual_pays, coins=1) for name in "bca"]
    assert [it.machine for it in compared(machines, by_hour=False)] == machines


def test_what_is_too_wide_for_its_column_gives_way():
    worths = [
        Worth(bonus("Fits", 6), Fraction("9.9999"), Fraction("1.5")),
        Worth(bonus("Too wide", 10), Fraction(10), Fraction(-2)),
        Worth(bonus("Cut short", 10), Fraction(10), Fraction(123_456_789)),
    ]
    assert comparison_lines(worths, french=False) == [
        "Name               Game                       A deal     Return    An hour",
        "Fits               Double Double Bonus 10/6    $0.25  999.9900%     +$1.50",
        "Too wide           Double Double Bonus         $0.25      1000%        -$2",
        "Cut short          Double Double Bonus         $0.25      1000%+$123,456,7",
    ]
