"""How the stage asks, complains and tidies up."""

import pytest

from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.number_pad import NumberPad
from tests.pasgames.kit.staging import staged, until_keys_run_out, words_on

YES_OR_NO = {"Y": "Yes", "N": "No"}


def test_an_answer_begins_one_space_after_its_question():
    stage = staged("Ann")
    with until_keys_run_out():
        stage.ask("Who?", str)
    assert words_on(stage, 23) == " Who? Ann"


@pytest.mark.parametrize("ask", ["ask", "ask_or_back"])
def test_a_field_usually_holds_ten_letters(ask):
    assert getattr(staged("abcdefghijk<Enter>"), ask)("Who?", str) == "abcdefghij"


@pytest.mark.parametrize(
    ("typed", "ask"),
    [
        ("9<Enter>1<Enter>", lambda stage: stage.number("Which", 1, 2)),
        ("9<Enter><Backspace>", lambda stage: stage.ask_or_back("Which?", whole_number(1, 2))),
        ("9y", lambda stage: stage.choose("Well?", YES_OR_NO)),
    ],
)
def test_an_answer_takes_away_its_question_its_buttons_and_any_complaint(typed, ask):
    stage = staged(typed)
    stage.say("News.")
    stage.offer(Area(5, 5, 1, 1), 1)
    ask(stage)
    assert "News." not in stage.console.terminal.history[-1]
    assert [words_on(stage, 22), words_on(stage, 23)] == [" News.", ""]
    assert stage.console.key_at(5, 5) is None


@pytest.mark.parametrize(("usual", "hint"), [(None, "after your answer"), (0, "alone means 0")])
def test_a_number_says_what_enter_does(usual, hint):
    stage = staged()
    with until_keys_run_out():
        stage.number("Which", 0, 5, usual)
    assert words_on(stage, 24).startswith(f" Enter {hint}  ")


def test_a_click_on_nothing_leaves_the_news_on_show():
    stage = staged("<Click:9,9>")
    stage.say("News.")
    with until_keys_run_out():
        stage.choose("Well?", YES_OR_NO)
    assert words_on(stage, 22) == " News."


def test_a_number_can_be_clicked_on_its_pad():
    pad = NumberPad(Area(20, 26, 1, 9), ["1 2 3"], is_instant=True)
    assert staged("<Click:20,30>").number("Which", 1, 3, aid=pad) == 2


def test_a_paste_does_not_run_on_into_another_question():
    stage = staged([keys.paste("Ann\nBob\n"), "x", keys.ENTER])
    assert [stage.ask("Who?", str), stage.ask("Why?", str)] == ["Ann", "x"]


def test_what_a_paste_lost_is_said_once():
    stage = staged([keys.paste("A☃\n"), keys.ENTER, keys.ENTER])
    messages = []
    for _ in range(3):
        stage.ask("Who?", str)
        messages.append(stage.console.terminal.history[-1].split("\n")[21])
    assert list(map(bool, messages)) == [False, True, False]


@pytest.mark.parametrize(
    ("news", "rows"),
    [
        (lambda stage: stage.say("Go on."), [" Press Y or N.", " Well?"]),
        (lambda stage: stage.finish("Lost.", False), [" Lost.", " Well?  Press Y or N."]),
    ],
)
def test_a_complaint_covers_news_but_not_a_result(news, rows):
    news(stage := staged("7", "--seed", "1"))
    with until_keys_run_out():
        stage.choose("Well?", YES_OR_NO)
    assert [words_on(stage, 22), words_on(stage, 23)] == rows


@pytest.mark.parametrize(("length", "end"), [(70, "?  Press Y"), (78, "????????? ")])
def test_a_reminder_stops_at_the_edge(length, end):
    stage = staged("7")
    stage.finish("Lost.", False)
    with until_keys_run_out():
        stage.choose("?" * length, YES_OR_NO)
    assert stage.console.line(23).endswith(end) and stage.console.clipped is None


def test_the_last_message_stays_until_another_game_is_agreed_to():
    stage = staged("7y")
    stage.say("All over.")
    stage.again()
    message, question = stage.console.terminal.history[-1].split("\n")[21:23]
    assert (message, question) == (" All over.", " Play again?    Yes     Press Y or N.")
    assert words_on(stage, 22) == ""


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
    stage = staged()
    if situation == "finished":
        stage.finish("Lost.", False)
    elif situation == "between games":
        stage.is_between_games = True
    stage.console.button(Area(row, 1, 1, 1), "Y")
    stage.prompt("More?", [("Y/Enter", "Yes")])
    assert ("Y" in stage.console.buttons[22]) == is_offered
