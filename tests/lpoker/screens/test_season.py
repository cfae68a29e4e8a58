import pytest

from lpoker.screens.club.plot import lines
from tests.golden import pictures_of
from tests.lpoker.fixtures import club, contents
from tests.lpoker.screens.tables import evening, notice, words


@pytest.fixture(autouse=True)
def three_fridays(tmp_path):
    club(tmp_path)


def test_a_closed_season_can_be_looked_at_and_not_closed_again(play):
    assert "Season 1:" in play("lpoker", "wcn").line(1)
    assert "Season 2: No results" in play("lpoker", "wcy<Right>").line(1)
    assert "nothing to close" in play("lpoker", "wc").line(24)
    screen = play("lpoker", "w<Left><Left>c")
    assert "Season 1, closed" in screen.line(1) and "closed already" in screen.line(24)


def test_two_spellings_are_joined_and_two_people_are_not(play, season):
    assert "two people" in play("lpoker", "wj dee<Enter>ann<Enter>").line(24)
    play("lpoker", "wj<End><Up><Enter><Down><Enter>n")
    assert len(season()["standings"]) == 6
    assert "Jose " not in play("lpoker", "wj<End><Up><Enter><Down><Enter>y").line(8)
    assert season()["standings"]["José"] == -500


def test_a_game_of_an_earlier_evening_is_corrected(play, season, ledger):
    owed = ledger()["balances"]
    screen = play("lpoker", "w<Tab><Home><Enter><Home> c<Enter>dee<Enter>32x1<Enter>$100<Enter>x")
    assert season()["evenings"][0]["winnings"]["Dee"] < -29_000 and ledger()["balances"] == owed
    assert "Dee" in screen.line(7) and "-$300.00" in screen.line(4)


def test_it_prints_and_goes_to_a_pdf_that_replaces_none(play, tmp_path):
    play("lpoker", "wpdd")
    files = contents(tmp_path)
    assert b"SEASON 1" in files["LPOKER.PRN"]
    assert files["SEASON1.PDF"][:4] == files["SEASON1-2.PDF"][:4] == b"%PDF"


def test_the_plot_follows_the_bar(play):
    (art,) = pictures_of(play("lpoker", "w<End>").screen)
    bright, others, zero = art.arguments
    assert (bright[0], bright[-1], len(others)) == (zero, round((700 + 325) / 1100, 3), 5)
    assert 'points="3,3 97,87"' in lines(100, 90, (0, 1), (), 0.5)


def test_the_arrows_turn_one_season_at_a_time(play, tmp_path):
    def keys(console):
        yield "wcy"
        evening(tmp_path, ["Ann", "Dee"], [(0, (1, 2), 25)], day=27)
        for step in ("z", "cy", "<Left>", "<Left>", "<Right>"):
            yield step
            seen.append((console.line(1).split()[2][0], words(console, 2)))

    seen = []
    play("lpoker", keys)
    both = "← Earlier  → Later"
    assert seen == [
        ("2", "← Earlier"),
        ("3", "← Earlier"),
        ("2", both),
        ("1", "→ Later"),
        ("2", both),
    ]


def test_a_joining_says_what_it_has_done(play):
    screen = play("lpoker", "wj<End><Up><Enter><Down><Enter>y")
    assert notice(screen) == "Saved. Jose and José are one player, José."
