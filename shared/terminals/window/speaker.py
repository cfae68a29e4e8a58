"""A PC speaker: square waves, played behind the program's back."""

import os
import struct
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice, zip_longest
from typing import Any

from shared.art.tunes import Notes

RATE, LOUDNESS = 22_050, 2600
MOST_TUNES = 8  # at once: together they stay within 16 bits
_CHUNK = 512
_FADE = RATE // 400  # a note rises and falls over this many samples, or it would click
_QUIET_CHUNKS = 20  # played after a tune, before the device is left to sleep
_CLOSING_SECONDS = 2


def samples(notes: Notes) -> Iterator[int]:
    for hertz, milliseconds in notes:
        count, step = RATE * milliseconds // 1000, hertz / RATE
        for number in range(count):
            level = min(number, count - 1 - number, _FADE) / _FADE
            yield round(LOUDNESS * level * _square(number * step, step)) if hertz else 0


def _square(phase: float, step: float) -> float:
    """The wave's mean over one sample, so that an edge can fall between two samples."""
    return (abs(phase % 1 - 0.5) - abs((phase + step) % 1 - 0.5)) / step


def _fading(tune: Iterator[int]) -> Iterator[int]:
    for left, sample in zip(reversed(range(_FADE)), tune, strict=False):
        yield sample * left // _FADE


@contextmanager
def _without_standard_error() -> Iterator[None]:
    """ALSA lists there every sound card that it did not find."""
    with ExitStack() as undo:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            undo.callback(os.close, usual := os.dup(2))
            undo.callback(os.dup2, usual, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


class _Farewell:
    """The callback returns one when it pauses. It is freed once the callback is quite over."""


class Speaker:
    """Tunes that overlap are mixed. Without a device they go unheard.

    SDL holds the device's lock while the callback waits for the GIL, and pygame keeps the GIL while
    it waits for that lock. So only the callback pauses the device, and we touch it only then.
    """

    def __init__(self, quiet_chunks: int = _QUIET_CHUNKS) -> None:
        self._device: Any = None
        self._has_tried = False
        self._lock = threading.Lock()
        self._tunes: list[Iterator[int]] = []
        self._quiet_chunks = self._quiet_left = quiet_chunks
        self._farewell: weakref.ref[_Farewell] | None = None

    @property
    def is_asleep(self) -> bool:
        """Whether there is a device, which has played everything and stopped."""
        return bool(self._device and self._farewell and not self._farewell())

    def play(self, notes: Notes) -> None:
        with self._lock:
            if len(self._tunes) < MOST_TUNES:
                self._tunes.append(samples(notes))
            self._quiet_left = self._quiet_chunks
        self._wake()

    def tend(self) -> None:
        """Called again and again while the window waits, so opening never holds up a frame."""
        if self._tunes and not self._has_tried:
            self._open()
        self._wake()  # a tune may have come just as the device was falling asleep

    def close(self) -> None:
        deadline = time.monotonic() + _CLOSING_SECONDS
        with self._lock:
            self._tunes, self._quiet_left = [*map(_fading, self._tunes)], 1
        while self._device and not self.is_asleep and time.monotonic() < deadline:
            time.sleep(0.002)
        if self.is_asleep:
            self._device.close()

    def _wake(self) -> None:
        if self._tunes and self.is_asleep:
            self._farewell = None
            self._device.pause(0)

    def _open(self) -> None:
        from pygame._sdl2 import audio, sdl2

        self._has_tried = True
        with suppress(sdl2.error), _without_standard_error():
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            self._device = audio.AudioDevice(
                None, False, RATE, audio.AUDIO_S16LSB, 1, _CHUNK, 0, self._fill
            )
            self._device.pause(0)

    def _fill(self, device: Any, buffer: memoryview) -> Any:
        with self._lock:
            parts = [list(islice(tune, len(buffer) // 2)) for tune in self._tunes]
            self._tunes = [tune for tune, part in zip(self._tunes, parts, strict=True) if part]
            self._quiet_left -= not self._tunes
            is_done = self._quiet_left < 0
        mixed = [*map(sum, zip_longest(*parts, fillvalue=0))]
        buffer[:] = struct.pack(f"<{len(mixed)}h", *mixed).ljust(len(buffer), b"\0")
        if not is_done:
            return None
        device.pause(1)
        self._farewell = weakref.ref(farewell := _Farewell())
        return farewell
