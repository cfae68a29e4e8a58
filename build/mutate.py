"""Plants one-line faults in copies of the source, and lists those that no test notices.

The tests are run once to see which of them reach each line. Each fault then meets the quickest of
those. Needs fork, so not Windows.
"""

import argparse
import json
import multiprocessing
import os
import resource
import shutil
import signal
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Generator
from functools import cache
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from random import Random
from time import process_time

import coverage
import pytest

from mutants import Mutant, mutants_of

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / ".work" / "mutate"
PACKAGES = ("shared", "lpoker", "proker", "dtq", "pasgames")
_SURVEY = WORK / "survey"
_TEST_SECONDS, _MOST_TESTS = 4, 150  # for each fault
_HUNG_SECONDS, _MEMORY = 30, 3 << 30  # a fault that needs more has been noticed
_PYTEST = ["-q", "-p", "no:cacheprovider", "-p", "no:xdist"]
# The survey cannot follow these into their processes, so they meet every fault in a terminal.
_ON_A_TERMINAL = ["tests/test_real_terminal.py", "tests/test_desks.py"]
_LEFT_OUT = "not test_real_terminal and not test_desks"


class Surveyor:
    """A pytest plug-in that notes each test's lines and time."""

    def __init__(self) -> None:
        self.lines = coverage.Coverage(str(_SURVEY / "lines"), source_pkgs=PACKAGES)
        self.seconds: dict[str, float] = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self.lines.switch_context(item.nodeid)
        start = process_time()
        result = yield
        self.seconds.setdefault(item.nodeid, process_time() - start)
        return result

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:  # it would seem to notice everything
            self.seconds[report.nodeid] = float("inf")


def _survey() -> None:
    shutil.rmtree(_SURVEY, ignore_errors=True)
    _SURVEY.mkdir(parents=True)
    surveyor = Surveyor()
    with surveyor.lines.collect():
        pytest.main([*_PYTEST, "--tb=no", "-k", _LEFT_OUT], [surveyor])
    data, reached = surveyor.lines.get_data(), {}
    numbers = {test: number for number, test in enumerate(surveyor.seconds)}
    for file in data.measured_files():
        reached[str(Path(file).relative_to(Path.cwd()))] = {
            line: [numbers[it] for it in tests if it]
            for line, tests in data.contexts_by_lineno(file).items()
        }
    (_SURVEY / "reached.json").write_text(json.dumps([surveyor.seconds, reached]))


@cache
def _surveyed() -> tuple[list[tuple[str, float]], dict[str, dict[str, list[int]]]]:
    seconds, reached = json.loads((_SURVEY / "reached.json").read_text())
    return list(seconds.items()), reached


def _tests_for(mutant: Mutant) -> list[str]:
    """A line that runs on import, as a constant does, may matter to any test of its file."""
    tests, reached = _surveyed()
    lines = reached.get(str(mutant.path), {})
    direct = set(lines.get(str(mutant.node.lineno), ()))
    numbers = direct if len(direct) > 1 else {it for each in lines.values() for it in each}
    own = mutant.path.stem if mutant.path.stem != "__init__" else mutant.path.parent.name

    def cost(number: int) -> tuple[bool, float]:
        name, seconds = tests[number]
        return number not in direct, seconds / (10 if own in name else 1)

    passing = [it for it in numbers if tests[it][1] < float("inf")]
    chosen = [tests[it] for it in sorted(passing, key=cost)[:_MOST_TESTS]]
    spent = accumulate((seconds for _, seconds in chosen), initial=0.0)
    return [
        name for (name, _), before in zip(chosen, spent, strict=False) if before < _TEST_SECONDS
    ]


def _copy(name: str) -> Path:
    shutil.rmtree(copy := WORK / name, ignore_errors=True)
    shutil.copytree(
        ROOT if name == "clean" else WORK / "clean",
        copy,
        ignore=shutil.ignore_patterns(".*", "dist"),
    )
    return copy


def _settle_in() -> None:
    os.chdir(_copy(multiprocessing.current_process().name))
    os.environ["PYTHONPATH"], sys.dont_write_bytecode = os.getcwd(), True
    os.environ["SHELF_PATIENCE"] = str(_HUNG_SECONDS)
    sys.path.insert(0, os.getcwd())


def _is_noticed(mutant: Mutant) -> bool:
    tests = _tests_for(mutant) + _ON_A_TERMINAL * (mutant.path.parent.name == "terminals")
    if not tests:
        return False
    source = mutant.path.read_bytes()
    mutant.path.write_bytes(mutant.planted_in(source))
    if not (child := os.fork()):
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        resource.setrlimit(resource.RLIMIT_CPU, (_HUNG_SECONDS, _HUNG_SECONDS))
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
        signal.alarm(15 * _HUNG_SECONDS)
        os._exit(pytest.main([*_PYTEST, "-x", "--tb=no", "--basetemp=.temporary", *tests]))
    status = os.waitpid(child, 0)[1]
    mutant.path.write_bytes(source)
    return status != 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", default=PACKAGES, help="or files")
    parser.add_argument("--count", type=int, help="a sample of so many from each; default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--again", action="store_true", help="use the last copy and its survey")
    parser.add_argument("--survey", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.survey:
        _survey()
        return
    clean = WORK / "clean" if options.again else _copy("clean")
    if not options.again:
        environment = os.environ | {"PYTHONPATH": str(clean)}
        subprocess.run([sys.executable, __file__, "--survey"], cwd=clean, env=environment)
    mutants, totals = [], {}
    for folder in options.folders:
        paths = [clean / folder] if folder.endswith(".py") else (clean / folder).rglob("*.py")
        every = [it for path in sorted(paths) for it in mutants_of(clean, path.relative_to(clean))]
        sample = Random(options.seed).sample(every, min(options.count or len(every), len(every)))
        mutants += [(folder, mutant) for mutant in sample]
        totals[folder] = len(every)
    Random(options.seed).shuffle(mutants)  # so that the first survivors are from everywhere
    _surveyed()
    for library in ("hypothesis", "pygame"):  # once, and not for every fault
        import_module(library)
    tally: dict[str, Counter[bool]] = defaultdict(Counter)
    with multiprocessing.get_context("fork").Pool(initializer=_settle_in) as pool:
        verdicts = pool.imap(_is_noticed, [mutant for _, mutant in mutants])
        for (folder, mutant), is_noticed in zip(mutants, verdicts, strict=True):
            tally[folder][is_noticed] += 1
            if not is_noticed:
                print(mutant, flush=True)
    for folder, count in tally.items():
        print(f"{folder}: {count[True]} of {count.total()} noticed, of {totals[folder]:,} possible")


if __name__ == "__main__":
    main()
