"""An 80-column printer, and the places that its paper can go."""

import os
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from shared import shell
from shared.printing.paper import PAGE_LINES as PAGE_LINES
from shared.printing.paper import WIDTH, pages_of
from shared.saving import files
from shared.screen.glyphs import TEXT

SYSTEM_PRINTER_NAMES = ("lp", "system")
_NOTHING = "Nothing was printed"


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

    def __init__(self, path: Path, secret: bool = False) -> None:
        self._path, self._secret = path, secret
        self._device: BinaryIO | None = None

    def _send(self, data: bytes) -> None:
        with files.reporting(f"The printer {self._path}", "written to"):
            try:
                # A pipe or a spooler takes each opening for another job.
                self._device = self._device or files.retrying(self._open)
                self._device.write(data)
                self._device.flush()
            except OSError:
                with suppress(OSError):
                    self._close()
                raise

    def _open(self) -> BinaryIO:
        if_new = files.PRIVATE_MODE if self._secret else files.USUAL_MODE
        return open(self._path, "ab", opener=partial(open_without_waiting, mode=if_new))

    def _close(self) -> None:
        device, self._device = self._device, None
        if device:
            device.close()

    def finish(self) -> str:
        with files.reporting(f"The printer {self._path}", "written to"):
            self._close()
        return f"Printed to {self._path}"


def open_without_waiting(path: str, flags: int, mode: int = files.USUAL_MODE) -> int:
    """Open a file or device, without waiting for a pipe's reader or a serial line's carrier."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK | os.O_NOCTTY, mode)
    os.set_blocking(descriptor, True)
    return descriptor


class SpooledPrinter(Printer):
    """Collects the job, to hand it over whole."""

    def __init__(self) -> None:
        self._job = b""

    def _send(self, data: bytes) -> None:
        self._job += data

    def _pages(self) -> list[list[str]]:
        return pages_of(self._job.decode("cp437"))


class SystemPrinter(SpooledPrinter):
    """Sends finished pages, because a system lays plain text out at a page length of its own."""

    def __init__(self, queue: str = "", raw: bool = False) -> None:
        super().__init__()
        self._queue, self._raw = queue, raw

    def finish(self) -> str:
        from shared.printing.pdf import render

        if not (self._raw or self._pages()):
            return _NOTHING
        if sys.platform == "win32":
            from shared.printing.windows_spooler import print_pages, print_raw

            if self._raw:
                return f"Sent raw to the printer {print_raw(self._job, self._queue)}"
            return f"Sent to the printer {print_pages(self._pages(), self._queue)}"
        command = ["lp", "-d", self._queue] if self._queue else ["lp"]
        command += ["-o", "raw"] if self._raw else ["-o", "sides=one-sided", "-o", "number-up=1"]
        shell.pipe_to(command, self._job if self._raw else render(self._pages()), seconds=30)
        return (
            f"Sent to the printer {self._queue}" if self._queue else "Sent to the system's printer"
        )


class PdfPrinter(SpooledPrinter):
    def __init__(self, path: Path, secret: bool = False) -> None:
        super().__init__()
        self._path, self._secret = path, secret

    def finish(self) -> str:
        from shared.printing.pdf import render

        if not self._pages():
            return _NOTHING
        path = files.unused(self._path)
        files.save(path, render(self._pages()), secret=self._secret)
        return f"Printed to {path}"


def open_printer(target: str, raw: bool = False, secret: bool = False) -> Printer:
    """`raw` is for a system's queue. A new `secret` file is its owner's alone."""
    name, _, queue = target.partition(":")
    if name.lower() in SYSTEM_PRINTER_NAMES:
        return SystemPrinter(queue, raw)
    path = Path(target)
    return (PdfPrinter if path.suffix.lower() == ".pdf" else FilePrinter)(path, secret)
