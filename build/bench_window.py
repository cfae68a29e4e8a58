"""The window at 1920x1080: keys, animations, idleness and memory. Needs Xvfb and DOSBox."""

import os
import subprocess
import sys
import tempfile
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from time import perf_counter, sleep

import pygame

from shared.errors import EndOfInput, FileProblem, UsageProblem
from shared.runner import catalogue
from shared.runner.program import Context, load
from shared.screen.cells import Screen
from shared.screen.display import Display
from shared.terminals.window.terminal import WindowTerminal

from bench_exe import DIST, status_total
from bench_keys import keys_for
from golden_games import games_of
from report import Report
from virtual_screen import virtual_screen

KEYS = 300
_IDLE_SECONDS = 5
_FILM_SECONDS, _GLIMPSE_SECONDS, _CLOSEST_FRAMES = 1, 0.1, 1 / 70


class FullSize(WindowTerminal):
    def __init__(self) -> None:
        super().__init__(Display(sound=False), "Benchmark")
        self.frame.size = 1920, 1080
        sleep(0.2)
        self.has_input()
        self.resized()
        assert self.frame.get_surface().size == (1920, 1080)

    def drop_spare_keys(self) -> None:
        """Every key counts."""

    def wait_for_quiet(self, screen: Screen) -> None:
        """Every key counts."""


class Stopwatch(FullSize):
    """Each key comes at a random moment of the wait, so the time includes noticing it."""

    def __init__(self, supply: Iterator[str | None]) -> None:
        super().__init__()
        self.times: list[float] = []
        self._supply, self._chance = supply, Random(1)
        self._pressed: float | None = None
        self._next_press: threading.Timer | None = None
        self._is_taken = False

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        if not (key := next(self._supply, "")):
            self.present(screen, lit=True)
            raise EndOfInput
        self._next_press = threading.Timer(self._chance.uniform(0.001, 0.008), self._press)
        super().read(screen, None)
        self._is_taken = True
        return key

    def present(self, screen: Screen, lit: bool) -> tuple[int, int]:
        origin = super().present(screen, lit)
        if self._is_taken and self._pressed is not None:
            self.times.append(perf_counter() - self._pressed)
            self._pressed, self._is_taken = None, False
        if self._next_press:  # the wait begins with its first frame
            self._next_press.start()
            self._next_press = None
        return origin

    def _press(self) -> None:
        self._pressed = perf_counter()
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="x"))


class Film(FullSize):
    """Plays keys, and lets each animation run for a while. One is known by what it draws.

    Pictures that are put off on a still screen are no animation: their delay is timed by itself.
    """

    def __init__(self) -> None:
        super().__init__()
        self.inputs: Iterator[str | None] = iter(())
        self.seconds: dict[str, float] = defaultdict(float)
        self.frames: Counter[str] = Counter()
        self.longest_delay = 0.0
        self._frames_shown, self._last_frame = 0, 0.0

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        if (key := next(self.inputs, "")) == "":
            seconds = None
        sprites = (it for scene in screen.sprites.values() for it in scene)
        moving = (it for it in sprites if it.seconds or it.delay)
        name = "+".join(sorted({it.draw.__name__ for it in moving})) or "turning over"
        start, before = perf_counter(), self._frames_shown
        self.present(screen, lit=True)
        if self.painter.is_animated and self.seconds[name] < _FILM_SECONDS:
            end = start + (seconds or _FILM_SECONDS)
            while self.painter.is_animated and (left := end - perf_counter()) > 0:
                super().read(screen, min(left, 0.1))
            self.seconds[name] += perf_counter() - start
            self.frames[name] += self._frames_shown - before
        elif seconds is None:
            self.painter.motion.finish()
            if not self.painter.is_animated:
                self._catch_up(screen)
        if key == "":
            raise EndOfInput
        return key

    def _catch_up(self, screen: Screen) -> None:
        start = perf_counter()
        while self.painter.is_moving:
            self.next_key(None)  # which waits until a frame is due
            self.present(screen, lit=True)
        self.longest_delay = max(self.longest_delay, perf_counter() - start)

    def present(self, screen: Screen, lit: bool) -> tuple[int, int]:
        """A frame that follows another too closely to be seen is not counted."""
        if perf_counter() >= self._last_frame + _CLOSEST_FRAMES:
            self._frames_shown, self._last_frame = self._frames_shown + 1, perf_counter()
        return super().present(screen, lit)


def _key_times(name: str) -> list[float]:
    program, terminal = load(name), Stopwatch(keys_for(name, KEYS))
    with tempfile.TemporaryDirectory() as folder, terminal.opened(), suppress(EndOfInput):
        options, chance = program.parse(["--dir", folder]), Random(1)
        while True:  # with no --seed, each move is saved, as it is for a player
            program.play(Context.start(terminal, options)._replace(chance=chance))
    return sorted(terminal.times)


def _filmed(name: str) -> Film:
    program, film = load(name), Film()
    with film.opened():
        for _, flags, inputs in games_of(name):
            film.inputs = iter(inputs)
            with (
                tempfile.TemporaryDirectory() as folder,
                suppress(EndOfInput, FileProblem, UsageProblem),
            ):
                program.play(Context.start(film, program.parse([*flags, "--dir", folder])))
    return film


def _frame_rates(name: str, film: Film) -> dict[str, float]:
    long_enough = {
        it: seconds for it, seconds in film.seconds.items() if seconds > _GLIMPSE_SECONDS
    }
    return {f"{name} {it}": film.frames[it] / seconds for it, seconds in long_enough.items()}


def _cpu_seconds(parent: int) -> float:
    pids = [parent, *Path(f"/proc/{parent}/task/{parent}/children").read_text().split()]
    threads = (thread for pid in pids for thread in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def at_rest(command: list[str], keys: str = "") -> tuple[float, float]:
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


def measure_frames(report: Report, names: Sequence[str]) -> None:
    times = {name: _key_times(name) for name in names}
    slowest = {name: 1e3 * it[len(it) * 99 // 100] for name, it in times.items()}
    print("99th percentile, ms:", ", ".join(f"{name} {ms:.1f}" for name, ms in slowest.items()))
    worst = max(slowest, key=slowest.__getitem__)
    report.at_most(f"Key to frame in the slowest program, {worst}, ms", slowest[worst], 16.7, 25)
    rates: dict[str, float] = {}
    delays = []
    for name in names:
        film = _filmed(name)
        rates |= _frame_rates(name, film)
        delays.append(f"{name} {1e3 * film.longest_delay:.0f}")
    print("From a first frame to its last picture, at most, ms:", ", ".join(delays))
    print("Frames a second:", ", ".join(f"{name} {rate:.0f}" for name, rate in rates.items()))
    if rates:
        report.at_least(
            f"Frames a second in the slowest of {len(rates)} animations", min(rates.values()), 30
        )


@contextmanager
def desktop() -> Iterator[None]:
    with virtual_screen() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, XDG_DATA_HOME=home)
        yield


def measure(report: Report) -> None:
    with desktop():
        measure_frames(report, list(catalogue.PROGRAMS))
        _, dosbox = at_rest(["dosbox"])
        for name, keys in {"dtq": "21442111sd", "proker": "\rb\r\r", "lpoker": "b"}.items():
            share, peak = at_rest([str(DIST / "linux" / name), "--window"], keys)
            report.at_most(f"{name} when idle: percent of a core", 100 * share, 2)
            report.at_most(f"{name}: peak MiB, against DOSBox's", peak, round(dosbox, 1))


if __name__ == "__main__":  # for the programs named alone
    with desktop():
        measure_frames(Report(), sys.argv[1:])
