import pytest

from shared.console import Console
from shared.errors import Refused
from shared.money import dollars, parse_cents
from shared.parsing import whole_number
from shared.runner.replay import parse_keys
from shared.screen.cells import PLAIN, Area
from shared.terminals.headless import HeadlessTerminal
from shared.widgets import pager, prompt
from shared.widgets.line_editor import LineEditor


def typing(text):
    return Console(HeadlessTerminal(parse_keys(text)))


@pytest.mark.parametrize(
    ("typed", "text", "position"),
    [
        ("abc<Home>X", "Xbc", 1),
        ("abc<Home><Insert>X", "Xabc", 1),
        ("abcdefg", "abcdg", 4),
        ("a<Right><Right>b", "a  b", 4),
        ("abc<Left><Backspace>", "ac", 1),
        ("abc<Home><Backspace><Delete><End>", "bc", 2),
        ("abcde<Home><Insert>X<End>", "Xabcd", 4),
    ],
)
def test_line_editor(typed, text, position):
    editor = LineEditor(5)
    for key in parse_keys(typed):
        editor.press(key)
    assert (editor.text, editor.position) == (text, position)


def test_a_prompt_says_why_and_asks_again():
    said = []
    console = typing("x<Enter> 123<Backspace>€<Enter>")
    answer = prompt.ask(console, prompt.Field(1, 1, 2, PLAIN), whole_number(1, 9), said.append)
    assert answer.value == 1
    assert ["whole number" in said[0], "room for" in said[1], "437" in said[2]] == [True] * 3


def test_the_pager_takes_only_the_lines_it_needs():
    lines, pages = iter(map(str, range(100))), []
    console = typing("<Space><Space><PgUp>q")
    pager.page(console, Area(1, 1, 4, 9), lines, PLAIN, lambda number, _: pages.append(number))
    assert (pages, console.line(1).strip(), next(lines)) == ([1, 2, 3, 2], "4", "13")


def test_a_key_ends_a_pause_and_is_then_read():
    console = typing("<Wait>x")
    assert (console.pause(1), console.pause(1), console.pause(1)) == (True, False, False)
    assert console.key() == "x"


@pytest.mark.parametrize(("text", "cents"), [("5", 500), ("$1,200.5", 120050), (".07", 7)])
def test_money_is_exact(text, cents):
    assert parse_cents(text) == parse_cents(dollars(cents)) == cents


@pytest.mark.parametrize("text", ["", ".", "1.234", "1,2,3", "-1", "1e3", "²"])
def test_what_is_not_money_is_refused(text):
    with pytest.raises(Refused):
        parse_cents(text)
