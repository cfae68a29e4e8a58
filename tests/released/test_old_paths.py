import inspect
import pickle
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from shared.released.paths import MODULES, NAMES

HERE = Path(__file__).parent
LISTED = re.findall(r"^(\S+):\n((?: .*\n)+)", (HERE / "names.txt").read_text(), re.MULTILINE)
RELEASED = {path: names.split() for path, names in LISTED}
OTHER_SYSTEMS = {"shared.terminals.blessed_terminal"} if sys.platform == "win32" else set()


def has_member(owner, name):
    """An instance's attribute is known only from the source."""
    if hasattr(owner, name):
        return True
    ours = [
        it for it in owner.__mro__ if it.__module__.split(".")[0] not in sys.stdlib_module_names
    ]
    return any(re.search(rf"self\.{name}\b|\n    {name}:", inspect.getsource(it)) for it in ours)


@pytest.mark.parametrize("path", sorted(RELEASED.keys() - OTHER_SYSTEMS))
def test_every_released_name_is_at_its_old_path(path):
    if "curses" in path:
        pytest.importorskip("curses")
    module = import_module(path)
    for name, _, member in (it.partition(".") for it in RELEASED[path]):
        found = getattr(module, name)
        assert not member or has_member(found, member), f"{name}.{member}"


def test_the_table_has_only_what_was_released():
    assert [name for path in NAMES for name in NAMES[path] if name not in RELEASED[path]] == []
    assert [path for path in MODULES if Path(*path.split(".")).with_suffix(".py").exists()] == []


def test_both_paths_give_one_module():
    assert import_module("shared.colours") is import_module("shared.screen.colours")


def test_a_name_that_was_never_there_is_still_missing():
    assert not hasattr(import_module("shared.screen"), "Aria")


def test_an_old_pickle_opens():
    old = b"cshared.screen\nArea\n(I1\nI2\nI3\nI4\ntR."
    assert pickle.loads(old).right == 5


@pytest.mark.parametrize(
    "script",
    [
        "from dtq.screens.course import play",
        "from shared import keys; keys.ENTER",
        "import shared.program; shared.program.Machine",
        "from shared.screen import *; Area",
    ],
)
def test_an_old_import_works_as_a_programs_first(script):
    assert subprocess.run([sys.executable, "-c", script], cwd=HERE.parents[1]).returncode == 0
