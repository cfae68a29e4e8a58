"""Runs a command on a real pseudo-terminal, and reads its screen with pyte."""

import os
import signal
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import pyte

UTF_8 = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"  # macOS 14 lacks the second
USUAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": UTF_8, "NO_COLOR": ""}
USUAL |= dict.fromkeys(("TMUX", "STY", "LC_CTYPE", "LINES", "COLUMNS", "SSH_CONNECTION", "SSH_TTY"))
SHELF = [sys.executable, "-c", "import sys, shared.launcher as shelf; sys.exit(shelf.main())"]
ROOT = str(Path(__file__).parents[1])
PATIENCE = int(os.environ.get("SHELF_PATIENCE", 60))  # only a failing test waits this long
_ASKING = b"\x1b[c"  # for the terminal's features


def _heed_signals():
    """Tests that run in the background or under nohup would pass these on as ignored."""
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Pty:
    """Asked for its features, it gives `features`: by default, none for pictures."""

    features = b"\x1b[?62;22c"

    def __init__(self, command, folder, size=(25, 80), encoding="utf-8", **environment):
        self.screen = pyte.Screen(size[1], size[0])
        self._stream, self.raw = pyte.ByteStream(self.screen), b""
        self._encoding = encoding
        self.child = pexpect.spawn(
            str(command[0]),
            [str(word) for word in command[1:]],
            cwd=folder,
            env={k: v for k, v in (os.environ | USUAL | environment).items() if v is not None},
            dimensions=size,
            preexec_fn=_heed_signals,
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if not self.child.isalive():
            self.child.ptyproc.delayafterclose = 0
        self.child.close(force=True)

    @property
    def text(self):
        """Like pyte's `display`, which is slow, as it measures the width of every character."""
        rows, columns = self.screen.buffer, range(self.screen.columns)
        return "\n".join(
            "".join([rows[row][it].data for it in columns]) for row in range(self.screen.lines)
        )

    def read(self, seconds):
        with suppress(pexpect.TIMEOUT):
            data = self.child.read_nonblocking(65536, seconds)
            self.raw += data
            if _ASKING in data:
                self.child.send(self.features)
            is_utf8 = self._encoding == "utf-8"
            self._stream.feed(data if is_utf8 else data.decode(self._encoding).encode())

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.text
            try:
                self.read(0.05)
            except pexpect.EOF:
                assert condition(), self.text

    def expect(self, words, after=""):
        self.child.send(after.encode(self._encoding))
        self.until(lambda: words in self.text)

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def status(self, after=""):
        self.child.send(after)
        while self.child.expect_exact([pexpect.EOF, _ASKING], timeout=PATIENCE):
            self.raw += self.child.before + _ASKING
            self.child.send(self.features)
        self.raw += self.child.before
        return self.child.wait()

    @property
    def takes_lines(self):
        modes = termios.tcgetattr(self.child.child_fd)[3]
        return bool(modes & termios.ICANON and modes & termios.ECHO)

    @property
    def is_restored(self):
        def last(sequence):
            return self.raw.rfind(sequence.encode())

        pairs = (("?1049l", "?1049h"), ("?25h", "?25l"), ("?1000l", "?1000h"))
        return self.takes_lines and all(last(off) >= last(on) for off, on in pairs)
