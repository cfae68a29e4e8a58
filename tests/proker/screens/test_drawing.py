"""The main screen at the limits of its figures and words."""

from fractions import Fraction

import pytest

from proker.poker.game import Game
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, GameRules, Preferences
from proker.poker.variants import GAMES, JACKS
from proker.screens.app import App
from proker.screens.table.drawing import draw
from proker.screens.table.scene import CARDS, Scene
from proker.words.phrase import Phrase
from shared.runner.program import Context, load
from shared.terminals.headless import HeadlessTerminal
from tests.proker.screens.watching import MESSAGE, STATUS

HAND = parse_hand("3s 7s As Ah Jh", JACKS)


@pytest.fixture
def app(tmp_path):
    options = load("proker").parse(["--dir", str(tmp_path), "--seed", "1"])
    app = App(Context.start(HeadlessTerminal([]), options))
    app.game = app.fresh_game(GameRules())
    return app


def drawn(app, cards=(None,) * 5, **scene):
    draw(app, Scene(cards, **scene))
    assert app.console.clipped is None
    return app.console


def test_only_a_wild_card_is_marked(app):
    def faces():
        rows = drawn(app, parse_hand("2s 7s As Ah Jh", JACKS)).rows[9:19]
        return [[row[area.left - 1 : area.right] for row in rows] for area in CARDS]

    plain = faces()
    app.game = Game(GameRules(PayTable(GAMES["deuces"])), 1)
    assert [one != other for one, other in zip(plain, faces(), strict=True)] == [True, *[False] * 4]


def test_long_news_is_cut_at_the_edge(app):
    app.news = [(Phrase("{}", "{}"), "x" * 90)]
    assert drawn(app).line(MESSAGE) == "x" * 80


@pytest.mark.parametrize(
    ("money", "words"), [(-1, "You owe $1"), (0, ""), (6499, ""), (6500, "x13")]
)
def test_words_stand_for_a_debt_and_count_more_bars_than_the_heap_holds(app, money, words):
    app.game.money = money
    heap = "".join(drawn(app).line(row) for row in (21, 22, 23))
    assert "".join(filter(str.isascii, heap)).strip() == words


def test_a_stake_too_long_for_large_figures_is_in_plain_ones(app):
    assert "$" not in "".join(
        map(drawn(app, HAND[:2], at_stake=Fraction(2001, 2)).line, range(11, 19))
    )
    panel = drawn(app, HAND[:2], at_stake=10**6).line(14)[34:76]
    assert panel == f"│{'$1,000,000':^40}│"


@pytest.mark.parametrize(
    ("house", "hand", "kept"),
    [(0, 1000, ["Won", "Risk"]), (0, 10_000, ["Won"]), (1, 10_000, ["Risk"])],
)
def test_a_crowded_status_line_drops_the_figure_that_matters_least(app, house, hand, kept):
    app.preferences = Preferences(coach=True)
    app.game = Game(PRESETS[house], 1, money=10**8, graded=1, graded_right=1)
    status = drawn(app, hand_number=hand).line(STATUS)
    assert [name for name in ("Won", "Risk") if name in status] == kept


def test_a_long_reason_takes_two_lines_and_no_more(app, monkeypatch):
    def rows(console):
        return {row: line for row in range(1, 26) if "xxx" in (line := console.line(row))}

    monkeypatch.setattr("proker.screens.table.coach.line_that_applies", lambda *_: "x" * 300)
    mistaken = drawn(app, HAND, dealt=HAND, hold=1, is_faulted=True)
    assert rows(mistaken) == dict.fromkeys((17, 18), f"│ {'x' * 76} │")
    right = Scene(HAND, dealt=HAND, hold=0b01100)
    right.is_praised = True
    draw(app, right)
    assert app.console.clipped is None
    assert rows(app.console) == {18: "Right. " + "x" * 73, 19: "x" * 80}
