"""Which tests reach which lines, and so which of them may notice a fault."""

import ast
import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import coverage

from mutation.faults import Fault
from mutation.suite import PACKAGES, seconds_used

Lines = dict[Path, list[int]]


class Visit(NamedTuple):
    """One passing test, run alone, so that no cache hides a line from it."""

    test: str
    seconds: float
    lines: Lines


def lines_of(work: Callable[[], object]) -> Lines:
    """With those that run in the processes that it starts."""
    with TemporaryDirectory() as folder:
        settings = Path(folder, "settings")
        sources = ",".join(f"{Path.cwd()}/{package}/*" for package in PACKAGES)
        settings.write_text(
            f"[run]\ndata_file={folder}/lines\nparallel=yes\npatch=_exit\ninclude={sources}"
        )
        os.environ["COVERAGE_PROCESS_START"] = str(settings)
        measure = coverage.Coverage(config_file=str(settings))
        with measure.collect():
            work()
        del os.environ["COVERAGE_PROCESS_START"]
        measure.save()
        measure.combine()
        data = measure.get_data()
        return {Path(os.path.relpath(it)): data.lines(it) or [] for it in data.measured_files()}


def visit(test: str, passes: Callable[[str], bool]) -> Visit | None:
    seconds = []

    def timed() -> None:
        start = seconds_used()
        if passes(test):
            seconds.append(seconds_used() - start)

    lines = lines_of(timed)
    return Visit(test, seconds[0], lines) if seconds else None


class Survey:
    def __init__(self, on_import: Lines, visits: list[Visit]) -> None:
        self._tests_at = lru_cache(1)(lambda path, line: set(self._tests(path, line, set())))
        self._on_import = {path: set(lines) for path, lines in on_import.items()}
        self.seconds = {it.test: it.seconds for it in visits}
        self._reaching: dict[Path, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
        for it in visits:
            for path, lines in it.lines.items():
                for line in lines:
                    self._reaching[path][line].append(it.test)
        self._tests_in: dict[str, list[str]] = defaultdict(list)
        for test in self.seconds:
            self._tests_in[test.partition("::")[0]].append(test)
        self._words_in = {
            file: set(re.findall(r"\w+", Path(file).read_text("utf-8"))) for file in self._tests_in
        }
        paths = [path for package in PACKAGES for path in Path(package).rglob("*.py")]
        self._texts = {path: path.read_text("utf-8") for path in paths}
        self._trees = {path: ast.parse(text) for path, text in self._texts.items()}
        self._uses: dict[str, list[tuple[Path, int]]] = defaultdict(list)
        self._statements: dict[tuple[Path, int], ast.stmt] = {}  # the innermost at each line
        for path, tree in self._trees.items():
            for node in ast.walk(tree):
                if isinstance(node, ast.stmt):
                    self._statements |= {(path, line): node for line in _span(node)}
                match node:
                    case ast.Name(name, ast.Load()) | ast.Attribute(_, name, ast.Load()):
                        self._uses[name].append((path, node.lineno))

    def runs_on_import(self, fault: Fault) -> bool:
        return self._runs_on_import(fault.path, fault.line)

    def tests_for(self, fault: Fault) -> list[str]:
        """The likeliest for their cost first."""
        tests = self._tests_at(fault.path, fault.shows_on)
        words = {fault.path.stem.removeprefix("__init__"), fault.path.parent.name} - {""}
        costs = {
            it: (0.01 + self.seconds[it]) / 3 ** sum(word in it for word in words) for it in tests
        }
        cases: Counter[str] = Counter()
        for test in sorted(tests, key=lambda it: (costs[it], it)):
            function = test.partition("[")[0]
            costs[test] *= 1 + cases[function] / 4  # its other cases are much alike
            cases[function] += 1
        return sorted(tests, key=lambda it: (costs[it], it))

    def _runs_on_import(self, path: Path, line: int) -> bool:
        return self._statements[path, line].lineno in self._on_import.get(path, ())

    def _tests(self, path: Path, line: int, seen: set[ast.stmt]) -> Iterator[str]:
        """What is made on import, as a constant is, matters wherever its name is used."""
        statement, reaching = self._statements[path, line], self._reaching[path]
        if not self._runs_on_import(path, line):
            yield from reaching[line] or reaching[statement.lineno]
            return
        whole = next(it for it in self._trees[path].body if line <= _span(it)[-1])
        if whole in seen:
            return
        seen.add(whole)
        if isinstance(whole, ast.FunctionDef | ast.ClassDef):
            names = [whole.name]
            lines = _span(statement if isinstance(statement, ast.FunctionDef) else whole)
            yield from set[str]().union(*(reaching[inner] for inner in lines))
        else:
            names = list(_assigned_in(whole))
        module = path.parent.name if path.stem == "__init__" else path.stem
        for file, words in self._words_in.items():  # a test may use it by itself
            if module in words and not words.isdisjoint(names):
                yield from self._tests_in[file]
        uses = [
            (user, at)
            for name in names
            for user, at in self._uses[name]
            if user == path or module in self._texts[user]
        ]
        for user, at in uses:
            yield from self._tests(user, at, seen)
        for tests in () if uses else list(reaching.values()):
            yield from tests


def _assigned_in(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.Name(name, ast.Store()) | ast.Subscript(ast.Name(name), _, ast.Store()):
                yield name


def _span(node: ast.stmt) -> range:
    decorators = getattr(node, "decorator_list", [])
    return range((decorators or [node])[0].lineno, (node.end_lineno or node.lineno) + 1)
