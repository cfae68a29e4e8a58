import os
import re
import subprocess
from random import Random

import pytest

from lpoker import sheets
from lpoker.game import Game, Player
from lpoker.store import Store
from shared import printing
from tests.faults import unix_only
from tests.lpoker.fixtures import GAME, SAMPLES, contents, store_at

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


@pytest.fixture
def lp(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    (tmp_path / "lp").touch(0o755)
    (tmp_path / "lp").write_text(f"#!/bin/sh\ncd '{tmp_path}'; echo \"$*\" >words; cat >job")
    return tmp_path / "lp"


@unix_only
def test_lp_gets_one_players_numbers_on_each_page(command, saved, tmp_path, lp, tool):
    command("lpoker", "print", "--printer", "lp")
    text = subprocess.check_output([tool("pdftotext"), tmp_path / "job", "-"]).decode()
    found = [tuple(re.findall(r"[0-9]{8}", page)) for page in text.split("\f")[:-1]]
    assert found == [player.numbers for player in GAME.players]
    assert "sides=one-sided" in (tmp_path / "words").read_text()


@unix_only
def test_a_queue_can_take_the_1988_bytes_raw(command, saved, tmp_path, lp):
    command("lpoker", "print", "José", "--printer", "lp:Tractor", "--raw")
    assert (tmp_path / "job").read_bytes() == SHEET
    assert (tmp_path / "words").read_text() == "-d Tractor -o raw\n"
    lp.write_text("#!/bin/sh\necho No default destination >&2; exit 1")
    failure = (1, "", "lpoker: lp failed: No default destination\n")
    assert command("lpoker", "print", "--printer", "lp") == failure


def test_a_device_is_opened_once_a_job(command, saved, monkeypatch):
    opened, real = [], printing.open_without_waiting
    monkeypatch.setattr(
        printing, "open_without_waiting", lambda *it, **how: opened.append(1) or real(*it, **how)
    )
    assert command("lpoker", "print")[0] == 0 and len(opened) == 1


@unix_only
@pytest.mark.parametrize(
    ("name", "mode"), [("new.pdf", 0o600), ("new.prn", 0o600), ("old.prn", 0o644)]
)
def test_a_new_file_of_sheets_is_its_owners_alone(command, saved, tmp_path, name, mode):
    (tmp_path / "old.prn").touch(0o644)
    command("lpoker", "print", "--printer", str(tmp_path / name))
    assert (tmp_path / name).stat().st_mode & 0o777 == mode


def test_sheets_are_not_added_to_a_file_that_is_for_the_group(command, saved, tmp_path):
    command("lpoker", "ledger", "--printer", str(tmp_path / "paper"))
    for _ in range(2):
        assert (
            "paper-2" in command("lpoker", "print", "José", "--printer", str(tmp_path / "paper"))[1]
        )
    assert contents(tmp_path)["paper-2"] == SHEET * 2 and SHEET not in contents(tmp_path)["paper"]


def test_a_pdf_has_a_page_a_player_and_spares_earlier_files(command, saved, tmp_path, tool):
    (tmp_path / "s.pdf").write_text("earlier")
    assert "s-2.pdf" in command("lpoker", "print", "--printer", str(tmp_path / "s.pdf"))[1]
    assert (tmp_path / "s.pdf").read_text() == "earlier"
    text = subprocess.check_output([tool("pdftotext"), tmp_path / "s-2.pdf", "-"]).decode()
    pages = text.split("\f")[:-1]
    assert len(pages) == 3
    assert "for José" in pages[0] and "77712345" in pages[0] and "98765432" not in pages[0]


@pytest.mark.parametrize("name", ["José", "ñé" * 12 + "ü", "═" * 15])
@pytest.mark.parametrize("gap", [None, 0, 11], ids=["no gap", "gap above", "gap below"])
def test_a_scanner_reads_the_qr_codes(play, tmp_path, tool, name, gap):
    numbers = tuple(f"{game * 4_999_999:08}" for game in range(1, 21))
    Store(tmp_path).begin(Game((Player(name, numbers),)), "1988")
    for keys, games in (("r d#", numbers[:10]), ("r d<F2><Space>", numbers[10:])):
        picture = tmp_path / "code.pgm"
        picture.write_bytes(greyscale(play("lpoker", keys).rows[:24], gap))
        text = subprocess.check_output([tool("zbarimg"), "-q", "--raw", picture]).decode()
        assert text.startswith(name + "\n")
        assert [number for number in numbers if number in text] == list(games)


def greyscale(rows, gap):
    """Twelve lines to a row. In the one that is a gap, only the cells' paper shows."""
    lines = [
        b"".join(
            bytes([255 * bool(style.fg if glyph == "▀▄"[y // 6] and y != gap else style.bg)]) * 6
            for glyph, style in row
        )
        for row in rows
        for y in range(12)
    ]
    return b"P5 480 %d 255\n" % len(lines) + b"".join(lines)


def test_an_ascii_terminal_is_told_that_it_cannot_draw_the_code(play, saved):
    assert "cannot draw" in play("lpoker", "r d#", "--charset", "ascii").line(24)


def test_after_the_codes_comes_the_next_player_and_escape_goes_back(play, saved):
    assert "Game List for   Ann Lee" in play("lpoker", "r d#<Space>").text
    assert "Game List for José" in play("lpoker", "r d#<Escape>").text


def test_codes_and_finished_pages_name_the_deal_and_its_day(play, command, saved, tmp_path, tool):
    store_at(tmp_path, "2026-03-06 21:00").deal_more(GAME, 2, Random(1))
    (tmp_path / "code.pgm").write_bytes(greyscale(play("lpoker", "r d#").rows[:24], None))
    scanned = subprocess.check_output([tool("zbarimg"), "-q", "--raw", tmp_path / "code.pgm"])
    assert scanned.decode().startswith("José\nDeal 2, 2026-03-06 21:00\n1 ")
    play("lpoker", "r p<Space*4>", "--printer", str(tmp_path / "a.pdf"))
    command("lpoker", "print", "--printer", str(tmp_path / "b.pdf"))
    for name in ("a.pdf", "b.pdf"):
        text = subprocess.check_output([tool("pdftotext"), tmp_path / name, "-"])
        assert text.count(b"Deal 2, 2026-03-06") == 3
    command("lpoker", "print")
    assert b"Deal" not in contents(tmp_path)["LPOKER.PRN"]


def test_whoever_has_left_gets_a_sheet_only_by_name(play, command, saved, tmp_path):
    assert "no sheet: José" in play("lpoker", "r h<Space><Escape> p<Space*3>").line(24)
    assert "no sheet: José" in command("lpoker", "print")[2]
    printed = contents(tmp_path)["LPOKER.PRN"]
    assert printed.count(b"for 007") == 2 and SHEET not in printed
    command("lpoker", "print", "José")
    assert contents(tmp_path)["LPOKER.PRN"] == printed + SHEET


def test_the_label_is_centred_on_eighty_columns():
    assert " " * 37 + "Deal 1" in sheets.sheet(GAME.players[0], "Deal 1")
    assert " " * 36 + "Deal 10" in sheets.sheet(GAME.players[0], "Deal 10")
