import errno
import itertools
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from shared import shell
from shared.errors import FileProblem
from shared.saving import files, journal
from tests.faults import Killed, failing_at, unix_only
from tests.shared.saving.descriptors import leaving_nothing_open


@pytest.mark.parametrize("kill", [True, False])
def test_an_interrupted_save_leaves_the_old_file_or_the_new(tmp_path, kill):
    path, outcomes = tmp_path / "A.DAT", set()
    for step in itertools.count(1):
        path.write_bytes(b"old bytes")
        with failing_at(step, kill) as struck, suppress(Killed, FileProblem):
            files.save(path, b"new bytes")
        outcomes.add(path.read_bytes())
        if not struck:
            break
    assert outcomes == {b"old bytes", b"new bytes"}


def test_a_save_that_fails_leaves_nothing_beside_the_file(tmp_path):
    for step in itertools.count(1):
        with failing_at(step, kill=False) as struck, suppress(FileProblem):
            files.save(tmp_path / "A.DAT", b"new bytes")
        assert set(os.listdir(tmp_path)) <= {"A.DAT"}
        if not struck:
            break


def test_files_set_aside_never_displace_each_other(tmp_path):
    for content in (b"1", b"2"):
        (tmp_path / "A.DAT").write_bytes(content)
        files.set_aside(tmp_path / "A.DAT")
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {"A.BAD": b"1", "A-2.BAD": b"2"}


def test_what_is_not_a_small_file_is_refused(tmp_path):
    (tmp_path / "BIG").write_bytes(bytes(11))
    for path, cause in ((tmp_path / "BIG", "too large"), (tmp_path, "a folder")):
        with pytest.raises(FileProblem, match=cause):
            files.read(path, 10)


def test_a_folder_that_cannot_be_searched_is_named_as_one(tmp_path):
    with pytest.raises(FileProblem) as raised:
        files.find(tmp_path / "gone", "A.DAT")
    assert str(raised.value).startswith(f"The folder {tmp_path / 'gone'} cannot be read: ")


@pytest.mark.parametrize("mode", [0o444, 0o555])
def test_a_read_only_file_is_not_saved_over(tmp_path, mode):
    (path := tmp_path / "A.DAT").write_bytes(b"old")
    path.chmod(mode)
    with pytest.raises(FileProblem, match=r"A\.DAT is write-protected"):
        files.save(path, b"new")
    assert path.read_bytes() == b"old"


def test_a_save_leaves_nothing_open(tmp_path):
    with leaving_nothing_open():
        files.save(tmp_path / "A.DAT", b"new")


@unix_only
def test_a_disk_that_syncs_no_folders_will_do_but_one_that_fails_will_not(tmp_path, monkeypatch):
    def save_with(number):
        monkeypatch.setattr(os, "fsync", Mock(side_effect=[None, OSError(number, "no")]))
        files.save(tmp_path / "A.DAT", b"new")

    save_with(errno.EINVAL)
    save_with(errno.ENOTSUP)
    with pytest.raises(FileProblem, match=r"A\.DAT cannot be written: no"):
        save_with(errno.EIO)


@pytest.mark.parametrize(
    ("owner", "name"), [(os, "replace"), (Path, "unlink"), (Path, "rmdir"), (Path, "read_bytes")]
)
def test_renames_removals_and_reads_outwait_a_virus_scanner(tmp_path, monkeypatch, owner, name):
    def held(*arguments, **keywords):
        if sum(waits) < 1.9:
            raise PermissionError(errno.EACCES, "in use")
        return real(*arguments, **keywords)

    waits, real, saves = [], getattr(owner, name), journal.Journal(tmp_path, "x")
    (tmp_path / "OLD").touch()
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=waits.append))
    monkeypatch.setattr(owner, name, held)
    saves.commit({tmp_path / "NEW": b"new", tmp_path / "OLD": None})
    assert files.read(tmp_path / "NEW", 9) == b"new" and os.listdir(tmp_path) == ["NEW"]


def test_a_second_copy_is_kept_out_while_the_journal_is_open(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "LOCK_SECONDS", 0)
    with (
        journal.Journal(tmp_path, "x").opened(),
        pytest.raises(FileProblem, match="Another copy"),
        journal.Journal(tmp_path, "x").opened(),
    ):
        pass


@pytest.mark.skipif(os.name == "nt", reason="needs Unix file modes")
def test_a_private_file_stays_private(tmp_path):
    path = tmp_path / "A"
    path.touch(0o600)
    files.save(path, b"x")
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_shell_does_not_inherit_the_executables_environment(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    inherited = {"LD_LIBRARY_PATH": "/bundle:/a", "LD_LIBRARY_PATH_ORIG": "/a", "_PYI_X": "1"}
    assert shell.clean_environment(inherited) == {
        "LD_LIBRARY_PATH": "/a",
        "PYINSTALLER_RESET_ENVIRONMENT": "1",
    }


@unix_only
def test_a_new_secret_file_is_private_from_its_first_moment_and_an_old_one_keeps_its_mode(
    tmp_path, monkeypatch
):
    (tmp_path / "old").touch(0o640)
    files.save(tmp_path / "old", b"x", secret=True)
    monkeypatch.setattr(type(tmp_path), "chmod", Mock())
    files.save(tmp_path / "new", b"x", secret=True)
    assert [files.mode_of(tmp_path / name) for name in ("old", "new")] == [0o640, 0o600]
