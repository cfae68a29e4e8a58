"""PLIFE's long runs as whole commands, in CPU time. Needs Golly's bgolly, and the git history."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from pasgames.plife import famous, reading

from report import Report

ROOT = Path(__file__).resolve().parent.parent
EARLIER = "457c1af"  # the last release whose Hashlife went down to single cells
LIDKA = "x = 9, y = 15\nbo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!\n"


class Run(NamedTuple):
    printed: str
    seconds: float
    megabytes: float


def _run(command: list[str], tree: Path = ROOT) -> Run:
    environment = os.environ | {"PYTHONPATH": str(tree)}
    child = subprocess.Popen(command, cwd=tree, env=environment, stdout=subprocess.PIPE, text=True)
    assert child.stdout
    printed = child.stdout.read()
    _, status, used = os.wait4(child.pid, 0)
    assert status == 0, command
    return Run(printed, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6)


def _plife(pattern: Path, steps: int, population: int, tree: Path = ROOT) -> Run:
    command = [sys.executable, "-m", "pasgames", "plife", "--rle", "--steps", str(steps)]
    run = _run([*command, str(pattern)], tree)
    assert len(reading.parse(run.printed).cells) == population
    return run


def _golly(pattern: Path, steps: int, algorithm: str) -> Run:
    return _run(["bgolly", "-q", "-q", "-a", algorithm, "-m", str(steps), str(pattern)])


def measure(report: Report) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lidka, acorn, earlier = (Path(folder, it) for it in ("lidka.rle", "acorn.rle", EARLIER))
        lidka.write_text(LIDKA)
        acorn.write_text(famous.PATTERNS["Acorn"][1])
        archive = subprocess.check_output(["git", "archive", EARLIER], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tree:
            tree.extractall(earlier, filter="data")

        ours = _plife(lidka, 29_055, 1625)
        hashed, quick = (_golly(lidka, 29_055, it).seconds for it in ("HashLife", "QuickLife"))
        print(f"Lidka: {ours.seconds:.2f} s; HashLife {hashed:.2f} s; QuickLife {quick:.2f} s")
        report.at_most("Lidka's 29,055: times bgolly's HashLife", ours.seconds / hashed, 10)
        print(f"It is {ours.seconds / quick:.0f} times QuickLife, which is bgolly's default.")
        report.at_most("Lidka's 29,055: peak MB", ours.megabytes, 300)

        now, then = (_plife(acorn, 5206, 633, it).seconds for it in (ROOT, earlier))
        print(f"The acorn: {now:.2f} s; at {EARLIER} {then:.2f} s")
        report.at_least(f"The acorn's 5,206: times faster than {EARLIER}", then / now, 8)
