"""The one thing that windows-curses lacks: sleeping until there is input."""

import sys

if sys.platform == "win32":
    import _winapi

    def wait_for_input(seconds: float | None) -> None:
        """Curses itself would poll twenty times a second, and under Wine would get no keys.

        On the main thread this call also returns for Ctrl-C.
        """
        keyboard = _winapi.GetStdHandle(_winapi.STD_INPUT_HANDLE)
        milliseconds = _winapi.INFINITE if seconds is None else int(seconds * 1000 + 0.999)
        try:
            _winapi.WaitForMultipleObjects([keyboard], False, milliseconds)
        except InterruptedError:
            raise KeyboardInterrupt from None
