from lpoker.accounts.records import Undoing
from lpoker.store import Store
from tests.lpoker.screens.tables import evening, words


def test_a_winners_name_of_nineteen_letters_is_cut(play, tmp_path):
    evening(tmp_path, ["x" * 19, "Bob"], [(0, (1, 2), 25)])
    assert words(play("lpoker", "w<Tab>"), 4, 21, 42) == "x" * 15 + "..."


def test_an_evening_all_struck_out_has_no_winnings_and_escape_leaves_it(play, tmp_path):
    evening(tmp_path, ["Ann", "Bob"], [(0, (1, 2), 25)])
    assert "Season 1" in play("lpoker", "w<Tab><Enter><Escape>").line(1)
    screen = play("lpoker", "w<Tab><Enter>x")
    assert "struck out" in screen.line(4) and not words(screen, 4, 2, 40)


def test_an_evening_that_another_copy_has_undone_is_left(play, tmp_path):
    def keys(_):
        yield "w<Tab><Enter>"
        Store(tmp_path).book(lambda books: list(map(Undoing, books.at_this_table)))
        yield "z"

    evening(tmp_path, ["Ann", "Bob"], [(0, (1, 2), 25)])
    assert "Season 1: No results" in play("lpoker", keys).line(1)


def test_twenty_evenings_fit_and_the_bar_starts_on_the_last(play, tmp_path):
    for day in range(1, 22):
        evening(tmp_path, ["Ann", "Bob"], [(0, (1, 2), 25)], day)
    screen = play("lpoker", "w<Tab>")
    assert screen.screen.focus == (23, 3) and screen.line(4)[2:12] == "2026-03-02"
    assert screen.line(4)[38] == "▲"
    assert words(play("lpoker", "wcy<Left><Tab>"), 2) == "Enter Its games  → Later"
