import shutil
import sys
from contextlib import nullcontext
from datetime import date
from random import Random

import dbf
import pytest

from lpoker.store import Store
from lpoker.store.formats import tables
from lpoker.store.ledger_file import DamagedBooks
from shared.errors import FileProblem
from tests.lpoker.fixtures import SAMPLES, club, contents, pay, spoil

LAYOUT = "NAME C(6); CENTS N(7,0); DAY D"


@pytest.fixture
def all_books_are_long(monkeypatch):
    monkeypatch.setattr("lpoker.store.ledger_file.QUICK_LINES", 0)
    monkeypatch.setattr("lpoker.store.ledger_file.QUICK_SIZE", 0)


def test_rows_are_written_as_the_library_writes_them(tmp_path):
    chance = Random(1)
    rows = [
        (
            "".join(chance.choices("aé½7 ", k=chance.randrange(7))).lstrip(),
            chance.choice([None, 0, -999_999, 9_999_999, chance.randrange(-999, 999)]),
            chance.choice([None, date.fromordinal(chance.randrange(1, 800_000))]),
        )
        for _ in range(300)
    ]
    with dbf.Table(str(tmp_path / "plain.dbf"), LAYOUT, dbf_type="db3", codepage="cp437") as plain:
        for row in rows:
            plain.append(row)
    after_the_date = slice(4, None)
    expected = (tmp_path / "plain.dbf").read_bytes()
    assert tables.write(LAYOUT, rows)[after_the_date] == expected[after_the_date]


@pytest.mark.parametrize(
    ("row", "column"), [(("seven 7", 1, None), "NAME"), (("", -1_000_000, None), "CENTS")]
)
def test_a_cell_that_does_not_fit_is_refused(row, column):
    with pytest.raises(FileProblem, match=f"too long for the column {column}"):
        tables.write(LAYOUT, [row])


def stopped_while_writing(folder):
    def report(stage, share):
        if stage == "Writing the books" and share > 0.5:
            raise KeyboardInterrupt

    store = Store(folder)
    store.set_watcher(lambda: nullcontext(report))
    return store


def test_a_stopped_conversion_leaves_the_old_books(all_books_are_long, tmp_path):
    shutil.copytree(SAMPLES / "ledger-3", tmp_path, dirs_exist_ok=True)
    store = stopped_while_writing(tmp_path)
    names, before = store.open_books().names, contents(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        pay(store, *names[:2], 5)
    assert contents(tmp_path) == before


def test_stopped_mending_leaves_the_old_books(all_books_are_long, tmp_path):
    club(tmp_path)
    spoil(tmp_path, 8, KIND="WHAT")
    store, before = stopped_while_writing(tmp_path), contents(tmp_path)
    with pytest.raises(DamagedBooks) as damaged:
        store.open_books()
    with pytest.raises(KeyboardInterrupt):
        store.mend(damaged.value.repair, damaged.value.repair.without)
    assert contents(tmp_path) == before


def test_a_command_draws_a_bar_only_for_long_books_on_a_terminal(command, tmp_path, monkeypatch):
    club(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("shared.terminals.streams.is_terminal", lambda it: it is sys.stderr)
        assert command("lpoker", "ledger")[2] == ""
        monkeypatch.setattr("lpoker.store.ledger_file.QUICK_SIZE", 0)
        status, printed, errors = command("lpoker", "ledger")
    assert "Reading the books [#" in errors and "Checking the books [#" in errors
    assert command("lpoker", "ledger") == (status, printed, "")


def test_the_screen_shows_progress_and_loses_no_key(play, tmp_path, monkeypatch):
    club(tmp_path)
    quick = play("lpoker", "l<Tab><Tab>")
    monkeypatch.setattr("lpoker.store.ledger_file.QUICK_SIZE", 0)
    long = play("lpoker", "l<Tab><Tab>", patience=0)
    assert long.showed("Reading the books: ") and not quick.showed("Reading the books")
    assert long.text == quick.text
