"""How version 1 took keys. Whole games are in the samples."""

import json

import pytest

from shared.migration.duel import Duel
from shared.migration.log import EndOfLog, Log
from shared.migration.purse import ask_bet
from shared.saving.saved_file import Unreadable

ENTER = "<Enter>"


def logged(*steps, **setup):
    lines = [{"version": 1, "seed": 7, "setup": setup}, *steps]
    return Log("".join(f"{json.dumps(it)}\n" for it in lines).encode(), "game.jsonl")


def paste(text):
    return f"<Paste:{text.encode().hex()}>"


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        ([*"abc", "<Home>", "x"], "xbc"),
        ([*"abc", "<Home>", "<Insert>", *"xyz"], "xabc"),
        ([*"abc", "<Left>", "<Backspace>", "<Delete>", "<Home>", "<End>", "d"], "ad"),
        ([*"abcdef"], "abcd"),
        (["a", None, "<F9>", "<Click:3,4>", "ő", "b"], "ab"),
        ([paste("“ő”")], '"o"'),
        (["a", "<Answer:12>"], "12"),
    ],
)
def test_a_field_is_edited_as_it_was(steps, text):
    assert logged(*steps, ENTER).ask("word", str, 4) == text


def test_a_paste_answers_only_its_own_question():
    log = logged(paste("1\r\n\n2\n3\n"), "4", ENTER, paste("y"), "n")
    assert [log.number("a", 1, 9), log.number("a", 1, 9), log.number("a", 1, 8)] == [1, 2, 4]
    assert log.one_of("YN") == "N"


def test_a_refused_answer_empties_the_field_and_an_empty_one_may_go_back():
    log = logged(*"12", ENTER, "3", ENTER, "x", "<Backspace>", "<Backspace>")
    assert (log.number("a", 1, 9), log.ask_or_back("b", str)) == (3, None)


def test_chips_add_up_to_the_limit_and_a_paste_does_not_bet():
    left = ["0", ENTER, {"event": "left the table"}]
    log = logged(*left, paste("2\n"), "<Chip:25>", ENTER, "<Chip:500>", "<Chip:500>", ENTER, ENTER)
    assert [ask_bet(log, 1, 700, 50) for _ in range(3)] == [225, 700, 50]


def test_a_game_for_two_has_names_and_a_score():
    log = logged({"fact": "first name", "value": "Ann"}, ENTER, *"Erdős", ENTER, "y")
    duel, firsts = Duel(log), []
    with pytest.raises(EndOfLog):
        for first, _ in duel.turns():
            firsts.append(first)
            duel.finish(1, 3)
    assert (firsts, log.pair) == ([0, 1], (("Ann", "Erdos"), (0, 6), 2))


@pytest.mark.parametrize(
    "read",
    [lambda log: log.key(), lambda log: log.finish(True, 2), lambda log: log.carried("cents", 0)],
)
def test_a_log_that_does_not_fit_the_game_is_refused(read):
    with pytest.raises(Unreadable):
        read(logged({"event": "won 3"}, cents="many"))


def test_a_last_line_that_a_crash_cut_short_is_left_out():
    assert Log(b'{"version": 1, "seed": 7, "setup": {}}\n"<Ent', "game.jsonl").is_at_end
