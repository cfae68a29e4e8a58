"""Brings pictures up behind the program's back: it asks, loads pygame, and makes the layer."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from shared.terminals import unix_line
from shared.terminals.graphics.probe import Probe

assert sys.platform != "win32"  # for the type checker

if TYPE_CHECKING:
    from threading import Thread

    from shared.terminals.graphics.layer import Layer

_LOADING_POLL_SECONDS = 0.005


class Overlay:
    def __init__(self, line: unix_line.UnixLine, choice: str) -> None:
        self.layer: Layer | None = None
        self._line, self._probe = line, Probe(choice)
        self._loader: Thread | None = None
        self._layer_class: type[Layer] | None = None
        line.on_reply = self._hear
        self._check_cell_size()

    def _hear(self, reply: str) -> None:
        self._probe.hear(reply)
        if not self._probe.is_reply_due:
            self._line.asked_at = None

    def prepare(self) -> float | None:
        """Take the next step towards a layer. Returns how soon to call again, if time will help."""
        if questions := self._probe.questions():
            self._line.ask(questions)
        cell = self._probe.cell_size(self._line.cell_size()) if self._probe.protocol else None
        if not (self._probe.protocol and cell):
            return None
        if not self._loader:
            from threading import Thread

            self._loader = Thread(target=self._load)
            self._loader.start()
        if self._loader.is_alive():
            return _LOADING_POLL_SECONDS
        if not self._layer_class:
            return None
        self.layer = self._layer_class(self._probe.protocol, cell, self._probe.colours)
        return 0

    def _load(self) -> None:
        """Import pygame, which takes long enough to hold up a key. Without it, text stays."""
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        with suppress(ImportError, OSError):
            from shared.terminals.graphics.layer import Layer

            self._layer_class = Layer

    def reset(self) -> None:
        """Begin afresh, since the screen has been cleared and may have another size."""
        self.close()
        self._check_cell_size()

    def _check_cell_size(self) -> None:
        if self._probe.protocol and not all(self._line.cell_size()):
            self._probe.ask_cell_again()

    def close(self) -> None:
        if self.layer:
            self.layer.close()
            self.layer = None
