import pytest

from proker.poker.parsing import parse_hand
from proker.poker.variants import JACKS
from proker.saving.history import history_file
from proker.study.history import History, Mistake
from tests.proker.screens.watching import disk_full, said


def test_a_drill_changes_no_deal(play):
    drilled = play("proker", "d<Enter><Escape> x<Down*6><Enter><Enter><Escape*2> <Enter>")
    assert (
        drilled.showed("A drill") and drilled.lines[7:20] == play("proker", "<Enter>").lines[7:20]
    )


def with_two_mistakes(folder):
    """Each is a hand to hold whole. Returns the keys that drill them."""
    hands = [parse_hand(it, JACKS) for it in ("As Ks Qs Js Ts", "Ah Kh Qh Jh Th")]
    history_file(folder).update(lambda _: History(mistakes=[Mistake(JACKS, it, 0) for it in hands]))
    return "r<Enter>"


@pytest.mark.parametrize("leave", ["<Escape>", "<Enter><Escape>"], ids=["verdict", "question"])
def test_esc_ends_a_drill_with_its_score(play, tmp_path, leave):
    played = play("proker", f"{with_two_mistakes(tmp_path)}12345<Enter>{leave}")
    assert played.showed("Right: no hold is better.") and said(played) == "You had 1 right of 1."


def test_a_drill_goes_on_though_the_history_cannot_be_saved(play, tmp_path):
    def keys(_):
        yield drill
        with disk_full():
            yield "12345<Enter><Enter>"

    drill = with_two_mistakes(tmp_path)
    assert said(play("proker", keys)).startswith("A drill, for no money: 1 right of 1.")


@pytest.mark.parametrize(
    ("rest", "score"),
    [("<Escape>", "1 right of 1"), ("<Enter>12345<Enter><Enter>", "2 right of 2")],
    ids=["left", "finished"],
)
def test_a_drill_ends_by_saying_that_the_history_is_not_saved(play, tmp_path, rest, score):
    def keys(_):
        yield drill
        with disk_full():
            yield f"12345<Enter>{rest}"

    drill = with_two_mistakes(tmp_path)
    assert said(play("proker", keys)) == f"You had {score}. Your history is not saved."


def test_the_odds_are_hidden_until_the_answer(play):
    assert "Any win" not in play("proker", "d1").text
    assert "Any win" in play("proker", "d1<Enter>").text
