import pytest

from lpoker.store import Store
from tests.lpoker.fixtures import SAMPLES, books_in, club, contents
from tests.lpoker.screens.tables import NAMES, ONE_RESULT, THREE, notice, seat


@pytest.mark.parametrize("next_week", ["b<F2><Enter>", THREE])
def test_the_settings_last_until_they_are_changed(play, ledger, tmp_path, next_week):
    play("lpoker", f"{THREE} h6 m2<Enter><Escape> f $1<Enter> a36<Enter>")
    screen = play("lpoker", f"{next_week} f", seed=2)
    assert "for $1.00" in screen.text and "sixes double" in screen.text
    play("lpoker", "f a96<Enter>")
    assert ledger()["results"][0]["gains"] == {"Ann": -400, "Bob": 200, "Cy": 200}
    assert Store(tmp_path).load().game.games == 4


def test_every_setting_is_on_one_screen_even_before_a_deal(play, tmp_path):
    play("lpoker", "h 150c<Enter> 27<Enter> 3paper<Enter> 4£<Enter> 5 6 73x2<Enter>")
    play("lpoker", "h 1<Enter> 2<Enter> 3<Enter> 4<Enter> 7<Enter>")
    assert books_in(tmp_path).settings == (50, 7, (True, True, ((3, 2),)), "paper", "£")
    play("lpoker", f"{THREE} p<Space*4> h 3none<Enter> 7off<Enter> 5")
    assert b"for Cy" in contents(tmp_path)["paper"]
    assert books_in(tmp_path).settings == (50, 4, (False, True, ()), "", "£")


def test_nothing_new_is_kept_in_the_1988_files(play, saved, tmp_path):
    play("lpoker", f"{ONE_RESULT} h+<Space>56")
    assert contents(SAMPLES / "1988").items() < contents(tmp_path).items()


def test_players_leave_come_back_and_move(play, saved, tmp_path):
    play("lpoker", "h<Space><Down><Space><Up><Space><End>-")
    table = books_in(tmp_path).table
    assert (table.seats, table.playing) == ([0, 2, 1], (0, 2))


def test_a_latecomer_sits_below_the_bar_and_the_twentieth_is_the_last(play, tmp_path):
    seat(tmp_path, NAMES[:19])
    assert notice(play("lpoker", "ha Zed<Enter>")).startswith("Seated.")
    assert list(books_in(tmp_path).balances)[:3] == ["Aa", "Zed", "Bb"]
    assert notice(play("lpoker", "ha")) == "The table is full at 20 players."


def test_more_games_says_how_many_are_unplayed(play, saved):
    assert "Still unplayed: 1 of 2" in play("lpoker", f"{ONE_RESULT} hm").text
    assert "Deal 2: 1 of 1 games unplayed" in play("lpoker", "hm1<Enter>").text


def test_debts_are_always_carried_and_shown_at_begin(play, saved, ledger):
    screen = play("lpoker", f"{ONE_RESULT} b2<Enter>1<Enter>y Zed<Enter>josé<Enter> b")
    assert "Ann Lee owes José $0.25" in screen.text
    assert ledger()["balances"] == {"Zed": 0, "José": 50, "  Ann Lee": -25, "007": -25}
    assert "Game List for José" in play("lpoker", "r s<Down><Enter>d").text


def test_the_regulars_come_and_go(play, tmp_path):
    club(tmp_path)
    play("lpoker", "b<F2><Space><End><Space> aZoe<Enter> aJOSE<Enter> g3<Enter><Enter>")
    game = Store(tmp_path).load().game
    assert (game.names, game.games) == (["José", "Cy Young", "Flo", "Jose", "Dee", "Zoe"], 3)


def test_the_regulars_need_a_last_time_and_somebody_to_play(play, tmp_path):
    assert "How many players" in play("lpoker", "b<F2>").text
    play("lpoker", "b1<Enter>1<Enter>yA<Enter>")
    before = contents(tmp_path)
    assert play("lpoker", "b<F2><Space><Enter><Escape>").showed("Nobody is chosen")
    assert contents(tmp_path) == before


def test_a_second_slip_cannot_push_the_live_deal_out_of_its_backup(play, saved, tmp_path):
    assert "1 of 2 games unplayed" in play("lpoker", f"{ONE_RESULT} b<F2>").text
    assert "are unplayed" in play("lpoker", "b<F2><Enter> b<F2><Enter><Enter>").text
    assert contents(tmp_path)["LPOKER.BAK"] == contents(SAMPLES / "1988")["LPOKER.DBF"]


def test_a_deal_is_undone_and_redone(play, saved, tmp_path):
    assert notice(play("lpoker", "huy")) == "There is no earlier deal here."
    play("lpoker", f"{ONE_RESULT} {THREE}")
    dealt = contents(tmp_path)
    assert "Game 2" in play("lpoker", "huy<Escape> f").text
    assert contents(SAMPLES / "1988").items() < contents(tmp_path).items()
    play("lpoker", "huy<Enter>")
    assert contents(tmp_path) == dealt
