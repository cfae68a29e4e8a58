import csv
import io
import json
import re
import subprocess
from decimal import Decimal

import pytest

from lpoker.reports.spreadsheet import text_cell
from lpoker.store import Store
from tests.lpoker.fixtures import GAME, club, contents, enter, pay, store_at


@pytest.fixture
def evening(saved, tmp_path):
    """The others each owe José five dollars."""
    enter(store_at(tmp_path, "2026-03-06 20:00"), 1, 0, (9, 1), 500)


@pytest.mark.parametrize("name", ["=Ann", "+1", "-", "@Al", "007", " Al", "true", "May 5"])
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert text_cell(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ann", "Émile", "P1", "May", "Trueman"])
def test_other_names_are_left_alone(name):
    assert text_cell(name) == name


def test_a_statement_explains_a_balance_in_order_of_date(evening, command):
    command("lpoker", "owe", "007", "jo", "12", "--note", "last year", "--date", "2025-12-31")
    command("lpoker", "pay", "007", "jo", "10", "--date", "2026-03-07")
    assert json.loads(command("lpoker", "statement", "007", "--json")[1]) == {
        "name": "007",
        "lines": [
            {"date": "2025-12-31", "what": "007 owes José $12.00 (last year)", "cents": -1200},
            {"date": "2026-03-06", "what": "Game 1: José bid 9 x aces, made", "cents": -500},
            {"date": "2026-03-07", "what": "007 paid José $10.00", "cents": 1000},
        ],
        "balance": -700,
    }
    text = command("lpoker", "statement", "007")[1]
    assert re.search(r"made \.+ +-\$5.00 +-\$17.00\n", text)
    assert text.endswith("007 owes $7.00.\n007 pays José $7.00\n")
    rows = command("lpoker", "statement", "007", "--csv", "--decimal-comma")[1].splitlines()
    assert rows[-1] == "2026-03-07;'007 paid José $10.00;10,00;-7,00"


def test_the_ledgers_page_adds_up_on_a_later_evening(evening, command, tmp_path):
    store = store_at(tmp_path, "2026-03-13 20:00")
    store.begin(GAME, "1988")
    enter(store, 1, 2, (9, 1), 100)
    pay(store, "007", "José", 50)
    page = " ".join(re.sub(r" \.+ ", " ", command("lpoker", "ledger")[1]).split())
    assert page.endswith(
        "1 007 9 x aces 9 3 +$2.00 Settling up "
        "BROUGHT FORWARD José +$10.00 Ann Lee -$5.00 007 -$5.00 "
        "PAYMENTS AND DEBTS 2026-03-13 007 paid José $0.50 "
        "BALANCES José +$8.50 Ann Lee -$6.00 007 -$2.50 "
        "TO SETTLE UP Ann Lee pays José $6.00 007 pays José $2.50"
    )
    rows = command("lpoker", "ledger", "--csv")[1].splitlines()
    assert rows[1] == "result,'007,2.00,,1,1,9,1,9,3,2026-03-13,"
    assert rows[-2:] == ["payment,'007,2.50,José,,,,,,,,", "paid,'007,0.50,José,,,,,,,2026-03-13,"]


@pytest.mark.parametrize(
    ("flags", "gap", "point"), [((), ",", "."), (["--decimal-comma"], ";", ",")]
)
def test_the_seasons_columns_are_by_name_and_sum_to_the_standings(
    tmp_path, command, season, flags, gap, point
):
    club(tmp_path)
    text = command("lpoker", "season", "--csv", *flags)[1]
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")), delimiter=gap))
    assert text[0] == "\ufeff" and f"{gap}-0{point}75" in text
    assert list(rows[0])[9:] == ["Ann", "Cy Young", "Dee", "Flo", "Jose", "José"]
    for name, cents in season()["standings"].items():
        assert 100 * sum(Decimal(row[name].replace(point, ".")) for row in rows) == cents


def test_an_evenings_summary_is_of_that_evening(tmp_path, command, season):
    club(tmp_path)
    for words, place in (([], 2), (["2026-03-13"], 1)):
        summary = json.loads(command("lpoker", "evening", "--json", *words)[1])
        wanted = season()["evenings"][place]
        assert (summary["date"], summary["winnings"]) == (wanted["date"], wanted["winnings"])
        assert len(summary["results"]) == 6 and summary["payments"]
    assert "No game was played" in command("lpoker", "evening", "2026-03-14")[2]
    assert "█" in command("lpoker", "evening", "--qr")[1]


@pytest.mark.parametrize("words", ["ledger", "evening", "season", "statement Ann"])
def test_no_report_holds_a_number_in_any_form(tmp_path, command, tool, words):
    club(tmp_path)
    shown = command("lpoker", *words.split())[1]
    for name in ("paper", "group.pdf"):
        assert name in command("lpoker", *words.split(), "--printer", str(tmp_path / name))[1]
    pdf = subprocess.check_output([tool("pdftotext"), "-layout", tmp_path / "group.pdf", "-"])
    paper = contents(tmp_path)["paper"].decode("cp437")
    assert shown.splitlines()[-1] in paper
    for text in (shown, paper, pdf.decode(), command("lpoker", *words.split(), "--json")[1]):
        assert "Cy Young" in text and not re.search("[0-9]{8}", text)


def test_every_report_has_the_clubs_sign(tmp_path, command):
    club(tmp_path)
    Store(tmp_path).book(lambda books: [books.settings._replace(sign="£")])
    for words in ("ledger", "evening", "season", "statement Ann", "history", "pay flo cy £1"):
        text = command("lpoker", *words.split())[1]
        assert "£" in text and "$" not in text


def test_the_historys_columns_add_up_to_the_balances(tmp_path, command, ledger):
    club(tmp_path)
    command("lpoker", "owe", "dee", "ann", "2")
    rows = list(csv.DictReader(io.StringIO(command("lpoker", "history", "--csv")[1])))
    totals = {name: 100 * sum(Decimal(row[name]) for row in rows) for name in list(rows[0])[3:]}
    assert len(rows) == 20 and totals == ledger()["balances"]
