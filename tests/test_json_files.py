"""Any one value in any of our JSON files may be replaced by any other, and nothing is lost."""

import json
import shutil
from contextlib import suppress
from functools import reduce
from operator import getitem
from random import Random

import pytest

from shared.errors import FileProblem
from shared.saving.json_file import Damaged
from shared.saving.saved_file import NewerVersion
from tests.driver import Played

VALUES = [
    *(None, True, False, 0, 1, 2, -1, 99, 10**18, 10**400, 0.5, -0.0, 1e308, float("nan")),
    *(float("inf"), "", "x", "9", "As", "\x1b[2J", "\ud800", "x" * 300, [], [[]], [0], {}, {"": 0}),
]
_ROUND = "<Enter>1<Enter>k"
_DUEL = "hangman <F2><Enter><Enter><Enter>ox<Enter><Enter>oxn"
_MACHINE = "machines --keep Bar --coins 5 --denomination 0.25 --meter 1170.75 --plays 3"
# Each file, what makes it, and all that reads it. A step is a program with keys or arguments.
FILES = {
    "records.json": (
        ["keno <Enter><Enter>n"],
        ["shelf: records", "shelf <F5>", "keno <Enter><Enter>n"],
    ),
    "choices.json": (["shelf <F3><Space><Enter>"], ["shelf <F3><Space><Enter>"]),
    "player.json": (
        ["shelf <F4>aCy<Enter>"],
        ["shelf: records --player cy", "shelf <Enter><F4>aDi<Enter>"],
    ),
    "lpoker-practice.json": (
        ["lpoker t1<Enter>16x1<Enter>"],
        ["lpoker t1<Enter>16x1<Enter><Enter>"],
    ),
    "options.json": (["dodge <F3><Space><Enter>"], ["dodge <F3><Space><Enter>"]),
    "head-to-head.json": ([_DUEL], ["shelf <F5>", _DUEL]),
    "DTQ.CFG": (["dtq 21111111<Escape>s<Escape>"], ["dtq n21111111<Escape>s<Escape>"]),
    "Proker.config": (["proker j<Down*2><Enter>"], [f"proker {_ROUND}j<Down*2><Enter>"]),
    "Last.game": ([f"proker {_ROUND}<Enter>q"], [f"proker y1<Enter>{_ROUND}vt"]),
    "a.game": ([f"proker {_ROUND}sa<Enter>"], [f"proker nla<Enter>1<Enter>{_ROUND}"]),
    "History.json": ([f"proker c{_ROUND}q"], ["proker: history", f"proker ni<Escape>c{_ROUND}rq"]),
    "Machines.json": ([f"proker: {_MACHINE}"], ["proker: machines", f"proker: {_MACHINE}"]),
    "Training.json": (["proker *<Right><Enter>"], [f"proker {_ROUND}<Enter>*<Enter>"]),
    "ten.game": (
        [f"proker: {_MACHINE}", f"proker =<Enter>{_ROUND}sten<Enter>"],
        [f"proker lten<Enter>{_ROUND}"],
    ),
    "charts.json": (["proker: chart"], ["proker: chart"]),
}
_COSTLY = {"charts.json": 8, "Machines.json": 12, "History.json": 15}  # each try solves a game


def places_in(value, path=()):
    members = (
        value.keys()
        if isinstance(value, dict)
        else range(len(value))
        if isinstance(value, list)
        else ()
    )
    return [path, *(place for it in members for place in places_in(value[it], (*path, it)))]


def spoilt(data, chance):
    documents = [json.loads(data)]
    places = places_in(documents)[1:]
    # By depth first, or the few members at the top would be lost among the many cards and lines.
    depth = chance.choice(sorted(set(map(len, places))))
    *outer, last = chance.choice([it for it in places if len(it) == depth])
    holder = reduce(getitem, outer, documents)
    was, holder[last] = holder[last], chance.choice(VALUES)
    change = f"{(*outer, last)}: {was!r:.60} became {holder[last]!r:.60}"
    return "".join(f"{json.dumps(it)}\n" for it in documents).encode(), change


@pytest.fixture
def run(command, tmp_path):
    def run(step):
        name, _, rest = step.partition(" ")
        if name.endswith(":"):
            status, _, errors = command(name[:-1], *rest.split())
            assert status != 70, errors
        else:
            with suppress(FileProblem):
                Played(name, rest, tmp_path, seed=None, chance=Random(7), history=False)

    return run


@pytest.fixture
def refusals(monkeypatch):
    """Gains an item whenever a reader finds a file damaged or newer."""
    found = []
    for kind in (Damaged, NewerVersion):

        def noted(self, *arguments, usual=kind.__init__):
            found.append(self)
            usual(self, *arguments)

        monkeypatch.setattr(kind, "__init__", noted)
    return found


QUICK = [(name, 5) for name in ("records.json", "choices.json", "player.json", "DTQ.CFG")]
THOROUGH = [pytest.param(name, _COSTLY.get(name, 40), marks=pytest.mark.slow) for name in FILES]


@pytest.mark.parametrize(("name", "tries"), [*QUICK, *THOROUGH])
def test_an_odd_value_crashes_nothing_and_loses_nothing(run, refusals, home, tmp_path, name, tries):
    def stored():
        return {
            it: it.read_bytes() for top in (home, tmp_path) for it in top.rglob("*") if it.is_file()
        }

    makers, readers = FILES[name]
    for step in makers:
        run(step)
    clean, chance = stored(), Random(tries)
    [path] = [it for it in clean if it.match(name)]
    refused = 0
    for _ in range(tries):
        odd, change = spoilt(clean[path], chance)
        print(change)
        for top in (home, tmp_path):
            shutil.rmtree(top)
            top.mkdir()
        for each, data in (clean | {path: odd}).items():
            each.parent.mkdir(parents=True, exist_ok=True)
            each.write_bytes(data)
        refusals.clear()
        for step in readers:
            run(step)
        refused += bool(refusals)
        assert odd in stored().values() or not refusals
    assert refused, "the steps never read the file"
