"""An 80-column printer, and the places that its paper can go."""

import os
import sys
from abc import ABC, abstractmethod
from pathlib import Path

from shared import files, shell
from shared.glyphs import TEXT

WIDTH = 80
PAGE_LINES = 66
SYSTEM_PRINTER_NAMES = ("lp", "system")


def format_line(text: str) -> str:
    """One line of print: at most 80 columns, with nothing that a printer would obey."""
    return "".join(letter if letter in TEXT else "?" for letter in text[:WIDTH])


class Printer(ABC):
    """One print job."""

    def lines(self, lines: list[str]) -> None:
        self._send("".join(format_line(line) + "\r\n" for line in lines).encode("cp437"))

    def form_feed(self) -> None:
        self._send(b"\f")

    @abstractmethod
    def _send(self, data: bytes) -> None: ...

    @abstractmethod
    def finish(self) -> str:
        """End the job, and say where it went."""


class FilePrinter(Printer):
    """Appends to a file or device at once, so that paper moves when the screen says so."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def _send(self, data: bytes) -> None:
        with (
            files.reporting(f"The printer {self._path}", "written to"),
            open(self._path, "ab", opener=_open_without_waiting) as device,
        ):
            device.write(data)

    def finish(self) -> str:
        return f"Printed to {self._path}"


def _open_without_waiting(path: str, flags: int) -> int:
    """A pipe with no reader, or a serial line with no carrier, would wait for ever."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK | os.O_NOCTTY, 0o666)
    os.set_blocking(descriptor, True)
    return descriptor


class SpooledPrinter(Printer):
    """Collects the job, to hand it over whole."""

    def __init__(self) -> None:
        self._job = b""

    def _send(self, data: bytes) -> None:
        self._job += data


class SystemPrinter(SpooledPrinter):
    def finish(self) -> str:
        if sys.platform == "win32":
            from shared.printing.windows import print_raw

            return f"Sent to the printer {print_raw(self._job)}"
        shell.pipe_to(["lp"], self._job, seconds=30)
        return "Sent to the system's printer"


class PdfPrinter(SpooledPrinter):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def finish(self) -> str:
        from shared.printing.pdf import pages_of, render

        pages = pages_of(self._job.decode("cp437"))
        if not pages:
            return "Nothing was printed"
        path = files.unused(self._path)
        files.save(path, render(pages))
        return f"Printed to {path}"


def open_printer(target: str) -> Printer:
    if target.lower() in SYSTEM_PRINTER_NAMES:
        return SystemPrinter()
    path = Path(target)
    return PdfPrinter(path) if path.suffix.lower() == ".pdf" else FilePrinter(path)
