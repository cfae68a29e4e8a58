"""The default printer on Windows, through the spooler."""

import sys

if sys.platform == "win32":
    import ctypes
    import struct
    from collections.abc import Iterator
    from contextlib import contextmanager
    from ctypes import wintypes
    from functools import partial

    from shared.errors import FileProblem

    _SPOOLER = ctypes.WinDLL("winspool.drv", use_last_error=True)
    _TITLE = "Shareware Shelf"
    _DOTS_ACROSS, _DOTS_DOWN, _DOTS_AN_INCH = 8, 10, 90  # what GetDeviceCaps is asked for
    _READ_SETTINGS, _MERGE_SETTINGS = 2, 8  # DM_OUT_BUFFER and DM_IN_BUFFER
    _FIELDS_AT, _DUPLEX_AT, _DUPLEX_FIELD, _ONE_SIDED = 72, 94, 0x1000, 1  # in a DEVMODE

    class _Document(ctypes.Structure):
        _fields_ = (
            ("size", ctypes.c_int),
            *((name, wintypes.LPCWSTR) for name in ("title", "output", "kind")),
            ("flags", wintypes.DWORD),
        )

    def _default_printer() -> str:
        name, size = ctypes.create_unicode_buffer(512), wintypes.DWORD(512)
        if not _SPOOLER.GetDefaultPrinterW(name, ctypes.byref(size)):
            raise FileProblem("Windows has no default printer: print to NAME.pdf instead")
        return name.value

    def _check(printer: str, result: int | None) -> None:
        if not result or result < 0:
            cause = ctypes.FormatError(ctypes.get_last_error())
            raise FileProblem(f"The printer {printer} cannot be used: {cause}")

    @contextmanager
    def _opened(name: str) -> Iterator[wintypes.HANDLE]:
        printer = wintypes.HANDLE()
        _check(name, _SPOOLER.OpenPrinterW(name, ctypes.byref(printer), None))
        try:
            yield printer
        finally:
            _SPOOLER.ClosePrinter(printer)

    def _settings(name: str) -> "ctypes.Array[ctypes.c_char]":
        """The user's own DEVMODE, made one-sided: no sheet may have another player on its back."""
        with _opened(name) as printer:
            ask = partial(_SPOOLER.DocumentPropertiesW, None, printer, name)
            _check(name, size := ask(None, None, 0))
            settings = ctypes.create_string_buffer(size)
            _check(name, ask(settings, None, _READ_SETTINGS))
            (fields,) = struct.unpack_from("<I", settings, _FIELDS_AT)
            struct.pack_into("<I", settings, _FIELDS_AT, fields | _DUPLEX_FIELD)
            struct.pack_into("<h", settings, _DUPLEX_AT, _ONE_SIDED)
            _check(name, ask(settings, settings, _READ_SETTINGS | _MERGE_SETTINGS))
        return settings

    def print_pages(pages: list[list[str]], queue: str = "") -> str:
        """Draw the pages through GDI, which every driver takes. Returns the printer's name."""
        name, gdi = queue or _default_printer(), ctypes.WinDLL("gdi32", use_last_error=True)
        check = partial(_check, name)
        gdi.CreateDCW.restype = gdi.CreateFontW.restype = wintypes.HANDLE
        paper = wintypes.HANDLE(gdi.CreateDCW("WINSPOOL", name, None, _settings(name)))
        check(paper.value)
        across, down, inch = (
            gdi.GetDeviceCaps(paper, what) for what in (_DOTS_ACROSS, _DOTS_DOWN, _DOTS_AN_INCH)
        )
        # Courier is 0.6 of its size wide, and a page has at most 66 lines of 80 letters.
        size = min(inch * 11 // 72, across // 50, (down - inch) // 68)
        font = wintypes.HANDLE(gdi.CreateFontW(-size, *[0] * 3, 400, *[0] * 7, 1, "Courier New"))
        try:
            check(gdi.StartDocW(paper, ctypes.byref(_Document(ctypes.sizeof(_Document), _TITLE))))
            for lines in pages:
                check(gdi.StartPage(paper))
                gdi.SelectObject(paper, font)
                step = min(size * 14 // 11, (down - inch) // len(lines))
                for number, line in enumerate(lines):
                    place = (across - 48 * size) // 2, inch // 2 + number * step
                    check(gdi.TextOutW(paper, *place, line + " ", len(line) + 1))
                check(gdi.EndPage(paper))
            check(gdi.EndDoc(paper))
        except FileProblem:
            gdi.AbortDoc(paper)
            raise
        finally:
            gdi.DeleteDC(paper)
            gdi.DeleteObject(font)
        return name

    def print_raw(job: bytes, queue: str = "") -> str:
        """Send the bytes as they are, and return the printer's name. A v4 driver discards them."""
        name, spooler = queue or _default_printer(), _SPOOLER
        check = partial(_check, name)
        written = wintypes.DWORD()
        with _opened(name) as printer:
            document = (wintypes.LPCWSTR * 3)(_TITLE, None, "RAW")
            check(spooler.StartDocPrinterW(printer, 1, document))
            check(spooler.StartPagePrinter(printer))
            check(spooler.WritePrinter(printer, job, len(job), ctypes.byref(written)))
            check(spooler.EndPagePrinter(printer))
            check(spooler.EndDocPrinter(printer))
        return name
