import pytest

from shared.screen import keys
from shared.screen.pastes import Pasted
from shared.terminals.key_decoder import KeyDecoder
from shared.terminals.sequences import COMMON_KEYS, Codes, codes_from_blessed


@pytest.fixture
def decoder(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    return KeyDecoder(codes_from_blessed()[1])


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("aé\r\x7f\t", ["a", "é", keys.ENTER, keys.BACKSPACE, keys.TAB]),
        ("\x1b[A\x1bOB\x1b[5~\x1b[6~", [keys.UP, keys.DOWN, keys.PAGE_UP, keys.PAGE_DOWN]),
        ("\x1b[11~\x1bOQ\x1b[[C", [keys.F1, keys.F2, keys.F3]),
        ("\x1b\x1b", [keys.ESCAPE, keys.ESCAPE]),
        ("\x1bq", [keys.ESCAPE, "q"]),
        ("\x1b\x1b[A", [keys.ESCAPE, keys.UP]),
        ("\x1b[1;5Qx\x1b[?62;4c\x1b[?2004;2$y\x1bP>|tmux\x1b\\\x01", ["x"]),
        ("\x1b[<0;12;7M\x1b[<0;12;7m\x1b[<64;1;1M", [keys.click(7, 12)]),
        ("\x1b[M *%", [keys.click(5, 10)]),
        ("\r\n", [keys.ENTER]),
        ("\x1b[", [keys.ESCAPE, "["]),
        ("a\x1b[1", ["a"]),
        ("\x1b[<32;12;7M", []),
    ],
)
def test_keys_come_whole(decoder, sent, expected):
    assert decoder.feed(sent) + decoder.flush() == expected


def test_a_sequence_may_arrive_in_pieces(decoder):
    assert [key for piece in "\x1b[15~" for key in decoder.feed(piece)] == [keys.F5]


@pytest.mark.parametrize(
    "reply", ["\x1b_Gi=3;OK\x1b\\", "\x1bP>|foot(1.13)\x1b\\", "\x1b]11;rgb:0\a"]
)
def test_a_reply_gives_no_keys_wherever_it_is_cut(decoder, reply):
    for cut in range(len(reply)):
        assert decoder.feed("a" + reply[:cut]) + decoder.feed(reply[cut:] + "b") == ["a", "b"]


def test_the_twelve_function_keys_have_the_vt220s_numbers():
    numbers = [*range(11, 16), *range(17, 22), 23, 24]
    found = KeyDecoder(COMMON_KEYS).feed("".join(f"\x1b[{number}~" for number in numbers))
    assert found == [f"<F{number}>" for number in range(1, 13)]


def test_only_an_unknown_sequence_that_may_be_a_key_is_looked_up():
    decoder = KeyDecoder({"\x1b[A": keys.UP}, look_up=lambda _: keys.F1)
    assert decoder.feed("\x1b[A\x1b[P\x1b[?62;4ca") == [keys.UP, keys.F1, "a"]


def test_a_paste_is_text_only(decoder):
    *pasted, typed = decoder.feed("\x1b[200~a\x1b[A\x1b\tb\r\x1b[201~c")
    assert pasted == ["a", "b", keys.ENTER]
    assert all(isinstance(key, Pasted) for key in pasted)
    assert not isinstance(typed, Pasted)


@pytest.mark.parametrize("term", ["dumb", "no-such-terminal", "xterm"])
def test_every_terminal_can_move_the_cursor(monkeypatch, term):
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("NO_COLOR", "1")
    assert codes_from_blessed()[0].move(2, 4) == "\x1b[3;5H"


@pytest.mark.parametrize("term", ["xterm-256color", "screen", "tmux-256color", "linux", "putty"])
def test_plain_ansi_is_what_blessed_would_send(monkeypatch, term):
    monkeypatch.setenv("TERM", term)
    assert codes_from_blessed()[0].move(11, 40) == Codes().move(11, 40)
