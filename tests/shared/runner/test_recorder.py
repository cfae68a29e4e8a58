import errno
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from shared import __version__
from shared.runner import replay
from shared.runner.recorder import Recorder
from shared.screen import keys
from tests.faults import unix_only
from tests.shared.saving.descriptors import leaving_nothing_open


def test_each_key_is_in_the_file_at_once(tmp_path):
    with leaving_nothing_open(), closing(recorder := Recorder(tmp_path / "r", "dtq", 1)):
        recorder.add("a")
        assert replay.load(tmp_path / "r") == ("dtq", 1, ["a"], __version__)


def test_a_finished_recording_is_written_again_more_shortly(command, tmp_path):
    (tmp_path / "in").write_bytes(b"shelf-replay 1 guessit seed 1\n5<Enter><Up><Up><Up>")
    command("guessit", "--replay", str(tmp_path / "in"), "--record", str(tmp_path / "out"))
    header = f"shelf-replay 2 guessit seed 1 release {__version__}"
    assert (tmp_path / "out").read_text() == f"{header}\n5<Enter>\n<Up*3>\n"


@pytest.mark.parametrize(("limit", "value"), [("INPUT_LIMIT", 30), ("SIZE_LIMIT", 400)])
def test_a_recording_stops_at_a_limit_and_still_replays(
    command, tmp_path, monkeypatch, limit, value
):
    keys = [None, "x"] * 40
    monkeypatch.setattr(replay, "load", lambda _: replay.Replay("guessit", 1, keys))
    monkeypatch.setattr(replay, limit, value)
    errors = command("guessit", "--replay", "any", "--record", str(tmp_path / "r"))[2]
    assert f"stopped at the limit of {value}" in errors
    monkeypatch.undo()
    monkeypatch.setattr(replay, limit, value)
    recorded = replay.load(tmp_path / "r").inputs
    assert len(recorded) >= 30 and recorded == keys[: len(recorded)]


def test_a_paste_that_would_not_fit_ends_the_recording_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "SIZE_LIMIT", 1000)
    with closing(Recorder(tmp_path / "r", "dtq", 1)) as recorder:
        for key in ("a", keys.paste("x" * 500), "b"):
            recorder.add(key)
    lines = (tmp_path / "r").read_text("utf-8").splitlines()
    assert lines[-2:] == ["a", "# the recording stopped at the limit of 1,000 bytes"]


def test_a_full_disk_stops_the_recording_and_not_the_game(tmp_path, monkeypatch):
    full = Mock(**{"tell.return_value": 0, "write.side_effect": OSError(errno.ENOSPC, "full")})
    with monkeypatch.context() as patch:
        patch.setattr(replay, "save", Mock())
        patch.setattr(Path, "open", Mock(return_value=full))
        recorder = Recorder(tmp_path / "r", "dtq", 1)
    recorder.add("a")
    recorder.add("b")
    assert (recorder.stopped, full.write.call_count) == ("the recording stopped early: full", 1)


@unix_only
def test_a_recording_is_its_owners_alone(tmp_path):
    with closing(Recorder(path := tmp_path / "r", "lpoker", 1)):
        assert path.stat().st_mode & 0o777 == 0o600
    assert path.stat().st_mode & 0o777 == 0o600
