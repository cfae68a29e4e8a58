import tracemalloc
from pathlib import Path
from unittest.mock import Mock, call

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared.errors import FileProblem
from shared.runner import replay
from shared.screen import keys

SAMPLE = Path(__file__).parents[1] / "samples" / "version-1.replay"
INPUTS = st.sampled_from([None, *keys.NAMED, keys.click(3, -4), *"a<>*# é1"])


@given(st.lists(INPUTS))
def test_keys_survive_being_written_down(inputs):
    assert list(replay.parse_keys(replay.spell_keys(inputs))) == inputs


@pytest.mark.parametrize(("version", "release"), [(1, "1.x"), (2, "2.0.0")])
def test_a_replay_of_any_release_types_its_keys_with_a_notice(
    command, monkeypatch, version, release
):
    monkeypatch.setattr("shared.runner.choose_terminal.__version__", "9.0.0")
    path = SAMPLE.with_stem(f"version-{version}")
    status, out, errors = command("lpoker", "--replay", str(path))
    assert status == 0 and "Game No. 1  ..... 73539986" in out
    assert errors == f"lpoker: {path} is from release {release}, and may play differently now\n"


def test_a_recording_of_this_release_replays_with_no_notice(command, tmp_path):
    _, out, _ = command("lpoker", "--replay", str(SAMPLE), "--record", str(tmp_path / "again"))
    assert command("lpoker", "--replay", str(tmp_path / "again")) == (0, out, "")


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
        ("shelf-replay 3 dtq seed 1", "version 3"),
        ("shelf-replay 1 dtq seed 1\n\n<Entre>", "line 3: 'Entre' is not a key"),
        ("shelf-replay 1 dtq seed 1\n<Wait*9999999>", "more than 1,000,000"),
    ],
)
def test_a_bad_replay_is_explained(tmp_path, text, cause):
    (tmp_path / "r").write_text(text)
    with pytest.raises(FileProblem, match=cause):
        replay.load(tmp_path / "r")


@pytest.mark.parametrize("body", ["a" * 3_900_000, f"<paste:{'a' * 3_900_001}>"], ids=len)
def test_a_replay_near_the_size_limit_is_refused_in_little_memory(tmp_path, body):
    (tmp_path / "r").write_text(f"shelf-replay 1 dtq seed 1\n{body}")
    tracemalloc.start()
    with pytest.raises(FileProblem, match="line 2"):
        replay.load(tmp_path / "r")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50_000_000


def test_a_replay_that_is_missing_too_large_or_anothers_is_refused(command, tmp_path):
    path = tmp_path / "r"
    assert command("dtq", "--replay", str(path)) == (1, "", f"dtq: {path} was not found\n")
    path.write_bytes(bytes(4_000_001))
    assert "the limit is 4,000,000 bytes" in command("dtq", "--replay", str(path))[2]
    path.write_bytes(b"shelf-replay 1 keno seed 1")
    expected = f"dtq: {path} is a replay of keno, not of dtq\n"
    assert command("dtq", "--replay", str(path)) == (1, "", expected)


def test_a_named_key_is_counted_and_a_character_is_repeated():
    inputs = [keys.UP, keys.UP, "a", "a", keys.ENTER, keys.LINE_FEED, None, None, None]
    assert replay.spell_keys(inputs) == "<Up*2>aa<Enter>\n<Ctrl-J><Wait*3>\n"


def test_a_replay_is_unseen_and_unheard_until_its_last_key():
    def perform():
        tape.show("screen")
        tape.beep()
        tape.drop_spare_keys()
        tape.report_clicks(True)
        return tape.play("tune")

    tape = replay.ReplayTerminal(terminal := Mock(**{"play.return_value": True}), ["a"])
    assert not perform() and terminal.mock_calls == [call.report_clicks(True)]
    terminal.reset_mock()
    assert tape.read("screen", None) == "a" and perform()
    assert terminal.mock_calls == [
        *(call.show("screen"), call.beep(), call.drop_spare_keys()),
        *(call.report_clicks(True), call.play("tune")),
    ]
