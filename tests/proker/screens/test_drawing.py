"""The main screen at the limits of its figures and words."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from proker.poker.casino import CasinoMachine
from proker.poker.game import Game, Mistake, game_on
from proker.poker.hands import FULL_PAY
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, Preferences, Rules
from proker.poker.variants import GAMES, JACKS
from proker.screens.drawing import draw
from proker.screens.scene import CARDS, GADGETS, MENUS, Scene
from proker.screens.sitting import Sitting
from proker.words.phrase import Phrase
from shared.runner.program import Context, load
from shared.terminals.headless import HeadlessTerminal

HAND = parse_hand("3s 7s As Ah Jh", JACKS)


@pytest.fixture
def sitting(tmp_path):
    options = load("proker").parse(["--dir", str(tmp_path), "--seed", "1"])
    sitting = Sitting(Context.start(HeadlessTerminal([]), options))
    sitting.game = sitting.fresh_game(Rules())
    return sitting


def drawn(sitting, cards=(None,) * 5, **scene):
    draw(sitting, Scene(cards, **scene))
    assert sitting.console.clipped is None
    return sitting.console


def test_no_menu_or_gadget_lies_on_another():
    def cells(area):
        return set(product(range(area.top, area.bottom + 1), range(area.left, area.right + 1)))

    pairs = combinations([cells(it.area) for it in (*MENUS, *GADGETS)], 2)
    assert not any(one & other for one, other in pairs)


@pytest.mark.parametrize(
    ("name", "corner"),
    [("Eleven long", "Casino $ Eleven long "), ("Twelve long!", "       Twelve long! $")],
)
def test_a_long_name_takes_the_place_of_the_casino_menus(sitting, name, corner):
    sitting.game = game_on(CasinoMachine(name, JACKS, FULL_PAY), 1)
    assert drawn(sitting).line(1)[59:] == corner


def test_a_fresh_game_is_at_hand_0_on_one_line(sitting):
    status = " ".join(drawn(sitting).line(24).split())
    assert status == "Hand 0 Won 0.0% Money $1,000 Risk +$0 Bet $5"


def test_only_a_wild_card_is_marked(sitting):
    def faces():
        rows = drawn(sitting, parse_hand("2s 7s As Ah Jh", JACKS)).rows[9:19]
        return [[row[area.left - 1 : area.right] for row in rows] for area in CARDS]

    plain = faces()
    sitting.game = Game(Rules(PayTable(GAMES["deuces"])), 1)
    assert [one != other for one, other in zip(plain, faces(), strict=True)] == [True, *[False] * 4]


def test_long_news_is_cut_at_the_edge(sitting):
    sitting.news = [(Phrase("{}", "{}"), "x" * 90)]
    assert drawn(sitting).line(9) == "x" * 80


@pytest.mark.parametrize(
    ("money", "words"), [(-1, "You owe $1"), (0, ""), (6499, ""), (6500, "x13")]
)
def test_words_stand_for_a_debt_and_count_more_bars_than_the_heap_holds(sitting, money, words):
    sitting.game.money = money
    heap = "".join(drawn(sitting).line(row) for row in (21, 22, 23))
    assert "".join(filter(str.isascii, heap)).strip() == words


def test_a_stake_too_long_for_large_figures_is_in_plain_ones(sitting):
    assert "$" not in "".join(
        map(drawn(sitting, HAND[:2], at_stake=Fraction(2001, 2)).line, range(11, 19))
    )
    panel = drawn(sitting, HAND[:2], at_stake=10**6).line(14)[34:76]
    assert panel == f"│{'$1,000,000':^40}│"


def test_the_offer_of_a_very_long_game_keeps_its_frame(sitting):
    sitting.offered = Game(Rules(), 1, money=999_999_999, results=[0] * 9 + [10**7])
    assert drawn(sitting, at_bet=True).line(14)[22:58] == "║Hands 10000000   Money $999,999,99║"


@pytest.mark.parametrize(
    ("house", "money", "status"),
    [
        (0, 1000, "Hand 0   Won 0.0%   Coach: 100.0% right   Money $1,000   Risk +$0   Bet $5"),
        (0, 10**8, "Hand 0  Won 0.0%  Coach: 100.0% right  Money $100,000,000  Risk +$0  Bet $5"),
    ],
)
def test_the_status_line_spreads_its_figures(sitting, house, money, status):
    sitting.preferences = Preferences(coach=True)
    sitting.game = Game(PRESETS[house], 1, money=money, graded=1, graded_right=1)
    assert drawn(sitting).line(24) == f" {status:79}"


@pytest.mark.parametrize(
    ("house", "hand", "kept"),
    [(0, 1000, ["Won", "Risk"]), (0, 10_000, ["Won"]), (1, 10_000, ["Risk"])],
)
def test_a_crowded_status_line_drops_the_figure_that_matters_least(sitting, house, hand, kept):
    sitting.preferences = Preferences(coach=True)
    sitting.game = Game(PRESETS[house], 1, money=10**8, graded=1, graded_right=1)
    status = drawn(sitting, hand_number=hand).line(24)
    assert [name for name in ("Won", "Risk") if name in status] == kept


def test_the_longest_status_line_closes_up_and_is_cut_at_the_edge(sitting):
    sitting.preferences, money = Preferences(coach=True), Fraction(99_999_999_999, 100)
    sitting.game = Game(Rules(hands=10**6), 1, money, 100_000, graded=1, graded_right=1, lines=10)
    assert drawn(sitting, hand_number=10**6, lines=10).line(24) == (
        " Hand 1000000/1000000 Coach: 100.0% right Money $999,999,999.99 Bet 10 x $100,00"
    )


def test_a_long_reason_takes_two_lines_and_no_more(sitting, monkeypatch):
    def rows(console):
        return {row: line for row in range(1, 26) if "xxx" in (line := console.line(row))}

    monkeypatch.setattr("proker.screens.coach.line_that_applies", lambda *_: "x" * 300)
    mistaken = drawn(sitting, HAND, dealt=HAND, lesson=Mistake(HAND, 1, 5))
    assert rows(mistaken) == dict.fromkeys((17, 18), f"│ {'x' * 76} │")
    right = Scene(HAND, dealt=HAND, hold=0b01100)
    right.praise()
    draw(sitting, right)
    assert sitting.console.clipped is None
    assert rows(sitting.console) == {18: "Right. " + "x" * 73, 19: "x" * 80}
