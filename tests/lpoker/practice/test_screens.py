import pytest

from lpoker.bidding import Bid
from lpoker.practice import hand as hand_module
from tests.driver import clicking
from tests.golden import buttons_of
from tests.lpoker.screens.tables import notice, words

EASY, REBID, SIXES = (f"<F3>{'<Down>' * row}<Space><Enter>" for row in range(3))


@pytest.fixture
def hand(monkeypatch):
    """Everyone holds two sevens, and the hard liars make these calls and then say liar."""

    def hand(*calls, rebid=None):
        calls = iter(calls)
        monkeypatch.setattr(hand_module, "fresh_number", lambda _: "77123456")
        monkeypatch.setattr(hand_module, "hard_call", lambda *_: next(calls, None))
        monkeypatch.setattr(hand_module, "easy_call", lambda *_: Bid(9, 9))
        monkeypatch.setattr(hand_module, "rebid", lambda *_: rebid)

    return hand


def test_o_gives_the_plain_odds_and_those_that_the_bidding_implies(play, hand):
    hand(Bid(2, 9))
    screen = play("lpoker", "t1<Enter> o<Enter> 12<Enter> o<Enter>")
    plain, implied = notice(screen).split(", and ")
    assert screen.showed("no bid yet") and plain == "2 x 9's is 19% likely by your number alone"
    assert int(implied.removesuffix("% given the bidding.")) > 30


@pytest.mark.parametrize("key", ["?", "<F1>"])
@pytest.mark.parametrize("keys", ["t", "t1<Enter>9x", "t1<Enter>9x1<Enter>"])
def test_help_is_on_every_screen_and_leaves_it_as_it_was(play, keys, key):
    assert "How practice works" in play("lpoker", keys + key).text
    assert play("lpoker", f"{keys}{key}<Escape>").text == play("lpoker", keys).text


def test_a_hand_by_clicks(play, hand):
    hand()
    steps = [["Practice"], ["Sixes pay"], ["Easy"], ["Hard"], ["Done"], "<Click:6,44>"]
    steps += ["<Click:18,76>", "<Click:21,72>"]
    screen = play("lpoker", clicking(*steps))
    assert "Bid 9 x aces" in screen.text and "You lose 1." in screen.text
    assert "Your number" in play("lpoker", clicking(*steps, ["Next hand"])).text


def test_a_bid_of_exactly_what_there_is_wins_and_the_total_stands_in_the_next_title(play, hand):
    hand()
    assert "You win 1." in play("lpoker", "t1<Enter>47<Enter>").text
    assert "you stand at +1 stake " in play("lpoker", "t1<Enter>47<Enter><Enter>").line(1)


def test_a_safe_bid_that_won_is_not_called_a_mistake(play, hand):
    hand()
    text = play("lpoker", "t<Enter>12<Enter>").text
    assert "You win 3." in text and "nobody raised it" in text and "No mistake" in text


def test_the_options_seat_easy_liars_and_double_the_sixes(play, hand):
    hand()
    assert "9 x 9's" in play("lpoker", f"t{EASY}1<Enter>12<Enter>").line(5)
    assert "You win 2." in play("lpoker", f"t{SIXES}1<Enter>26<Enter>").text


def test_nine_seats_are_the_most(play):
    assert "Moonshine" in play("lpoker", "t8<Enter>").text
    for typed in ("0", "9", "10"):
        assert "from 1 to 8" in notice(play("lpoker", f"t{typed}<Enter>"))


def test_the_clubs_rules_hold_unless_they_are_changed(play, saved, hand):
    hand()
    assert "You win 2." in play("lpoker", "r h6<Escape> t1<Enter>26<Enter>").text
    assert "You win 1." in play("lpoker", f"t{SIXES}{SIXES}1<Enter>26<Enter>").text


def test_under_the_rebid_rule_you_may_stand_or_raise_and_a_liar_may_raise(play, hand):
    hand()
    called = f"t{REBID}1<Enter>47<Enter>"
    assert "Bid once more, or press Enter" in notice(play("lpoker", called))
    assert "You win 1." in play("lpoker", f"{called}<Enter>").text
    assert "the bid you gave up" in play("lpoker", f"t{REBID}1<Enter>27<Enter>99<Enter>").text
    hand(Bid(2, 7), rebid=Bid(3, 7))
    assert "3 x 7's" in play("lpoker", f"t{REBID}1<Enter>12<Enter>l<Enter>").line(5)


def test_a_refused_call_is_not_reviewed(play, hand):
    hand(Bid(3, 7))
    assert " in 2 calls" in play("lpoker", "t1<Enter>l<Enter>12<Enter>22<Enter>l<Enter>").text


def test_nothing_can_be_clicked_while_a_liar_thinks(play):
    screen = play("lpoker", "t1<Enter>12<Enter>", patience=0)
    assert "How many" in screen.text
    assert all(area.top > 23 for area, _ in buttons_of(screen.screen))


@pytest.mark.parametrize("liars", [1, 4, 8])
def test_the_deciding_call_stays_in_view_while_a_long_review_scrolls(play, hand, liars):
    def keys(console):
        yield f"t{liars}<Enter>" + "".join(f"{count}2<Enter>" for count in range(1, 8))
        assert "7 x 3's" in "".join(words(console, row, 3, 30) for row in range(14, 23))
        yield "l<Enter>"
        for step in ("x", "<Down>", "<Up>", "<PgUp*9>", "<PgDn*9>"):
            yield step
            pages.append([words(console, row) for row in range(12, 24)])

    doubts, pages = [None] * (liars - 1), []
    hand(*(call for count in range(1, 8) for call in (Bid(count, 3), *doubts)))
    play("lpoker", keys)
    first, below, above, top, bottom = pages
    assert first == below == bottom != above != top
    assert any(line.startswith("You        1 x 2") for line in top)
    for page in pages:
        deciding = next(at for at, line in enumerate(page) if line.startswith("►Fibber     7 x 3"))
        assert page[deciding:] == first[deciding:]
        assert page[-2].startswith("You        liar!")


def test_escape_leads_to_the_record_and_then_to_the_menu(play, hand):
    hand()
    assert "Computer liars" in play("lpoker", "t1<Enter>47<Enter><Escape>").text
    assert "RESTORE" in play("lpoker", "t1<Enter><Escape><Escape>").text
