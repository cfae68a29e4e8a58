import os
import subprocess

import pytest

from lpoker.game import Game, Player
from lpoker.store import Store
from tests.lpoker.fixtures import SAMPLES, contents

ADVANCE = b"\r\n" * 37
SHEET = ADVANCE + (
    b"                          L I A R S   P O K E R   L I S T\r\n"
    b"                                     for Jos\x82\r\n\r\n"
    b"         Game No. 1  ..... 00123456              \r\n\r\n"
    b"         Game No. 2  ..... 77712345              \r\n"
    + (b"\r\n" + b" " * 49 + b"\r\n") * 8
    + b"\r\n" * 7
)


@pytest.mark.parametrize(
    ("keys", "printed"),
    [
        ("p<Escape>", None),
        ("p<Space><Space><Escape>", SHEET + ADVANCE + b"\f"),
        ("s<Enter>p<Space><Space>", SHEET),
        ("s<Enter>p<Space><Escape>", ADVANCE + b"\f"),
        ("sp<Space>", None),
    ],
)
def test_the_printed_bytes(play, saved, tmp_path, keys, printed):
    play("lpoker", f"r {keys}")
    assert contents(tmp_path).get("LPOKER.PRN") == printed


def test_the_command_appends_what_the_screen_prints(play, command, saved, tmp_path):
    assert play("lpoker", "r p<Space*4>").showed("Printed to")
    once = contents(tmp_path)["LPOKER.PRN"]
    command("lpoker", "print")
    command("lpoker", "print", "JOSÉ")
    assert contents(tmp_path)["LPOKER.PRN"] == once + once + SHEET
    assert command("lpoker", "print", "Nobody")[0] == 2


def test_a_missing_printer_is_only_a_message(play, saved, tmp_path):
    screen = play("lpoker", "r p<Space><Space>d", "--printer", str(tmp_path / "no" / "such"))
    assert screen.showed("The printer") and "Game List" in screen.text


def test_the_saved_game_cannot_be_the_printer(command, saved, tmp_path):
    assert command("lpoker", "print", "--printer", str(tmp_path / "LPOKER.DBF"))[0] == 1
    assert contents(tmp_path) == contents(SAMPLES / "1988")


@pytest.mark.skipif(os.name == "nt", reason="needs a Unix shell")
def test_the_system_printer(command, saved, tmp_path, monkeypatch):
    lp = tmp_path / "lp"
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    lp.touch(0o755)
    lp.write_text(f"#!/bin/sh\ncat > '{tmp_path}/job'")
    command("lpoker", "print", "José", "--printer", "lp")
    assert (tmp_path / "job").read_bytes() == SHEET
    lp.write_text("#!/bin/sh\necho No default destination >&2; exit 1")
    assert command("lpoker", "print", "--printer", "lp") == (
        1,
        "",
        "lpoker: lp failed: No default destination\n",
    )


def test_a_pdf_has_a_page_a_player_and_spares_earlier_files(command, saved, tmp_path, tool):
    (tmp_path / "s.pdf").write_text("earlier")
    assert "s-2.pdf" in command("lpoker", "print", "--printer", str(tmp_path / "s.pdf"))[1]
    assert (tmp_path / "s.pdf").read_text() == "earlier"
    text = subprocess.check_output([tool("pdftotext"), tmp_path / "s-2.pdf", "-"]).decode()
    pages = text.split("\f")[:-1]
    assert len(pages) == 3
    assert "for José" in pages[0] and "77712345" in pages[0] and "98765432" not in pages[0]


@pytest.mark.parametrize("name", ["José", "ñé" * 12 + "ü", "═" * 15])
@pytest.mark.parametrize("flags", [(), ("--colors", "mono")])
def test_a_scanner_reads_the_qr_codes(play, tmp_path, tool, name, flags):
    numbers = tuple(f"{game * 4_999_999:08}" for game in range(1, 21))
    Store(tmp_path).begin(Game((Player(name, numbers),)), "1988")
    for keys, games in (("r d#", numbers[:10]), ("r d<F2><Space>", numbers[10:])):
        picture = tmp_path / "code.pgm"
        picture.write_bytes(greyscale(play("lpoker", keys, *flags).rows[:24]))
        text = subprocess.check_output([tool("zbarimg"), "-q", "--raw", picture]).decode()
        assert text.startswith(name + "\n")
        assert [number for number in numbers if number in text] == list(games)


def greyscale(rows):
    lines = [
        b"".join(
            bytes([255 * bool(style.fg if glyph in inked else style.bg)]) * 4
            for glyph, style in row
        )
        * 4
        for row in rows
        for inked in ("▀█", "▄█")
    ]
    return b"P5 320 %d 255\n" % (8 * len(rows)) + b"".join(lines)


def test_an_ascii_terminal_is_told_that_it_cannot_draw_the_code(play, saved):
    assert "cannot draw" in play("lpoker", "r d#", "--charset", "ascii").line(24)
