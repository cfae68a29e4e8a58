"""What reaches SDL's disk driver. Each speaker has a process of its own, in case it locks up."""

import math
import os
import struct
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

import shared
from shared.art import tunes
from shared.terminals.window.speaker import (
    IDLE_SECONDS,
    LOUDNESS,
    MOST_TUNES,
    RATE,
    Speaker,
    samples,
)

_START = """
import os, time, pygame
from shared.art import tunes
from shared.terminals.window.speaker import Speaker
speaker = Speaker(idle_seconds=0)

def finish():
    speaker.update()
    while speaker.is_open:
        time.sleep(0.01)
        speaker.update()
"""
TUNES = [tune for name, tune in vars(tunes).items() if name.isupper()]
NOTES = tuple(note for tune in TUNES for note in tune)


def run(script, folder, **settings):
    settings |= {"PYTHONPATH": str(Path(shared.__file__).parents[1])}
    command = [sys.executable, "-c", _START + script]
    how = {"cwd": folder, "input": b"", "capture_output": True, "timeout": 120}
    done = subprocess.run(command, env=os.environ | settings, **how)
    assert done.returncode == 0, done.stderr
    return done


def heard(script, folder, delay=1):
    """From the first sound to the last.

    The file keeps SDL's own name, since on Windows reading the delay would overwrite ours.
    """
    run(script, folder, SDL_AUDIODRIVER="disk", SDL_DISKAUDIODELAY=str(delay))
    wave = [it for (it,) in struct.iter_unpack("<h", (folder / "sdlaudio.raw").read_bytes())]
    sounding = [place for place, sample in enumerate(wave) if sample]
    return wave[sounding[0] - 1 : sounding[-1] + 2]


def cents_off(wave, hertz):
    """By the time from the first crossing of zero to the last, away from the two fades."""
    steady = enumerate(pairwise(wave[RATE // 800 : -RATE // 800]))
    edges = [place + a / (a - b) for place, (a, b) in steady if a > 0 >= b or a < 0 <= b]
    return 1200 * math.log2(RATE * (len(edges) - 1) / 2 / (edges[-1] - edges[0]) / hertz)


def test_every_pitch_reaches_the_device_in_tune(tmp_path):
    pitches = sorted({hertz for hertz, _ in NOTES} - {0})
    wave = heard(f"speaker.play({tuple((it, 200) for it in pitches)}); finish()", tmp_path)
    length = RATE // 5
    assert len(wave) == length * len(pitches)
    for number, hertz in enumerate(pitches):
        assert abs(cents_off(wave[number * length :][:length], hertz)) < 1, hertz


def test_every_note_is_loud_but_begins_and_ends_softly():
    for hertz, milliseconds in set(NOTES):
        wave = list(samples(((hertz, milliseconds),)))
        assert len(wave) == RATE * milliseconds // 1000
        assert max(map(abs, wave)) == (LOUDNESS if hertz else 0)
        assert wave[0] == wave[-1] == 0 and max(map(abs, wave[:5] + wave[-5:])) < LOUDNESS / 10


def test_a_later_tune_does_not_cut_one_short(tmp_path):
    script = "speaker.play(((440, 2000),)); speaker.play(tunes.BEEP); finish()"
    wave = heard(script, tmp_path, delay=10)
    assert len(wave) == 2 * RATE and max(wave) == 2 * LOUDNESS


def test_a_flood_of_tunes_stays_within_the_devices_range(tmp_path):
    script = "for _ in range(50): speaker.play(((440, 500),)); speaker.update()\nfinish()"
    assert LOUDNESS < max(heard(script, tmp_path, delay=10)) <= MOST_TUNES * LOUDNESS


def test_closing_does_not_wait_for_a_long_note(tmp_path):
    script = """
speaker.play(((440, 10_000),))
speaker.update()
while not any(open("sdlaudio.raw", "rb").read()):
    time.sleep(0.01)
speaker.close()
"""
    wave = heard(script, tmp_path, delay=20)
    assert max(wave) == LOUDNESS and len(wave) < 5 * RATE


def test_tunes_while_the_device_opens_and_closes_never_lock_up(tmp_path):
    script = """
for _ in range(5):
    for turn in range(300):
        speaker.play(((440, 1),))
        speaker.update()
        sum(range(turn * 30))
        speaker.update()
    finish()
    assert not pygame.mixer.get_init()
speaker.play(tunes.BEEP)
finish()
"""
    assert any(heard(script, tmp_path))


@pytest.mark.parametrize("driver", ["alsa", "no-such-driver"])
def test_without_a_sound_card_nothing_is_said_but_our_own_words(tmp_path, driver):
    script = """
for _ in range(2):
    speaker.play(tunes.WIN)
    speaker.update()
speaker.close()
os.write(2, b"ours")
"""
    done = run(script, tmp_path, SDL_AUDIODRIVER=driver, AUDIODEV="no-such-card")
    assert done.stderr == b"ours"


@pytest.mark.parametrize("driver", ["dummy", "no-such-driver"])
def test_the_device_is_opened_once_for_many_tunes_and_closed_when_idle(monkeypatch, driver):
    clock = SimpleNamespace(now=1, monotonic=lambda: clock.now, sleep=time.sleep)
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    monkeypatch.setattr("shared.terminals.window.speaker.time", clock)
    monkeypatch.setattr(pygame.mixer, "init", init := Mock(wraps=pygame.mixer.init))
    speaker = Speaker()
    for clock.now in (1, 2, 3):
        speaker.play(tunes.TURN)
        speaker.update()
    assert init.call_count == 1 and speaker.is_open == (driver == "dummy")
    pygame.mixer.get_init() and pygame.mixer.stop()
    clock.now += IDLE_SECONDS
    speaker.update()
    assert not pygame.mixer.get_init()
    speaker.play(tunes.TURN)
    speaker.update()
    speaker.close()
    assert init.call_count == 2
