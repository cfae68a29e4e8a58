from collections import Counter
from itertools import product

from pasgames import chucklck
from tests.driver import clicking
from tests.pasgames.playing import Loaded

FACES = range(1, 7)


def test_chuck_a_luck_takes_a_one(play):
    assert "The 1 " in play("chucklck", "5<Enter>1<Enter>").message


def test_chuck_a_luck_loses_17_in_216():
    for number in FACES:
        gains = Counter(chucklck.bets_gained(number, dice) for dice in product(FACES, repeat=3))
        assert gains == {-1: 125, 1: 75, 2: 15, 3: 1}
        assert sum(gain * ways for gain, ways in gains.items()) == -17


def test_chucklck(play):
    won = play("chucklck", "1000.01<Enter> 0.35<Enter> 4<Enter>", chance=Loaded([4, 1, 4]))
    assert won.showed("Bet from $0.01 to $1,000.00") and "$1,000.70" in won.status
    lost = play("chucklck", "1000<Enter> 4<Enter>", chance=Loaded([1, 2, 3]))
    assert "You are broke" in lost.prompt


def test_a_round_by_clicks_alone(play):
    steps = clicking([" 25 "], ["Bet  "], ["│   4"], ["Same"], ["│   6"])
    screen = play("chucklck", steps, chance=Loaded([4, 1, 4, 1, 2, 3]))
    assert screen.showed("The 4 shows twice. You win $50.00") and "$1,025.00" in screen.status


def test_the_call_for_a_number_is_gone_while_the_dice_fly(play):
    assert play("chucklck", "30<Enter>").message == "Put your bet on a number."
    assert play("chucklck", "30<Enter>2<Enter>", patience=0).message == ""
