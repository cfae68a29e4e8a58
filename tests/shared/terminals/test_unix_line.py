import locale
import signal
from contextlib import ExitStack

import pytest

from shared.errors import Terminated
from shared.screen import keys
from shared.screen.display import Display
from tests.shared.terminals.fake_unix import (
    CLICKS,
    CURSOR,
    MOVES,
    PASTES,
    WRAPPING,
    termios,
    unix_line,
)

START, END = "\x1b[200~", "\x1b[201~"


@pytest.fixture
def connect(unix):
    def connect(charset="utf8", on_resize=list):
        line = unix_line.UnixLine(Display(charset=charset), on_resize)
        stack.enter_context(line.opened())
        line.enter()
        return line

    with ExitStack() as stack:
        yield connect


def keys_from(line):
    return [key for _ in range(20) if (key := line.next_key(60))]


def test_keys_come_one_by_one_unechoed_and_only_ctrl_c_is_a_signal(unix, connect):
    line = connect()
    inputs, outputs, _, local, _, _, characters = unix.settings
    assert (inputs, outputs, local) == (termios.BRKINT, termios.OPOST, termios.ISIG)
    assert [characters[it] for it in (termios.VMIN, termios.VTIME, termios.VSUSP)] == [
        1,
        0,
        b"\xff",
    ]
    assert unix.sent_by(line.enter) == ""  # as after SIGCONT
    line.leave()
    assert unix.is_restored and unix.sent_by(line.leave) == ""


def test_the_mouse_is_reported_as_far_as_is_asked_and_again_after_a_shell(unix, connect):
    line, usual = connect(), {WRAPPING, CURSOR, PASTES}
    assert unix.modes == usual
    for report, wanted, modes in [
        (line.report_clicks, True, CLICKS),
        (line.report_moves, True, {*CLICKS, MOVES}),
        (line.report_clicks, False, set()),
        (line.report_clicks, True, {*CLICKS, MOVES}),
        (line.report_moves, False, CLICKS),
    ]:
        report(wanted)
        assert unix.modes == usual | modes
    assert unix.sent_by(line.report_moves, False) == ""
    line.leave()
    assert unix.is_restored
    line.enter()
    assert unix.modes == usual | CLICKS


@pytest.mark.parametrize(
    ("size", "inside", "later", "requests"),
    [
        ((24, 90), "", (25, 90), ["25;90", "24;90"]),
        ((30, 70), "", (30, 80), ["30;80", "30;70"]),
        ((24, 80), "", (40, 99), ["25;80"]),  # the user's own choice stays
        ((25, 80), "", (25, 80), []),
        ((0, 0), "", (0, 0), []),  # a serial line
        ((24, 80), "TMUX", (25, 80), []),
        ((24, 80), "STY", (25, 80), []),
    ],
)
def test_a_small_terminal_is_asked_for_room_and_put_back(
    unix, connect, size, inside, later, requests
):
    unix.size, unix.environment[inside] = size, "1"
    line = connect()
    unix.size = later
    line.leave()
    line.leave()
    assert [it.partition("t")[0] for it in unix.sent.decode().split("\x1b[8;")[1:]] == requests


def test_a_resize_ends_one_wait(unix, connect):
    sizes = []
    line = connect(on_resize=lambda: sizes.append(line.size()))
    unix.at(1, lambda: unix.resize(30, 100))
    assert (line.next_key(None), unix.seconds, sizes) == (None, 1, [(30, 100)])
    assert (line.next_key(5), unix.seconds) == (None, 6)


def test_nothing_is_left_open(unix):
    with unix_line.UnixLine(Display(), list).opened():
        assert unix.descriptors
    assert (unix.descriptors, unix.wake_up) == ({}, -1)


@pytest.mark.parametrize(
    ("charset", "local", "encoding"),
    [
        ("utf8", "ISO-8859-1", "utf-8"),
        ("cp437", "UTF-8", "cp437"),
        ("latin1", "UTF-8", "latin-1"),
        ("ascii", "ANSI_X3.4-1968", "utf-8"),
        ("ascii", "ISO-8859-2", "iso-8859-2"),
    ],
)
def test_both_ways_have_the_terminals_encoding(
    unix, connect, monkeypatch, charset, local, encoding
):
    monkeypatch.setattr(locale, "getencoding", lambda: local)
    line = connect(charset)
    unix.type("é".encode(encoding))
    line.send("é\udc80")
    assert line.next_key(0) == "é" and unix.sent.endswith("é?".encode(encoding))


def test_a_long_frame_is_sent_whole(unix, connect):
    assert unix.sent_by(connect().send, "frame" * 999) == "frame" * 999


def test_input_waits_until_its_last_key_is_taken(unix, connect):
    line = connect()
    assert not line.has_input()
    unix.type("ab")
    unix.type("c", at=9)
    assert [(line.has_input(), line.next_key(1)) for _ in range(2)] == [(True, "a"), (True, "b")]
    assert not line.has_input() and unix.seconds == 0


def test_a_lone_escape_acts_after_25_ms(unix, connect):
    unix.type("\x1b")
    assert (connect().next_key(None), unix.seconds) == (keys.ESCAPE, 0.025)


ARRIVALS = {
    "control letters": ({0: "\x01\r"}, ["<Ctrl-A>", keys.ENTER]),
    "a letter in halves": ({0: b"a\xc3", 0.01: b"\xa9b"}, ["a", "é", "b"]),
    "no letter": ({0: b"\xffa"}, ["\ufffd", "a"]),
    "a quick sequence": ({0: "\x1b", 0.02: "[A"}, [keys.UP]),
    "Esc and typing": ({0: "\x1b", 0.03: "[A"}, [keys.ESCAPE, "[", "A"]),
    "a slow sequence": ({0: "\x1b[", 0.2: "1", 0.4: "5~"}, [keys.F5]),
    "half a sequence": ({0: "\x1b[1", 0.3: "a"}, ["a"]),
    "gestures": (
        {0: "\x1b[<0;10;5M\x1b[<32;10;5M\x1b[<64;10;5M"},
        [keys.click(5, 10), keys.point("drag", 5, 10), keys.point("up", 5, 10)],
    ),
    "an old click": ({0: b"\x1b[M \x96%"}, [keys.click(5, 118)]),
    "an old click in parts": ({0: b"\x1b[M", 0.01: b" ", 0.02: b"\x96%"}, [keys.click(5, 118)]),
    "an old click cut off": ({0: b"\x1b[M ", 1: "a"}, ["a"]),
    "an old click past column 223": ({0: b"\x1b[M \x00%"}, [keys.click(5, 0)]),
    "a paste among keys": ({0: f"a{START}b\rc{END}d"}, ["a", keys.paste("b\nc"), "d"]),
    "a slow paste": ({0: f"{START}a", 9.5: "b", 19: END}, [keys.paste("ab")]),
    "a paste with no end": ({0: f"{START}a", 10.5: "b"}, [keys.paste("a"), "b"]),
    "a paste cut after Esc": ({0: "\x1b", 1: f"[200~q{END}"}, [keys.ESCAPE, keys.paste("q")]),
    "no Esc, no paste": ({0: "[200~"}, [*"[200~"]),
    "an Esc long ago": ({0: "\x1b", 1: "a", 2: "[200~"}, [keys.ESCAPE, *"a[200~"]),
    "an arrow's Esc": ({0: "\x1b", 0.01: "[A", 1: "[200~"}, [keys.UP, *"[200~"]),
    "a lost sequence's Esc": ({0: "\x1b[1", 1: "[200~"}, [*"[200~"]),
}


@pytest.mark.parametrize("case", ARRIVALS)
def test_keys_come_whole_however_they_arrive(unix, connect, case):
    pieces, wanted = ARRIVALS[case]
    for moment, piece in pieces.items():
        unix.type(piece, at=moment)
    assert keys_from(connect()) == wanted


def test_a_signal_does_not_cut_a_sequence(unix, connect):
    unix.type("\x1b[")
    unix.at(0.1, lambda: unix.resize(30, 100))
    unix.type("A", at=0.2)
    assert keys_from(connect()) == [keys.UP]


def test_an_unusual_key_is_named_by_blessed(unix, connect, monkeypatch):
    described = None, {"\x1b[P": keys.F1}
    monkeypatch.setattr("shared.terminals.sequences.cached_from_blessed", lambda: described)
    unix.type("\x1b[P")
    assert keys_from(connect()) == [keys.F1]


@pytest.mark.parametrize(
    ("pieces", "seconds"),
    [
        ({0: "q"}, 0),
        ({0: "qrm", 0.2: "rm", 0.4: "rm"}, 0.65),
        ({0: "\x1b", 0.1: "[200~rm", 0.3: "rm"}, 0.55),
        ({0: "\x1b"}, 0.125),
    ],
    ids=["one key", "an unmarked paste", "a paste that began as Esc", "Esc"],
)
def test_on_leaving_the_rest_of_a_paste_is_swallowed_but_not_the_next_command(
    unix, connect, pieces, seconds
):
    line = connect()
    for moment, piece in (pieces | {1: "ls"}).items():
        unix.type(piece, at=moment)
    line.next_key(None)
    line.leave()
    assert (unix.seconds, unix.unread) == (seconds, b"")
    assert keys_from(line) == ["l", "s"]


def test_a_paste_that_ctrl_c_cuts_short_is_swallowed_and_forgotten(unix, connect):
    def interrupt():
        raise KeyboardInterrupt

    line = connect()
    unix.type(f"{START}rm")
    unix.at(0.1, interrupt)
    unix.type("rm", at=0.3)
    unix.type("ls", at=1)
    with pytest.raises(KeyboardInterrupt):
        line.next_key(None)
    line.leave()
    assert keys_from(line) == ["l", "s"]


def test_endless_input_delays_leaving_by_three_seconds(unix, connect):
    line = connect()
    for piece in range(40):
        unix.type("rm", at=piece / 8)
    line.next_key(None)
    line.leave()
    assert 3 <= unix.seconds < 3.25


@pytest.mark.parametrize(
    "use", [lambda line: line.next_key(1), lambda line: line.send("a"), unix_line.UnixLine.size]
)
def test_a_terminal_that_has_gone_is_a_hang_up(unix, connect, use):
    line = connect()
    unix.is_gone = True
    with pytest.raises(Terminated) as ending:
        use(line)
    assert ending.value.status == 129 and unix.handlers[signal.SIGHUP] == signal.SIG_IGN
