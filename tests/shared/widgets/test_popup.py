from shared.art.svg import nothing
from shared.screen import keys
from shared.screen.cells import PLAIN, Area, Art
from shared.widgets import popup
from tests.golden import buttons_of
from tests.shared.widgets.consoles import lines_in, typing


def test_a_line_that_just_fits_stays_as_it_is():
    assert popup.wrap("a  b \na  b c", 5) == ["a  b ", "a  b", "c"]


def test_nothing_behind_a_window_can_be_clicked():
    console = typing()
    console.button(Area(1, 1, 1, 5), "x")
    popup.window(console, Area(9, 9, 5, 20), PLAIN)
    assert not buttons_of(console)


def test_text_shows_through_a_shadow_and_a_picture_does_not():
    console = typing()
    console.write(4, 1, "abcd█fghijkl")
    console.cover(Art(Area(4, 7, 1, 2), nothing))
    popup.window(console, Area(1, 1, 3, 8), PLAIN)
    assert console.line(4)[:12] == "abcd f  ijkl"


def test_a_box_is_wide_enough_for_its_title():
    console = typing()
    popup.show(console, ["Hi"], title="A long title")
    assert console.line(10).strip() == "╔══ A long title ══╗"


def test_too_long_a_message_is_cut_so_that_the_box_and_its_shadow_fit_24_rows():
    console, seen = typing(), []
    console.terminal.read = lambda screen, _: seen.append(screen.snapshot()) or keys.SPACE
    popup.message(console, "x" * 5000)
    lines = ["", *["x" * 66] * 17, "", "Press any key ...", ""]
    assert lines_in(seen[0], Area(1, 5, 23, 72)) == [
        f"╔{'═' * 70}╗",
        *(f"║  {it:66}  ║" for it in lines),
        f"╚{'═' * 70}╝",
    ]
