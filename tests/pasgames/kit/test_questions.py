"""How a small program asks, complains and tidies up."""

import pytest

from pasgames.kit.questions import Leave
from pasgames.kit.view import MESSAGE_ROW
from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.number_pad import NumberPad
from tests.driver import Bars
from tests.pasgames.kit.staging import staged, until_keys_run_out

YES_OR_NO = {"Y": "Yes", "N": "No"}


@pytest.mark.parametrize("ask", ["text", "text_or_back"])
def test_a_field_usually_holds_ten_letters(ask):
    assert getattr(staged("abcdefghijk<Enter>").ask, ask)("Who?", str) == "abcdefghij"


@pytest.mark.parametrize(
    ("typed", "ask"),
    [
        ("9<Enter>1<Enter>", lambda ui: ui.ask.number("Which", 1, 2)),
        ("9<Enter><Backspace>", lambda ui: ui.ask.text_or_back("Which?", whole_number(1, 2))),
        ("9y", lambda ui: ui.ask.choice("Well?", YES_OR_NO)),
    ],
)
def test_an_answer_takes_away_its_question_its_buttons_and_any_complaint(typed, ask):
    ui = staged(typed)
    ui.say("News.")
    ui.offer(Area(5, 5, 1, 1), 1)
    ask(ui)
    assert "News." not in ui.console.terminal.history[-1]
    assert (Bars(ui.console).message, Bars(ui.console).prompt) == ("News.", "")
    assert ui.console.key_at(5, 5) is None


@pytest.mark.parametrize(("usual", "hint"), [(None, "after your answer"), (0, "alone means 0")])
def test_a_number_says_what_enter_does(usual, hint):
    ui = staged()
    with until_keys_run_out():
        ui.ask.number("Which", 0, 5, usual)
    assert Bars(ui.console).keys.startswith(f"Enter {hint}  ")


def test_a_click_on_nothing_leaves_the_news_on_show():
    ui = staged("<Click:9,9>")
    ui.say("News.")
    with until_keys_run_out():
        ui.ask.choice("Well?", YES_OR_NO)
    assert Bars(ui.console).message == "News."


def test_a_number_can_be_clicked_on_its_pad():
    pad = NumberPad(Area(20, 26, 1, 9), ["1 2 3"], is_instant=True)
    assert staged("<Click:20,30>").ask.number("Which", 1, 3, aid=pad) == 2


def test_a_paste_does_not_run_on_into_another_question():
    ui = staged([keys.paste("Ann\nBob\n"), "x", keys.ENTER])
    assert [ui.ask.text("Who?", str), ui.ask.text("Why?", str)] == ["Ann", "x"]


def test_what_a_paste_lost_is_said_once():
    ui = staged([keys.paste("A☃\n"), keys.ENTER, keys.ENTER])
    messages = []
    for _ in range(3):
        ui.ask.text("Who?", str)
        messages.append(ui.console.terminal.history[-1].split("\n")[MESSAGE_ROW - 1])
    assert list(map(bool, messages)) == [False, True, False]


@pytest.mark.parametrize(
    ("news", "rows"),
    [
        (lambda ui: ui.say("Go on."), ["Press Y or N.", "Well?"]),
        (lambda ui: ui.finish("Lost.", False), ["Lost.", "Well?  Press Y or N."]),
    ],
)
def test_a_complaint_covers_news_but_not_a_result(news, rows):
    news(ui := staged("7", "--seed", "1"))
    with until_keys_run_out():
        ui.ask.choice("Well?", YES_OR_NO)
    assert [Bars(ui.console).message, Bars(ui.console).prompt] == rows


@pytest.mark.parametrize(("key", "answer"), [("<Enter>", ""), ("y", ""), ("7p", "P")])
def test_again_is_enter_or_the_originals_y_and_n_leaves(key, answer):
    assert staged(key).ask.again(others={"P": "Other players"}) == answer
    with pytest.raises(Leave):
        staged("n").ask.again()


@pytest.mark.parametrize("has_its_own", [False, True])
def test_the_usual_answer_has_a_button_unless_the_picture_has_one(has_its_own):
    ui = staged()
    if has_its_own:
        ui.console.button(Area(5, 5, 1, 1), "Y")
    ui.prompt("More?", usual=("Y", "Yes"))
    assert ("Yes" in Bars(ui.console).prompt) != has_its_own
