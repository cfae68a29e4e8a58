import os
from unittest.mock import Mock

import pytest

from shared.errors import TooLarge
from shared.saving import files
from shared.saving.journal import Journal
from tests.faults import unix_only


def test_a_file_made_read_only_after_a_commit_waits_until_it_is_writable(tmp_path, monkeypatch):
    def protect_at_the_commit(source, target):
        replace(source, target)
        path.chmod(0o444)

    path, journal, replace = tmp_path / "A.DAT", Journal(tmp_path, "x"), files.replace
    path.write_bytes(b"old")
    with monkeypatch.context() as patch:
        patch.setattr(files, "replace", protect_at_the_commit)
        journal.commit({path: b"new"})
    assert "A.DAT is write-protected" in journal.delay
    assert (path.read_bytes(), journal.read(path, 9)) == (b"old", b"new")
    path.chmod(0o644)
    with journal.opened():
        assert (path.read_bytes(), journal.delay) == (b"new", "")


def test_a_commit_that_is_not_yet_in_place_is_read_whole(tmp_path, monkeypatch):
    def commit_only(source, target):
        (replace if source.is_dir() else Mock(side_effect=PermissionError))(source, target)

    journal, replace = Journal(tmp_path, "x"), files.replace
    changed, removed, untouched = paths = [tmp_path / name for name in "ABC"]
    for path in paths:
        path.write_bytes(b"old")
    monkeypatch.setattr(files, "replace", commit_only)
    journal.commit({changed: b"new", removed: None})
    assert removed.exists() and changed.read_bytes() == untouched.read_bytes()
    assert [journal.read(path, 9) for path in paths] == [b"new", None, b"old"]


def test_what_a_killed_copy_had_staged_is_cleared_away(tmp_path):
    (tmp_path / ".x-staging").mkdir()
    (tmp_path / ".x-staging" / "A").write_bytes(b"half")
    with (journal := Journal(tmp_path, "x")).opened():
        journal.commit({tmp_path / "B": b"new"})
    assert os.listdir(tmp_path) == ["B"]


def test_removing_what_is_not_there_holds_nothing_up(tmp_path):
    (journal := Journal(tmp_path, "x")).commit({tmp_path / "A": None, tmp_path / "B": b"new"})
    assert (journal.delay, os.listdir(tmp_path)) == ("", ["B"])


def test_a_file_too_large_to_be_ours_is_not_saved_over(tmp_path):
    (path := tmp_path / "A").touch()
    os.truncate(path, 16_000_001)
    with pytest.raises(TooLarge, match="16,000,000 bytes"):
        Journal(tmp_path, "x").commit({path: b"new"})
    assert path.stat().st_size == 16_000_001


@unix_only
def test_a_copy_through_a_link_is_as_private_as_its_source(tmp_path):
    for name, mode in (("secret", 0o600), ("elsewhere", 0o644)):
        (tmp_path / name).touch(mode)
    (tmp_path / "link").symlink_to("elsewhere")
    Journal(tmp_path, "x").commit({tmp_path / "link": tmp_path / "secret"})
    assert files.mode_of(tmp_path / "elsewhere") == 0o600


@unix_only
def test_a_new_secret_file_is_private_even_as_a_copy_and_an_old_one_keeps_its_mode(tmp_path):
    old, new, copy = (tmp_path / name for name in ("old", "new", "copy"))
    old.touch(0o640)
    changes = {old: b"1", new: b"2", copy: old}
    Journal(tmp_path, "x").commit(changes, secret=changes)
    assert list(map(files.mode_of, changes)) == [0o640, 0o600, 0o600]
