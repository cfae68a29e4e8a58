import re
from random import Random

import pytest

from pasgames.bjgame import rules
from proker.poker.parsing import parse_hand
from shared.cards import DECK, Card
from tests.driver import clicking
from tests.golden import buttons_of
from tests.pasgames.stacking import Stacked, cards
from tests.test_waiting_games import store, version_1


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
    assert rules.verdict(cards(yours), cards(dealers))[0] == bets


def test_blackjack_drawing():
    assert [rules.may_draw(cards(hand), 17) for hand in ("A6", "K6", "22223")] == [
        False,
        True,
        False,
    ]


def test_a_shuffle_in_mid_hand_leaves_out_the_cards_on_the_table():
    table = rules.Table(hands=[rules.Hand(list(DECK[:2]), 200)], dealer=list(DECK[2:4]), turn=0)
    table.play(rules.Move.HIT, Random(1))
    assert sorted([*table.deck, DECK.index(table.hands[0].cards[2])]) == list(range(4, 52))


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
    assert rules.verdict(hand(*yours), hand(*dealers))[0] == bets


@pytest.mark.parametrize(
    ("ranks", "total"), [((5, 6), 11), ((14, 5, 5), 21), ((14, 5, 6), 12), ((14, 14), 12)]
)
def test_only_an_ace_counts_eleven_and_only_while_it_fits(ranks, total):
    assert rules.total(hand(*ranks)) == total


def test_doubling_and_splitting(play):
    assert "Press H or S." in play("bjgame", "10<Enter>d", seed=0).text
    assert "You win $20.00" in play("bjgame", "10<Enter>d", "--double-split", seed=1).text
    assert "Double" not in play("bjgame", "51<Enter>", "--double-split", seed=0).keys
    ace, king, *sevens = parse_hand("As Kd 7c 7d 7h")
    assert [rules.verdict([ace, king], sevens, split)[0] for split in (False, True)] == [1, 0]


def test_a_round_by_clicks_alone(play):
    clicked = play(
        "bjgame", clicking([" 5  "], [" 5  "], ["Bet  "], ["  Hit  "], ["  Stay  "]), seed=7
    )
    assert "Your 17 against 17" in clicked.message
    assert clicked.text == play("bjgame", "10<Enter>hs", seed=7).text


def test_each_hand_of_a_split_has_its_result(play):
    screen = play("bjgame", "10<Enter>phhhhhh", "--double-split", seed=633)
    assert screen.message == "Left: the dealer busts. Right: you both bust. You win $10.00."
    assert re.search(r"You  \d+ wins +You  \d+ ties", screen.text)


def test_a_split_puts_a_second_bet_on_the_table(play):
    assert "Bet $20.00" in play("bjgame", "10<Enter>p", "--double-split", seed=0).text


def test_the_deck_is_shuffled_again_when_under_five_cards_are_left():
    for left, shuffles in (8, 0), (7, 1):
        rules.Table(deck=list(range(left))).deal(200, chance := Stacked())
        assert chance.shuffles == shuffles


def test_no_purse_may_bet_over_200_dollars(play):
    played = play("bjgame", "100<Enter>200<Enter>200.01<Enter>", chance=Stacked("AKKK" * 2))
    assert "$400.00" in played.status and played.message == "Bet from $2.00 to $200.00."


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


@pytest.mark.parametrize(
    ("keys", "dealt", "shown"),
    [("", "AK6K", "You  soft 17"), ("h", "AK6KK", "You  17"), ("s", "KAK6", "Dealer  soft 17")],
)
def test_a_soft_total_says_so(play, keys, dealt, shown):
    assert shown in play("bjgame", f"10<Enter>{keys}", chance=Stacked(dealt)).text


def test_doubling_is_an_option_that_shows_at_once_and_is_remembered(play):
    def sit(keys):
        return play("bjgame", keys, seed=None, chance=Stacked("2K3K"))

    assert "Double" not in sit("<Tab>10<Enter>").keys
    assert "Double" in sit("c<F3><Right><Enter>").keys
    assert "Double" in sit("c").keys


def test_a_game_of_version_1_keeps_its_doubling(play):
    for number, sample in enumerate(it for it in version_1("bjgame") if it["position"]):
        store(f"bjgame-{number:016x}.jsonl", sample["file"])
        is_on = "Double and split" in play("bjgame", "c", seed=None, history=False).text
        assert is_on == sample["options"]["double_split"]
