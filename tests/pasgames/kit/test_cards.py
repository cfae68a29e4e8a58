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


@pytest.mark.parametrize(("turn", "column"), [(0, 25), (1, 53)])
def test_the_split_hand_in_play_is_pointed_at(turn, column):
    split(ui := at_table(), [A], turn)
    heading = ui.console.line(11)
    assert (heading.count(">"), heading.index("> You") + 1) == (1, column)
    assert ui.console.focus == (11, column)


@pytest.mark.parametrize(("count", "edges"), [(4, 0), (5, 4), (6, 5)])
def test_cards_that_touch_have_a_line_between_them(count, edges):
    hand(ui := at_table(), DECK[:count])
    assert ui.console.line(15).count("│") == edges


def test_cards_glide_from_the_shoe_and_the_second_follows_the_first():
    hand(ui := at_table(), [A, B, C])
    cards = cards_on(ui).values()
    assert [it.delay > 0 for it in cards] == [False, True, False]
    for card in cards:
        ((row, column),) = card.via
        assert card.seconds > 0 and row < 11 and column > 70


def test_a_card_that_makes_room_slides_along_the_table():
    hand(ui := at_table(), DECK[:4])
    hand(ui, DECK[:5])
    assert [bool(cards_on(ui)[it].via) for it in DECK[1:5]] == [False, False, False, True]


def test_a_card_turns_over_at_once_and_its_face_shows_when_it_has():
    hand(ui := at_table(), [A, None])
    hand(ui, [A, B])
    (turning,) = (it for it in sprites_on(ui).values() if it.fleeting)
    assert (turning.delay, cards_on(ui)[B].delay) == (0, turning.seconds)
