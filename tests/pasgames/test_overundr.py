from itertools import product

from pasgames import overundr
from tests.driver import clicking
from tests.pasgames.playing import Loaded, sprites

FACES = range(1, 7)


def test_over_under_in_36ths():
    rolls = [sum(dice) for dice in product(FACES, repeat=2)]
    edges = [sum(overundr.bets_gained(number, roll) for roll in rolls) for number in range(2, 13)]
    assert edges == [-3, 0, 3, 6, 9, -6, 9, 6, 3, 0, -3]


def test_a_click_is_as_good_as_typing(play):
    clicked = play("overundr", clicking("<Click:12,26>"), seed=7)
    assert clicked.text == play("overundr", "5<Enter>", seed=7).text


def test_overundr(play):
    assert "$540.00" in play("overundr", "9<Enter>10<Enter>", chance=Loaded([4, 5])).status
    assert "You lose $10.00" in play("overundr", "7<Enter>10<Enter>", chance=Loaded([4, 5])).message


def test_a_round_by_clicks_alone(play):
    screen = play("overundr", clicking([" 9 "], [" 25 "], ["Bet  "]), chance=Loaded([4, 5]))
    assert screen.message == "The dice make 9: spot on! You win $100.00."


def test_nothing_is_said_while_the_dice_tumble(play):
    assert play("overundr", "9<Enter>10<Enter>", patience=0).message == ""


def test_a_click_moves_a_bet_that_is_not_yet_placed(play):
    for typed in ("", "<Enter>"):
        moved = play("overundr", f"11<Enter>25<Click:12,26>{typed}", seed=7)
        straight = play("overundr", f"5<Enter>25{typed}", seed=7)
        assert moved.text == straight.text and sprites(moved) == sprites(straight)


def test_the_same_side_of_seven_pays_even_money(play):
    played = play("overundr", "5<Enter>20<Enter>", chance=Loaded([1, 2] * 50))
    assert played.message == "The dice make 3: the same side of seven. You win $20.00."
