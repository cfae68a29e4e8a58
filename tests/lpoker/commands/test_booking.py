import json
import shutil

import pytest

from lpoker.accounts.records import Closing
from lpoker.store import Store
from tests.lpoker.fixtures import GAME, SAMPLES, club, contents, enter, store_at


@pytest.fixture
def evening(saved, tmp_path):
    """The others each owe José five dollars."""
    enter(store_at(tmp_path, "2026-03-06 20:00"), 1, 0, (9, 1), 500)


@pytest.fixture
def run(command):
    def run(line):
        status, out, errors = command("lpoker", *line.split())
        assert status == 0, errors
        return out

    return run


def test_a_payment_changes_what_is_owed_and_not_what_was_won(evening, run, ledger, season):
    won = season()
    assert run("pay ann jose $1.50") == (
        "Recorded: Ann Lee paid José $1.50.\nAnn Lee pays José $3.50\n007 pays José $5.00\n"
    )
    run("pay 007 José 6 --overpay")
    assert ledger()["balances"] == {"José": 250, "  Ann Lee": -350, "007": 100} and season() == won
    assert [it["cents"] for it in ledger()["paid"]] == [150, 600]


def test_the_last_payment_that_fits_is_undone(evening, run, ledger):
    for words in ("007 jo 1", "007 jo 2", "ann jo 3", "007 jo .40"):
        run(f"pay {words}")
    assert run("pay --undo").startswith("Undone: 007 paid José $0.40.")
    run("pay 007 josé 1 --undo")
    assert [it["cents"] for it in ledger()["paid"]] == [200, 300]


def test_debts_bills_and_write_offs_leave_the_standings_alone(evening, run, ledger, season):
    won = season()
    run("owe Zed jo 20 --new Zed --note dues")
    run("split ann 10 ann jo 007 --note pizza")
    assert "José wrote off $20.00 that Zed owed" in run("write-off zed jo 20")
    assert ledger()["balances"] == {"José": 667, "  Ann Lee": 166, "007": -833}
    run("write-off 007 ann")
    assert ledger()["payments"] == [{"from": "007", "to": "José", "cents": 667}]
    assert [it["note"] for it in ledger()["debts"]] == ["dues", *["pizza, share of $10.00"] * 2]
    assert season() == won


def test_opening_balances_can_come_before_any_deal(run, play, ledger):
    run("owe Ann Bob 5 --new Ann --new Bob --date 2025-12-31")
    play("lpoker", "b2<Enter>1<Enter>y ann<Enter>Cy<Enter>")
    assert ledger()["balances"] == {"Ann": -500, "Cy": 0, "Bob": 500}


def test_a_past_game_counts_on_its_own_day_and_in_its_own_season(evening, run, season, tmp_path):
    store_at(tmp_path, "2026-03-10 20:00").book(lambda _: [Closing(1)])
    run("enter 2026-02-27 Zed 4 7 failed --players Zed jo ann --new Zed --stake 1 --closed")
    run("enter 2026-03-11 jo 4 7 made --players jo ann")
    first = {"date": "2026-02-27", "games": 1}
    assert season("1")["evenings"][0] == first | {
        "winnings": {"José": 100, "  Ann Lee": 100, "Zed": -200}
    }
    assert season()["standings"] == {"José": 25, "  Ann Lee": -25}
    assert Store(tmp_path).open_books().names == GAME.names


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pay Zed José 1", "Nobody is called Zed; there are José, Ann Lee, 007"),
        ("pay 007 007 1", "both"),
        ("pay 007 José 0", "from a cent"),
        ("pay 007 José 1.005", "such as 5"),
        ("pay 007 José 50", "007 owes only $5.00. If $50.00 really was paid, add --overpay"),
        ("pay 007 ann 1", "Ann Lee is owed nothing"),
        ("pay 007 José", "FROM TO DOLLARS"),
        ("pay --undo", "no payment"),
        ("owe Josh 007 1", "add --new NAME"),
        ("owe jo José 1", "named twice"),
        ("owe jo 007 1 --date 6/3/2026", "year, month and day"),
        (f"owe jo 007 1 --note {'x' * 61}", "up to 60"),
        ("owe jo 007 1 --note \x1b[2J", "up to 60"),
        ("split jo 5 jo", "Nobody but José"),
        ("write-off jo 007", "say how much"),
        ("write-off 007 jo 6", "owes only $5.00"),
        ("enter 2026-01-01 jo 3 7 made --players 007 ann", "one of the players"),
        ("enter 2026-01-01 jo 17 7 made --players jo ann", "from 1 to 16"),
        ("enter 2026-01-01 jo 3 7 made --players jo ann --stake 25", "$25 or 25c"),
        ("merge 007 José", "two people"),
        ("undo 1", "nothing that can be undone"),
        ("season 2", "no season 2"),
        ("season --decimal-comma", "goes with --csv"),
        ("ledger --json --printer x", "does not go with"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(evening, command, tmp_path, words, cause):
    before = contents(tmp_path)
    status, out, errors = command("lpoker", *words.split())
    assert (status, out) == (2, "") and cause in errors and contents(tmp_path) == before


def test_the_books_need_no_game_but_an_empty_folder_has_none(evening, command, season, tmp_path):
    (tmp_path / "LPOKER.DBF").unlink()
    assert season()["standings"]["José"] == 1000
    (tmp_path / "LPOKERLG.DBF").unlink()
    assert command("lpoker", "season")[0] == 1


def test_a_season_is_closed_and_opened_again(evening, run, command, season, ledger, tmp_path):
    first = season()
    assert run("season --close") == "Season 1 is closed, and season 2 has begun. Debts stay.\n"
    assert command("lpoker", "season", "--close")[0] == 2
    past = "enter 2026-01-01 jo 3 7 made --players jo ann"
    assert "add --closed" in command("lpoker", *past.split())[2]
    enter(Store(tmp_path), 2, 0, (24, 1))
    assert season("1") == first | {"closed": True} and season()["standings"]["José"] == -50
    line = next(it["line"] for it in json.loads(run("history --json")) if "closed" in it["what"])
    assert run(f"undo {line}") == "Undone: Season 1 was closed.\n"
    assert season()["standings"] == ledger()["balances"] and season()["season"] == 1


def test_two_spellings_become_one_and_part_again(tmp_path, run, season):
    club(tmp_path)
    apart = season()
    assert run("merge josé JOSE") == "All that was booked for José is now Jose's.\n"
    assert season()["standings"]["Jose"] == apart["standings"]["Jose"] + apart["standings"]["José"]
    assert Store(tmp_path).load().game.names == ["Ann", "Jose", "Cy Young", "Flo"]
    assert run("undo") == "Undone: José was joined to Jose.\n"
    assert season() == apart and Store(tmp_path).load().game.names[1] == "José"


def test_a_payment_into_an_earlier_ledger_says_where_that_is_kept(command, tmp_path):
    shutil.copytree(SAMPLES / "dbase-1", tmp_path, dirs_exist_ok=True)
    assert "kept as LPOKERLG.OLD" in command("lpoker", "pay", "ann", "José", "1")[2]


def test_a_bill_is_not_half_undone_unawares(evening, run, command, ledger):
    before = ledger()
    assert "The list of payments has changed." in run("split ann 9 ann jo 007")
    assert "were booked together" in command("lpoker", "undo")[2]
    assert run("undo --all").count("Undone") == 2 and ledger() == before


def test_a_past_game_is_told_in_full_and_not_booked_twice_unawares(evening, run, command):
    words = "enter 2026-01-02 jo 3 7 made --players jo ann"
    assert run(words).startswith(
        "Recorded: A past game: José bid 3 x 7's, made, +$0.25, 2026-01-02."
    )
    assert "add --again" in command("lpoker", *words.split())[2]
    run(f"{words} --again")
