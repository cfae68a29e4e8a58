import pytest

from proker.poker.game import Game, Line
from proker.poker.pay_table import PayTable
from proker.poker.rules import GameRules
from proker.poker.variants import GAMES
from proker.screens.table import many_lines
from proker.screens.table.scene import Scene
from shared.cards import DECK

CARDS = list(DECK[:5])


def drawn(alone, lines, hand="flush", pay=0, marks=0, game="jacks"):
    """Every line has made that hand."""
    variant = GAMES[game]
    line = Line(CARDS, [it.name for it in variant.categories].index(hand), pay)
    scene = Scene(CARDS, lines=lines, drawn=[line] * lines)
    played = Game(GameRules(PayTable(variant)), seed=1, lines=lines)
    return alone(lambda app: many_lines.draw(app, scene, marks), game=played)


def test_an_x_goes_under_each_of_the_best_cards(alone):
    row = drawn(alone, 3, marks=0b10101).line(20)
    assert [column for column, it in enumerate(row, 1) if it == "X"] == [23, 41, 59]


def test_the_players_own_line_has_the_hands_whole_name(alone):
    shown = drawn(alone, 10, "jacks_or_better", 5)
    assert [shown.line(row)[62:].strip() for row in (17, 18)] == ["Jacks or better", "◄ $5"]


@pytest.mark.parametrize(
    ("lines", "hand", "pay", "rows"),
    [
        (10, "flush", 1234.50, ["Flush", "◄ $1,234.50"]),
        (10, "flush", 1_000_000, ["Flush", "$1,000,000"]),
        (10, "straight_flush", 50, ["Straight", "flush ◄ $50"]),
        (10, "straight_flush", 250, ["Straight fl", "◄ $250"]),
        (5, "straight_flush", 250, ["Straight", "flush ◄ $250"]),
    ],
)
def test_a_result_takes_two_rows_and_its_pay_is_never_cut(alone, lines, hand, pay, rows):
    shown, columns = drawn(alone, lines, hand, pay), {5: slice(26, 39), 10: slice(15, 26)}[lines]
    assert [shown.line(row)[columns].strip() for row in (10, 11)] == rows
