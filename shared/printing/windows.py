"""The default printer on Windows, through the spooler."""

import sys

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    from shared.errors import FileProblem

    def print_raw(job: bytes) -> str:
        """Send the bytes as they are, and return the printer's name."""
        spooler = ctypes.WinDLL("winspool.drv", use_last_error=True)
        name, size = ctypes.create_unicode_buffer(512), wintypes.DWORD(512)
        if not spooler.GetDefaultPrinterW(name, ctypes.byref(size)):
            raise FileProblem("Windows has no default printer")

        def check(succeeded: int) -> None:
            if not succeeded:
                cause = ctypes.FormatError(ctypes.get_last_error())
                raise FileProblem(f"The printer {name.value} cannot be used: {cause}")

        printer, written = wintypes.HANDLE(), wintypes.DWORD()
        check(spooler.OpenPrinterW(name, ctypes.byref(printer), None))
        try:
            document = (wintypes.LPCWSTR * 3)("Shareware Shelf", None, "RAW")
            check(spooler.StartDocPrinterW(printer, 1, document))
            check(spooler.StartPagePrinter(printer))
            check(spooler.WritePrinter(printer, job, len(job), ctypes.byref(written)))
            check(spooler.EndPagePrinter(printer))
            check(spooler.EndDocPrinter(printer))
        finally:
            spooler.ClosePrinter(printer)
        return str(name.value)
