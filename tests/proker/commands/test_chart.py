import io
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest

JACKS = b"Js Jd 4c 7h 2s"


@pytest.fixture
def piped(command, monkeypatch):
    def piped(data):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), "ascii"))
        return command("proker", "chart", "--play")

    return piped


def test_hands_come_in_utf_8_and_a_bad_one_is_named_by_its_line(piped):
    status, answers, said = piped("\ufeffJ♠ J♦ 4♣ 7♥ 2♠\n\n".encode() + b"Js \xff\n")
    assert (status, answers) == (2, "5 Js Jd\n")
    assert "line 3: " in said and "is not a card" in said


def test_a_line_may_take_two_hundred_characters_with_its_end(piped):
    assert piped(b" " * 199 + b"\n" + JACKS.rjust(199) + b"\n") == (0, "5 Js Jd\n", "")
    status, answers, said = piped(b" " * 200 + b"\n" + JACKS)
    assert (status, answers) == (2, "") and "line 1: " in said


def test_each_answer_is_sent_before_the_next_hand_is_awaited(command, monkeypatch):
    pipe, received = io.TextIOWrapper(io.BytesIO(), "utf-8", newline=""), []

    def readline(_):
        received.append(pipe.buffer.getvalue())
        return JACKS.decode() if len(received) == 1 else ""

    monkeypatch.setattr("sys.stdin", SimpleNamespace(readline=readline))
    with redirect_stdout(pipe):
        command("proker", "chart", "--play")
    assert received == [b"", b"5 Js Jd\n"]


def test_the_command_says_where_the_card_went(command, tmp_path, monkeypatch):
    monkeypatch.setattr("proker.chart.pocket_card.pocket_card", lambda *_: b"card")
    (tmp_path / "card.pdf").touch()
    said = command("proker", "chart", "--pdf", "card.pdf")[1]
    assert said == f"Printed to {tmp_path / 'card-2.pdf'}\n"
    assert (tmp_path / "card-2.pdf").read_bytes() == b"card"


def test_a_chart_has_1_to_200_lines(command):
    status, _, said = command("proker", "chart", "--lines", "0")
    assert status == 2 and "The number of lines must be a whole number from 1 to 200." in said


def test_a_refusal_names_what_was_wrong(command, tmp_path):
    (tmp_path / "out").mkdir()
    status, _, said = command("proker", "chart", "--pdf", "out")
    assert status == 1 and "out is a folder" in said
    status, _, said = command("proker", "chart", "--on-pays", "3/3")
    assert status == 2 and "--on-pays: " in said
