"""Times PROKER's commands as new processes, in CPU time."""

import compileall
import os
import resource
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from statistics import median


@cache
def _compile() -> None:
    for package in ("proker", "shared"):  # as installing does, whatever the environment says
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)


def _spent() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*words: str) -> tuple[float, bytes]:
    """The seconds that a command takes, with no chart in the cache, and its JSON."""
    _compile()
    with tempfile.TemporaryDirectory() as folder:
        start, settings = _spent(), os.environ | {"XDG_DATA_HOME": folder, "HOME": folder}
        command = [sys.executable, "-m", "proker", *words, "--json"]
        answer = subprocess.run(command, check=True, capture_output=True, env=settings).stdout
        return _spent() - start, answer


def cold(times: int, *words: str) -> float:
    return median(run(*words)[0] for _ in range(times))
