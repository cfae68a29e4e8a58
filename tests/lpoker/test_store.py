import itertools
import os
import shutil
from contextlib import suppress
from random import Random

import pytest

from lpoker.bidding import Bid
from lpoker.game import deal
from lpoker.released.ledger import balances, judge
from lpoker.released.ledger_table import encode, fingerprint
from lpoker.store import FILES, Changed, Store
from shared.errors import FileProblem
from tests.faults import Killed, failing_at, unix_only
from tests.lpoker.fixtures import GAME, SAMPLES, contents, table

NEW = deal(["Dee", "Ed"], 3, Random(1))
RENAMED = GAME.renamed(["A", "B", "C"])
RESULTS = [judge(GAME, 1, 0, Bid(9, 1), 25), judge(GAME, 2, 1, Bid(9, 7), 100)]


@pytest.fixture
def store(tmp_path):
    shutil.copytree(SAMPLES / "dbase-1", tmp_path, dirs_exist_ok=True)
    return Store(tmp_path)


def bring_back(folder, *stems):
    for stem in stems:
        (folder / f"{stem}.BAK").replace(folder / f"{stem}.DBF")


SAVES = {
    "begin": lambda store, saved: store.begin(NEW, "1988"),
    "edit": lambda store, saved: store.update(saved, RENAMED),
    "convert": lambda store, saved: store.convert("1988"),
    "more games": lambda store, saved: store.deal_more(GAME, 2, Random(1)),
    "carry": lambda store, saved: store.begin(NEW, "1988", carry=True),
    "ledger": lambda store, saved: store.change_ledger(GAME, lambda results: results[:1]),
}


@pytest.mark.parametrize("kill", [True, False], ids=["killed", "disk full"])
@pytest.mark.parametrize("save", SAVES)
def test_a_save_interrupted_at_any_step_leaves_the_old_files_or_the_new(tmp_path, save, kill):
    outcomes = []
    for step in itertools.count(1):
        folder = shutil.copytree(SAMPLES / "dbase-1", tmp_path / str(step))
        saved = Store(folder).load()
        with failing_at(step, kill) as struck, suppress(Killed, FileProblem):
            SAVES[save](Store(folder), saved)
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
    assert (store.load().game, store.ledger(NEW)) == (NEW, ([], ""))
    bring_back(tmp_path, "LPOKER", "LPOKERNO", "LPOKERLG")
    assert (store.load().game, store.ledger(GAME).results) == (GAME, RESULTS)


def test_a_ledger_is_never_applied_to_another_deal(store, tmp_path):
    store.begin(NEW, "dbase")
    store.change_ledger(NEW, lambda _: [judge(NEW, 1, 0, Bid(1, 1), 25)])
    foreign = (tmp_path / "LPOKERLG.DBF").read_bytes()
    bring_back(tmp_path, "LPOKER", "LPOKERNO")
    assert store.ledger(GAME) == ([], "This deal's ledger is LPOKERLG.BAK: rename it LPOKERLG.DBF.")
    store.change_ledger(GAME, lambda results: [*results, RESULTS[0]])
    assert (tmp_path / "LPOKERLG.OLD").read_bytes() == foreign


def test_the_ledger_survives_edit_add_and_convert(store):
    later = RENAMED.joined_by(["Late"], Random(2))
    store.update(store.load(), later)
    store.convert("1988")
    assert balances(store.ledger(later).results, 4) == [150, -225, 75, 0]


def test_a_second_copy_cannot_overwrite_the_first(store, tmp_path):
    stale = Store(tmp_path).load()
    store.update(store.load(), RENAMED)
    with pytest.raises(Changed):
        Store(tmp_path).update(stale, GAME.renamed(["X", "Y", "Z"]))
    store.begin(NEW, "dbase")
    with pytest.raises(Changed):
        Store(tmp_path).change_ledger(GAME, lambda results: results)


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
    assert store.change_ledger(GAME, lambda results: [*results, RESULTS[1]]).results == RESULTS
    assert contents(tmp_path)["LPOKERLG.OLD"] == original


@pytest.mark.parametrize("save", ["begin", "ledger"])
def test_a_newer_ledger_stays_where_it_is(store, tmp_path, save):
    resave_ledger(tmp_path, version="9")
    before = contents(tmp_path)
    with pytest.raises(FileProblem, match="newer version"):
        SAVES[save](store, store.load())
    assert contents(tmp_path) == before


def test_the_backups_belong_together(store, tmp_path):
    store.begin(NEW, "1988")
    bring_back(tmp_path, "LPOKER", "LPOKERNO")
    store.begin(NEW, "1988")
    assert contents(tmp_path)["LPOKERLG.BAK"] == contents(SAMPLES / "dbase-1")["LPOKERLG.DBF"]
    store.begin(RENAMED, "1988")
    assert "LPOKERLG.BAK" not in contents(tmp_path)


@unix_only
def test_a_link_is_saved_through(store, tmp_path):
    (tmp_path / "synced").mkdir()
    for name in FILES:
        (tmp_path / name).symlink_to((tmp_path / name).rename(tmp_path / "synced" / name))
    store.begin(NEW, "1988")
    store.change_ledger(NEW, lambda _: [judge(NEW, 1, 0, Bid(1, 1), 25)])
    assert all((tmp_path / name).is_symlink() for name in FILES)
    assert len(Store(tmp_path / "synced").ledger(NEW).results) == 1


@pytest.mark.parametrize("name", FILES)
def test_a_read_only_file_stops_the_whole_save(store, tmp_path, name):
    (tmp_path / name).chmod(0o444)
    with pytest.raises(FileProblem, match=f"{name} is write-protected"):
        store.begin(NEW, "1988")
    assert contents(tmp_path) == contents(SAMPLES / "dbase-1")


@unix_only
def test_new_files_are_as_private_as_the_game(store, tmp_path):
    (tmp_path / "LPOKERLG.DBF").unlink()
    (tmp_path / "LPOKER.DBF").chmod(0o600)
    store.begin(NEW, "1988")
    store.change_ledger(NEW, lambda _: [])
    modes = [(tmp_path / name).stat().st_mode & 0o777 for name in ("LPOKER.BAK", "LPOKERLG.DBF")]
    assert modes == [0o600, 0o600]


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
        game, _, (warning,), _ = Store(tmp_path).load()
        assert game == NEW and "LPOKER.DBF cannot be replaced" in warning
        assert store.ledger(NEW) == ([], "")
        with pytest.raises(FileProblem, match="Close any program"):
            store.convert("dbase")
    assert store.load() == (NEW, "1988", (), False)
    assert ".lpoker-committed" not in os.listdir(tmp_path)


@pytest.mark.parametrize(
    ("column", "value"),
    [("game", 0), ("game", 3), ("bidder", -1), ("bidder", 3), ("total", 8), ("stake", 0)],
)
def test_an_impossible_result_is_not_used(store, tmp_path, column, value):
    wrong = RESULTS[0]._replace(**{column: value})
    (tmp_path / "LPOKERLG.DBF").write_bytes(encode(GAME, [wrong]))
    assert "impossible result in row 1" in store.ledger(GAME).warning
