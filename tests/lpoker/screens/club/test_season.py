import pytest

from tests.golden import pictures_of
from tests.lpoker.fixtures import club, contents
from tests.lpoker.screens.tables import evening, notice


@pytest.fixture(autouse=True)
def three_fridays(tmp_path):
    club(tmp_path)


def test_a_season_is_closed_looked_at_and_opened_again(play):
    assert "Season 1:" in play("lpoker", "wzn").text
    assert "Season 2: No results" in play("lpoker", "wzy").text
    assert "nothing to close" in notice(play("lpoker", "wz"))
    assert notice(play("lpoker", "w<Left><Left>")) == "There is no earlier season."
    assert notice(play("lpoker", "w<Left>z")) == "Season 1 is closed already."
    assert "Season 1: 3 evenings" in play("lpoker", "w<Left>uy").text


def test_only_the_last_closing_can_be_undone(play):
    screen = play("lpoker", "wzy<Escape> f12<Enter><Escape> wzy<Left><Left>u")
    assert notice(screen) == "A later season is closed too: undo that first."


def test_a_game_of_an_earlier_evening_is_corrected(play, season):
    screen = play(
        "lpoker", "w<Tab><Home><Enter><Home> e2dee<Enter>332x1<Enter>4$100<Enter><Enter>x"
    )
    assert season()["evenings"][0]["winnings"]["Dee"] < -29_000 and "-$300.00" in screen.text


def test_an_evening_stays_while_its_games_are_struck_out_and_goes_when_they_move(play, tmp_path):
    evening(tmp_path, ["Ann", "Bob"], [(0, (1, 2), 25)], day=27)
    assert "counts again" in notice(play("lpoker", "w<Tab><Enter>xx"))
    screen = play("lpoker", "w<Tab><Enter>e5 2026-03-06<Enter><Enter><Space>")
    assert "Season 1: 3 evenings" in screen.text


def test_an_evening_and_the_season_go_to_files_that_replace_none(play, tmp_path):
    play("lpoker", "wp2p2<Tab><Up>p1")
    files = contents(tmp_path)
    assert files["SEASON1.PDF"][:4] == files["SEASON1-2.PDF"][:4] == b"%PDF"
    assert files["EVENING-2026-03-13.TXT"].startswith(b"Evening of 2026-03-13, 6 games\n")


def test_the_plot_follows_the_bar(play):
    (art,) = pictures_of(play("lpoker", "w<End>").screen)
    bright, others, zero = art.arguments
    assert (bright[0], bright[-1], len(others)) == (zero, round((700 + 325) / 1100, 3), 5)
