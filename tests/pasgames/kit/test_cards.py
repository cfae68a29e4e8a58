import pytest

from pasgames.kit.cards import YOUR_ROW, draw_hand, draw_split
from shared.cards import DECK
from tests.pasgames.kit.staging import at_table, sprites_on

A, B, C, D = DECK[:4]


def hand(ui, cards):
    draw_hand(ui, YOUR_ROW, "You", cards, "12")


def split(ui, cards, turn=0):
    draw_split(ui, [(cards, "12", turn == 0), ([D], "5", turn == 1)])


def cards_on(ui):
    """Those that stay, by what they show."""
    lying = (it for it in sprites_on(ui).values() if it.height > 1 and not it.fleeting)
    return {it.arguments[0]: it for it in lying}


@pytest.mark.parametrize("draw", [hand, split])
def test_a_short_hand_leaves_nothing_of_a_long_one(draw):
    used, fresh = at_table(), at_table()
    hand(used, DECK[:4])
    draw(used, [A])
    draw(fresh, [A])
    assert used.console.rows == fresh.console.rows


def test_a_card_that_makes_room_slides_along_the_table():
    hand(ui := at_table(), DECK[:4])
    hand(ui, DECK[:5])
    assert [bool(cards_on(ui)[it].via) for it in DECK[1:5]] == [False, False, False, True]
