from functools import partial

import pytest

from pasgames.kit.ui import UI
from shared.runner.catalogue import PASGAMES
from tests.driver import clicking
from tests.pasgames.kit.staging import at_table, context_for, staged, until_keys_run_out, words_on


@pytest.mark.parametrize("name", PASGAMES)
@pytest.mark.parametrize("key", ["<F1>", "?"])
def test_instructions_come_and_go_and_escape_leaves(play, name, key):
    play = partial(play, patience=0)
    before = play(name, "")
    assert "Esc Leave" in before.keys
    assert f"How {name.upper()} works" in play(name, key).text
    assert "Page 1, the last" in play(name, key).text
    assert play(name, f"{key}<Space>").text == before.text
    assert play(name, "<Escape>").ended


def test_a_stray_key_leaves_the_result_on_show(play):
    screen = play("guessit", "1<Enter>" * 6 + "7")
    assert "Out of tries" in screen.message and "Press Y or N" in screen.prompt


def test_a_finished_round_has_a_button_that_a_reminder_leaves_alone(play):
    lost = "1<Enter>" * 6 + "7"
    assert " ".join(play("guessit", lost).prompt.split()) == "Play again? Yes Press Y or N."
    assert play("guessit", lost + "<Click:23,18>").text == play("guessit", lost + "y").text
    assert "Yes" not in play("numcnvrt", "1" + "1<Enter>" * 5).prompt  # it has a larger one


def test_a_hint_of_two_keys_gives_both(play):
    assert "You CPU" in play("kismet", clicking(["as your rival"])).text
    assert play("bjgame", clicking(["Quit"])).ended


def test_going_back_from_the_first_page_says_why_not(play):
    assert "This is the first page." in play("keno", "?<PgUp>").prompt
    assert "Page 1" in play("keno", "?<PgUp><Down>").prompt
    assert "Page 1" in play("telephon", "2368942<Enter><Space><PgUp>").prompt


def test_a_stage_begins_blank_and_its_picture_is_rows_2_to_21():
    context = context_for()
    context.console.fill(glyph="#")
    ui = UI(context, "guessit")
    assert "#" not in ui.console.text()
    ui.console.fill(glyph="#")
    ui.clear()
    assert [row for row in range(1, 26) if words_on(ui, row)] == [1, 22, 23, 24, 25]


def test_a_cleared_picture_does_not_come_back_in_the_window():
    ui = at_table()
    ui.clear()
    ui.scenery.place("dice", [])
    assert not any(map(any, ui.console.art))


@pytest.mark.parametrize(("flag", "shown"), [("", "abc"), ("replay", "c"), ("record", "c")])
def test_a_replay_has_only_the_end_of_a_flourish(flag, shown):
    ui = staged(patience=9)
    if flag:
        setattr(ui.options, flag, "keys.txt")
    assert "".join(ui.flourish("abc", 0.1)) == shown


@pytest.mark.parametrize(("key", "following"), [("<Enter>", "z"), ("<Space>", "z"), ("5", "5")])
def test_enter_and_space_only_hurry_an_animation(key, following):
    ui = staged(f"{key}z")
    assert "".join(ui.frames("abc", 0.1)) == "ac"
    assert ui.console.key() == following


def test_space_is_next_until_the_last_page():
    ui = staged("<Space><Space>")
    ui.instruct("line\n" * 20)
    hints = [screen.split("\n")[23].split()[:2] for screen in ui.console.terminal.history]
    assert hints == [["Space", "Next"], ["Space", "Done"]]


@pytest.mark.parametrize(
    ("width", "margin", "is_wrapped"),
    [(74, 2, False), (75, 0, False), (80, 0, False), (81, 2, True)],
)
def test_instructions_laid_out_for_a_whole_screen_keep_their_lines(width, margin, is_wrapped):
    ui = staged()
    with until_keys_run_out():
        ui.instruct("a" * (width - 10) + " " + "b" * 9 + "\nend")
    assert words_on(ui, 3).startswith("║" + " " * margin + "a")
    assert words_on(ui, 4)[1 + margin :].startswith("bbb" if is_wrapped else "end")
