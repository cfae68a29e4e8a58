import pytest

from lpoker.screens.club.ledger import draw_amounts
from lpoker.screens.view import PROMPT, TEXT
from lpoker.screens.widgets.listing import Listing
from shared.screen import keys
from shared.screen.cells import Area
from tests.lpoker.fixtures import books_in
from tests.lpoker.screens.tables import NAMES, crowd, evening, notice, words
from tests.lpoker.screens.test_referee import ONE_RESULT


@pytest.mark.parametrize(("count", "first", "hint"), [(20, "Aa", ""), (21, "Uu", "M shows more")])
def test_a_second_page_begins_with_the_twenty_first_name(desk, count, first, hint):
    draw_amounts(desk, "WON", dict.fromkeys(NAMES[:count], 0), page=1)
    assert (words(desk.console, 4, 3, 20), words(desk.console, 2)) == (first, hint)


def test_whoever_is_a_cent_ahead_stands_out(desk):
    draw_amounts(desk, "WON", {"Ann": 1, "Bob": 0}, page=0)
    assert [row[2][1] for row in desk.console.snapshot().rows[3:5]] == [PROMPT, TEXT]


def test_m_turns_the_page_of_names_wherever_there_are_amounts(play, tmp_path):
    def pages(console):
        for start, left in (("r l", 3), ("<Escape>w<Tab>", 44), ("<Enter>", 3)):
            yield start
            for key in "mm":
                lengths.append(
                    sum(bool(words(console, row, left, left + 2)) for row in range(4, 24))
                )
                yield key

    crowd(tmp_path)
    lengths = []
    play("lpoker", pages)
    assert lengths == [20, 2] * 3


def test_striking_out_says_what_it_has_done(play, saved):
    assert notice(play("lpoker", f"{ONE_RESULT} lx")) == "Game 1 is struck out; X brings it back."
    assert notice(play("lpoker", "r lx")) == "Game 1 counts again."


def test_a_struck_game_that_is_corrected_counts_again(play, saved, tmp_path):
    screen = play("lpoker", f"{ONE_RESULT} lxc" + "<Enter>" * 4)
    assert books_in(tmp_path).table.won == (50, -25, -25)
    assert screen.line(19)[52:].startswith("Press a key when ready")


def test_a_correction_cannot_bid_more_digits_than_there_are(play, saved):
    assert "from 1 to 24" in notice(play("lpoker", f"{ONE_RESULT} lc<Enter><Enter>257<Enter>"))


def test_a_latecomer_can_join_a_game_of_this_deal_but_not_of_the_last(play, saved):
    assert "Zed" in play("lpoker", "r f12<Enter><Escape> hn Zed<Enter><Escape> lc").text
    screen = play("lpoker", "r hm<Enter><Escape> lc")
    assert "Correct game" in screen.line(1) and "Zed" not in screen.text


def test_a_bidders_name_has_ten_columns(play, tmp_path):
    evening(tmp_path, ["Maximilian", "Bartholomew"], [(0, (1, 2), 25), (1, (1, 2), 25)])
    screen = play("lpoker", "r l")
    assert screen.line(4)[45:61] == "Maximilian 1 x 2" and screen.line(5)[55:61] == " 1 x 2"


def test_the_bar_stays_on_a_list_that_shrinks(desk):
    listing = Listing(desk, Area(4, 3, 5, 20), index=3)
    listing.show(3, str)
    assert listing.index == 2
    listing.show(1, str)
    listing.move(keys.END)
    assert listing.index == 0


def test_the_bar_ignores_a_button_that_is_no_line_and_an_empty_list_ignores_arrows(desk):
    listing = Listing(desk, Area(4, 3, 5, 20))
    for count, key in ((0, keys.DOWN), (3, keys.answer("3 7"))):
        listing.show(count, str)
        listing.move(key)
        assert listing.index == 0


def test_a_corrected_bid_has_its_own_keys(play, saved):
    screen = play("lpoker", f"{ONE_RESULT} lc<Enter><Enter>")
    assert notice(screen) == "Enter takes the value in brackets  Esc Cancel"
