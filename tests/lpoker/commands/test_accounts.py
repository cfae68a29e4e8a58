import csv
import io
import shutil
import subprocess
from decimal import Decimal

import pytest

from lpoker.game import Game
from lpoker.store import Store
from tests.lpoker.fixtures import GAME, SAMPLES, club, contents, enter, pay, store_at


@pytest.fixture
def evening(saved, tmp_path):
    """The others each owe José five dollars."""
    enter(store_at(tmp_path, "2026-03-06 20:00"), 1, 0, (9, 1), 500)


def test_a_payment_changes_what_is_owed_and_not_what_was_won(evening, command, ledger, season):
    won = season()
    assert won["evenings"][0]["date"] == "2026-03-06"
    assert won["standings"] == won["evenings"][0]["winnings"] == ledger()["balances"]
    assert command("lpoker", "pay", "ANN LEE", "josé", "$1.50") == (
        0,
        "Recorded: Ann Lee paid José $1.50.\n007 pays José $5.00\nAnn Lee pays José $3.50\n",
        "",
    )
    command("lpoker", "pay", "007", "José", "5")
    assert ledger()["balances"] == {"José": 350, "  Ann Lee": -350, "007": 0} and season() == won
    assert [(it["from"], it["cents"]) for it in ledger()["paid"]] == [
        ("  Ann Lee", 150),
        ("007", 500),
    ]
    assert "007 paid José $5.00" in command("lpoker", "ledger")[1]


def test_the_last_payment_that_fits_is_undone(evening, command, ledger):
    for payer, amount in (("007", "1"), ("007", "2"), ("ann lee", "3"), ("007", "4")):
        command("lpoker", "pay", payer, "José", amount)
    assert command("lpoker", "pay", "--undo")[1].startswith("Undone: 007 paid José $4.00.")
    command("lpoker", "pay", "007", "josé", "1", "--undo")
    assert [it["cents"] for it in ledger()["paid"]] == [200, 300]
    assert "no such payment" in command("lpoker", "pay", "José", "007", "--undo")[2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pay Zed José 1", "nobody is called Zed; there are José, Ann Lee, 007"),
        ("pay 007 Jose 1", "nobody is called Jose"),
        ("pay 007 007 1", "both"),
        ("pay 007 José 0", "from a cent"),
        ("pay 007 José 1000000000.01", "from a cent"),
        ("pay 007 José 1.005", "in dollars"),
        ("pay 007 José", "FROM TO DOLLARS"),
        ("pay --undo", "no payment"),
        ("merge 007 José", "two people"),
        ("merge Zed José", "Zed"),
        ("season 2", "no season 2"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(evening, command, tmp_path, words, cause):
    before = contents(tmp_path)
    status, out, errors = command("lpoker", *words.split())
    assert (status, out) == (2, "") and cause in errors and contents(tmp_path) == before


def test_a_debt_that_was_left_behind_can_still_be_paid(evening, command, ledger, tmp_path):
    Store(tmp_path).begin(Game(GAME.players[:2]), "1988")
    command("lpoker", "pay", "007", "José", "5")
    assert ledger()["left_behind"] == {"José": 500, "  Ann Lee": -500}
    assert not any(ledger()["balances"].values())


def test_the_books_need_no_game_but_an_empty_folder_has_none(evening, command, season, tmp_path):
    (tmp_path / "LPOKER.DBF").unlink()
    assert season()["standings"]["José"] == 1000
    (tmp_path / "LPOKERLG.DBF").unlink()
    assert command("lpoker", "season")[0] == 1


def test_a_closed_season_stays_and_so_do_its_debts(evening, command, season, ledger, tmp_path):
    first = season()
    said = "Season 1 is closed, and season 2 has begun. Debts stay.\n"
    assert command("lpoker", "season", "--close") == (0, said, "")
    assert command("lpoker", "season", "--close")[0] == 2
    enter(Store(tmp_path), 2, 0, (24, 1))
    assert season("1") == first | {"closed": True}
    assert (season()["season"], season()["standings"]["José"]) == (2, -50)
    assert ledger()["balances"]["José"] == 950


def test_two_spellings_become_one(tmp_path, command, season, ledger):
    club(tmp_path)
    apart = season()["standings"]
    command("lpoker", "merge", "josé", "JOSE")
    apart["Jose"] += apart.pop("José")
    assert season()["standings"] == apart and ledger()["balances"]["Jose"] == -550
    assert Store(tmp_path).load().game.names == ["Ann", "Jose", "Cy Young", "Flo"]


def test_a_column_of_the_csv_sums_to_its_players_standing(tmp_path, command, season, play):
    club(tmp_path)
    play("lpoker", "r lx<Escape> e=<Down><Home>Date<Escape>nn")
    text = command("lpoker", "season", "--csv")[1]
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert len(rows) == 17 and text.startswith("\ufeff(date),table,deal,game,bidder,")
    for name, cents in season()["standings"].items():
        assert 100 * sum(Decimal(row[name.replace("=", "'=")]) for row in rows) == cents


def test_the_season_on_paper_and_as_a_pdf(tmp_path, command, tool):
    club(tmp_path)
    shown = command("lpoker", "season")[1].splitlines()
    assert shown[4].split() == ["Cy", "Young", "+$6.50", "3", "18", "7", "5", "+$6.75"]
    for name in ("paper", "group.pdf"):
        command("lpoker", "season", "--printer", str(tmp_path / name))
    assert all(line in (tmp_path / "paper").read_text("cp437") for line in shown)
    text = subprocess.check_output([tool("pdftotext"), "-layout", tmp_path / "group.pdf", "-"])
    words = " ".join(text.decode().split())
    for part in (
        "Cy Young +$6.50 3 18 7 5 +$6.75",
        "2026-03-13 6 Ann +$0.75",
        "Jose pays Ann $1.75",
    ):
        assert part in words


def test_paying_too_much_is_remarked_on(evening, command):
    assert command("lpoker", "pay", "007", "José", "6")[1].startswith(
        "Recorded: 007 paid José $6.00, though owing $5.00.\n"
    )
    assert "though owing $0.00" in command("lpoker", "pay", "007", "José", "1")[1]
    assert "though" not in command("lpoker", "pay", "ann lee", "José", "5")[1]


def test_the_ledgers_page_adds_up_after_debts_are_carried(evening, command, tmp_path):
    store = store_at(tmp_path, "2026-03-13 20:00")
    store.begin(GAME, "1988", carry=True)
    enter(store, 1, 2, (9, 1), 100)
    pay(store, "007", "José", 50)
    page = " ".join(command("lpoker", "ledger")[1].replace("..", "").replace(" .", " ").split())
    assert page.endswith(
        "BROUGHT FORWARD José +$10.00 Ann Lee -$5.00 007 -$5.00 "
        "PAID 2026-03-13 007 paid José $0.50 "
        "BALANCES José +$8.50 Ann Lee -$6.00 007 -$2.50 "
        "PAYMENTS STILL DUE Ann Lee pays José $6.00 007 pays José $2.50"
    )
    rows = command("lpoker", "ledger", "--csv")[1].splitlines()
    assert rows[1] == "result,'007,2.00,,1,1,9,1,9,3,2026-03-13"
    assert rows[-2:] == ["payment,'007,2.50,José,,,,,,,", "paid,'007,0.50,José,,,,,,,2026-03-13"]


def test_the_ledger_is_shown_in_lines_or_sent_to_a_printer(evening, command, tmp_path):
    shown = command("lpoker", "ledger")[1].splitlines()
    assert shown[2:4] == ["", "BALANCES"] and shown[-1] == "007 pays José $5.00"
    assert "paper" in command("lpoker", "ledger", "--printer", str(tmp_path / "paper"))[1]
    assert all(line in (tmp_path / "paper").read_text("cp437") for line in shown[3:])
    assert "\r" not in command("lpoker", "ledger", "--csv")[1]


def test_a_payment_into_an_earlier_ledger_says_where_that_is_kept(command, tmp_path):
    shutil.copytree(SAMPLES / "dbase-1", tmp_path, dirs_exist_ok=True)
    assert "kept as LPOKERLG.OLD" in command("lpoker", "pay", "007", "José", "1")[2]


def test_a_merger_says_whose_name_is_kept(evening, command, tmp_path):
    Store(tmp_path).begin(GAME.renamed(["Joe", "Al", "Bea"]), "1988")
    assert command("lpoker", "merge", "ann lee", "al")[1] == (
        "All that was booked for Ann Lee is now Al's.\n"
    )
