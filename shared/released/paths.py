"""Keeps every released name importable at its old path, by the table in paths.txt."""

import os
import sys
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

MODULES: dict[str, str] = {}  # an old path, and where that module is now
NAMES: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)  # those that have left a module


def keep_old_paths() -> None:
    with open(os.path.join(os.path.dirname(__file__), "paths.txt"), encoding="utf-8") as table:
        for old, new, *names in filter(None, (line.split("#")[0].split() for line in table)):
            if not names:
                MODULES[old] = new
            for spellings in (name.split("=") for name in names):
                NAMES[old][spellings[0]] = new, spellings[-1]
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Moved(name, ""))
        if name in NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Stayed(name, spec.origin)
            return spec
        return None


class _Moved(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        """Both paths give the same module."""
        sys.modules[self.name] = moved = import_module(MODULES[self.name])
        _offer_names(self.name, moved)


class _Stayed(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _offer_names(self.name, module)


def _offer_names(old_path: str, module: ModuleType) -> None:
    """What has left the module is imported only when it is asked for."""
    if old_path in NAMES:
        names = vars(module).setdefault("__released__", {})
        names |= NAMES[old_path]
        vars(module)["__getattr__"] = partial(_look_up, module, names)


def _look_up(module: ModuleType, names: dict[str, tuple[str, str]], name: str) -> object:
    if name == "__all__":
        return [*(it for it in vars(module) if not it.startswith("_")), *names]
    if name not in names:
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
    home, spelling = names[name]
    return getattr(import_module(home), spelling)
