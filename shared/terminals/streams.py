"""The standard streams, and how Windows differs about them."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from shared.screen.display import default_charset
from shared.screen.glyphs import printable


def prepare() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None
            if sys.platform == "win32" and not is_terminal(stream):
                encoding = "utf-8"  # not the ANSI code page
            elif (
                stream.encoding == "utf-8" and is_terminal(stream) and default_charset() == "ascii"
            ):
                encoding = "ascii"
            stream.reconfigure(encoding=encoding, errors="replace")


def is_terminal(stream: TextIO | None) -> bool:
    if not (stream and stream.isatty()):
        return False
    if sys.platform == "win32":  # where NUL is a tty too
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)


def silence(stream: TextIO) -> None:
    """Send the stream to nowhere, so that Python does not retry a failed write as it exits."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def warn(program: str, message: str) -> None:
    """Print a line on standard error. If that fails, the work goes on."""
    if sys.stderr:
        try:
            print(f"{program}: {printable(message)}", file=sys.stderr, flush=True)
        except OSError:
            silence(sys.stderr)


def owns_console() -> bool:
    """Whether Windows opened a console just for us, as after a double click, and will close it."""
    if sys.platform == "win32" and is_terminal(sys.stdin) and is_terminal(sys.stdout):
        import ctypes

        kernel = ctypes.windll.kernel32
        count = kernel.GetConsoleProcessList((ctypes.c_ulong * 4)(), 4)
        # In a Unix terminal, Wine's console has no window on the desktop.
        desk = ctypes.windll.user32
        has_window = desk.GetAncestor(kernel.GetConsoleWindow(), 1) == desk.GetDesktopWindow()
        # A one-file executable is two processes.
        return bool(has_window and count == 1 + getattr(sys, "frozen", False))
    return False


def hold_console() -> None:
    """Wait for a key if the console is about to close, so that a last message can be read."""
    if sys.platform == "win32" and owns_console():
        import msvcrt

        print("Press any key to close this window ...", flush=True)
        msvcrt.getwch()
