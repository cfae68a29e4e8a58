import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from shared.errors import FileProblem
from shared.saving import files
from shared.saving.journal import Journal
from shared.saving.saved_file import NewerVersion, SavedFile, Unreadable
from tests.faults import unix_only

ROOT = Path(__file__).parents[3]


def counter(path):
    def decode(data):
        if data == b"newer":
            raise NewerVersion(path.name)
        if not data.isdigit():
            raise Unreadable(path.name)
        return int(data)

    return SavedFile(path, decode, b"%d".__mod__, limit=5)


def add_one(count):
    return (count or 0) + 1


def test_copies_that_race_lose_nothing(tmp_path):
    script = (
        "from tests.shared.saving.test_saved_file import *\n"
        "for _ in range(40): counter(Path(sys.argv[1])).update(add_one)"
    )
    command = [sys.executable, "-c", script, tmp_path / "N"]
    copies = [subprocess.Popen(command, cwd=ROOT) for _ in range(3)]
    assert [copy.wait() for copy in copies] == [0] * 3
    assert counter(tmp_path / "N").read() == 120 and os.listdir(tmp_path) == ["N"]


def test_what_could_not_be_read_again_is_not_saved(tmp_path):
    (tmp_path / "N").write_bytes(b"99999")
    with pytest.raises(FileProblem, match="too large"):
        counter(tmp_path / "N").update(add_one)
    assert counter(tmp_path / "N").read() == 99999


def test_a_first_save_makes_all_its_folders(tmp_path):
    counter(tmp_path / "a" / "b" / "N").update(add_one)
    assert (tmp_path / "a" / "b" / "N").read_bytes() == b"1"


def test_a_newer_file_is_named_for_a_message_in_another_language(tmp_path):
    (tmp_path / "N").write_bytes(b"newer")
    with pytest.raises(NewerVersion) as raised:
        counter(tmp_path / "N").read()
    assert raised.value.name == "N"


def test_what_is_unreadable_is_kept(tmp_path):
    (tmp_path / "N").write_bytes(bad := b"junk")
    assert counter(tmp_path / "N").update(add_one) == (1, tmp_path / "N.BAD")
    assert (tmp_path / "N.BAD").read_bytes() == bad


@pytest.mark.parametrize(
    ("data", "mode", "cause"),
    [
        (b"newer", 0o644, "newer version"),
        (b"123456", 0o644, "too large"),
        (b"1", 0o444, "read-only"),
        (b"x", 0o444, "read-only"),
    ],
)
def test_a_newer_larger_or_read_only_file_is_left_alone(tmp_path, data, mode, cause):
    (tmp_path / "N").write_bytes(data)
    (tmp_path / "N").chmod(mode)
    with pytest.raises(FileProblem, match=cause):
        counter(tmp_path / "N").update(add_one)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [data]


@unix_only
@pytest.mark.parametrize("data", [b"0", b"junk"])
def test_a_link_is_followed(tmp_path, data):
    (tmp_path / "real").write_bytes(data)
    (tmp_path / "N").symlink_to("real")
    counter(tmp_path / "N").update(add_one)
    assert (tmp_path / "N").is_symlink() and (tmp_path / "real").read_bytes() == b"1"


@pytest.fixture
def steps(monkeypatch):
    """The syncs and renames, in order."""

    def fsync(descriptor):
        status = os.fstat(descriptor)
        steps.append("folder" if stat.S_ISDIR(status.st_mode) else f"{status.st_size} bytes")

    def replace(source, target):
        steps.append("rename")
        os.rename(source, target)

    steps = []
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(os, "replace", replace)
    return steps


@unix_only
def test_a_save_is_synced_before_and_after_its_rename(tmp_path, steps):
    counter(tmp_path / "N").update(lambda _: 123)
    assert steps == ["3 bytes", "rename", "folder"]


@unix_only
def test_a_journal_is_synced_before_and_after_its_commit(tmp_path, steps):
    Journal(tmp_path, "x").commit({tmp_path / "A": b"ab"})
    assert steps == ["2 bytes", "folder", "rename", "folder", "rename", "folder"]


@unix_only
def test_macos_is_asked_to_reach_the_disk(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda _, request: asked.append(request))
    files.save(tmp_path / "A", b"a")
    assert asked == [51, 51]
