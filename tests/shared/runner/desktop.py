"""A computer whose window and terminals are stand-ins, which take their keys from one list."""

import os
import sys
from contextlib import contextmanager
from types import SimpleNamespace

from shared.errors import FileProblem
from shared.runner import choose_terminal
from shared.runner.replay import parse_keys
from shared.terminals.headless import HeadlessTerminal

_CLASSES = {
    "window": ("window.terminal", "WindowTerminal"),
    "blessed": ("blessed_terminal", "BlessedTerminal"),
    "curses": ("curses_terminal", "CursesTerminal"),
}


class Desktop:
    def __init__(self, monkeypatch, keys="", platform="linux", ttys="in out", lacks=""):
        """It may lack "pygame", "_curses", a "driver" to open the window, or a way to "draw"."""
        self.keys, self.lacks = parse_keys(keys), lacks.split()
        self.opened = []
        system = SimpleNamespace(platform=platform, stdin="in", stdout="out")
        monkeypatch.setattr(choose_terminal, "sys", system)
        monkeypatch.setattr(choose_terminal, "is_terminal", ttys.split().__contains__)
        monkeypatch.setattr("importlib.util.find_spec", lambda it: it not in self.lacks or None)
        monkeypatch.setattr(os, "environ", {**os.environ, "SDL_VIDEODRIVER": "dummy"})
        for kind, (module, name) in _CLASSES.items():
            stand_in = type(name, (_Terminal,), {"desktop": self, "kind": kind})
            module = f"shared.terminals.{module}"
            monkeypatch.setitem(sys.modules, module, SimpleNamespace(**{name: stand_in}))

    @property
    def kinds(self):
        return [terminal.kind for terminal in self.opened]


class _Terminal(HeadlessTerminal):
    def __init__(self, display, title=None):
        if self.kind == "window" and "driver" in self.desktop.lacks:
            raise FileProblem("the window cannot be opened: no driver")
        super().__init__(self.desktop.keys, display)
        self.title = title

    @contextmanager
    def opened(self):
        self.desktop.opened.append(self)
        yield

    def show(self, screen):
        if self.kind == "window" and "draw" in self.desktop.lacks:
            raise FileProblem("the window cannot be drawn")

    def read(self, screen, seconds):
        self.show(screen)
        return super().read(screen, seconds)
