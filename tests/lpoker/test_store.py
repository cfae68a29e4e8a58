import itertools
import shutil
from contextlib import suppress
from random import Random

import pytest

from lpoker.bidding import Bid
from lpoker.game import deal
from lpoker.ledger import balances, judge
from lpoker.store import Changed, Store
from shared.errors import FileProblem
from tests.faults import Killed, failing_at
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
