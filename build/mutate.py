"""Plants one-line faults in copies of the source, and lists those that no test notices.

Each test is run once to see which lines it reaches. Each fault then meets the tests of its line,
the likeliest first. Needs fork, so not Windows.
"""

import argparse
import compileall
import multiprocessing
import os
import pickle
import re
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from mutation.faults import Fault, faults_in
from mutation.suite import PACKAGES, Suite, forked, import_product, with_suite
from mutation.survey import Survey, Visit, lines_of, visit
from mutation.trial import Trials

ROOT = Path(__file__).resolve().parent.parent
WORK = (ROOT / ".work" / "mutate").resolve()
CLEAN, SURVEY = WORK / "clean", WORK / "survey.pickle"
_BATCH = 40  # neighbouring faults go to one worker, which learns what notices them
_FORKING = multiprocessing.get_context("fork")
Job = TypeVar("Job")
Result = TypeVar("Result")


def _move_into(copy: Path) -> None:
    os.chdir(copy)
    sys.path.insert(0, str(copy))
    sys.dont_write_bytecode = True
    os.environ |= {"PYTHONPATH": str(copy), "PYTHONDONTWRITEBYTECODE": "1"}
    os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "SHELF_PATIENCE": "15"}


def _load(suite: Suite, tests: list[str]) -> list[str]:
    import_product()
    return suite.collect(tests)


def _shared_out(
    prepare: Callable[[Suite], Callable[[Job], Result]],
    jobs: Sequence[Job],
    options: argparse.Namespace,
) -> Iterator[Result]:
    """Each worker has a copy of the source, and a session of pytest."""
    waiting: multiprocessing.Queue[Any] = _FORKING.Queue()
    done: multiprocessing.Queue[Result] = _FORKING.Queue()

    def serve(suite: Suite) -> None:
        _load(suite, options.tests)
        work = prepare(suite)
        for job in iter(waiting.get, None):
            done.put(work(job))

    def settle_in(copy: Path) -> None:
        shutil.rmtree(copy, ignore_errors=True)
        _move_into(shutil.copytree(CLEAN, copy))
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        with_suite(serve)

    for number in range(options.workers):
        _FORKING.Process(target=settle_in, args=[WORK / str(number)]).start()
    for job in [*jobs, *[None] * options.workers]:
        waiting.put(job)
    return (done.get() for _ in jobs)


def _survey(options: argparse.Namespace) -> None:
    shutil.rmtree(CLEAN, ignore_errors=True)
    shutil.copytree(ROOT, CLEAN, ignore=shutil.ignore_patterns(".*", "dist"))
    compileall.compile_dir(CLEAN, quiet=1)
    _move_into(CLEAN)
    tests: list[str] = []

    def load() -> None:
        tests.extend(with_suite(partial(_load, tests=options.tests)) or ())

    on_import, tests = forked(lambda: (lines_of(load), tests)) or ({}, [])
    if not tests:
        sys.exit("No tests were found: pytest will say why.")

    def prepare(suite: Suite) -> Callable[[str], Visit | str]:
        return lambda test: forked(partial(visit, test, suite.passes)) or test

    visits = []
    for result in _shared_out(prepare, tests, options):
        if isinstance(result, Visit):
            visits.append(result)
        else:
            print(f"Left out, since it fails: {result}", file=sys.stderr)
    SURVEY.write_bytes(pickle.dumps((on_import, visits)))


def _chosen_faults(options: argparse.Namespace) -> list[Fault]:
    paths = [it for path in options.paths for it in sorted(path.rglob("*.py")) or [path]]
    faults = [fault for path in paths for fault in faults_in(path)]
    if options.among is not None:  # by their text, since lines move
        listed = set(re.findall(r"(?m)^(\S+):\d+: (.*)$", options.among))
        faults = [it for it in faults if (str(it.path), it.change) in listed]
    if options.count:
        faults = sorted(Random(options.seed).sample(faults, min(options.count, len(faults))))
    return faults


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("paths", nargs="*", type=Path, default=[*map(Path, PACKAGES)], help="folders or files")
    add("--among", type=lambda it: Path(it).read_text("utf-8"), help="only those in this output")
    add("--count", type=int, help="a sample of so many; default: all")
    add("--seed", type=int, default=1)
    add("--tests", nargs="+", default=["tests"], help="folders, files or single tests")
    add("--seconds", type=float, default=1, help="of tests for each fault")
    add("--workers", type=int, default=os.cpu_count())
    add("--again", action="store_true", help="use the last copy of the source, and its survey")
    return parser.parse_args()


def main() -> None:
    options = _options()
    if not options.again:
        _survey(options)
    os.chdir(CLEAN)
    faults, survey = _chosen_faults(options), Survey(*pickle.loads(SURVEY.read_bytes()))

    def prepare(suite: Suite) -> Callable[[list[Fault]], list[Fault]]:
        trials = Trials(suite, survey, options.seconds)
        return lambda batch: [it for it in batch if not trials.is_noticed(it)]

    batches = [faults[at : at + _BATCH] for at in range(0, len(faults), _BATCH)]
    missed: Counter[str] = Counter()
    for survivors in _shared_out(prepare, batches, options):
        for fault in survivors:
            missed[fault.path.parts[0]] += 1
            print(fault, flush=True)
    for package, count in Counter(it.path.parts[0] for it in faults).items():
        print(f"{package}: {count - missed[package]:,} of {count:,} noticed")


if __name__ == "__main__":
    main()
