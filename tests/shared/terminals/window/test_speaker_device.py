"""How the speaker drives its device: a stand-in, which asks for sound only when a test says."""

import time
from array import array
from itertools import count, zip_longest

import pytest
from pygame._sdl2 import audio, sdl2

from shared.terminals.window.speaker import Speaker, samples

LONG, SHORT = ((440, 60),), ((660, 10),)


class Device:
    def __init__(self):
        self.is_paused, self.is_closed, self.on_pausing = True, False, None

    def open(self, _name, _records, _rate, _format, channels, size, allowed_changes, fill):
        assert (channels, allowed_changes) == (1, 0)  # SDL converts for any other sound card
        self._size, self._fill = size, fill
        return self

    def pause(self, is_paused):
        self.is_paused = is_paused
        if is_paused and self.on_pausing:
            self.on_pausing()

    def close(self):
        self.is_closed = True

    def chunks(self, most=20):
        """What it plays until it is paused."""
        played = []
        while not self.is_paused and len(played) < most:
            played.append(array("h", [1] * self._size))
            self._fill(self, memoryview(played[-1]).cast("B"))
        return played


@pytest.fixture
def device(monkeypatch):
    device = Device()
    monkeypatch.setattr(sdl2, "init_subsystem", lambda _: None)
    monkeypatch.setattr(audio, "AudioDevice", device.open)
    return device


def playing(*tunes):
    speaker = Speaker(quiet_chunks=3)
    for tune in tunes:
        speaker.play(tune)
    speaker.tend()
    return speaker


def test_tunes_of_different_lengths_are_mixed_and_silence_follows(device):
    playing(LONG, SHORT)
    wave = [sample for chunk in device.chunks() for sample in chunk]
    mixed = [a + b for a, b in zip_longest(samples(LONG), samples(SHORT), fillvalue=0)]
    assert wave[: len(mixed)] == mixed and set(wave[len(mixed) :]) == {0}


def test_after_each_tune_it_plays_its_quiet_chunks_and_pauses_in_the_next(device):
    speaker = playing(SHORT)
    for _ in range(2):
        assert not speaker.is_asleep
        assert [any(chunk) for chunk in device.chunks()] == [True, False, False, False, False]
        assert speaker.is_asleep
        speaker.play(SHORT)


def test_a_tune_that_comes_just_as_it_pauses_is_not_lost(device):
    speaker = playing(SHORT)
    device.on_pausing = lambda: speaker.play(SHORT)
    device.chunks()
    speaker.tend()
    assert any(device.chunks(1)[0])


@pytest.mark.parametrize("is_stuck", [False, True])
def test_closing_waits_a_while_for_the_device_and_touches_it_only_once_it_has_paused(
    device, monkeypatch, is_stuck
):
    speaker = playing(((440, 60_000),))
    monkeypatch.setattr(time, "monotonic", count(0, 0.1).__next__)
    monkeypatch.setattr(time, "sleep", lambda _: is_stuck or device.chunks(1))
    speaker.close()
    assert device.is_closed != is_stuck and time.monotonic() < 5
