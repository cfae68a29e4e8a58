import itertools
import os
import shutil
from contextlib import suppress
from random import Random

import pytest

from lpoker.accounts.records import Undoing
from lpoker.game import deal, fingerprint
from lpoker.store import Changed, Store
from lpoker.store.folder import COUNTS_FILE, FILES, LEDGER_FILE
from lpoker.store.formats import tables
from lpoker.store.ledger_file import DamagedBooks
from shared.errors import FileProblem
from tests.faults import Killed, failing_at, unix_only
from tests.lpoker.fixtures import (
    GAME,
    SAMPLES,
    books_in,
    contents,
    enter,
    join,
    owed,
    pay,
    spoil,
    store_at,
    table,
)

NEW = deal(["Dee", "Ed"], 3, Random(1))
RENAMED = GAME.renamed(["A", "B", "C"])
BALANCES = {"José": 150, "  Ann Lee": -225, "007": 75}


@pytest.fixture
def store(tmp_path):
    shutil.copytree(SAMPLES / "dbase-1", tmp_path, dirs_exist_ok=True)
    return Store(tmp_path)


def bring_back(folder, *stems):
    for stem in stems:
        (folder / f"{stem}.BAK").replace(folder / f"{stem}.DBF")


def mend(store, saved):
    with pytest.raises(DamagedBooks) as damaged:
        store.open_books()
    store.mend(damaged.value.repair, damaged.value.repair.without)


SLOW = pytest.mark.slow
SAVES = {
    "begin": lambda store, saved: store.begin(NEW, "1988"),
    "edit": lambda store, saved: store.update(saved, RENAMED),
    "convert": lambda store, saved: store.convert("1988"),
    "more games": lambda store, saved: store.deal_more(GAME, 2, Random(1)),
    "archive": lambda store, saved: store.archive(),
    "mend": mend,
    "swap": lambda store, saved: store.swap_with_backup(),
    "undo": lambda store, saved: store.book(lambda it: [Undoing(min(it.renamings))]),
    "ledger": lambda store, saved: store.book(lambda it: [Undoing(it.at_this_table[-1])]),
    "payment": lambda store, saved: pay(store, "007", "José", 5),
    "merge": lambda store, saved: join(store, "José", "Pepe"),
}


@pytest.mark.parametrize("kill", [True, False], ids=["killed", "disk full"])
@pytest.mark.parametrize(
    ("save", "sample"),
    [
        *((save, "ledger-3") for save in ("begin", "edit", "convert", "payment")),
        *(pytest.param(it, "ledger-3", marks=SLOW) for it in ("more games", "merge", "archive")),
        pytest.param("undo", "ledger-4", marks=SLOW),
        ("mend", "ledger-4"),
        pytest.param("swap", "after-1988-begin", marks=SLOW),
        ("ledger", "dbase-1"),
        pytest.param("begin", "after-1988-begin", marks=SLOW),
    ],
)
def test_a_save_interrupted_at_any_step_leaves_the_old_files_or_the_new(
    tmp_path, save, sample, kill
):
    outcomes = []
    for step in itertools.count(1):
        folder = shutil.copytree(SAMPLES / sample, tmp_path / str(step))
        if save == "mend":
            spoil(folder, 7, KIND="?")
        saved = Store(folder).load()
        with failing_at(step, kill) as struck, suppress(Killed, FileProblem):
            SAVES[save](store_at(folder, "2026-04-03 20:00"), saved)
        with failing_at(3, kill=True), suppress(Killed):  # the recovery is interrupted too
            Store(folder).load()
        assert Store(folder).load().warnings == ()
        # A dBase header holds the day on which it was written.
        outcomes.append({name: data[4:] or data for name, data in contents(folder).items()})
        if not struck:
            break
    old, new = outcomes[0], outcomes[-1]
    assert old != new and step > 10
    assert all(outcome in (old, new) for outcome in outcomes)


def test_a_begin_that_is_retried_keeps_the_backup(tmp_path):
    for step in itertools.count(1):
        folder = shutil.copytree(SAMPLES / "1988", tmp_path / str(step))
        store = Store(folder)
        try:
            with failing_at(step, kill=False) as struck:
                store.begin(NEW, "1988")
        except FileProblem:
            store.begin(NEW, "1988")
        assert contents(folder)["LPOKER.BAK"] == contents(SAMPLES / "1988")["LPOKER.DBF"]
        if not struck:
            break


def test_renaming_the_backups_brings_back_the_game_and_its_ledger(store, tmp_path):
    store.begin(NEW, "1988")
    books = enter(store, 1, 0, (16, 1))
    assert books.balances == BALANCES | {"Dee": -25, "Ed": 25}
    assert "LPOKERLG.BAK" not in contents(tmp_path)
    bring_back(tmp_path, "LPOKER", "LPOKERNO")
    books = books_in(tmp_path)
    assert books.names == GAME.names and books.balances == BALANCES | {"Dee": -25, "Ed": 25}
    assert store.load().game == GAME and [it.game for it in books.in_this_deal] == [1, 2]
    enter(store, 1, 0, (9, 1))
    assert books_in(tmp_path).balances["José"] == 200


def test_going_back_to_the_deal_before_more_games(store, tmp_path):
    store.deal_more(GAME, 3, Random(1))
    enter(store, 3, 0, (24, 1))
    bring_back(tmp_path, "LPOKER", "LPOKERNO")
    books = enter(store, 1, 2, (24, 1))
    assert (books.table.deal, list(books.balances.values())) == (1, [125, -175, 50])
    store.deal_more(GAME, 3, Random(2))
    assert books_in(tmp_path).table.deal == 3


def test_a_latecomer_keeps_their_money_when_a_deal_without_them_comes_back(store, tmp_path):
    more = store.deal_more(GAME, 3, Random(1))
    store.update(more, more.game.joined_by(["Late"], Random(2)))
    enter(store, 1, 3, (32, 1))
    bring_back(tmp_path, "LPOKER", "LPOKERNO")
    store.update(store.load(), GAME.joined_by(["Other"], Random(3)))
    balances = books_in(tmp_path).balances
    assert (balances["Late"], balances["Other"]) == (-75, 0)
    assert len(books_in(tmp_path).in_this_deal) == 2


def test_a_second_copy_cannot_overwrite_the_first(store, tmp_path):
    stale = Store(tmp_path).load()
    store.update(store.load(), RENAMED)
    with pytest.raises(Changed):
        Store(tmp_path).update(stale, GAME.renamed(["X", "Y", "Z"]))
    store.begin(NEW, "dbase")
    with pytest.raises(Changed):
        Store(tmp_path).book(lambda books: [], GAME)


@pytest.mark.parametrize("bad", [b"", b"not a game"])
def test_a_bad_game_is_kept_and_does_not_displace_the_backup(store, tmp_path, bad):
    store.begin(NEW, "1988")
    backup = (tmp_path / "LPOKER.BAK").read_bytes()
    (tmp_path / "LPOKER.DBF").write_bytes(bad)
    store.begin(RENAMED, "1988")
    assert contents(tmp_path)["LPOKER.BAK"] == backup
    assert contents(tmp_path).get("LPOKER.BAD", b"") == bad


def test_columns_that_the_user_added_are_not_lost(tmp_path):
    columns = [("NAME", "C", 9), ("GAME01", "C", 8), ("PHONE", "C", 8)]
    original = table(columns, [(" ", "Ann", "12345678", "555-2368")])
    (tmp_path / "lpoker.dbf").write_bytes(original)
    saved = Store(tmp_path).load()
    Store(tmp_path).update(saved, saved.game.renamed(["Anne"]))
    assert set(contents(tmp_path)) == {"lpoker.dbf", "lpoker.OLD", "LPOKERNO.DBF"}
    assert contents(tmp_path)["lpoker.OLD"] == original


def test_a_folder_with_pattern_characters_in_its_name(tmp_path):
    for name in ("games 1", "games [1]"):
        (tmp_path / name).mkdir()
    Store(tmp_path / "games 1").begin(GAME, "dbase")
    Store(tmp_path / "games [1]").begin(NEW, "dbase")
    assert Store(tmp_path / "games 1").load().game == GAME
    assert Store(tmp_path / "games [1]").load().game == NEW


def resave_ledger(folder, version="1", extra=()):
    names = ["VERSION", "GAME", "PLAYERS", "BIDDER", "BIDCOUNT", "BIDDIGIT", "TOTAL", "STAKE"]
    columns = [("DEAL", "C", 9), *((name, "N", 12) for name in names), *extra]
    row = (" ", fingerprint(GAME, 3), version, "1", "3", "1", "9.0", "1", "9", "2.5e+01")
    (folder / "LPOKERLG.DBF").write_bytes(data := table(columns, [row + ("paid",) * len(extra)]))
    return data


def test_notes_in_the_ledger_are_not_lost(store, tmp_path):
    original = resave_ledger(tmp_path, extra=[("NOTE", "C", 9)])
    assert enter(store, 2, 1, (9, 7), 100).balances == BALANCES
    assert contents(tmp_path)["LPOKERLG.OLD"] == original


@pytest.mark.parametrize("save", ["begin", "ledger"])
def test_a_newer_ledger_stays_where_it_is(store, tmp_path, save):
    resave_ledger(tmp_path, version="9")
    before = contents(tmp_path)
    with pytest.raises(FileProblem, match="newer version"):
        SAVES[save](store, store.load())
    assert contents(tmp_path) == before


@unix_only
def test_a_link_is_saved_through(store, tmp_path):
    (tmp_path / "synced").mkdir()
    for name in FILES:
        (tmp_path / name).symlink_to((tmp_path / name).rename(tmp_path / "synced" / name))
    store.begin(NEW, "1988")
    enter(store, 1, 0, (1, 1))
    assert all((tmp_path / name).is_symlink() for name in FILES)
    assert len(books_in(tmp_path / "synced").at_this_table) == 1


@pytest.mark.parametrize("name", FILES)
def test_a_read_only_file_stops_the_whole_save(store, tmp_path, name):
    (tmp_path / name).chmod(0o444)
    with pytest.raises(FileProblem, match=f"{name} is write-protected"):
        store.begin(NEW, "1988")
    assert contents(tmp_path) == contents(SAMPLES / "dbase-1")


@unix_only
def test_new_files_are_their_owners_alone_and_old_ones_keep_their_permissions(store, tmp_path):
    for name in (LEDGER_FILE, COUNTS_FILE):
        (tmp_path / name).unlink()
    (tmp_path / "LPOKER.DBF").chmod(0o664)
    enter(store, 1, 0, (1, 1))
    store.begin(NEW, "1988")
    modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    assert modes.pop("LPOKER.DBF") == 0o664 and len(modes) == 4 and set(modes.values()) == {0o600}


def test_the_books_are_backed_up_before_each_evening(store, tmp_path):
    backups = []
    for when in ("2026-04-03 20:00", "2026-04-04 01:00", "2026-04-10 20:00"):
        before = contents(tmp_path)[LEDGER_FILE]
        enter(store_at(tmp_path, when), 1, 0, (1, 1))
        backups.append(contents(tmp_path)["LPOKERLG.SAV"])
    assert backups[0] == backups[1] != backups[2] == before


def test_a_scratch_file_that_a_scanner_holds_does_not_stop_a_save(monkeypatch, tmp_path):
    def held(path, **where):
        if str(path).endswith("table.dbf"):
            raise PermissionError(13, "The file is being used by another process")
        unlink(path, **where)

    unlink = os.unlink
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(os, "unlink", held)
    data = tables.write("SCANNED C(3)", [("Ann",)])  # a layout whose header is not yet kept
    assert data.endswith(b" Ann\x1a") and list(tmp_path.glob("*/table.dbf"))


@unix_only
@pytest.mark.parametrize("name", [*FILES, "LPOKER.BAK"])
@pytest.mark.parametrize("obstacle", ["a device or pipe", "too large"])
def test_a_pipe_or_a_huge_file_is_refused_at_once(store, tmp_path, name, obstacle):
    (tmp_path / name).unlink(missing_ok=True)
    if obstacle == "too large":
        (tmp_path / name).touch()
        os.truncate(tmp_path / name, 3 * 10**9)
    else:
        os.mkfifo(tmp_path / name)
    with pytest.raises(FileProblem, match=f"{name} is {obstacle}"):
        store.begin(NEW, "1988")


def test_a_file_that_another_program_holds_does_not_hide_the_save(store, tmp_path, monkeypatch):
    def held(source, target):
        if target.name == "LPOKER.DBF":
            raise PermissionError(13, "Access is denied")
        os.rename(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", held)
        assert "Close any program" in store.begin(NEW, "1988")
        game, _, (warning,), *_ = Store(tmp_path).load()
        assert game == NEW and "LPOKER.DBF cannot be replaced" in warning
        assert owed(store.open_books()) == BALANCES
        with pytest.raises(FileProblem, match="Close any program"):
            store.convert("dbase")
    assert store.load() == (NEW, "1988", (), False, None)
    assert ".lpoker-committed" not in os.listdir(tmp_path)


def test_an_empty_file_left_by_the_1988_program_keeps_its_format(tmp_path):
    (tmp_path / "LPOKER.DBF").touch()
    assert Store(tmp_path).format() == "1988"


def test_a_new_deal_says_where_an_unreadable_game_went(tmp_path):
    (tmp_path / "LPOKER.DBF").write_bytes(b"x")
    assert Store(tmp_path).begin(NEW, "dbase") == "The unreadable files are kept as LPOKER.BAD."


def test_a_conversion_keeps_damaged_counts_and_says_so(store, tmp_path):
    (tmp_path / COUNTS_FILE).write_bytes(b"x")
    kept = COUNTS_FILE.replace(".DBF", ".BAD")
    assert store.convert("1988").warnings == (
        f"{COUNTS_FILE} is damaged; going by LPOKER.DBF.",
        f"Saved. What we could not use is kept in {kept}.",
    )
    assert contents(tmp_path)[kept] == b"x"


def test_an_encoding_is_only_for_tables_that_declare_none(tmp_path):
    store = Store(tmp_path, "utf-8")
    store.begin(GAME, "dbase")
    assert store.load().game == GAME


def test_joining_two_who_are_not_at_the_table_leaves_its_files_alone(store, tmp_path):
    enter(store, 1, 0, (1, 2))
    store.begin(NEW, "dbase")
    (tmp_path / COUNTS_FILE).unlink()
    join(store, "José", "Pepe")
    assert COUNTS_FILE not in contents(tmp_path)


def test_with_books_that_cannot_be_opened_it_is_deal_1(store, monkeypatch):
    def refuse(*_):
        raise FileProblem("It cannot be read")

    monkeypatch.setattr(Store, "open_books", refuse)
    assert store.deal_label().startswith("Deal 1, ")
