import csv
import io
import json
from random import Random

import pytest

from lpoker.accounts.records import Undoing
from lpoker.game import deal
from lpoker.store import Store
from tests.driver import clicking
from tests.lpoker.fixtures import SAMPLES, books_in, contents, enter
from tests.lpoker.screens.tables import NAMES, evening, seat, words

FIVE = "b5<Enter>3<Enter>y Ann<Enter>Bob<Enter>Cy<Enter>Dee<Enter>=Ed<Enter>"
ONE_RESULT = "r c<Enter><Enter>f<Enter>9x1<Enter>y<Space>"  # José makes it, for a quarter


def final_bid(stake, name, bid):
    return f"c<Enter>{stake}<Enter>f{name}<Enter>{bid}<Enter>y<Space>"


def test_an_evening_of_six_against_a_ledger_worked_out_apart(play, command, ledger):
    def sheets():
        players = json.loads(command("lpoker", "show", "--json")[1])["players"]
        return {player["name"]: player["numbers"] for player in players}

    play(
        "lpoker",
        FIVE
        + final_bid("$5", "bo", "4x7")
        + "h<Down>n Flo<Enter><Escape>"  # she comes late, and sits between Bob and Cy
        + final_bid("10c", "fl", "6x2")
        + "h<Up><Space><Escape>"  # Ed leaves early
        + "c<Enter>1<Enter>b<Enter> 3x4<Enter> dee<Space>5x4<Enter><Tab>y<Space>"
        + "l<Home>c<Enter>cy<Enter>5x7<Enter><Enter><Space><Escape>",  # game 1 was Cy's
    )
    first = sheets()
    play("lpoker", "r h6 m2<Enter><Escape>" + final_bid("2", "ann", "3x6"), seed=2)
    second, owed = sheets(), dict.fromkeys(first, 0)
    for numbers, game, absent, bidder, count, digit, cents in (
        (first, 0, {"Flo"}, "Cy", 5, "7", 500),
        (first, 1, set(), "Flo", 6, "2", 10),
        (first, 2, {"=Ed"}, "Dee", 5, "4", 100),
        (second, 0, {"=Ed"}, "Ann", 3, "6", 2 * 200),
    ):
        present = first.keys() - absent
        is_made = sum(numbers[name][game].count(digit) for name in present) >= count
        for name in present - {bidder}:
            owed[name] -= cents if is_made else -cents
            owed[bidder] += cents if is_made else -cents
    assert first != second and ledger()["balances"] == owed
    assert list(ledger()["balances"]) == ["Ann", "Bob", "Flo", "Cy", "Dee", "=Ed"]
    assert [(it["deal"], it["game"]) for it in ledger()["results"]] == [
        (1, 1),
        (1, 2),
        (1, 3),
        (2, 1),
    ]
    rows = list(csv.DictReader(io.StringIO(command("lpoker", "ledger", "--csv")[1])))
    in_sheet = {
        row["name"]: round(100 * float(row["dollars"])) for row in rows if row["kind"] == "balance"
    }
    assert in_sheet == {name.replace("=", "'="): cents for name, cents in owed.items()}


def test_whoever_sits_out_is_neither_counted_nor_shown(play, saved, tmp_path, command):
    screen = play("lpoker", "r h<Up><Space><Escape> c<Enter><Enter>f<Enter>2x1<Enter>y")
    assert "found 1" in screen.text and not screen.showed("11111111")
    assert books_in(tmp_path).table.won == (-25, 25, 0)
    assert json.loads(command("lpoker", "call", "1", "2", "1", "--json")[1])["total"] == 1


@pytest.mark.parametrize(("answer", "won"), [("y", [-50]), ("t", [50, -50])])
def test_a_game_played_again_replaces_its_result_unless_told_otherwise(
    play, saved, ledger, answer, won
):
    play("lpoker", f"{ONE_RESULT} c1<Enter>{answer}<Enter>f<Enter>20x1<Enter>y")
    assert [result["gains"]["José"] for result in ledger()["results"]] == won


def test_striking_out_and_back(play, saved, ledger):
    assert "struck out" in play("lpoker", f"{ONE_RESULT} lx").line(4)
    assert ledger()["payments"] == [] and ledger()["results"][0]["struck"]
    play("lpoker", "r lx")
    assert ledger()["payments"][0] == {"from": "  Ann Lee", "to": "José", "cents": 25}


def test_a_result_of_an_earlier_deal_can_still_be_corrected(play, saved, ledger):
    play("lpoker", f"{ONE_RESULT} hm<Enter><Escape> lc<Up><Space><Enter><Enter>1x0<Enter>$3<Enter>")
    assert ledger()["balances"] == {"José": 300, "  Ann Lee": -300, "007": 0}


def test_nothing_new_is_kept_in_the_1988_files(play, saved, tmp_path):
    play("lpoker", f"{ONE_RESULT} h+<Space>r6x3x2<Enter>")
    assert contents(SAMPLES / "1988").items() < contents(tmp_path).items()
    assert books_in(tmp_path).table.seating.rules == (True, True, ((3, 2),))


def test_the_referee_and_practice_offer_the_rebid_only_under_the_rule(play, saved, ledger):
    called = "c<Enter><Enter>b<Enter>2x7<Enter><Tab>"
    assert "once more" not in play("lpoker", f"r {called}").text
    play("lpoker", f"r hr<Escape> {called} r9x1<Enter><Tab> y")
    assert ledger()["results"][0]["count"] == 9
    assert "You lose 2" in play("lpoker", "r t6 1<Enter>15x1<Enter>16x6<Enter>").text


def test_escape_asks_before_dropping_calls(play, saved):
    bidding = "r c<Enter><Enter>b<Enter>"
    assert "RESTORE" in play("lpoker", f"{bidding}<Escape>").text
    assert "2 x 7's" in play("lpoker", f"{bidding}2x7<Enter><Escape>n").text
    assert "RESTORE" in play("lpoker", f"{bidding}2x7<Enter><Escape>y").text


def test_the_bidder_by_click_or_by_any_part_of_a_name(play, saved):
    steps = (
        "r c<Enter><Enter>b",
        ["Ann Lee"],
        "2x7<Enter>",
        ["José"],
        "3x7<Enter> lee<Space>4x7<Enter>",
    )
    screen = play("lpoker", clicking(*steps))
    assert (
        "by   Ann Lee" in screen.text and "3 x 7's" in screen.line(4) and "liar!" in screen.line(6)
    )
    assert "No name here" in play("lpoker", clicking(*steps, "zed<Space>5x7<Enter>")).line(24)


def test_an_evening(play, saved, tmp_path):
    bidding = "r c 2<Enter> 50<Enter> b<Enter> 2x7<Enter> 2x6<Enter> 9x7<Enter> l<Enter> l<Enter>"
    screen = play("lpoker", bidding)
    assert screen.showed("does not beat") and "Reveal game 2" in screen.text
    assert not screen.showed("17171717")
    screen = play("lpoker", f"{bidding} n u<Enter> l<Enter> l<Enter> y")
    assert "17171717" in screen.text and not screen.showed("98765432")
    assert "THE BID FAILS" in screen.text and "Ann Lee leads next" in screen.text
    screen = play("lpoker", "r c <Enter><Enter> f<Enter> 9xa<Enter> y<Space> l s")
    assert books_in(tmp_path).table.won == (0, 0, 0)
    assert "Nobody owes anything" in screen.text
    assert play("lpoker", "r l u y s").text.count("pays      $0.50") == 2


def test_home_and_end_and_the_deal_of_a_game_that_is_corrected(play, saved):
    three = f"{ONE_RESULT} hm<Enter><Escape> f12<Enter>13<Enter><Escape> l"
    assert "Correct game 1/1:" in play("lpoker", f"{three}<Home>c").line(1)
    assert "Correct game 2/2:" in play("lpoker", "r l<Home><End>c").line(1)


@pytest.mark.parametrize(("typed", "is_told"), [("100", True), ("$1", False), ("1", False)])
def test_a_bare_stake_that_is_taken_as_cents_says_so(play, saved, typed, is_told):
    screen = play("lpoker", f"r c<Enter>{typed}<Enter>")
    assert "Stake $1.00" in screen.line(7) and ("taken as cents" in screen.line(24)) == is_told


@pytest.mark.parametrize(
    "keys", [("c<Enter><Enter>f<Enter>1x2<Enter>", "y"), ("f12<Enter><Escape> l", "x")]
)
def test_what_another_copy_has_just_booked_is_not_overwritten(play, saved, tmp_path, keys):
    def both(_):
        yield f"r {keys[0]}"
        other = Store(tmp_path)
        other.book(lambda books: list(map(Undoing, books.at_this_table)))
        enter(other, 1, 2, (9, 1))
        yield keys[1]

    assert "Not saved. Another copy" in play("lpoker", both).text
    assert books_in(tmp_path).table.won == (-25, -25, 50)


def test_a_bid_needs_no_space_anywhere(play, saved, ledger):
    play(
        "lpoker", "r c<Enter><Enter>b<Enter> 27<Enter> 3<Space>10<Enter> jo<Space>4a<Enter><Tab>yx"
    )
    assert [ledger()["results"][0][it] for it in ("bidder", "count", "digit")] == ["José", 4, 1]
    play("lpoker", "r lc<Enter><Enter>59<Enter><Enter>")
    assert ledger()["results"][0]["digit"] == 9
    assert "Bid 9 x aces" in play("lpoker", "t1<Enter>91<Enter>").text


def test_a_game_played_again_keeps_its_stake_players_and_rules(play, saved, tmp_path):
    play("lpoker", "r h6<Up><Space><Escape> f$2<Enter>16<Enter><Escape> h6<Up><Space><Escape>")
    screen = play("lpoker", "r f$1<Enter>12<Enter><Escape> c1<Enter>y<Enter>f<Enter>16<Enter>y")
    assert "007" not in screen.text and "Everyone pays $4.00 to" in screen.line(11)
    assert words(screen, 14) == "House rules: 2 stakes."


def test_a_game_is_played_again_by_others_or_not_at_all(play, saved):
    assert "RESTORE" in play("lpoker", f"{ONE_RESULT} c1<Enter>n").text
    assert "Who played this game?" in play("lpoker", "r c1<Enter>y<Enter>w").text
    screen = play("lpoker", "r c1<Enter>y<Enter>w<Space><Enter>")
    assert [words(screen, row, 10, 40) for row in (4, 5, 6)] == ["Ann Lee", "007", ""]


def test_the_referee_goes_on_after_the_host_unless_the_game_cannot(play, saved):
    screen = play("lpoker", "r c<Enter><Enter>w<Space><Escape>")
    assert "Referee: game 1, for $0.25" in screen.line(1) and "Clockwise" not in screen.text
    assert [words(screen, row, 10, 40) for row in (4, 5, 6)] == ["Ann Lee", "007", ""]
    assert "RESTORE" in play("lpoker", "r c<Enter><Enter>wm<Enter><Escape>").text
    assert "RESTORE" in play("lpoker", "r c<Enter><Enter>w<Down><Space><Escape>").text


def test_m_deals_more_games(play, saved):
    assert "Dealt." in play("lpoker", "r cm<Enter><Enter>").line(24)


def test_after_the_last_game_none_is_offered(play, saved):
    screen = play("lpoker", "r f12<Enter>12<Enter><Escape> c")
    assert "All are played" in screen.line(5)
    assert "All are played" not in play("lpoker", "r c1<Enter>").text


def test_a_stake_takes_ten_characters(play, saved):
    screen = play("lpoker", "r c<Enter>" + "9" * 11)
    assert words(screen, 7) == "Stake [$0.25] " + "9" * 10


def test_whoever_is_away_does_not_lead(play, saved):
    screen = play("lpoker", f"{ONE_RESULT} h<Space><Escape> lc" + "<Enter>" * 4)
    assert words(screen, 16) == "Ann Lee"


def test_the_question_of_playing_again_goes_once_it_is_answered(play, saved):
    assert "Again?" not in play("lpoker", f"{ONE_RESULT} c1<Enter>y").text


def test_a_result_says_what_became_of_a_damaged_ledger(play, saved, tmp_path):
    (tmp_path / "LPOKERLG.DBF").write_bytes(b"x")
    assert "LPOKERLG.OLD" in play("lpoker", "r f12<Enter>").line(24)


def test_a_result_is_not_booked_at_a_table_that_another_copy_has_begun(play, tmp_path):
    def keys(_):
        yield "r f12"
        other = Store(tmp_path)
        game = other.load().game
        other.begin(deal(["Cy", "Dee"], 1, Random(1)), "dbase")
        other.begin(game, "dbase")
        yield "<Enter>"

    evening(tmp_path, ["Ann", "Bob"], [(0, (1, 2), 25)])
    assert "Another copy has begun a new deal" in play("lpoker", keys).text


def test_the_largest_loss_stays_inside_the_frame(play, tmp_path):
    seat(tmp_path, NAMES[:20])
    screen = play("lpoker", "r f$$10000<Enter>997<Enter>")
    assert screen.line(13)[52:] == "which is $190,000.00 in all║"
