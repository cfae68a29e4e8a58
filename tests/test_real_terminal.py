import os
import re
import signal
import sys

import pytest

if os.name == "nt":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from lpoker.store import Store
from shared.runner import catalogue
from tests.pty_driver import ROOT, Pty
from tests.scenes.proker.folders import configured

DOWN = "\x1bOB"


@pytest.mark.parametrize("name", catalogue.PROGRAMS)
def test_ctrl_c_leaves_the_terminal_as_it_was(start, name):
    with start(name) as pty:
        pty.until(lambda: pty.text.strip())
        assert not pty.takes_lines
        assert pty.status("\x03") == 130 and pty.is_restored


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_signals_restore_the_terminal_and_keep_the_game(either, tmp_path, number):
    configured()(tmp_path)  # with no Risk, which would follow a win
    with either("proker") as pty:
        pty.expect("Place your bet")
        pty.expect("deals again", after="\r\r")
        pty.child.kill(number)
        assert pty.status() == 128 + number and pty.is_restored
    assert (tmp_path / "Proker_Data" / "Last.game").exists()


def test_a_closed_terminal_ends_the_program(either):
    with either("lpoker") as pty:
        pty.expect("QUIT")
        pty.child.ptyproc.fileobj.close()
        assert pty.child.wait() == 128 + signal.SIGHUP


def test_a_crash_restores_the_terminal(tmp_path):
    crash = "import shared.runner.program as p\n"
    crash += "exit(p.Program('x', lambda m: m.console.key()[9]).main())"
    with Pty([sys.executable, "-c", crash], tmp_path, PYTHONPATH=ROOT, TMPDIR=str(tmp_path)) as pty:
        pty.until(lambda: pty.raw)
        assert pty.status("k") == 70 and pty.is_restored
        assert b"our bug" in pty.raw and b"Traceback" not in pty.raw


SIGNAL_AT_A_BAD_MOMENT = """
import signal
from shared.runner.program import Program

class Awkward:
    def {method}(*_):
        signal.raise_signal({number})

def play(context):
    {trigger}
    context.console.key()

exit(Program("x", play).main())
"""


@pytest.mark.parametrize("terminal", ["blessed", "curses"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "method, trigger", [("__del__", "Awkward()"), ("__set_name__", "class New: part = Awkward()")]
)
def test_a_signal_counts_where_python_drops_or_wraps_exceptions(
    tmp_path, terminal, number, method, trigger
):
    script = SIGNAL_AT_A_BAD_MOMENT.format(method=method, number=int(number), trigger=trigger)
    command = [sys.executable, "-c", script, "--terminal", terminal]
    with Pty(command, tmp_path, PYTHONPATH=ROOT, TMPDIR=str(tmp_path)) as pty:
        assert pty.status() == 128 + number and pty.is_restored
        assert b"Traceback" not in pty.raw


def test_keys_colours_and_the_shell(either, tmp_path):
    with either("lpoker", SHELL="/bin/sh", COMSPEC="") as pty:
        pty.expect("QUIT")
        pty.expect("Number of players", after=f"\x1b[1;5Q{DOWN}\r")
        pty.expect("Dealt and saved", after="1\r1\ryJosé\r")
        pty.expect("Type EXIT", after="!")
        pty.expect("in the shell: 42", after="echo in the shell: $((6 * 7))\n")
        pty.expect("QUIT", after="exit\n")
        assert pty.screen.buffer[9][16].fg in ("00aa00", "green")
        pty.expect("Game List for José", after="d")
        assert pty.status("\x1bq") == 0 and pty.is_restored


@pytest.mark.parametrize(
    "command, first, next_page",
    [
        ("telephon 555-2368", "JJJADMT", "JJJAFMV"),
        ("pascal 2 40", "*" * 40, "Page 2, the last"),
        ("block ALPHABETIC BEAUTIFUL CELEBRATED DAYDREAMS", "AAAAAA", "DDDDD"),
    ],
)
def test_a_tool_pages_long_output_on_a_terminal(either, command, first, next_page):
    with either(*command.split()) as pty:
        pty.expect("Page 1, more follows")
        assert first in pty.text and next_page not in pty.text
        pty.expect(next_page, after=" ")
        assert pty.status("\x1b") == 0 and pty.is_restored


@pytest.mark.parametrize("lines, size", [(24, (25, 80)), (40, (50, 80)), (40, (10, 80))])
def test_a_tool_prints_plainly_if_it_fits_or_the_pager_would_not(start, lines, size):
    with start("pascal", "2", str(lines), size=size) as pty:
        assert pty.status() == 0
        assert pty.raw.count(b"\n") == lines and b"\x1b" not in pty.raw


def test_two_quick_escapes_leave_dtq(either):
    with either("dtq") as pty:
        pty.expect("Writing score file")
        assert pty.status("\x1b\x1b") == 0


def test_the_mouse_in_a_larger_window(either):
    with either("proker", size=(35, 100)) as pty:
        pty.expect("Place your bet")
        assert pty.screen.display[5].startswith(" " * 11 + "Project")
        pty.expect("Choose the cards", after="\r")
        pty.expect("HELD", after="\x1b[<0;20;18M\x1b[<0;20;18m")
        assert pty.screen.display[24].index("HELD") < 26


def test_a_small_window_pauses_and_recovers(either):
    with either("lpoker", size=(24, 80)) as pty:
        pty.expect("Help")
        pty.resize(10, 40)
        pty.expect("too small")
        pty.resize(25, 80)
        pty.expect("1988")
        assert pty.status("q") == 0


@pytest.mark.parametrize("terminal", ["blessed", "curses"])
def test_ctrl_z_and_fg(tmp_path, terminal):
    with Pty(["/bin/sh", "-i"], tmp_path, PYTHONPATH=ROOT, PS1="ready> ", ENV="") as pty:
        pty.expect("QUIT", after=f"'{sys.executable}' -m lpoker --terminal {terminal}\n")
        pty.expect("ready> ", after="\x1a")
        assert pty.is_restored
        pty.screen.reset()
        pty.expect("QUIT", after="fg\n")
        pty.expect("Number of players", after="b")


def test_a_paste_fills_fields_but_gives_no_commands(start, tmp_path):
    with start("lpoker") as pty:
        pty.expect("QUIT")
        pty.expect("Enter / Edit", after="\x1b[200~quit\r\x1b[201~b2\r1\ry")
        pty.expect("Dealt and saved", after="\x1b[200~Ann Lee\r\nBob\r\nq\x1b[201~")
        pty.expect("Game List", after="d")
    assert Store(tmp_path).load().game.names == ["Ann Lee", "Bob"]


def test_chosen_names_blink(either):
    with either("lpoker") as pty:
        pty.expect("QUIT")
        pty.expect("F U N C T I O N", after="b1\r1\ryAnn\rs\r")
        pty.until(lambda: "Ann" not in pty.text)
        pty.expect("Ann")


def test_no_color_keeps_the_bar(start):
    with start("lpoker", NO_COLOR="1") as pty:
        pty.expect("QUIT")
        pty.child.send(DOWN)
        pty.until(lambda: pty.screen.buffer[9][16].reverse and not pty.screen.buffer[8][16].reverse)
        assert set(re.findall(rb"\x1b\[([0-9;]*)m", pty.raw)) <= {b"0", b"0;1", b"0;7"}


@pytest.mark.parametrize("term", ["dumb", "no-such-terminal", "vt100", "linux"])
def test_any_term_works(start, term):
    with start("lpoker", TERM=term, COLORTERM="") as pty:
        pty.expect("QUIT")
        pty.expect("Number of players", after="\x1b[B\r")
        assert pty.screen.display[9][27:].startswith("Number") and b"$<" not in pty.raw


def test_cp437_sends_dos_bytes_and_16_colours(start):
    with start("lpoker", "--charset", "cp437", encoding="cp437") as pty:
        pty.expect("╔═")
        pty.expect("Game List for José", after="b1\r1\ryJosé\rd")
        assert b"38;" not in pty.raw


def test_an_ascii_locale_gets_ascii(start):
    with start("proker", LC_ALL="C") as pty:
        pty.expect("Choose the cards", after="\r")
        assert pty.raw.isascii()


@pytest.mark.parametrize("has_sixel", [True, False])
def test_pygame_is_loaded_only_for_a_terminal_that_shows_pictures(tmp_path, has_sixel):
    script = "import sys, proker.cli as c; c.PROGRAM.main(); sys.exit('pygame' in sys.modules)"
    with Pty([sys.executable, "-c", script], tmp_path, PYTHONPATH=ROOT) as pty:
        if has_sixel:
            pty.features = b"\x1b[6;20;10t\x1b[?63;4c"
        pty.until(lambda: (b"\x1bP0;1;0q" if has_sixel else b"\x1b[c") in pty.raw)
        assert pty.status("q") == has_sixel and pty.is_restored and b"pygame" not in pty.raw
