"""What differs from one terminal to the next, on a real pseudo-terminal."""

import os
import re
import subprocess
import sys
import time

import pytest

if os.name == "nt":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from lpoker.store import Store
from pasgames.kit import word_file
from tests.pty_driver import PATIENCE, ROOT, Pty

ONE_NAME = "b1\r1\ry"


def marked(text):
    return f"\x1b[200~{text}\x1b[201~"


def send_in_pieces(pty, text, size):
    """The program's output is read meanwhile, as a terminal would."""
    for start in range(0, len(text), size):
        pty.child.send(text[start : start + size])
        pty.read(0.002)


def test_every_cell_is_painted_in_case_clearing_leaves_the_themes_colour(start):
    with start("lpoker", size=(27, 84)) as pty:
        pty.expect("1988")
        pty.until(lambda: "╝" in pty.text)
        drawn = re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", pty.raw.decode())
        assert len(drawn) == 27 * 84


def test_24_rows_get_a_closed_frame_and_a_request_that_is_undone(either):
    with either("lpoker", size=(24, 90)) as pty:
        pty.expect("╝")
        assert re.search("╚═+╡ F Final bids.*Practice╞═+╝", pty.screen.display[23])
        assert b"\x1b[8;25;90t" in pty.raw
        pty.resize(25, 90)
        pty.expect("1988")
        assert pty.status("q") == 0 and b"\x1b[8;24;90t" in pty.raw


def test_23_rows_of_tmux_are_told_what_to_do(start):
    with start("lpoker", size=(23, 80), TMUX="/socket") as pty:
        pty.expect("set status off")
        assert b"25;80t" not in pty.raw


def test_one_column_only_pauses(either):
    with either("lpoker") as pty:
        pty.expect("QUIT")
        pty.resize(25, 1)
        pty.until(lambda: not pty.text.strip())
        pty.resize(25, 80)
        pty.expect("1988")


def test_the_qr_code_has_its_own_black_and_white_under_no_color(start):
    with start("lpoker", NO_COLOR="1") as pty:
        pty.expect("QUIT")
        pty.expect("Press a key", after=f"{ONE_NAME}A\rd")
        pty.expect("Esc: back", after="#")
        cells = [cell for row in range(3, 10) for cell in pty.screen.buffer[row].values()]
        assert {cell.bg for cell in cells} == {"black", "brightwhite"}
        assert not any(cell.reverse for cell in cells)


def test_puttys_function_keys_and_the_keypad(either):
    with either("lpoker", TERM="xterm") as pty:
        pty.expect("QUIT")
        pty.expect("This program deals", after="\x1b[11~")
        pty.expect("Number of players ..... 12", after="xb\x1bOq\x1bOr\x1bOM")


def test_blessed_names_a_key_that_plain_ansi_does_not(start):
    with start("lpoker", TERM="xterm") as pty:
        pty.expect("QUIT")
        pty.expect("This program deals", after="\x1b[P")  # F1, as kitty may send it


def test_an_old_style_click_past_column_95(either):
    with either("proker", size=(25, 180)) as pty:
        pty.expect("Place your bet")
        pty.expect("Choose the cards", after="\r")
        pty.child.send(b"\x1b[M " + bytes([32 + 118, 32 + 12]))
        pty.expect("HELD")
        assert pty.screen.display[19].index("HELD") > 110


def test_a_latin_1_terminal(either, tmp_path, tool):
    tool("locale-gen")  # which comes with the locales' sources
    subprocess.run(["localedef", "-i", "fr_FR", "-f", "ISO-8859-1", tmp_path / "fr"], check=True)
    with either("lpoker", encoding="latin-1", LC_ALL="fr", LOCPATH=str(tmp_path)) as pty:
        pty.expect("QUIT")
        pty.expect("Game List for Josée", after=f"{ONE_NAME}Josée\rd")
    assert Store(tmp_path).load().game.names == ["Josée"]


def test_lang_c_gets_ascii(start):
    with start("lpoker", LC_ALL=None, LANG="C") as pty:
        pty.expect("QUIT")
        pty.expect("Game List for Jose", after=f"{ONE_NAME}José\rd")
        assert pty.raw.isascii()
    with start("lpoker", "show", LC_ALL=None, LANG="C") as pty:
        assert pty.status() == 0 and pty.raw.isascii()


def test_no_frame_is_drawn_while_keys_wait(either):
    with either("twinkle") as pty:
        pty.expect("Which pattern")
        assert pty.status("1" * 1500 + "\x1b") == 0
        assert len(pty.raw) < 60_000  # a frame for each key would be megabytes


@pytest.mark.parametrize("marks", [marked, str], ids=["marked", "unmarked"])
@pytest.mark.parametrize("name", ["block", "makefile", "telephon"])
def test_nothing_of_a_paste_reaches_the_shell(tmp_path, tool, name, marks):
    paste = marks("2368\r\r" + "touch ran\r" * 800)
    with Pty([tool("bash"), "--norc"], tmp_path, PYTHONPATH=ROOT, PS1="ready> ") as pty:
        pty.expect("Leave", after=f"'{sys.executable}' -m pasgames {name}; echo gone$?\n")
        send_in_pieces(pty, paste, 999)
        if marks is marked:
            pty.expect("How ", after="\x1bOP")
            pty.child.send("\x1b\x1b")
        elif name == "telephon":  # which no empty line ends
            pty.child.send("\x1b")
        pty.until(lambda: re.search(r"gone\d", pty.text))
        pty.expect("done42", after="echo done$((6 * 7))\n")
    assert not (tmp_path / "ran").exists() and b"ready> touch" not in pty.raw


@pytest.mark.parametrize("size", [1, 4, 7])
def test_a_paste_is_whole_however_it_is_cut(either, tmp_path, size):
    # Asked about pictures, the stand-in would answer in the middle of a mark, as no terminal does.
    with either("makefile", "--pictures", "off") as pty:
        pty.expect("Next word")
        pty.child.send("\x1b[2")
        send_in_pieces(pty, "00~otter\r\n\r\nbadger\r\x1b", size)
        time.sleep(0.3)  # longer than any key's sequence takes
        pty.expect("Words 2", after="[201~")
    assert word_file.read(tmp_path / "WORDS.DAT") == ["OTTER", "BADGER"]


SECRET = """
from shared.runner.program import Program

def play(machine):
    machine.console.write(3, 3, "23981217")
    machine.console.key()

exit(Program("x", play).main())
"""


@pytest.mark.parametrize("terminal", ["blessed", "curses"])
@pytest.mark.parametrize("key", ["C-c", "C-z", "q"])
def test_no_secret_goes_into_the_history_of_a_terminal_with_one_screen(
    tmp_path, tool, terminal, key
):
    def tmux(*words):
        command = [tool("tmux"), "-S", "socket", "-f", os.devnull, *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    def shown_with(words):
        deadline = time.monotonic() + PATIENCE
        while words not in (shown := tmux("capture-pane", "-p", "-S", "-")):
            assert time.monotonic() < deadline, shown
            time.sleep(0.02)
        return shown

    (tmp_path / "x.py").write_text(SECRET)
    tmux("new", "-d", "-x", "80", "-y", "25", f"PYTHONPATH='{ROOT}' PS1='> ' sh")
    try:
        tmux("set", "-g", "alternate-screen", "off")
        tmux("send", f"PS1=back$?; '{sys.executable}' x.py --terminal {terminal}", "Enter")
        shown_with("23981217")
        tmux("send", key)
        assert "23981217" not in shown_with("back0")
    finally:
        tmux("kill-server")
