import pytest

from lpoker.store import Store
from tests.lpoker.fixtures import books_in, club, owed
from tests.lpoker.screens.tables import THREE

CY_LOSES = "f c97<Enter><Escape>"  # fifty cents
TWO_EVENINGS = f"{THREE} {CY_LOSES} b<F2><Enter> f $5<Enter> c97<Enter><Escape>"


def losers(folder):
    return {name: -cents for name, cents in owed(books_in(folder)).items() if cents < 0}


@pytest.mark.parametrize(
    ("before", "answer", "owing"),
    [
        (TWO_EVENINGS, "n", {"Cy": 1050}),
        (TWO_EVENINGS, "<Escape>", {"Cy": 1050}),
        (TWO_EVENINGS, "", {"Cy": 1050}),
        (TWO_EVENINGS, "y", {"Dan": 1050}),
        (TWO_EVENINGS, "1", {"Cy": 50, "Dan": 1000}),
        (f"{THREE} {CY_LOSES}", "n", {"Cy": 50}),
        (f"{THREE} {CY_LOSES}", "y", {"Dan": 50}),
        (f"{THREE} {CY_LOSES} b<F2><Enter>", "y", {"Dan": 50}),
    ],
)
def test_edit_asks_whose_the_results_are_and_the_answer_holds(
    play, tmp_path, before, answer, owing
):
    screen = play("lpoker", f"{before} e<Up>Dan<Enter>{answer}")
    assert screen.showed("Is Dan the same person as Cy, who owes") and losers(tmp_path) == owing
    play("lpoker", "l<End>e4<Enter><Enter><Space><Escape> f d97<Enter>")
    assert losers(tmp_path)["Dan"] > owing.get("Dan", 0) and losers(tmp_path).get(
        "Cy"
    ) == owing.get("Cy")


def test_two_names_that_were_in_each_others_seats(play, tmp_path):
    swap = "e X<Delete*2><Enter><Enter>Ann<Down><Home>Cy<Escape>"
    play("lpoker", f"{THREE} {CY_LOSES} {swap} 11")
    assert books_in(tmp_path).balances == {"Cy": 25, "Bob": 25, "Ann": -50}


def test_a_seat_without_money_is_renamed_unasked_and_a_new_case_is_kept(play, tmp_path):
    assert not play("lpoker", f"{THREE} h6<Escape> e<Up>Dan<Enter>").showed("same person")
    assert not play("lpoker", "f d97<Enter><Escape> e<Up>DAN<Enter>").showed("same person")
    assert losers(tmp_path) == {"DAN": 50}


@pytest.mark.parametrize("new_deal", ["b<F2><Enter>", "hm<Enter><Escape>"])
def test_a_renamed_player_stays_one_when_the_backup_is_brought_back(
    play, tmp_path, season, new_deal
):
    play("lpoker", f"{TWO_EVENINGS} {new_deal} e<Up><End>rus<Enter>y")
    for name in ("LPOKER", "LPOKERNO"):
        (tmp_path / f"{name}.BAK").replace(tmp_path / f"{name}.DBF")
    play("lpoker", CY_LOSES)
    assert season()["standings"] == {"Ann": 1025, "Bob": 1025, "Cyrus": -2050}


@pytest.mark.parametrize(("answer", "name"), [("y", "Cy"), ("hy", "Cy"), ("n", "Cyd")])
def test_a_name_that_is_nearly_known_gets_a_question(play, tmp_path, answer, name):
    screen = play("lpoker", f"{THREE} {CY_LOSES} b1<Enter><Enter>y Cyd<Enter>{answer}")
    assert screen.showed("Is Cyd the same person as Cy, who owes $0.50?")
    assert Store(tmp_path).load().game.names == books_in(tmp_path).names == [name]


def test_a_wrong_yes_is_undone_with_the_games_that_followed(play, tmp_path):
    play("lpoker", f"{THREE} {CY_LOSES} b2<Enter><Enter>y Ann<Enter>Cyd<Enter>y {CY_LOSES}")
    assert losers(tmp_path) == {"Cy": 75}
    play("lpoker", "l<Left><Down>uy")
    assert losers(tmp_path) == {"Cy": 50, "Cyd": 25}
    assert Store(tmp_path).load().game.names == ["Ann", "Cyd"]


@pytest.mark.parametrize("typed", ["r a1<Enter>y Deee<Enter>y", "ha Deee<Enter>y", "ha dee<Enter>"])
def test_add_and_a_latecomer_know_the_regulars_too(play, tmp_path, typed):
    club(tmp_path)
    play("lpoker", typed)
    assert Store(tmp_path).load().game.names[-1] == "Dee"


def test_a_name_like_that_of_somebody_at_the_table_is_not_questioned(play, tmp_path):
    club(tmp_path)
    assert not play("lpoker", "r a1<Enter>y Anne<Enter>").showed("same person")


def test_once_a_name_is_joined_the_next_is_not_taken_for_the_same_person(play, tmp_path):
    screen = play("lpoker", f"{THREE} {CY_LOSES} b2<Enter><Enter>y Cyd<Enter>Cyn<Enter>y")
    assert not screen.showed("Is Cyn") and Store(tmp_path).load().game.names == ["Cy", "Cyn"]
