from functools import partial

import pytest

from shared.runner.catalogue import PASGAMES
from tests.driver import clicking


@pytest.mark.parametrize("name", PASGAMES)
@pytest.mark.parametrize("key", ["<F1>", "?"])
def test_instructions_come_and_go_and_escape_leaves(play, name, key):
    play = partial(play, patience=0)
    before = play(name, "")
    assert "Esc Leave" in before.line(24)
    assert f"How {name.upper()} works" in play(name, key).text
    assert "Page 1, the last" in play(name, key).text
    assert play(name, f"{key}<Space>").text == before.text
    assert play(name, "<Escape>").ended


def test_a_stray_key_leaves_the_result_on_show(play):
    screen = play("guessit", "1<Enter>" * 6 + "7")
    assert "Out of tries" in screen.line(22) and "Press Y or N" in screen.line(23)


def test_a_finished_round_has_a_button_that_a_reminder_leaves_alone(play):
    lost = "1<Enter>" * 6 + "7"
    assert " ".join(play("guessit", lost).line(23).split()) == "Play again? Yes Press Y or N."
    assert play("guessit", lost + "<Click:23,18>").text == play("guessit", lost + "y").text
    assert "Yes" not in play("numcnvrt", "1" + "1<Enter>" * 5).line(23)  # it has a larger one


def test_a_hint_of_two_keys_gives_both(play):
    assert "You CPU" in play("kismet", clicking(["as your rival"])).text
    assert play("bjgame", clicking(["Quit"])).ended


def test_going_back_from_the_first_page_says_why_not(play):
    assert "This is the first page." in play("keno", "?<PgUp>").line(23)
    assert "Page 1" in play("keno", "?<PgUp><Right>").line(23)
    assert "Page 1" in play("telephon", "2368942<Enter><Space><PgUp>").line(23)
