"""A stand-in for a Unix terminal, its signals and its clock, so that no test has to wait."""

import errno
import os
import re
import signal
from collections import defaultdict
from copy import deepcopy
from types import SimpleNamespace

import pyte
import pytest

from tests.shared.terminals.timeline import Timeline

termios = pytest.importorskip("termios")

from shared.terminals import live, unix_line  # noqa: E402

WRAPPING, CURSOR, OTHER_SCREEN, PASTES = 7, 25, 1049, 2004
CLICKS, MOVES = {1000, 1002, 1006}, 1003
_PIPE = 7, 8


def shell_settings():
    characters = [b"\x1a"] * termios.NCCS
    inputs = termios.ICRNL | termios.IXON | termios.BRKINT
    local = termios.ICANON | termios.ECHO | termios.IEXTEN | termios.ISIG
    return [inputs, termios.OPOST, termios.CS8, local, termios.B9600, termios.B9600, characters]


class Unix(Timeline):
    def __init__(self, monkeypatch):
        super().__init__()
        self.size, self.settings, self.environment = (25, 80), shell_settings(), {}
        self.unread, self.sent, self.is_gone, self.is_full = b"", b"", False, False
        self.handlers = defaultdict(lambda: signal.SIG_DFL)
        self.descriptors, self.wake_up, self._wakings = {}, -1, 0  # whether each one blocks
        self.stops = []  # whom each SIGTSTP was for, and whether the shell had its terminal then
        system = SimpleNamespace(
            environ=self.environment,
            pipe=lambda: self.descriptors.update(dict.fromkeys(_PIPE, True)) or _PIPE,
            set_blocking=self.descriptors.__setitem__,
            close=self.descriptors.pop,
            read=self._read,
            write=self._write,
            get_terminal_size=self._get_terminal_size,
            fpathconf=lambda *_: 255,  # as on macOS
            getpid=lambda: 4242,
            kill=self._kill,
        )
        signals = {"signal": self._signal, "set_wakeup_fd": self._set_wakeup_fd}
        for module in (live, unix_line):
            monkeypatch.setattr(module, "os", system)
            monkeypatch.setattr(module, "signal", SimpleNamespace(**vars(signal) | signals))
            monkeypatch.setattr(module, "time", self)
        monkeypatch.setattr(unix_line, "select", SimpleNamespace(select=self._select))
        monkeypatch.setattr(termios, "tcgetattr", self._tcgetattr)
        monkeypatch.setattr(termios, "tcsetattr", self._tcsetattr)
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.delenv("TMUX", raising=False)

    def type(self, text, at=0):
        def arrive():
            self.unread += text.encode() if isinstance(text, str) else text

        self.at(at, arrive)

    def raise_signal(self, number):
        handler = self.handlers[number]
        assert handler != signal.SIG_DFL or number in (signal.SIGWINCH, signal.SIGCONT), "killed"
        if callable(handler):
            self._wakings += self.wake_up == _PIPE[1]
            handler(number, None)

    def resize(self, *size):
        self.size = size
        self.raise_signal(signal.SIGWINCH)

    def sent_by(self, action, *arguments):
        before = len(self.sent)
        action(*arguments)
        return self.sent[before:].decode()

    @property
    def modes(self):
        """Those of xterm's that are on."""
        last = {WRAPPING: b"h", CURSOR: b"h"}
        last |= {int(mode): to for mode, to in re.findall(rb"\x1b\[\?(\d+)([hl])", self.sent)}
        return {mode for mode, to in last.items() if to == b"h"}

    @property
    def is_restored(self):
        return self.modes == {WRAPPING, CURSOR} and self.settings == shell_settings()

    def glass(self):
        """What the user sees."""
        screen = pyte.Screen(*self.size[::-1])
        pyte.ByteStream(screen).feed(self.sent)
        return screen

    def _check(self, descriptor, wanted):
        assert descriptor == wanted
        if self.is_gone:
            raise OSError(errno.EIO, os.strerror(errno.EIO))

    def _select(self, readers, writers, _, seconds=None):
        def ready():
            waiting = {0: self.unread or self.is_gone, _PIPE[0]: self._wakings}
            return [it for it in readers if waiting[it]]

        if writers:
            self.is_full = False
        else:
            self.wait(ready, seconds)
        return ready(), writers, []

    def _read(self, descriptor, most):
        if descriptor == _PIPE[0]:
            assert self._wakings, "the program would wait for ever"
            count, self._wakings = self._wakings, 0
            return bytes(count)
        self._check(descriptor, 0)
        assert self.unread, "the program would wait for ever"
        data, self.unread = self.unread[:most], self.unread[most:]
        return data

    def _write(self, descriptor, data):
        self._check(descriptor, 1)
        assert not self.is_full, "the program spins"
        self.sent += data[:1024]
        self.is_full = len(data) > 1024
        return len(data[:1024])

    def _get_terminal_size(self, descriptor):
        self._check(descriptor, 1)
        return os.terminal_size(self.size[::-1])

    def _tcgetattr(self, descriptor):
        assert descriptor == 0
        return deepcopy(self.settings)

    def _tcsetattr(self, descriptor, _when, settings):
        assert descriptor == 0
        if self.is_gone:
            raise termios.error
        self.settings = deepcopy(settings)

    def _signal(self, number, handler):
        previous, self.handlers[number] = self.handlers[number], handler
        return previous

    def _set_wakeup_fd(self, descriptor):
        assert descriptor == -1 or not self.descriptors[descriptor], "it must not block"
        self.wake_up = descriptor

    def _kill(self, process, number):
        assert number == signal.SIGTSTP and self.handlers[number] == signal.SIG_DFL
        self.stops.append((process, self.is_restored))
