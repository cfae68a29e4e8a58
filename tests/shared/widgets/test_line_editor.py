import pytest

from shared.runner.replay import parse_keys
from shared.screen import keys
from shared.screen.cells import PLAIN
from shared.widgets.line_editor import LineEditor
from tests.shared.widgets.consoles import typing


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
        ("abcde<Home><Delete><End>X", "bcdeX", 4),
    ],
)
def test_line_editor(typed, text, position):
    editor = LineEditor(5)
    for key in parse_keys(typed):
        editor.press(key)
    assert (editor.text, editor.position) == (text, position)


def test_the_cursor_starts_no_further_than_the_last_column():
    editor = LineEditor(5, "abcde", 9)
    assert editor.position == 4
    editor.set_text("vwxyz12")
    assert (editor.text, editor.position) == ("vwxyz", 4)


def test_the_cursor_follows_the_typing_and_goes_with_the_field():
    console, cursors = typing("ab<Left><Enter>"), []
    LineEditor(5).run(
        console, (3, 10), PLAIN, print, intercept=lambda _: cursors.append(console.cursor)
    )
    assert cursors == [(3, 10), (3, 11), (3, 12), (3, 11)] and console.cursor is None


@pytest.mark.parametrize(
    ("before", "typed", "text", "is_cut"),
    [
        ("abc", "<Insert>", "XYabc", False),
        ("abcd", "<Insert>", "Xabcd", True),
        ("abcde", "", "XYcde", False),
    ],
)
def test_a_paste_pushes_nothing_off_the_end(before, typed, text, is_cut):
    editor, said = LineEditor(5, before), []
    editor.run(typing(f"{typed}{keys.paste('XY')}<Enter>"), (1, 1), PLAIN, said.append)
    assert editor.text == text
    assert said == ["The paste was cut: there is room for only 5 characters."] * is_cut


def test_a_paste_too_long_for_its_field_is_cut_at_the_end_and_says_so(play):
    name = "Abcdefghijklmnopqrstuvwxyz0123"
    played = play("lpoker", f"b2<Enter>1<Enter>y {keys.paste(name)}")
    assert name[:25] in played.text and played.showed("The paste was cut")
