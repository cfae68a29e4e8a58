"""A PC speaker: square waves, played behind the program's back."""

import os
import time
from array import array
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from importlib import import_module

import pygame

from shared.art.tunes import Notes

RATE, LOUDNESS = 22_050, 2600
MOST_TUNES = 8  # at once, which is the mixer's own number of channels. Together they fit 16 bits.
IDLE_SECONDS = 10  # an open device plays silence, which keeps a laptop awake
_CHUNK = 512
_FADE = RATE // 400  # a note rises and falls over this many samples, or it would click
_CLOSING_MILLISECONDS, _LONGEST_CLOSING_SECONDS = 100, 2


def samples(notes: Notes) -> Iterator[int]:
    for hertz, milliseconds in notes:
        count, step = RATE * milliseconds // 1000, hertz / RATE
        for number in range(count):
            level = min(number, count - 1 - number, _FADE) / _FADE
            yield round(LOUDNESS * level * _square(number * step, step)) if hertz else 0


def _square(phase: float, step: float) -> float:
    """The wave's mean over one sample, so that an edge can fall between two samples."""
    return (abs(phase % 1 - 0.5) - abs((phase + step) % 1 - 0.5)) / step


@lru_cache(128)
def _wave(note: tuple[int, int]) -> bytes:
    return array("h", samples((note,))).tobytes()


@contextmanager
def _without_standard_error() -> Iterator[None]:
    """ALSA lists there every sound card that it did not find."""
    with ExitStack() as undo:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            undo.callback(os.close, usual := os.dup(2))
            undo.callback(os.dup2, usual, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


class Speaker:
    """Tunes that overlap are mixed. Without a device they go unheard.

    SDL's mixer is handed whole sounds. A callback of ours on its thread could deadlock, since that
    thread holds the device's lock while it waits for the GIL.
    """

    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._waiting: list[Notes] = []
        self.is_open = False
        self._idle_at = 0.0  # when to close the device, or to try again one that would not open

    def play(self, notes: Notes) -> None:
        """The tune starts at the next `update`, so that it never holds up a frame."""
        self._waiting = [*self._waiting, notes][:MOST_TUNES]

    def update(self) -> None:
        """Start the tunes that wait, and close an idle device. The window's waits call this."""
        tunes, self._waiting = self._waiting, []
        is_idle = time.monotonic() >= self._idle_at
        if tunes and is_idle and not self.is_open:
            self._open()
            self._idle_at = time.monotonic() + self._idle_seconds
        if tunes and self.is_open:
            for notes in tunes:
                pygame.mixer.Sound(buffer=b"".join(map(_wave, notes))).play()
            self._idle_at = time.monotonic() + self._idle_seconds
        elif is_idle and self.is_open and not pygame.mixer.get_busy():
            self.close()

    def close(self) -> None:
        """Fade out what is playing, and let go of the device."""
        if not self.is_open:
            return
        self.is_open = False
        pygame.mixer.fadeout(_CLOSING_MILLISECONDS)
        deadline = time.monotonic() + _LONGEST_CLOSING_SECONDS
        while pygame.mixer.get_busy() and time.monotonic() < deadline:
            time.sleep(0.002)
        pygame.mixer.stop()  # or a sound might end while pygame is freeing its channels
        pygame.mixer.quit()

    def _open(self) -> None:
        with suppress(ImportError, pygame.error), _without_standard_error():
            mixer = import_module("pygame.mixer")  # which the executable unpacks only now
            mixer.init(RATE, -16, 1, _CHUNK, allowedchanges=0)
            self.is_open = True
