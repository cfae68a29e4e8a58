"""What windows-curses lacks: sleeping until there is input, and putting the console back."""

import sys

if sys.platform == "win32":
    import _winapi
    import ctypes
    import os
    from collections.abc import Iterator
    from contextlib import contextmanager
    from ctypes import wintypes

    _KEYBOARD = _winapi.GetStdHandle(_winapi.STD_INPUT_HANDLE)
    HANDLES = [
        wintypes.HANDLE(handle)
        for handle in (_KEYBOARD, _winapi.GetStdHandle(_winapi.STD_OUTPUT_HANDLE))
    ]

    def wait_for_input(seconds: float | None) -> None:
        """Curses itself would poll twenty times a second, and under Wine would get no keys.

        On the main thread this call also returns for Ctrl-C.
        """
        milliseconds = _winapi.INFINITE if seconds is None else int(seconds * 1000 + 0.999)
        try:
            _winapi.WaitForMultipleObjects([_KEYBOARD], False, milliseconds)
        except InterruptedError:
            raise KeyboardInterrupt from None

    def console_modes() -> list[wintypes.DWORD]:
        modes = [wintypes.DWORD() for _ in HANDLES]
        for handle, mode in zip(HANDLES, modes, strict=True):
            ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode))
        return modes

    def set_console_modes(modes: list[wintypes.DWORD]) -> None:
        for handle, mode in zip(HANDLES, modes, strict=True):
            ctypes.windll.kernel32.SetConsoleMode(handle, mode)

    @contextmanager
    def naming_windows_terminal() -> Iterator[None]:
        """Curses sets colours in Windows Terminal only if it starts with WT_SESSION set, and a
        program that was double-clicked lacks that. Its console's window gives it away."""
        kind, window = ctypes.create_unicode_buffer(64), ctypes.windll.kernel32.GetConsoleWindow()
        ctypes.windll.user32.GetClassNameW(wintypes.HWND(window), kind, len(kind))
        is_unnamed = kind.value == "PseudoConsoleWindow" and "WT_SESSION" not in os.environ
        if is_unnamed:
            os.environ["WT_SESSION"] = "1"
        try:
            yield
        finally:
            if is_unnamed:  # it is not left for a shell's programs to find
                del os.environ["WT_SESSION"]
