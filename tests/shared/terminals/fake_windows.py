"""A stand-in for Windows' console, after Microsoft's documentation."""

import struct
import sys
from importlib.util import find_spec, module_from_spec
from types import SimpleNamespace

import shared.terminals
from tests.shared.terminals.timeline import Timeline

KEYBOARD, SCREEN, INFINITE = 30, 70, 0xFFFFFFFF
PROCESSED_INPUT, WINDOW_INPUT, MOUSE_INPUT, QUICK_EDIT, EXTENDED_FLAGS = 1, 8, 16, 64, 128
SHELL_MODES = {KEYBOARD: 0x1F7, SCREEN: 3}
RESIZE = struct.pack("<H18x", 4)


def key(character="\0", code=0, shifts=0, is_down=True, times=1):
    return struct.pack("<HxxiHHHHI", 1, is_down, times, code, 0, ord(character), shifts)


def typed(text):
    return b"".join(map(key, text))


def mouse(buttons, event):
    return struct.pack("<HxxhhIII", 2, 9, 4, buttons, 0, event)


class Windows(Timeline):
    def __init__(self, monkeypatch):
        super().__init__()
        self._monkeypatch = monkeypatch
        self.modes, self.unread, self.is_gone = SHELL_MODES.copy(), b"", False
        kernel = SimpleNamespace(
            GetConsoleMode=lambda handle, mode: _give(mode, self.modes[handle.value]),
            SetConsoleMode=self._set_mode,
            GetNumberOfConsoleInputEvents=self._count,
            ReadConsoleInputW=self._read,
            GetConsoleWindow=lambda: 5,
        )
        self.window_class = "ConsoleWindowClass"
        user = SimpleNamespace(
            GetClassNameW=lambda _, name, __: setattr(name, "value", self.window_class)
        )
        winapi = SimpleNamespace(
            STD_INPUT_HANDLE=-10,
            STD_OUTPUT_HANDLE=-11,
            INFINITE=INFINITE,
            GetStdHandle={-10: KEYBOARD, -11: SCREEN}.get,
            WaitForMultipleObjects=self._wait,
        )
        monkeypatch.setattr(
            "ctypes.windll", SimpleNamespace(kernel32=kernel, user32=user), raising=False
        )
        monkeypatch.setitem(sys.modules, "_winapi", winapi)
        self.console = self.load("windows_console")
        self.line = self.load("windows_line")
        self.line.time = self

    def load(self, name):
        """A fresh copy of a module of the terminals, as Windows would import it."""
        spec = find_spec(f"shared.terminals.{name}")
        module = module_from_spec(spec)
        with self._monkeypatch.context() as patch:
            patch.setattr(sys, "platform", "win32")
            spec.loader.exec_module(module)
        module.sys = SimpleNamespace(platform="win32")
        self._monkeypatch.setitem(sys.modules, spec.name, module)
        self._monkeypatch.setattr(shared.terminals, name, module, raising=False)
        return module

    def send(self, records, at=0):
        def arrive():
            self.unread += records

        self.at(at, arrive)

    def _wait(self, handles, _for_all, milliseconds):
        assert handles == [KEYBOARD]
        seconds = None if milliseconds == INFINITE else milliseconds / 1000
        self.wait(lambda: self.unread or self.is_gone, seconds)

    def _set_mode(self, handle, mode):
        self.modes[handle.value] = getattr(mode, "value", mode)

    def _count(self, handle, count):
        assert handle.value == KEYBOARD
        self.wait(lambda: True, 0)
        return not self.is_gone and _give(count, len(self.unread) // 20)

    def _read(self, _handle, buffer, most, count):
        assert self.unread, "the program would wait for a key"
        records, self.unread = self.unread[: 20 * most], self.unread[20 * most :]
        buffer.raw = records
        return _give(count, len(records) // 20)


def _give(reference, value):
    reference._obj.value = value
    return True
