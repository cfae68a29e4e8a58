import csv
import io
import json
import re
import shutil
import subprocess
from dataclasses import replace
from random import Random

import pytest
from dbfread import DBF
from hypothesis import given, settings
from hypothesis import strategies as st

from lpoker.accounts.books import Books, Entry, numbers_of
from lpoker.accounts.statement import short_names
from lpoker.bidding import Bid, Bidding
from lpoker.formats import File, early_ledgers
from lpoker.game import deal
from lpoker.house_rules import HouseRules, parse_stake, parse_steps
from lpoker.released.ledger import balances
from lpoker.store import Store
from shared.errors import Refused
from tests.driver import clicking
from tests.lpoker.fixtures import GAME, SAMPLES, contents
from tests.lpoker.test_sheets import greyscale

FIVE = "b5<Enter>3<Enter>y Ann<Enter>Bob<Enter>Cy<Enter>Dee<Enter>=Ed<Enter>"
ONE_RESULT = "r c<Enter><Enter>f<Enter>9x1<Enter>y<Space>"  # José makes it, for a quarter


def final_bid(stake, name, bid):
    return f"c<Enter>{stake}<Enter>f{name}<Enter>{bid}<Enter>y<Space>"


def books_in(folder):
    books, warning = Store(folder).books(Store(folder).load().game)
    assert not warning
    return books


@pytest.fixture
def ledger(command):
    return lambda: json.loads(command("lpoker", "ledger", "--json")[1])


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
        + "l<Home><Up><Up>c<Enter>cy<Enter>5x7<Enter><Enter><Space><Escape>",  # game 1 was Cy's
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


@settings(max_examples=25)
@given(st.lists(st.sampled_from("rrrrxcaslhmb"), max_size=25))
def test_after_any_evening_the_payments_clear_the_balances(steps):
    chance = Random(repr(steps))
    game, books = deal(["A", "B", "C"], 2, chance), Books()
    for number, step in enumerate(steps):
        players, entries = len(game.players), list(books.entries)
        player, playing = chance.randrange(players), books.playing(players)
        if step in "rc" and len(playing) > 1:
            bid = Bid(chance.randint(1, 9), chance.randrange(10))
            bidder, stake = chance.choice(playing), chance.randint(1, 999)
            entry = Entry(
                books.deal, 1, numbers_of(game, 1), playing, bidder, bid, stake, books.rules
            )
            books = replace(books, entries=(*entries[step == "c" :], entry))
        elif step == "x" and entries:
            books = replace(books, entries=(entries[0]._replace(is_struck=True), *entries[1:]))
        elif step == "a":
            books = replace(books, away=books.away ^ {player})
        elif step == "s":
            books = books.seated(player, chance.randrange(players), players)
        elif step == "l" and players < 20:
            game = game.joined_by([f"Late {number}"], chance)
        elif step == "h":
            books = replace(books, rules=HouseRules(True, True, ((1, 2), (3, 5))))
        elif step == "m":
            game, books = deal(game.names, 2, chance), replace(books, deal=books.deal + 1)
        elif step == "b":
            old, game = (
                game,
                deal([f"New {number}", game.names[-1].upper(), f"Z{number}"], 2, chance),
            )
            books = books.carried_to(old.names, game.names)
    stored = early_ledgers.decode(File(SAMPLES, early_ledgers.encode(game, books)), game)[0]
    left = stored.balances(game.names)
    assert left == books.balances(game.names) and sum(left.values()) == 0
    assert stored.playing(len(game.players)) == books.playing(len(game.players))
    for payer, payee, cents in stored.debts(game.names):
        left[payer] += cents
        left[payee] -= cents
    assert not any(left.values())


def test_whoever_sits_out_is_neither_counted_nor_shown(play, saved, tmp_path, command):
    screen = play("lpoker", "r h<Up><Space><Escape> c<Enter><Enter>f<Enter>2x1<Enter>y")
    assert "found 1" in screen.text and not screen.showed("11111111")
    assert balances(Store(tmp_path).ledger(GAME).results, 3) == [-25, 25, 0]
    assert json.loads(command("lpoker", "call", "1", "2", "1", "--json")[1])["total"] == 1


def test_the_lead_passes_to_the_left_of_somebody_who_has_gone():
    entry = Entry(1, 1, ("",) * 4, (0, 1, 2, 3), 1, Bid(1, 2), 25)
    books = Books((entry,), order=(3, 1, 0, 2), away=frozenset({1}))
    assert books.leader(books.playing(4), 4) == 0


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


@pytest.mark.parametrize("carry", ["", "<Tab>"])
def test_begin_shows_the_debts_and_can_carry_them(play, saved, ledger, tmp_path, carry):
    play("lpoker", ONE_RESULT)
    screen = play("lpoker", f"b{carry}2<Enter>1<Enter>y Zed<Enter>JOSÉ<Enter>")
    assert screen.showed("Ann Lee owes José $0.25")
    carried = {"Zed": 0, "JOSÉ": 50, "Ann Lee": -25, "007": -25}
    assert ledger()["balances"] == (carried if carry else {"Zed": 0, "JOSÉ": 0})
    assert Store(tmp_path).load().format == "1988" and len(contents(tmp_path)["LPOKER.DBF"]) == 370


def test_the_flag_overrides_the_folders_format(play, saved, tmp_path):
    play("lpoker", FIVE, "--format", "dbase")
    assert Store(tmp_path).format() == "dbase"


def test_nothing_new_is_kept_in_the_1988_files(play, saved, tmp_path):
    play("lpoker", f"{ONE_RESULT} h+<Space>r6x3x2<Enter>")
    assert contents(SAMPLES / "1988").items() < contents(tmp_path).items()
    assert books_in(tmp_path).rules == (True, True, ((3, 2),))


def test_a_ledger_stays_at_version_1_until_it_needs_more(play, saved, tmp_path):
    def versions():
        return {row["VERSION"] for row in DBF(tmp_path / "LPOKERLG.DBF")}

    play("lpoker", ONE_RESULT)
    assert versions() == {1}
    play("lpoker", "r h6")
    assert versions() == {2}


def test_a_version_2_ledger_opens(tmp_path, ledger):
    shutil.copytree(SAMPLES / "ledger-2", tmp_path, dirs_exist_ok=True)
    assert ledger()["balances"] == {"007": 400, "José": -275, "  Ann Lee": 0, "Zed": -125}
    books = books_in(tmp_path)
    assert (books.deal, books.away, books.rules) == (2, {1}, (True, True, ((3, 2),)))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"RESULT", b"OTHER ", "impossible"),
        (b"TABLE ", b"OWED  ", "row"),
        (b"3 1 2a", b"3 3 2a", "row 1"),
        (b"66600000", b"66000000", "row 4"),  # its total is then wrong
        (b"100RESULT", b"  0RESULT", "row 4"),
        (b"100RESULT", b"1.5RESULT", "row 4"),
    ],
)
def test_a_spoilt_version_2_ledger_is_not_used(tmp_path, command, old, new, cause):
    shutil.copytree(SAMPLES / "ledger-2", tmp_path, dirs_exist_ok=True)
    (tmp_path / "LPOKERLG.DBF").write_bytes(contents(tmp_path)["LPOKERLG.DBF"].replace(old, new))
    status, _, errors = command("lpoker", "ledger")
    assert status == 1 and cause in errors


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("$5", 500),
        ("5", 500),
        ("10c", 10),
        (".01", 1),
        ("25", 25),
        ("100", 100),
        ("$10,000", 10**6),
    ],
)
def test_stakes(text, cents):
    assert parse_stake(text) == cents


@pytest.mark.parametrize("text", ["0", "10", "24", "101", "$10000.01"])
def test_a_stake_that_is_unclear_or_out_of_range(text):
    with pytest.raises(Refused):
        parse_stake(text)


@pytest.mark.parametrize(
    ("bid", "times"), [((6, 7), 1), ((7, 7), 2), ((8, 7), 2), ((9, 7), 3), ((6, 6), 2), ((9, 6), 6)]
)
def test_multipliers(bid, times):
    assert HouseRules(sixes=True, steps=parse_steps("5x3, +3:2")).times(Bid(*bid), 4) == times
    assert HouseRules().times(Bid(*bid), 4) == 1


def test_a_bidder_may_bid_again_once_until_somebody_else_raises():
    bidding, allowed = Bidding(2, 0, rebid=True), []
    for count in (1, 0, 2, 3, 0, 4, 0):
        bidding.call(Bid(count, 2) if count else None)
        allowed.append(bidding.may_rebid)
    assert allowed == [False, True, False, False, True, False, False]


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


def test_long_names_are_told_apart():
    names = ["Bartholomew Smith", "Bartholomew Jones", "Christopher1", "Christopher2", "Al"]
    assert short_names(names, 10) == ["B.Smith", "B.Jones", "Christo#3", "Christo#4", "Al"]


def test_the_settlement_on_paper_and_as_a_code(play, saved, tmp_path, tool):
    screen = play("lpoker", f"{ONE_RESULT} lsp#")
    assert re.search(rb"007 pays Jos. \$0.25\r\n\f", contents(tmp_path)["LPOKER.PRN"])
    (tmp_path / "code.pgm").write_bytes(greyscale(screen.rows[:24], None))
    text = subprocess.check_output([tool("zbarimg"), "-q", "--raw", tmp_path / "code.pgm"])
    assert text.decode().splitlines() == ["Ann Lee pays José $0.25", "007 pays José $0.25"]


def test_easy_liars_never_bluff(play):
    screen = play("lpoker", "te1<Enter>4x2<Enter>")
    assert "liar!" in screen.line(14) and screen.showed("The liars are easy")
