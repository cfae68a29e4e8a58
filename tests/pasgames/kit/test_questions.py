"""How a small program asks, complains and tidies up."""

import pytest

from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.number_pad import NumberPad
from tests.pasgames.kit.staging import staged, until_keys_run_out, words_on

YES_OR_NO = {"Y": "Yes", "N": "No"}


def test_an_answer_begins_one_space_after_its_question():
    ui = staged("Ann")
    with until_keys_run_out():
        ui.ask.text("Who?", str)
    assert words_on(ui, 23) == " Who? Ann"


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
    assert [words_on(ui, 22), words_on(ui, 23)] == [" News.", ""]
    assert ui.console.key_at(5, 5) is None


@pytest.mark.parametrize(("usual", "hint"), [(None, "after your answer"), (0, "alone means 0")])
def test_a_number_says_what_enter_does(usual, hint):
    ui = staged()
    with until_keys_run_out():
        ui.ask.number("Which", 0, 5, usual)
    assert words_on(ui, 24).startswith(f" Enter {hint}  ")


def test_a_click_on_nothing_leaves_the_news_on_show():
    ui = staged("<Click:9,9>")
    ui.say("News.")
    with until_keys_run_out():
        ui.ask.choice("Well?", YES_OR_NO)
    assert words_on(ui, 22) == " News."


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
        messages.append(ui.console.terminal.history[-1].split("\n")[21])
    assert list(map(bool, messages)) == [False, True, False]


@pytest.mark.parametrize(
    ("news", "rows"),
    [
        (lambda ui: ui.say("Go on."), [" Press Y or N.", " Well?"]),
        (lambda ui: ui.finish("Lost.", False), [" Lost.", " Well?  Press Y or N."]),
    ],
)
def test_a_complaint_covers_news_but_not_a_result(news, rows):
    news(ui := staged("7", "--seed", "1"))
    with until_keys_run_out():
        ui.ask.choice("Well?", YES_OR_NO)
    assert [words_on(ui, 22), words_on(ui, 23)] == rows


@pytest.mark.parametrize(("length", "end"), [(70, "?  Press Y"), (78, "????????? ")])
def test_a_reminder_stops_at_the_edge(length, end):
    ui = staged("7")
    ui.finish("Lost.", False)
    with until_keys_run_out():
        ui.ask.choice("?" * length, YES_OR_NO)
    assert ui.console.line(23).endswith(end) and ui.console.clipped is None


def test_the_last_message_stays_until_another_game_is_agreed_to():
    ui = staged("7y")
    ui.say("All over.")
    ui.ask.again()
    message, question = ui.console.terminal.history[-1].split("\n")[21:23]
    assert (message, question) == (" All over.", " Play again?    Yes     Press Y or N.")
    assert words_on(ui, 22) == ""


@pytest.mark.parametrize(
    ("situation", "row", "is_offered"),
    [
        ("playing", 1, False),
        ("finished", 1, True),
        ("between games", 1, True),
        ("finished", 2, False),
        ("finished", 21, False),
    ],
)
def test_after_a_round_the_usual_answer_has_one_button(situation, row, is_offered):
    ui = staged()
    if situation == "finished":
        ui.finish("Lost.", False)
    elif situation == "between games":
        ui.is_between_games = True
    ui.console.button(Area(row, 1, 1, 1), "Y")
    ui.prompt("More?", [("Y/Enter", "Yes")])
    assert ("Y" in ui.console.buttons[22]) == is_offered
