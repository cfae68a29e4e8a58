import pytest

from tests.driver import clicking
from tests.lpoker.screens.test_referee import FIVE


def results(ledger):
    facts = ("game", "bidder", "count", "digit", "stake")
    return [tuple(result[fact] for fact in facts) for result in ledger()["results"]]


def test_a_game_takes_four_keys_where_the_referee_takes_twelve(play, ledger):
    slow = play("lpoker", f"{FIVE} c<Enter><Enter>fd<Enter>3<Space>7<Enter>y<Space>")
    by_the_referee, dealing = ledger()["results"], play("lpoker", FIVE)
    quick = play("lpoker", f"{FIVE} f d37<Enter>")
    assert ledger()["results"] == by_the_referee
    counts = [len(it.terminal.inputs) - len(dealing.terminal.inputs) for it in (slow, quick)]
    assert counts == [12, 1 + 4]


def test_game_after_game_with_the_lead_and_the_stake_kept(play, ledger):
    screen = play("lpoker", f"{FIVE} f d37<Enter> $2<Enter>4a<Enter> <Up>12<Space>0<Enter><Enter>")
    assert results(ledger) == [(1, "Dee", 3, 7, 25), (2, "Dee", 4, 1, 200), (3, "Cy", 12, 0, 200)]
    assert "Every game" in screen.text
    assert "Dealt." in play("lpoker", "r f y2<Enter>").line(24)
    assert "Game 2/1, for $2.00" in play("lpoker", "r f").text


@pytest.mark.parametrize(
    ("keys", "words"),
    [("<Enter>", "Type the count"), ("997<Enter>", "from 1 to 40"), ("z", "No name here")],
)
def test_a_slip_reveals_nothing(play, ledger, keys, words):
    assert words in play("lpoker", f"{FIVE} f{keys}").line(24) and not results(ledger)


def test_backspace_and_escape_mend_the_bid_before_escape_leaves(play):
    assert "bid 3 x 8's" in play("lpoker", f"{FIVE} f37<Backspace>8").text
    assert "bid _" in play("lpoker", f"{FIVE} f37<Escape>").text
    assert "RESTORE" in play("lpoker", f"{FIVE} f37<Escape><Escape>").text


def test_somebody_leaves_between_games(play, ledger):
    play("lpoker", f"{FIVE} f 37<Enter> <F5><Space>6<Escape> 16<Enter>")
    last = ledger()["results"][-1]
    assert (last["bidder"], last["times"], len(last["gains"])) == ("Bob", 2, 4)


def test_a_click_on_a_name_is_no_part_of_the_bid(play, saved):
    screen = play("lpoker", clicking("r f", ["007"]))
    assert "bid _" in screen.line(7) and "007" in screen.line(5)


def test_a_bid_stops_at_twelve_characters(play, saved):
    assert f"bid {'9' * 12}_" in play("lpoker", "r f" + "9" * 13).line(7)


def test_the_last_result_is_not_repeated_at_the_next_game(play, saved):
    assert "Enter Reveal" in play("lpoker", "r f12<Enter><Enter>").line(24)


def test_the_question_of_more_games_has_the_screen_to_itself(play, saved):
    assert "is played" not in (screen := play("lpoker", "r f12<Enter>12<Enter><Enter>y")).text
    assert screen.line(12)[1:42].isspace() and "Deal how many" in screen.line(12)
