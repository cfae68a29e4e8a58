"""Plants one fault, and runs tests until one notices it."""

import gc
import os
import resource
import signal
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from types import CodeType, FunctionType

from mutation.faults import Fault
from mutation.suite import Suite, forget_product, forked, seconds_used, with_suite
from mutation.survey import Survey

_MEMORY, _HUNG_SECONDS = 3 << 30, 60  # a fault that needs more has been noticed
_SLOWER_IN_THE_SURVEY = 2


class Trials:
    def __init__(self, suite: Suite, survey: Survey, seconds: float) -> None:
        self._suite, self._survey, self._seconds = suite, survey, seconds
        self._keen: list[str] = []  # those that noticed the last faults may notice their neighbours
        self._functions: dict[str, list[FunctionType]] = defaultdict(list)
        for it in gc.get_objects():
            if type(it) is FunctionType:
                self._functions[it.__code__.co_filename].append(it)
        gc.freeze()

    def is_noticed(self, fault: Fault) -> bool:
        tests = self._survey.tests_for(fault)
        if not tests:
            return False
        keen = [it for it in self._keen if it in tests][:3]
        tests = list(dict.fromkeys(keen + tests))
        source, times = fault.path.read_text("utf-8"), fault.path.stat()
        fault.path.write_text(fault.planted_in(source), "utf-8")
        failed = forked(lambda: self._first_to_fail(fault, source, tests))
        fault.path.write_text(source, "utf-8")
        os.utime(fault.path, ns=(times.st_atime_ns, times.st_mtime_ns))  # its .pyc is good again
        if failed:
            self._keen = list(dict.fromkeys([failed, *self._keen]))[:30]
        return failed != ""

    def _first_to_fail(self, fault: Fault, source: str, tests: list[str]) -> str:
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
        signal.setitimer(signal.ITIMER_PROF, 5)
        if not self._survey.runs_on_import(fault) and self._swap_code(fault, source):
            return self._run(self._suite, tests)
        forget_product()
        return with_suite(lambda suite: self._run(suite, self._collected(suite, tests)))

    def _collected(self, suite: Suite, tests: list[str]) -> list[str]:
        """Those that there will be time for."""
        spent = accumulate((self._survey.seconds[it] for it in tests), initial=0.0)
        chosen = tests[: sum(it < _SLOWER_IN_THE_SURVEY * self._seconds for it in spent)]
        suite.collect(sorted({it.partition("::")[0] for it in chosen}))
        return chosen

    def _swap_code(self, fault: Fault, source: str) -> bool:
        """Far quicker than importing all again, but not if a function gains or loses a closure."""
        file = str(fault.path.absolute())
        sound, spoilt = (
            list(_codes(compile(text, file, "exec"))) for text in (source, fault.planted_in(source))
        )
        if [it.co_freevars for it in sound] != [it.co_freevars for it in spoilt]:
            return False
        swaps = dict(zip(sound, spoilt, strict=True))
        for function in self._functions[file]:
            function.__code__ = swaps[function.__code__]
        return True

    def _run(self, suite: Suite, tests: list[str]) -> str:
        end = seconds_used() + self._seconds
        for test in tests:
            signal.setitimer(signal.ITIMER_PROF, 1 + 2 * self._survey.seconds[test])
            signal.alarm(_HUNG_SECONDS)
            if not suite.passes(test):
                return test
            if seconds_used() > end:
                break
        return ""


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _codes(inner)
