"""A PC speaker: square waves, played behind the program's back."""

import struct
import threading
import time
import weakref
from contextlib import suppress
from functools import cache
from typing import Any

from shared.terminals import Notes

_RATE, _LOUDNESS, _CHUNK = 22_050, 2600, 512
_HIGH, _LOW = struct.pack("<h", _LOUDNESS), struct.pack("<h", -_LOUDNESS)
_QUIET_CHUNKS = 20  # played after a tune, before the device is left to sleep
_CLOSING_SECONDS = 2


@cache
def samples(notes: Notes) -> bytes:
    parts = []
    for hertz, milliseconds in notes:
        size, half = 2 * (_RATE * milliseconds // 1000), round(_RATE / 2 / hertz) if hertz else 0
        wave = _HIGH * half + _LOW * half or b"\0\0"
        parts.append((wave * (size // len(wave) + 1))[:size])
    return b"".join(parts)


class _Farewell:
    """The callback returns one when it pauses. It is freed once the callback is quite over."""


class Speaker:
    """The device is opened for the first tune. Without one, tunes go unheard.

    SDL holds the device's lock while the callback waits for the GIL, and pygame keeps the GIL while
    it waits for that lock. So only the callback pauses the device, and we touch it only then.
    """

    def __init__(self) -> None:
        self._device: Any = None
        self._opener: threading.Thread | None = None
        self._lock = threading.Lock()
        self._waiting = b""
        self._quiet = 0
        self._farewell: weakref.ref[_Farewell] | None = None

    @property
    def _is_asleep(self) -> bool:
        return bool(self._device and self._farewell and not self._farewell())

    def play(self, notes: Notes) -> None:
        with self._lock:
            self._waiting, self._quiet = samples(notes), 0
        self.tend()
        if not self._opener:  # a sound server can take its time to answer
            self._opener = threading.Thread(target=self._open, daemon=True)
            self._opener.start()

    def tend(self) -> None:
        """Called again and again, since a tune may come just as the device is falling asleep."""
        if self._waiting and self._is_asleep:
            self._farewell = None
            self._device.pause(0)

    def close(self) -> None:
        deadline = time.monotonic() + _CLOSING_SECONDS
        with self._lock:
            self._waiting, self._quiet = b"", _QUIET_CHUNKS
        if self._opener:
            self._opener.join(_CLOSING_SECONDS)
        while self._device and not self._is_asleep and time.monotonic() < deadline:
            time.sleep(0.002)
        if self._is_asleep:
            self._device.close()

    def _open(self) -> None:
        from pygame._sdl2 import audio, sdl2

        with suppress(RuntimeError):
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            device = audio.AudioDevice(
                None, False, _RATE, audio.AUDIO_S16LSB, 1, _CHUNK, 0, self._fill
            )
            device.pause(0)
            self._device = device

    def _fill(self, device: Any, buffer: memoryview) -> Any:
        with self._lock:
            chunk, self._waiting = self._waiting[: len(buffer)], self._waiting[len(buffer) :]
            self._quiet += not chunk
            is_done = self._quiet > _QUIET_CHUNKS
        buffer[:] = chunk.ljust(len(buffer), b"\0")
        if not is_done:
            return None
        device.pause(1)
        self._farewell = weakref.ref(farewell := _Farewell())
        return farewell
