import re
from dataclasses import replace
from fractions import Fraction

import pytest

from proker.chart import USUAL_LINES, sheet
from proker.chart.tutor import chart_for
from proker.poker.casino import CasinoMachine
from proker.poker.game import Game
from proker.poker.pay_table import PayTable
from proker.poker.rules import GameRules
from proker.poker.variants import GAMES, JACKS
from proker.saving import machines
from proker.saving.training import training_file
from proker.screens.trainer.chart import show_chart
from proker.study.judging import Training
from shared.errors import FileProblem
from shared.saving.user import user_folder
from shared.screen.keys import DOWN, UP
from tests.driver import clicking
from tests.proker.screens.watching import chart_takes
from tests.scenes.proker.folders import configured
from tests.scenes.proker.ready_chart import every_game_charted


def chosen(played):
    return int(played.line(played.screen.focus[0])[2:4])


@pytest.mark.parametrize("french", [False, True])
def test_paging_shows_every_line_whole(play, tmp_path, french):
    every_game_charted()
    table = PayTable(GAMES["joker-kings"])
    configured(GameRules(table), french=french)(tmp_path)
    screens = play("proker", "x<PgDn*6>").history
    words = [" ".join(re.sub(r"\(?(Jk|\w+[♣♦♥♠])\)?|[║▲▼]", " ", text).split()) for text in screens]
    chart = chart_for(table)
    for row in range(len(chart.lines)):
        assert any(f"{row + 1}. {chart.hold_words(row)[french]} " in it for it in words)


def test_keys_move_the_bar_and_the_focus(play):
    moves = ("<Down*2>", "<Up>", "<End><Down>", "<PgDn>", "<PgDn><PgUp>", "<End><Home>")
    assert [chosen(play("proker", f"x{it}")) for it in moves] == [3, 27, 1, 13, 1, 1]


def test_one_click_chooses_a_line_and_another_drills_it(play):
    assert chosen(play("proker", clicking("x", ["Low pair"]))) == 9
    assert "A drill" in play("proker", clicking("x", ["Low pair"], ["Low pair"])).text


def test_working_out_a_chart_can_be_stopped_and_goes_on_from_there(play):
    (user_folder() / "charts.json").unlink()
    played = play("proker", "x<Wait*30><Escape>x", patience=0)
    bars = [it.count("█") for it in played.history if "Working it out" in it]
    assert "Working it out" not in played.history[-2] and bars[-1] >= bars[-2]


@pytest.fixture
def browse(alone, monkeypatch):
    """A chart with lines of these heights, on a table whose return is given and not solved."""
    whole = chart_for(PayTable(GAMES["jacks"]))
    rows = {len(sheet.line_rows(whole, it, False, 49)): it for it in range(len(whole.lines) - 1)}

    def made(heights):
        picked = [rows[it] for it in heights]
        lines, examples = ([each[it] for it in picked] for each in (whole.lines, whole.examples))
        return replace(whole, lines=lines, examples=examples, penalties=())

    def browse(keys, heights=(1,), returned=1, **given):
        charts = {USUAL_LINES: made(heights), 12: made([1] * 12)}
        monkeypatch.setattr("proker.chart.cache.recall", lambda _, most: charts[most])
        monkeypatch.setattr(sheet, "expected_return", lambda _: Fraction(returned))
        return alone(show_chart, keys, **given)

    return browse


def page(shown):
    """The arrow above, the first line, the chosen one, the last, and the arrow below."""
    numbers = re.findall(r"(?m)^║ +(\d+)\. ", shown.text)
    above, below = (shown.line(row)[-1].strip("║") for row in (5, 20))
    return f"{above}{numbers[0]} [{chosen(shown)}] {numbers[-1]}{below}"


@pytest.mark.parametrize(
    ("heights", "keys", "shown"),
    [
        ([1] * 40, "<PgDn>", "▲17 [17] 32▼"),
        ([1] * 40, "<PgDn*2>", "▲25 [33] 40"),
        ([1] * 40, "<End><PgUp>", "▲9 [9] 24▼"),
        ([1] * 33, "<End><PgUp>", "▲2 [2] 17▼"),
        ([1] * 5, "<PgDn>", "1 [5] 5"),
        ([2] + [1] * 15, "<End>", "▲2 [16] 16"),
    ],
)
def test_a_page_is_sixteen_rows_of_whole_lines(browse, heights, keys, shown):
    screen = browse(keys, heights)
    assert page(screen) == shown and re.match(r"║ +\d+\. ", screen.line(5))


def test_the_wheel_stops_at_the_ends(browse):
    wheels = []

    def keys(console):
        for _ in range(3):
            wheels.append(console.mouse_use.wheel)
            yield "<Down>"

    browse(keys, [1] * 3)
    assert wheels == [("", DOWN), (UP, DOWN), (UP, "")]


def test_a_section_that_began_above_is_named_over_the_list(alone, monkeypatch):
    every_game_charted(game="joker-kings")
    monkeypatch.setattr(sheet, "expected_return", lambda _: Fraction(1))
    shown = alone(show_chart, "<End>", game=Game(GameRules(PayTable(GAMES["joker-kings"])), seed=1))
    assert "Hold the first that fits" in shown.history[0]
    assert shown.said(4) == "With no joker (continued) Example (discards)"


@pytest.mark.parametrize(("keys", "shown"), [("<Up><Enter>", "1 [1] 12"), ("<Escape>", "1 [1] 1")])
def test_l_brings_a_shorter_chart(browse, keys, shown):
    screen = browse(f"l{keys}")
    assert page(screen) == shown and not screen.ended


def test_a_long_legend_is_read_a_page_at_a_time(browse, monkeypatch):
    monkeypatch.setattr(sheet, "legend_lines", lambda *_: (f"Term {it}" for it in range(1, 31)))
    pages = [browse(it) for it in ("?<PgDn>", "?<PgDn><PgUp>")]
    assert [(it.said(3), it.said(22)) for it in pages] == [
        ("Term 20", "PgUp Earlier Esc Back"),
        ("Term 1", "PgDn More Esc Back"),
    ]


def test_long_sentences_stay_inside_the_frame(browse, monkeypatch):
    def refuse(*_):
        raise FileProblem("x" * 90)

    monkeypatch.setattr("proker.chart.pocket_card.pocket_card", refuse)
    shown = browse("p", returned=10**6)
    assert re.fullmatch(r"║Return.{72}║", shown.line(3)) and shown.line(21) == f"║{'x' * 78}║"


def test_giving_up_on_another_length_goes_back_to_the_chart(play, tmp_path):
    played = play("proker", "xl<Up><Enter><Wait*2><Escape>", patience=0)
    assert played.showed("Working it out") and "Hold the first that fits" in played.text
    assert "at most" not in played.line(2) and not training_file(tmp_path).read()
    assert played.lines == play("proker", "x").lines


def test_the_length_lasts_until_it_is_changed(play, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        chart_takes(patch, 0)
        assert "(at most 12 lines)" in play("proker", "xl<End><Enter>").line(2)
    play("proker", "*<Right><Enter>", patience=0)
    assert training_file(tmp_path).read() == Training(warn=True, chart_lines=12)
    assert "Working it out" in play("proker", "x", patience=0).text


def test_a_card_is_named_for_its_machine(play, tmp_path):
    machines.keep(
        tmp_path, CasinoMachine("Bar/top", JACKS, tuple(5 * it for it in JACKS.usual_pays))
    )
    assert "Proker_Data/Chart-Bar-top.pdf" in play("proker", "xp", "--machine", "Bar/top").text


def test_m_gives_the_meters_between_which_the_chart_stays_right(play, tmp_path):
    glass = tuple(5 * it for it in JACKS.usual_pays)
    machines.keep(tmp_path, CasinoMachine("Bar", JACKS, glass).with_meter(0, 100_000))
    played = play("proker", "xm", "--machine", "Bar")
    ends = re.search(r"from\W+\$([\d,]+)\W+to\W+\$([\d,]+)", played.text).groups()
    low, high = (int(it.replace(",", "")) for it in ends)
    assert played.showed("M The range of meters") and low == 1000 < high < 1500
    assert "M The range" not in play("proker", "x").text
