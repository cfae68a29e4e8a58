import pytest

from tests.driver import clicking
from tests.scenes.lpoker import DEAL

CLICKS = [
    ("shelf", [["WUMPUS"]], "Tunnels lead to"),
    ("lpoker", [["BEGIN"]], "Number of players"),
    ("lpoker", [["Practice"]], "Computer liars"),
    ("lpoker", ["?", ["Close"], ["Ledger"]], "Settle up"),
    ("proker", [["Trainer"], ["Project"], ["About"]], "Christian Warren"),
    ("proker", ["o", ["French"], ["OK"]], "Misez"),
    ("proker", ["u", ["Flush  "]], "► Flush"),
    ("proker", ["sa<Enter>l", ["a.game"]], "a.game is loaded"),
    ("proker", ["sa<Enter>sa<Enter>", ["Y Yes"]], "Saved as a.game"),
    ("dtq", [["Practise any"], "<Click:1,1>", ["Trois: find"]], "72 cells"),
    ("dtq", ["111", ["Menu"], ["Speed"]], "Fast"),
    ("dtq", ["111", ["Help"]], "How DTQ works"),
    ("bjgame", ["10<Enter>", ["Stay"]], "Your 15 against"),
    ("guessit", [["Help"]], "How GUESSIT works"),
]


@pytest.mark.parametrize(("name", "steps", "words"), CLICKS)
def test_what_is_drawn_can_be_clicked(play, name, steps, words):
    assert play(name, clicking(*steps), seed=7).showed(words)


def test_nothing_under_a_window_can_be_clicked(play):
    screen = play("proker", clicking("<Enter>a", ["Best Choice"], "<Escape>"))
    assert "HELD" not in screen.text


@pytest.mark.parametrize(
    ("name", "keys", "is_ours"),
    [
        ("lpoker", DEAL, True),
        ("lpoker", f"{DEAL}d<Space>", False),
        ("telephon", "2368<Enter>", False),
        ("pascal", "0<Enter>5<Enter>", False),
        ("block", "hi<Enter>", False),
        ("keno", "", True),
    ],
)
def test_the_terminal_keeps_the_mouse_where_there_is_text_to_copy(play, name, keys, is_ours):
    assert play(name, keys).terminal.wants_clicks == is_ours
