"""A PC speaker: square waves, played behind the program's back."""

import struct
import threading
from contextlib import suppress
from functools import cache
from typing import Any

from shared.terminals import Notes

_RATE, _LOUDNESS, _CHUNK = 22_050, 2600, 512
_HIGH, _LOW = struct.pack("<h", _LOUDNESS), struct.pack("<h", -_LOUDNESS)
_QUIET_CHUNKS = 20  # played after a tune, before the device is left to sleep


@cache
def samples(notes: Notes) -> bytes:
    parts = []
    for hertz, milliseconds in notes:
        size, half = 2 * (_RATE * milliseconds // 1000), round(_RATE / 2 / hertz) if hertz else 0
        wave = _HIGH * half + _LOW * half or b"\0\0"
        parts.append((wave * (size // len(wave) + 1))[:size])
    return b"".join(parts)


class Speaker:
    """The device is opened for the first tune. Without one, tunes go unheard."""

    def __init__(self) -> None:
        self._device: Any = None
        self._opener: threading.Thread | None = None
        self._lock = threading.Lock()
        self._waiting = b""
        self._quiet = 0

    def play(self, notes: Notes) -> None:
        with self._lock:
            self._waiting, self._quiet = samples(notes), 0
        if self._device:
            self._device.pause(0)
        elif not self._opener:  # a sound server can take its time to answer
            self._opener = threading.Thread(target=self._open, daemon=True)
            self._opener.start()

    def rest(self) -> None:
        if self._device and self._quiet > _QUIET_CHUNKS:
            self._quiet = 0
            self._device.pause(1)

    def close(self) -> None:
        if self._opener:
            self._opener.join(2)
        if self._device:
            self._device.pause(1)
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

    def _fill(self, _: object, buffer: memoryview) -> None:
        with self._lock:
            chunk, self._waiting = self._waiting[: len(buffer)], self._waiting[len(buffer) :]
            self._quiet += not chunk
        buffer[:] = chunk.ljust(len(buffer), b"\0")
