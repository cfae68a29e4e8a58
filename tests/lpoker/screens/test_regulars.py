import pytest

from lpoker.store import Store
from tests.lpoker.fixtures import books_in, club, contents
from tests.lpoker.screens.tables import NAMES, evening, seat
from tests.lpoker.screens.test_referee import FIVE, ONE_RESULT


@pytest.mark.parametrize("carry", ["", "<Tab>"])
def test_begin_shows_the_debts_and_can_carry_them(play, saved, ledger, tmp_path, carry):
    play("lpoker", ONE_RESULT)
    screen = play("lpoker", f"b{carry}2<Enter>1<Enter>y Zed<Enter>JOSÉ<Enter>")
    assert screen.showed("Ann Lee owes José $0.25")
    carried = {"Zed": 0, "JOSÉ": 50, "  Ann Lee": -25, "007": -25}
    assert ledger()["balances"] == (carried if carry else {"Zed": 0, "JOSÉ": 0})
    assert Store(tmp_path).load().format == "1988" and len(contents(tmp_path)["LPOKER.DBF"]) == 370


def test_the_flag_overrides_the_folders_format(play, saved, tmp_path):
    play("lpoker", FIVE, "--format", "dbase")
    assert Store(tmp_path).format() == "dbase"


@pytest.mark.parametrize("before", ["", "<Tab>"])
def test_tab_at_the_confirmation_says_yes_and_carries(play, saved, ledger, before):
    play("lpoker", f"{ONE_RESULT} b{before}<Enter><Enter><Tab> José<Enter>B<Enter>C<Enter>")
    assert ledger()["balances"]["José"] == 50


def test_begin_and_more_games_lose_no_debt(play, saved, ledger):
    screen = play("lpoker", f"{ONE_RESULT} b2<Enter><Enter>y B<Enter>C<Enter> hm<Enter>m<Enter>")
    assert screen.showed("The old debts stay in the books")
    assert ledger()["left_behind"] == {"José": 50, "  Ann Lee": -25, "007": -25}


def test_last_times_players_are_seated_in_three_keys(play, tmp_path):
    club(tmp_path)
    old, owed = Store(tmp_path).load().game, books_in(tmp_path).balances
    play("lpoker", "b<Up><Enter>")
    new = Store(tmp_path).load().game
    assert (new.names, new.games) == (old.names, 8) and new != old
    assert books_in(tmp_path).balances == owed and not books_in(tmp_path).played


def test_the_regulars_come_and_go(play, tmp_path):
    club(tmp_path)
    play("lpoker", "b<F2><Space><End><Space> nZoe<Enter> nJOSE<Enter> g3<Enter><Tab><Enter>")
    game = Store(tmp_path).load().game
    assert (game.names, game.games) == (["José", "Cy Young", "Flo", "Jose", "Dee", "Zoe"], 3)
    assert not any(books_in(tmp_path).balances.values())


def test_the_regulars_need_a_last_time_and_somebody_to_play(play, tmp_path):
    assert play("lpoker", "b<F2>").cursor == (10, 52)
    play("lpoker", "b1<Enter>1<Enter>yA<Enter>")
    before = contents(tmp_path)
    assert play("lpoker", "b<F2><Space><Enter><Escape>").showed("Nobody is chosen")
    assert contents(tmp_path) == before


def test_a_full_table_takes_no_more(play):
    names = "".join(f"{letter}<Enter>" for letter in "abcdefghijklmnopqrst")
    assert "table is full" in play("lpoker", f"b20<Enter>1<Enter>y{names} b<F2>n").line(24)


@pytest.mark.parametrize(
    ("answer", "first"), [("y", {"José": 50}), ("hy", {"José": 50}), ("n", {"Jose": 0})]
)
def test_a_mistyped_name_gets_a_question(play, saved, ledger, tmp_path, answer, first):
    screen = play("lpoker", f"{ONE_RESULT} b<Tab>1<Enter><Enter>y Jose<Enter>{answer}")
    assert screen.showed("Is Jose the same person as José, who is owed $0.50?")
    assert list(ledger()["balances"].items())[:1] == list(first.items())
    assert Store(tmp_path).load().game.names == list(first)


def test_with_no_money_on_it_another_key_goes_past_the_question(play, saved):
    screen = play("lpoker", f"{ONE_RESULT} b1<Enter><Enter>y Jose<Enter>h")
    assert screen.showed("Is Jose the same person as José?") and "Clockwise" in screen.line(1)


@pytest.mark.parametrize(
    ("keys", "known", "unknown"),
    [
        ("a1<Enter>y Deee<Enter>y", "Dee", "Deee"),
        ("hn Deee<Enter>y", "Dee", "Deee"),
        ("e<Up>Zoe<Escape>y", "Zoe", "Flo"),
    ],
)
def test_add_a_latecomer_and_edit_ask_too(play, tmp_path, keys, known, unknown):
    club(tmp_path)
    play("lpoker", f"r {keys}")
    assert known in Store(tmp_path).load().game.names
    assert unknown not in books_in(tmp_path).spellings.values()


def test_a_name_like_that_of_somebody_at_the_table_is_not_questioned(play, tmp_path):
    club(tmp_path)
    assert not play("lpoker", "r a1<Enter>y Anne<Enter>").showed("same person")


def test_the_regulars_can_be_dealt_one_game_or_left_alone(play, tmp_path):
    seat(tmp_path, NAMES[:2])
    assert "Games: 1 " in play("lpoker", "b<F2>g1<Enter>").text
    assert "RESTORE" in play("lpoker", "b<F2><Escape>").text


def test_one_player_who_is_square_does_not_hide_the_others_debts(play, saved, tmp_path):
    play("lpoker", "r h<Space><Escape> f12<Enter>")
    assert "Debts: carried over" in play("lpoker", "b<F2>").text
    assert "The balances are carried over." in play("lpoker", "b<F2><Enter>").line(24)
    assert "The old debts stay in the books" in play("lpoker", "b<F2><Tab><Enter>").line(24)


@pytest.mark.parametrize(("answer", "name"), [("ys", "Maria"), ("s", "Marie")])
def test_only_a_yes_takes_the_known_spelling(play, tmp_path, answer, name):
    evening(tmp_path, ["Maria", "Bob", "Cy"], [(0, (1, 2), 25), (1, (1, 2), 25), (2, (1, 2), 25)])
    screen = play("lpoker", f"b2<Enter>1<Enter>y Marie<Enter>Bob<Enter>{answer}")
    assert screen.showed("the same person") and f"1 ... {name}" in screen.line(4)
