import pytest

from lpoker.bidding import Bid
from lpoker.screens.widgets.pads import CHIPS, BidPad
from shared.console import Console
from shared.screen import keys
from tests.driver import clicking
from tests.golden import buttons_of
from tests.lpoker.fixtures import books_in, club
from tests.lpoker.screens.test_referee import FIVE


def by_clicks(*wanted):
    """A click on the button that stands for each of these keys, which must be on the screen."""

    def clicks(console):
        for key in wanted:
            area = next((area for area, it in buttons_of(console) if it == key), None)
            assert area, f"no button for {key} on\n{console.text()}"
            yield keys.click(area.top, area.left)

    return clicks


def bid(count, digit):
    return f"<Count:{count}>", keys.answer(f"{count} {digit}")


def test_a_whole_evening_by_clicks_alone(play, tmp_path, ledger):
    club(tmp_path)
    pick, enter, space, escape = keys.answer, keys.ENTER, keys.SPACE, keys.ESCAPE
    steps = (
        *(pick(1), keys.F2, pick(5), "G", pick(3), enter),  # BEGIN, with Dee too, for three games
        *(pick(5), *[keys.F2, space] * 5),  # DISPLAY, as codes
        *(keys.F2, pick(1), "<Chip:500>", "<Chip:500>", enter, "B", pick(0)),
        *(*bid(3, 7), pick("L"), pick("U"), *bid(4, 2), keys.TAB, "Y", space),
        *("H", pick(3), space, escape),  # Flo leaves
        *(keys.F6, pick(2), *bid(5, 1), enter, enter, "$", "<Chip:25>", enter),
        *(*bid(2, 0), enter, escape),
        *("L", pick(0), "C", enter, pick(0), *bid(4, 3), enter, space),
        *("S", enter, "<Chip:25>", enter, "A", "Y", escape),
        *(keys.F7, "D", escape, pick(8)),
    )
    assert play("lpoker", by_clicks(*steps)).ended
    facts = ("bidder", "count", "digit", "stake")
    assert [(*map(it.get, facts), len(it["gains"])) for it in ledger()["results"]] == [
        ("Ann", 4, 3, 1000, 5),
        ("Cy Young", 5, 1, 1000, 4),
        ("Cy Young", 2, 0, 25, 4),
    ]
    assert not any(ledger()["balances"].values()) and (tmp_path / "SEASON1.PDF").exists()


def test_a_click_on_a_name_at_the_hosts_screen_only_chooses_it(play, tmp_path):
    screen = play("lpoker", f"{FIVE} h<Click:6,4>")
    assert screen.screen.focus == (6, 3) and not books_in(tmp_path).table.seating.away


@pytest.mark.parametrize(
    ("players", "standing", "text", "counts", "digits"),
    [
        (4, None, "", (1, 9), ""),
        (4, None, "9", (2, 10), "2345678901"),
        (20, None, "17", (16, 24), "2345678901"),
        (4, Bid(5, 9), "5", (5, 13), "01"),
        (2, Bid(12, 1), "99", (13, 16), ""),
    ],
)
def test_the_pad_offers_the_bids_that_may_be_made(play, players, standing, text, counts, digits):
    console = Console(play("lpoker", "").terminal)
    BidPad(players, standing).draw(console, text)
    offered = [f"<Count:{count}>" for count in range(counts[0], counts[1] + 1)]
    offered += [keys.answer(f"{text} {digit}") for digit in digits]
    assert [key for _, key in buttons_of(console)] == offered


def test_chips_add_to_a_stake_that_was_typed_in_cents():
    assert [CHIPS.edited("<Chip:100>", it) for it in ("", "50", "$24")] == ["$1", "$1.50", "$25"]


def test_a_click_on_the_words_about_escape_shows_no_numbers(play, saved):
    screen = play("lpoker", clicking("r d", ["goes back"]))
    assert "RESTORE" in screen.text and not screen.showed("00123456")


def test_the_first_screen_offers_the_season_where_there_are_books(play, tmp_path):
    assert "David L. Evans" in play("lpoker", "").line(25)
    club(tmp_path)
    assert "Season 1" in play("lpoker", clicking(["Season"])).line(1)
