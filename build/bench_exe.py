"""The executables' size, start-up time, memory, output and idleness. Needs Linux and DOSBox."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

import pexpect

from shared.runner import catalogue

from make_exe import glibc_needed
from report import Report

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
ENVIRONMENT = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
FIRST_FRAME = "\x1b[?1049h"  # the switch to the other screen, after which keys are ours
F1 = "\x1bOP"
START_TARGET, STATED_START = 0.20, 0.33  # as shares of DOSBox's start and exit
# The keys that make each load the most, with a pause at each "|".
HEAVY_USE = {"lpoker": "b1\r1\ryA\rp   d|#", "proker": "u\x1b[B1000000", "dtq": "21442111sd"}


@contextmanager
def running(name: str, *flags: str) -> Iterator[tuple["pexpect.spawn", float]]:
    """The process in an empty folder, once it takes keys, and when it was started."""
    with tempfile.TemporaryDirectory() as folder:
        start = perf_counter()
        child = pexpect.spawn(
            str(DIST / "linux" / "shelf"),
            arguments_for(name, *flags),
            cwd=folder,
            env=ENVIRONMENT | {"XDG_DATA_HOME": folder},
            dimensions=(25, 80),
        )
        child.delaybeforesend = child.delayafterread = child.ptyproc.delayafterclose = 0
        try:
            child.expect_exact(FIRST_FRAME)
            yield child, start
        finally:
            child.sendintr()
            child.expect(pexpect.EOF)
            child.close()


def arguments_for(name: str, *flags: str) -> list[str]:
    return [*flags] if name == "shelf" else [name, *flags]


@cache
def help_words(name: str) -> "re.Pattern[bytes]":
    """Matches the long words that F1 brings to the program's first screen."""

    def words_after(keys: str) -> set[bytes]:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "keys").write_text(f"shelf-replay 1 {name} seed 1\n{keys}")
            command = [str(DIST / "linux" / "shelf"), *arguments_for(name, "--replay=keys")]
            environment = ENVIRONMENT | {"XDG_DATA_HOME": folder}
            done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
        return set(re.findall(rb"[A-Za-z]{5,}", done.stdout))

    before = b" ".join(words_after(""))
    new = [word for word in words_after("<F1>") if word not in before]
    return re.compile(b"|".join(new) or sys.exit(f"F1 shows nothing new in {name}"))


def output_until_quiet(child: "pexpect.spawn", seconds: float = 0.5) -> int:
    size = 0
    with suppress(pexpect.TIMEOUT):
        while True:
            size += len(child.read_nonblocking(65536, seconds))
    return size


def status_total(child: "pexpect.spawn | subprocess.Popen[bytes]", field: str) -> int:
    """Over both processes: a one-file executable's unpacker waits for the program."""
    pids = [child.pid, *Path(f"/proc/{child.pid}/task/{child.pid}/children").read_text().split()]
    status = "".join(Path(f"/proc/{pid}/status").read_text() for pid in pids)
    return sum(map(int, re.findall(rf"{field}:\s+(\d+)", status)))


def dosbox_seconds() -> float:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "HOME": home}
        start = perf_counter()
        subprocess.run(["dosbox", "-c", "exit"], env=environment, check=True, capture_output=True)
        return perf_counter() - start


def _first_key(name: str) -> float:
    """The seconds from the start to the answer to F1."""
    answer = help_words(name)
    with running(name) as (child, start):
        child.send(F1)
        child.expect(answer)
        return perf_counter() - start


def _start_up(report: Report) -> None:
    names = ("shelf", "pasgames", *catalogue.PROGRAMS)
    rounds = [(dosbox_seconds(), *map(_first_key, names)) for _ in range(9)]
    dosbox, *ours = map(median, zip(*rounds, strict=True))
    print(f"DOSBox, start to exit: {dosbox * 1e3:.0f} ms")
    for name, seconds in zip(names, ours, strict=True):
        what = f"First answered key of {name}, {seconds * 1e3:.0f} ms: share of DOSBox"
        report.at_most(what, seconds / dosbox, START_TARGET, STATED_START)


@contextmanager
def _heavily_used(name: str) -> Iterator["pexpect.spawn"]:
    flags = ["--printer", "sheets.pdf"] if name == "lpoker" else []
    with running(name, *flags) as (child, _):
        output_until_quiet(child, 2)
        for keys in HEAVY_USE[name].split("|"):
            child.send(keys)
            output_until_quiet(child, 2)
        yield child


def _peak(name: str) -> int:
    with _heavily_used(name) as child:
        return status_total(child, "VmHWM")


def measure(report: Report) -> None:
    if not shutil.which("dosbox"):
        sys.exit("This benchmark needs Debian's dosbox.")
    for path, limit in ((DIST / "linux" / "shelf", 14), (DIST / "windows" / "SHELF.exe", 14)):
        if path.exists():
            report.at_most(f"Size of {path.name}, MB", path.stat().st_size / 1e6, limit)
        else:
            print(f"{path.name} is not built, so it is not measured")
    _, minor = max(glibc_needed(DIST / "linux" / "shelf").values())
    report.at_most("The glibc that any binary inside asks for, 2.x", minor, 28)
    _start_up(report)
    for name in HEAVY_USE:
        peak = median(_peak(name) for _ in range(5))
        report.at_most(f"Peak memory of {name}, MiB", peak / 1024, 32)
        with _heavily_used(name) as child:
            switches = status_total(child, "ctxt_switches")
            sleep(2)
            woken = status_total(child, "ctxt_switches") - switches
            report.at_most(f"Times that {name} wakes in two idle seconds", woken, 0)
    for name in ("shelf", "lpoker"):
        with running(name) as (child, _):
            output_until_quiet(child)
            sent = [child.send("\x1b[B") and output_until_quiet(child, 0.1) for _ in range(26)]
            report.at_most(f"Most bytes to move the menu bar of {name}", max(sent), 399)
