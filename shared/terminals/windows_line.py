"""The Windows console's keyboard and mouse."""

import sys

if sys.platform == "win32":
    import ctypes
    import time
    from collections import deque
    from collections.abc import Callable
    from contextlib import AbstractContextManager, nullcontext
    from ctypes import wintypes

    from shared.errors import Terminated
    from shared.screen.display import Display
    from shared.terminals import windows_console
    from shared.terminals.key_decoder import SUSPEND
    from shared.terminals.windows_events import RECORD_SIZE, RESIZED, SHORTEST_PASTE, Wheel, keys_in

    _KERNEL, _KEYBOARD = ctypes.windll.kernel32, windows_console.HANDLES[0]
    _CTRL_C, _RESIZING, _CLICKS, _SELECTING, _EXTENDED = 0x1, 0x8, 0x10, 0x40, 0x80
    _BATCH = 4096
    _PASTE_GAP_SECONDS, _LEFTOVER_SECONDS = 0.1, 3

    class WindowsLine:
        def __init__(self, display: Display, on_resize: Callable[[], object]) -> None:
            self._on_resize = on_resize
            self._keys: deque[str] = deque()
            self._shell_modes = windows_console.console_modes()
            self._our_modes: list[wintypes.DWORD] | None = None
            self._wants_clicks, self._wheel = False, Wheel()

        def opened(self) -> AbstractContextManager[None]:
            return nullcontext()

        def enter(self) -> None:
            if self._our_modes:
                windows_console.set_console_modes(self._our_modes)
            self.report_clicks(self._wants_clicks)
            windows_console.wait_for_input(
                0
            )  # until then, Wine would echo keys over the first frame

        def leave(self) -> None:
            """Nothing of a paste is left for the shell."""
            self._our_modes = windows_console.console_modes()
            deadline = time.monotonic() + _LEFTOVER_SECONDS
            while (self._keys or _records()) and time.monotonic() < deadline:
                self._keys.clear()
                windows_console.wait_for_input(_PASTE_GAP_SECONDS)

        def restore_modes(self) -> None:
            windows_console.set_console_modes(self._shell_modes)

        def report_clicks(self, wanted: bool) -> None:
            self._wants_clicks = wanted
            mouse = _CLICKS if wanted else self._shell_modes[0].value & _SELECTING
            _KERNEL.SetConsoleMode(_KEYBOARD, _CTRL_C | _RESIZING | _EXTENDED | mouse)

        def report_moves(self, wanted: bool) -> None:
            """The console reports them along with clicks."""

        def size(self) -> tuple[int, int]:
            return 0, 0  # which tells PDCurses to ask the console

        def has_input(self) -> bool:
            self._take()
            return bool(self._keys)

        def next_key(self, seconds: float | None) -> str | None:
            if not self._keys:
                windows_console.wait_for_input(seconds)
                self._take()
            return self._keys.popleft() if self._keys else None

        def _take(self) -> None:
            records = _records()
            while len(records) >= SHORTEST_PASTE * RECORD_SIZE:
                windows_console.wait_for_input(_PASTE_GAP_SECONDS)
                if not (more := _records()):
                    break
                records += more
            for key in keys_in(records, self._wheel):
                if key == RESIZED:
                    self._on_resize()
                elif key != SUSPEND:
                    self._keys.append(key)

    def _records() -> bytes:
        count = wintypes.DWORD()
        if not _KERNEL.GetNumberOfConsoleInputEvents(_KEYBOARD, ctypes.byref(count)):
            raise Terminated(1)  # the console has gone
        if not count.value:
            return b""
        buffer = ctypes.create_string_buffer(RECORD_SIZE * _BATCH)
        _KERNEL.ReadConsoleInputW(_KEYBOARD, buffer, _BATCH, ctypes.byref(count))
        return buffer.raw[: RECORD_SIZE * count.value]
