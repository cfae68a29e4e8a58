import errno
import os
import sys
from contextlib import ExitStack
from importlib.util import module_from_spec, spec_from_file_location
from unittest.mock import Mock

import pytest

from shared.errors import FileProblem
from shared.saving import lock
from tests.shared.saving.descriptors import leaving_nothing_open


class Clock:
    """Only sleep passes its time."""

    def __init__(self, on_sleep=lambda: None):
        self.now, self._looks, self._on_sleep = 0, 0, on_sleep

    def monotonic(self):
        self._looks += 1
        assert self._looks < 10, "it spins"
        return self.now

    def sleep(self, seconds):
        self.now, self._looks = self.now + seconds, 0
        self._on_sleep()


def test_a_copy_waits_for_its_turn(tmp_path, monkeypatch):
    with ExitStack() as other:
        other.enter_context(lock.locked(tmp_path))
        monkeypatch.setattr(lock, "time", clock := Clock(lambda: clock.now > 1 and other.close()))
        with lock.locked(tmp_path):
            assert 1 < clock.now < 1.1


def test_a_copy_gives_up_in_the_end_and_leaves_nothing_open(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "time", clock := Clock())
    with (
        lock.locked(tmp_path),
        leaving_nothing_open(),
        pytest.raises(FileProblem, match="Another copy of the program is using this folder"),
        lock.locked(tmp_path, 0.2),
    ):
        pass
    assert 0.2 <= clock.now < 0.3


@pytest.fixture
def windows(monkeypatch):
    """The module as Windows loads it, with stand-ins that follow the documentation."""
    spec = spec_from_file_location("windows_lock", lock.__file__)
    windows = module_from_spec(spec)
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", Mock(LK_NBLCK=2))
        patch.setattr(sys, "platform", "win32")
        spec.loader.exec_module(windows)
    windows.errno = Mock(EACCES=errno.EACCES, EDEADLOCK=36)  # which macOS does not name
    windows.os = Mock(O_CREAT=0x100, O_RDWR=2, O_TEMPORARY=0x40, listdir=os.listdir)
    windows.os.open.return_value, windows.time = 7, Clock()
    return windows


def test_windows_waits_to_lock_a_file_that_goes_when_it_is_closed(windows, tmp_path):
    windows.msvcrt.locking.side_effect = [OSError(errno.EACCES, "locked"), None]
    with windows.locked(tmp_path):
        windows.os.open.assert_called_with(tmp_path / ".shelf-lock", 0x142)
        assert [it.args for it in windows.msvcrt.locking.mock_calls] == [(7, 2, 1)] * 2
        assert windows.os.close.call_count == 1
    assert windows.os.close.call_count == 2


def test_a_disk_without_locks_is_not_taken_for_another_copy(windows, tmp_path):
    windows.msvcrt.locking.side_effect = OSError(errno.EINVAL, "as on WSL's disks")
    with windows.locked(tmp_path):
        assert windows.time.now == 0


@pytest.mark.parametrize("is_going", [True, False])
def test_windows_waits_for_a_lock_that_is_going_but_not_for_a_read_only_folder(
    windows, tmp_path, is_going
):
    if is_going:
        (tmp_path / ".shelf-lock").touch()
    windows.os.open.side_effect = [PermissionError, 7]
    with windows.locked(tmp_path):
        assert windows.msvcrt.locking.called == is_going
