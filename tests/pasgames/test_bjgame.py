import re
from random import Random

import pytest

from pasgames import bjgame
from proker.poker.parsing import parse_hand
from shared.cards import DECK, Card
from tests.driver import clicking
from tests.golden import buttons_of
from tests.pasgames.stacking import Stacked, cards


def hand(*ranks):
    return [Card(rank, 0) for rank in ranks]


@pytest.mark.parametrize(
    ("yours", "dealers", "bets"),
    [
        ("AK", "AQ", -1),
        ("AK", "777", 1),
        ("KQ5", "K6Q", 0),
        ("KQ5", "K7", -1),
        ("K8", "99", 0),
        ("K2", "K6Q", 1),
        ("AA8", "K9", 1),
        ("777", "AK", -1),
        ("K7", "K8", -1),
    ],
)
def test_blackjack_settlement(yours, dealers, bets):
    assert bjgame.verdict(cards(yours), cards(dealers))[0] == bets


def test_blackjack_drawing():
    assert [bjgame.may_draw(cards(hand), 17) for hand in ("A6", "K6", "22223")] == [
        False,
        True,
        False,
    ]
    deck, table = bjgame.Deck(Random(1)), list(DECK[:9])
    assert not {deck.card(table) for _ in range(200)} & set(table)


@pytest.mark.parametrize(
    ("yours", "dealers", "bets"),
    [
        ((14, 10), (14, 13), -1),
        ((14, 10), (7, 7, 7), 1),
        ((7, 7, 7), (14, 10), -1),
        ((7, 7, 7), (10, 5, 6), 0),
        ((7, 7, 7), (10, 10), 1),
        ((10, 10), (10, 5, 6), -1),
        ((10, 10, 2), (10, 5, 6), -1),
        ((10, 10, 2), (10, 6, 6), 0),
        ((2, 3), (10, 6, 6), 1),
        ((14, 14, 9), (10, 10), 1),
    ],
)
def test_blackjack_at_21_and_22(yours, dealers, bets):
    assert bjgame.verdict(hand(*yours), hand(*dealers))[0] == bets


@pytest.mark.parametrize(
    ("ranks", "total"), [((5, 6), 11), ((14, 5, 5), 21), ((14, 5, 6), 12), ((14, 14), 12)]
)
def test_only_an_ace_counts_eleven_and_only_while_it_fits(ranks, total):
    assert bjgame.total(hand(*ranks)) == total


def test_doubling_and_splitting(play):
    assert "Press H or S." in play("bjgame", "10<Enter>d", seed=0).text
    assert "You win $20.00" in play("bjgame", "10<Enter>d", "--double-split", seed=1).text
    assert "Double" not in play("bjgame", "<Tab>51<Enter>", seed=0).keys
    ace, king, *sevens = parse_hand("As Kd 7c 7d 7h")
    assert [bjgame.verdict([ace, king], sevens, split)[0] for split in (False, True)] == [1, 0]


def test_a_round_by_clicks_alone(play):
    clicked = play(
        "bjgame", clicking([" 5  "], [" 5  "], ["Bet  "], ["  Hit  "], ["  Stay  "]), seed=7
    )
    assert "Your 17 against 17" in clicked.message
    assert clicked.text == play("bjgame", "10<Enter>hs", seed=7).text


def test_each_hand_of_a_split_has_its_result(play):
    screen = play("bjgame", "<Tab>10<Enter>phhhhhh", seed=633)
    assert screen.message == "Left: the dealer busts. Right: you both bust. You win $10.00."
    assert re.search(r"You  \d+ wins +You  \d+ ties", screen.line(11))


def test_a_split_puts_a_second_bet_on_the_table(play):
    assert "Bet $20.00" in play("bjgame", "<Tab>10<Enter>p", seed=0).line(21)


def test_the_deck_is_shuffled_again_when_under_five_cards_are_left():
    deck, shuffles = bjgame.Deck(chance := Stacked()), []
    for _ in range(49):
        deck.card([])
        shuffles.append(chance.shuffles)
    assert shuffles == [1] * 48 + [2]


def test_no_purse_may_bet_over_200_dollars(play):
    played = play("bjgame", "100<Enter>200<Enter>200.01<Enter>", chance=Stacked("AKKK" * 2))
    assert "$400.00" in played.status and played.message == "Bet from $2.00 to $200.00."


@pytest.mark.parametrize(("keys", "state"), [("<Tab>", "on"), ("<Tab><Tab>", "off")])
def test_tab_says_what_it_has_done(play, keys, state):
    assert play("bjgame", keys).message == f"Doubling and splitting are {state}."


@pytest.mark.parametrize(
    ("keys", "dealt", "offered"),
    [
        ("50<Enter>", "8K8K", ["Double", "Split"]),
        ("50.01<Enter>", "8K8K", []),
        ("10<Enter>", "QKTK", ["Double", "Split"]),
        ("10<Enter>", "8K7K", ["Double"]),
        ("10<Enter>p", "8K8K88", ["Double"]),
        ("10<Enter>h", "2K2K2", []),
    ],
)
def test_when_a_hand_may_be_doubled_or_split(play, keys, dealt, offered):
    played = play("bjgame", keys, "--double-split", chance=Stacked(dealt))
    assert re.findall("Hit|Double|Split", played.keys) == ["Hit", *offered]


@pytest.mark.parametrize(
    ("key", "dealt", "result"),
    [
        ("h", "5K6KK", "Your 21 against 20. You win $10.00."),
        ("d", "2K3K4", "Your 9 against 20. You lose $20.00."),
    ],
)
def test_a_hand_stops_by_itself_at_21_and_after_a_double(play, key, dealt, result):
    played = play("bjgame", f"10<Enter>{key}", "--double-split", chance=Stacked(dealt))
    assert played.message == result


@pytest.mark.parametrize(("keys", "heads"), [("p", "> You 11 You 10"), ("ps", "You 11 > You 10")])
def test_the_hand_of_a_split_whose_turn_it_is_has_a_mark(play, keys, heads):
    played = play("bjgame", f"10<Enter>{keys}", "--double-split", chance=Stacked("8K8K23"))
    assert played.line(11)[24:].split() == heads.split()


def test_no_button_moves_between_the_hands_of_a_split(play):
    def buttons(keys):
        screen = play("bjgame", f"10<Enter>{keys}", "--double-split", seed=633).screen
        return {key: area.left for area, key in buttons_of(screen) if area.top == 19}

    at_first = buttons("")
    assert list(at_first) == ["H", "S", "D", "P"]
    assert buttons("p") == {key: at_first[key] for key in "HSD"}
    assert buttons("ph") == {key: at_first[key] for key in "HS"}
