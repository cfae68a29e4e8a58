"""Printing on Windows, against a stand-in that follows the documentation of GDI and the spooler."""

import ctypes
import struct
import sys
from ctypes import wintypes
from importlib.util import find_spec, module_from_spec
from itertools import pairwise
from types import SimpleNamespace

import pytest

from shared import printing, shell
from shared.errors import FileProblem

LIBRARIES = {
    "gdi32": "CreateDCW GetDeviceCaps CreateFontW StartDocW StartPage SelectObject TextOutW "
    "EndPage EndDoc AbortDoc DeleteDC DeleteObject",
    "winspool.drv": "GetDefaultPrinterW DocumentPropertiesW OpenPrinterW StartDocPrinterW "
    "StartPagePrinter WritePrinter EndPagePrinter EndDocPrinter ClosePrinter",
}
HORZRES, VERTRES, LOGPIXELSY = 8, 10, 90
# A4 and two-sided, followed by the driver's own settings.
USERS_DEVMODE = struct.pack("<72xI2xh14xh124x", 2, 9, 2) + b"toner saving"
INCH = 720  # dots, so ten to a point
PAPERS = {"letter": (5760, 7560), "narrow": (3000, 7560), "tabloid": (7560, 11880)}


class Windows:
    def __init__(self):
        self.calls, self.failures, self.error = [], {}, 0
        self.across, self.down = PAPERS["letter"]

    def load(self, library, use_last_error=False):
        def function(name):
            def call(*arguments):
                self.calls.append((name, arguments))
                if name in self.failures:
                    self.error = 5 * use_last_error  # otherwise ctypes does not keep it
                    return self.failures[name]
                return getattr(self, name, lambda *_: 1)(*arguments)

            return call

        return SimpleNamespace(**{name: function(name) for name in LIBRARIES[library].split()})

    def GetDefaultPrinterW(self, name, size):
        assert ctypes.cast(size, wintypes.LPDWORD)[0] <= len(name)
        name.value = "Laser"
        return 1

    def DocumentPropertiesW(self, _window, _printer, _name, out, given, mode):
        if mode:
            out.raw = given.raw if mode & 8 else USERS_DEVMODE
        return 1 if mode else len(USERS_DEVMODE)

    def GetDeviceCaps(self, _, what):
        return {HORZRES: self.across, VERTRES: self.down, LOGPIXELSY: INCH}[what]

    def names(self):
        return [name for name, _ in self.calls]

    def given(self, function):
        return [arguments for name, arguments in self.calls if name == function]


@pytest.fixture
def windows(monkeypatch):
    windows = Windows()
    monkeypatch.setattr(ctypes, "WinDLL", windows.load, raising=False)
    monkeypatch.setattr(ctypes, "get_last_error", lambda: windows.error, raising=False)
    monkeypatch.setattr(ctypes, "FormatError", "error {}".format, raising=False)
    spec = find_spec("shared.printing.windows_spooler")
    monkeypatch.setitem(sys.modules, spec.name, module_from_spec(spec))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        spec.loader.exec_module(sys.modules[spec.name])
    monkeypatch.setattr(printing, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.delattr(shell, "pipe_to")  # Windows has no lp
    return windows


def print_out(*pages, target="system", raw=False):
    printer = printing.open_printer(target, raw)
    for lines in pages:
        printer.lines(lines)
        printer.form_feed()
    return printer.finish()


@pytest.mark.parametrize(("target", "name"), [("system", "Laser"), ("lp:Office", "Office")])
def test_pages_are_drawn_one_by_one_on_the_printer_that_is_meant(windows, target, name):
    assert print_out(["José", "", "1"], ["Ann"], target=target) == f"Sent to the printer {name}"
    assert windows.given("CreateDCW")[0][:2] == ("WINSPOOL", name)
    assert windows.names()[windows.names().index("StartDocW") :] == [
        "StartDocW",
        *("StartPage", "SelectObject", "TextOutW", "TextOutW", "TextOutW", "EndPage"),
        *("StartPage", "SelectObject", "TextOutW", "EndPage"),
        *("EndDoc", "DeleteDC", "DeleteObject"),
    ]
    written = [(text, count) for *_, text, count in windows.given("TextOutW")]
    assert all(0 < count <= len(text) for text, count in written)
    assert [text[:count].rstrip() for text, count in written] == ["José", "", "1", "Ann"]


def test_the_users_settings_are_kept_but_for_one_side_of_the_paper(windows):
    print_out(["Ann"])
    devmode = windows.given("CreateDCW")[0][3].raw
    assert struct.unpack_from("<I2xh14xh", devmode, 72) == (0x1002, 9, 1)  # fields, paper, duplex
    assert devmode.endswith(b"toner saving")


@pytest.mark.parametrize("paper", PAPERS)
def test_a_full_page_is_centred_with_half_an_inch_clear_above_and_below(windows, paper):
    windows.across, windows.down = PAPERS[paper]
    print_out(["x" * 80] * 66)
    size = -windows.given("CreateFontW")[0][0]
    (left,) = {x for _, x, *_ in windows.given("TextOutW")}
    tops = [y for _, _, y, *_ in windows.given("TextOutW")]
    assert 0 <= left == pytest.approx(windows.across - left - 80 * 0.6 * size, abs=1)
    assert tops[0] == INCH / 2 and tops[-1] + size <= windows.down - INCH / 2
    assert all(lower - upper >= size for upper, lower in pairwise(tops))


@pytest.mark.parametrize(("target", "name"), [("system", "Laser"), ("lp:Tractor", "Tractor")])
def test_a_raw_job_goes_to_the_spooler_as_it_is(windows, target, name):
    assert print_out(["José"], target=target, raw=True) == f"Sent raw to the printer {name}"
    assert windows.given("OpenPrinterW")[0][0] == name
    assert windows.names()[-7:] == LIBRARIES["winspool.drv"].split()[2:]
    ((_, level, document),) = windows.given("StartDocPrinterW")
    assert (level, list(document)) == (1, ["Shareware Shelf", None, "RAW"])
    assert windows.given("WritePrinter")[0][1:3] == (b"Jos\x82\r\n\f", 7)


def test_without_a_default_printer_a_pdf_is_suggested(windows):
    windows.failures["GetDefaultPrinterW"] = 0
    with pytest.raises(FileProblem) as problem:
        print_out(["Ann"])
    assert str(problem.value) == "Windows has no default printer: print to NAME.pdf instead"


@pytest.mark.parametrize(
    ("function", "result", "afterwards"),
    [
        ("CreateDCW", None, []),
        *(
            (it, result, ["AbortDoc", "DeleteDC", "DeleteObject"])
            for it, result in {
                "StartDocW": -1,
                "StartPage": 0,
                "TextOutW": 0,
                "EndPage": -1,
                "EndDoc": 0,
            }.items()
        ),
        ("DocumentPropertiesW", -1, ["ClosePrinter"]),
        ("OpenPrinterW", 0, []),
        *((it, 0, ["ClosePrinter"]) for it in LIBRARIES["winspool.drv"].split()[3:-1]),
    ],
)
def test_a_failure_gives_its_cause_and_lets_go_of_the_printer(
    windows, function, result, afterwards
):
    windows.failures[function] = result
    with pytest.raises(FileProblem, match=r"^The printer Laser cannot be used: error 5$"):
        print_out(["Ann"], raw="Printer" in function)
    assert windows.names()[windows.names().index(function) + 1 :] == afterwards
