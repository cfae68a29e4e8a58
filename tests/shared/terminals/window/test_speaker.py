"""What reaches SDL's disk driver. Each speaker has a process of its own, in case it locks up."""

import math
import os
import struct
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

import shared
from shared.art import tunes
from shared.terminals.window.speaker import LOUDNESS, MOST_TUNES, RATE, samples

_START = """
import os, time
from shared.art import tunes
from shared.terminals.window.speaker import Speaker
speaker = Speaker()

def finish():
    speaker.tend()
    while not speaker.is_asleep:
        time.sleep(0.01)
    speaker.close()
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
    wave = heard("speaker.play(tunes.MATCH); speaker.play(tunes.TURN); finish()", tmp_path)
    match, turn = list(samples(tunes.MATCH)), list(samples(tunes.TURN))
    assert wave == [*map(sum, zip(match, turn, strict=False)), *match[len(turn) :]]


def test_a_flood_of_tunes_stays_within_the_devices_range(tmp_path):
    wave = heard("for _ in range(50): speaker.play(tunes.BEEP)\nfinish()", tmp_path)
    assert max(wave) == MOST_TUNES * LOUDNESS


def test_closing_fades_a_note_out(tmp_path):
    script = """
speaker.play(((440, 600_000),))
speaker.tend()
while os.path.getsize("sdlaudio.raw") < 8000:
    time.sleep(0.01)
speaker.close()
"""
    wave = heard(script, tmp_path, delay=20)
    assert max(wave) == LOUDNESS and max(map(abs, wave[-5:])) < LOUDNESS / 10


def test_tunes_while_the_device_falls_asleep_never_lock_up(tmp_path):
    script = """
for _ in range(3):
    speaker = Speaker(quiet_chunks=0)
    for turn in range(1000):
        speaker.play(((440, 1),))
        speaker.tend()
        sum(range(turn * 10))
    speaker.close()
    assert speaker.is_asleep
"""
    assert any(heard(script, tmp_path))


@pytest.mark.parametrize("driver", ["alsa", "no-such-driver"])
def test_without_a_sound_card_nothing_is_said_but_our_own_words(tmp_path, driver):
    script = """
for _ in range(2):
    speaker.play(tunes.WIN)
    speaker.tend()
speaker.close()
os.write(2, b"ours")
"""
    done = run(script, tmp_path, SDL_AUDIODRIVER=driver, AUDIODEV="no-such-card")
    assert done.stderr == b"ours"


def test_the_device_is_opened_once_however_many_tunes_are_played(tmp_path):
    script = """
from pygame._sdl2 import audio
opened = []
audio.AudioDevice = lambda *_: opened.append(1) or Mock()
for _ in range(3):
    speaker.play(tunes.WIN)
    speaker.tend()
print(len(opened))
"""
    done = run(f"from unittest.mock import Mock{script}", tmp_path, SDL_AUDIODRIVER="dummy")
    assert done.stdout.split()[-1] == b"1"
