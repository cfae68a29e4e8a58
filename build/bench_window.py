"""The window at 1920x1080: from a key to its frame, idleness and memory. Needs Xvfb and DOSBox."""

import os
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from time import perf_counter, sleep

import pygame

from shared.errors import EndOfInput
from shared.runner import catalogue
from shared.runner.program import Machine, load
from shared.screen.cells import Screen
from shared.screen.display import Display
from shared.terminals.window.terminal import WindowTerminal

from bench_exe import DIST, status_total
from bench_keys import keys_for
from report import Report
from virtual_screen import virtual_screen

KEYS = 300
_IDLE_SECONDS = 5


class Stopwatch(WindowTerminal):
    """Each key comes at a random moment of the wait, so the time includes noticing it."""

    def __init__(self, supply: Iterator[str | None]) -> None:
        super().__init__(Display(sound=False), "Benchmark")
        self._frame.size = 1920, 1080
        sleep(0.2)
        self._has_input()
        self._resized()
        self.times: list[float] = []
        self._supply, self._chance = supply, Random(1)
        self._pressed: float | None = None
        self._is_taken = False

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        self._present(screen, lit=True)
        assert self._frame.get_surface().size == (1920, 1080)
        if not (key := next(self._supply, "")):
            raise EndOfInput
        threading.Timer(self._chance.uniform(0.001, 0.008), self._press).start()
        super().read(screen, None)
        self._is_taken = True
        return key

    def _present(self, screen: Screen, lit: bool) -> tuple[int, int]:
        origin = super()._present(screen, lit)
        if self._is_taken and self._pressed is not None:
            self.times.append(perf_counter() - self._pressed)
            self._pressed, self._is_taken = None, False
        return origin

    def _press(self) -> None:
        self._pressed = perf_counter()
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="x"))

    def drop_spare_keys(self) -> None:
        """Every key is timed."""


def _key_times(name: str) -> list[float]:
    program, terminal = load(name), Stopwatch(keys_for(name, KEYS))
    with tempfile.TemporaryDirectory() as folder, terminal.opened(), suppress(EndOfInput):
        while True:
            program.play(Machine.start(terminal, program.parse(["--seed", "1", "--dir", folder])))
    return sorted(terminal.times)


def _cpu_seconds(parent: int) -> float:
    pids = [parent, *Path(f"/proc/{parent}/task/{parent}/children").read_text().split()]
    threads = (thread for pid in pids for thread in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def _at_rest(command: list[str], keys: str = "") -> tuple[float, float]:
    """The share of a core, and the peak MiB."""
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            command,
            cwd=home,
            env=os.environ | {"HOME": home, "SDL_AUDIODRIVER": "dummy"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as child,
        ExitStack() as cleanup,
    ):
        cleanup.callback(child.terminate)
        sleep(2)
        if keys:
            window = ["xdotool", "search", "--onlyvisible", "--name", "Shareware Shelf"]
            subprocess.run([*window, "windowsize", "1920", "1080", "windowfocus"], check=True)
            subprocess.run(["xdotool", "type", "--delay", "150", keys], check=True)
            sleep(4)
        before = _cpu_seconds(child.pid)
        sleep(_IDLE_SECONDS)
        share = (_cpu_seconds(child.pid) - before) / _IDLE_SECONDS
        peak = status_total(child, "VmHWM") / 1024
    return share, peak


def measure(report: Report) -> None:
    with virtual_screen() as display:
        os.environ["DISPLAY"] = display
        times = {name: _key_times(name) for name in catalogue.PROGRAMS}
        slowest = {name: 1e3 * it[len(it) * 99 // 100] for name, it in times.items()}
        print("99th percentile, ms:", ", ".join(f"{name} {ms:.1f}" for name, ms in slowest.items()))
        every = sorted(time for it in times.values() for time in it)
        report.at_most(
            "Key to frame, 99th percentile, ms", 1e3 * every[len(every) * 99 // 100], 16.7
        )
        _, dosbox = _at_rest(["dosbox"])
        for name, keys in {"dtq": " 2144211111sd", "proker": "\rb\r\r", "lpoker": "b"}.items():
            share, peak = _at_rest([str(DIST / "linux" / name), "--window"], keys)
            report.at_most(f"{name} when idle: percent of a core", 100 * share, 2)
            report.at_most(f"{name}: peak MiB, against DOSBox's", peak, round(dosbox, 1))
