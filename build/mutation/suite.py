"""Keeps pytest and the product loaded, so that a forked process can start on any test at once."""

import os
import pickle
import pkgutil
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from time import process_time
from typing import Any, TypeVar

import pytest

PACKAGES = ("shared", "lpoker", "proker", "dtq", "pasgames")
_FLAGS = ["-qs", "--tb=no", "--assert=plain", "--basetemp=.temporary", "-p", "no:cacheprovider"]
T = TypeVar("T")


class Suite:
    """A pytest plug-in that hands the session to `work`, in place of running the tests."""

    def __init__(self, work: Callable[["Suite"], Any]) -> None:
        self._work = work
        self._items: dict[str, pytest.Item] = {}
        self._has_failed = False
        self.result: Any = None

    def collect(self, paths: list[str]) -> list[str]:
        self._items = {item.nodeid: item for item in self._session.perform_collect(paths)}
        return list(self._items)

    def passes(self, test: str) -> bool:
        item = self._items[test]
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return not self._has_failed

    def pytest_collection(self, session: pytest.Session) -> bool:
        self._session = session
        return True

    def pytest_runtestloop(self) -> bool:
        self.result = self._work(self)
        return True

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._has_failed |= report.failed


def with_suite(work: Callable[[Suite], T]) -> T:
    suite = Suite(work)
    pytest.main(_FLAGS, [suite])
    result: T = suite.result
    return result


def import_product() -> None:
    for package in PACKAGES:
        for module in pkgutil.walk_packages([package], f"{package}."):
            if not module.name.endswith("__main__"):
                with suppress(ImportError):  # some are for Windows alone
                    import_module(module.name)


def forget_product() -> None:
    ours = (*PACKAGES, "tests")
    for name in [it for it in sys.modules if it.partition(".")[0] in ours]:
        del sys.modules[name]
    sys.meta_path[:] = [it for it in sys.meta_path if it.__module__.partition(".")[0] not in ours]


def forked(work: Callable[[], T]) -> T | None:
    """What `work` gives in a silent process of its own; None if it dies."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.setsid()
            for stream in (0, 1, 2):
                os.dup2(os.open(os.devnull, os.O_RDWR), stream)
            with open(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        answer = pipe.read()
    os.killpg(child, signal.SIGKILL)  # a test that hung may have left a process of its own
    os.waitpid(child, 0)
    return pickle.loads(answer) if answer else None


def seconds_used() -> float:
    """Of the processor, so that a busy machine gives the same verdicts."""
    return process_time() + sum(os.times()[2:4])
