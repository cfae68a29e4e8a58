from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared.errors import FileProblem
from shared.runner import replay
from shared.runner.program import Program
from shared.screen import keys

SAMPLE = Path(__file__).parents[1] / "samples" / "version-1.replay"
INPUTS = st.sampled_from([None, *keys.NAMED, keys.click(3, -4), *"a<>*# é1"])


@given(st.lists(INPUTS))
def test_keys_survive_being_written_down(inputs):
    assert list(replay.parse_keys(replay.spell_keys(inputs))) == inputs


def test_a_replay_without_a_terminal_prints_its_last_screen(command):
    status, out, _ = command("lpoker", "--replay", str(SAMPLE))
    assert status == 0
    assert "Game No. 1  ..... 73539986" in out


def test_a_recording_replays(command, tmp_path):
    first = command("lpoker", "--replay", str(SAMPLE), "--record", str(tmp_path / "again"))
    assert command("lpoker", "--replay", str(tmp_path / "again")) == first


def test_a_recording_never_overwrites_a_file(command, tmp_path):
    (tmp_path / "mine").write_text("precious")
    assert command("lpoker", "--replay", str(SAMPLE), "--record", str(tmp_path / "mine"))[0] == 1
    assert (tmp_path / "mine").read_text() == "precious"


def test_a_replay_may_be_resaved_on_windows(tmp_path):
    resaved = SAMPLE.read_text().replace("<Enter>", "<ENTER> ").replace("\n", "\r\n\r\n")
    (tmp_path / "r").write_bytes(resaved.encode("utf-8-sig"))
    assert replay.load(tmp_path / "r") == replay.load(SAMPLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a replay"),
        ("shelf-replay 2 dtq seed 1", "version 2"),
        ("shelf-replay 1 dtq seed 1\n\n<Entre>", "line 3: 'Entre' is not a key"),
        ("shelf-replay 1 dtq seed 1\n<Wait*9999999>", "more than 1,000,000"),
    ],
)
def test_a_bad_replay_is_explained(tmp_path, text, cause):
    (tmp_path / "r").write_text(text)
    with pytest.raises(FileProblem, match=cause):
        replay.load(tmp_path / "r")


@pytest.mark.parametrize(
    ("trouble", "status"),
    [(FileProblem("no \x1b[2J"), 1), (KeyError(1), 70), (KeyboardInterrupt, 130)],
)
def test_exit_statuses(trouble, status, capsys, monkeypatch, tmp_path):
    def fail(_):
        raise trouble

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert Program("x", fail, as_tool=fail).main([]) == status
    errors = capsys.readouterr().err
    assert "Traceback" not in errors and "\x1b" not in errors
    assert ["KeyError" in log.read_text() for log in tmp_path.iterdir()] == [True] * (status == 70)


def test_wrong_usage_exits_2(command):
    status, _, errors = command("lpoker", "--seed", "x")
    assert (status, "whole number" in errors) == (2, True)
