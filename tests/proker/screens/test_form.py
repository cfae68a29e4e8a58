import pytest

from proker.screens.widgets.form import Form, Setting
from proker.words.dialogs import CANCEL, NO, OK, SAVE, YES
from proker.words.phrase import Phrase
from shared.screen import keys
from shared.screen.colours import BLACK, RED

NAME, MAYBE = Phrase("Name", "Nom"), Phrase("Maybe", "Peut-être")
NUMBER_ROW, HINT_ROW, FIELD = 10, 16, 35
HINT = "↑↓ Move ←→ Change 0-9 Type Return Accept Esc Cancel"


@pytest.fixture
def fill_in(alone):
    """A number up to 500, which is 120, and then a choice of three."""

    def fill_in(typed):
        settings = [Setting(NAME, 120, highest=500), Setting(NAME, 0, (NO, YES, MAYBE))]

        def show(app):
            form, pressed = Form(app, NAME, settings, (OK, SAVE, CANCEL)), None
            while not pressed:
                form.draw()
                pressed = form.press(app.console.key())
            return pressed

        shown = alone(show, typed)
        shown.values = [it.value for it in settings]
        return shown

    return fill_in


@pytest.mark.parametrize(
    ("typed", "number", "hint"),
    [
        ("<Right>", 121, HINT),
        ("<Left>", 119, HINT),
        ("0<Left>", 0, HINT),
        ("500<Right>", 500, HINT),
        ("<Backspace>", 12, HINT),
        ("<Delete>", 0, HINT),
        ("<Click:1,1>", 120, HINT),
        ("?", 120, "Type a number from 0 to 500."),
        ("?7", 7, HINT),
        ("501", 50, "Type a number from 0 to 500."),
        ("501<Down>", 120, "That was not taken: 120 stays."),
        ("501<Backspace>", 120, HINT),
        ("501<Delete>7", 7, HINT),
        ("1.5", 1, "Whole numbers only, up to 500. Backspace types it again."),
    ],
)
def test_a_number_is_typed_or_stepped_within_its_range(fill_in, typed, number, hint):
    shown = fill_in(f"<Down>{typed}")
    assert (shown.values[0], shown.said(HINT_ROW)) == (number, hint)
    assert shown.style(HINT_ROW, 40).fg == (BLACK if hint == HINT else RED)


@pytest.mark.parametrize(("typed", "choice"), [("<Right>", 1), ("<Left>", 2), ("<Space*3>", 0)])
def test_a_choice_goes_round(fill_in, typed, choice):
    assert fill_in(f"<Up>{typed}").values == [120, choice]


@pytest.mark.parametrize(
    ("typed", "button"),
    [
        ("<Right><Enter>", SAVE),
        ("<Left><Space>", CANCEL),
        ("<Right><Down><Enter>", OK),
        ("<Right><Up><Down><Enter>", OK),
    ],
)
def test_the_arrows_choose_a_button(fill_in, typed, button):
    assert fill_in(typed).result == button


def test_a_click_that_is_handed_over_as_a_place_finds_its_button(alone):
    def show(app):
        form = Form(app, NAME, [], (OK, CANCEL))
        form.draw()
        row = form.area.bottom - 2
        return form.press(keys.click(row, app.console.line(row).index("Cancel") + 1))

    assert alone(show).result == CANCEL
