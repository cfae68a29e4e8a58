"""Records, choices, names, DTQ.CFG and waiting games, when they are not as we wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from shared.saving.user import user_folder
from tests.shared.runner.dealing import Dealing

TESTS = Path(__file__).parents[2]
WAITING = next(TESTS.glob("shared/samples/waiting-1/guessit-*"))
WAITING_STAGE = next(TESTS.glob("shared/samples/waiting-1/dtq-*"))
# A file's place, and a program with keys that read it and would then save to it.
FILES = {
    "records": ("records.json", "shelf", "=xg<Enter>42<Enter>"),
    "choices": ("choices.json", "shelf", "-"),
    "name": ("player.json", "shelf", "<F4>rAnn<Enter>"),
    "comfort": ("DTQ.CFG", "dtq", "<Escape>s"),
    "game": (f"waiting/{WAITING.name}", "guessit", "cc1"),
    "stage": (f"waiting/{WAITING_STAGE.name}", "dtq", "cc"),
}
ODD = [None, True, -1, 10**30, 0.5, "", "\ud800", "<Answer:x>", [], {}]


@pytest.fixture
def survives(play):
    def survives(which, data):
        place, program, keys = FILES[which]
        shutil.rmtree(user_folder(), ignore_errors=True)
        path = user_folder() / place
        path.parent.mkdir(parents=True)
        path.write_bytes(data)
        play(program, keys, "--dir", str(user_folder()), seed=None, chance=Dealing(7))
        return path

    return survives


@pytest.mark.parametrize("padding", [0, 2_100_000], ids=["newer", "too large"])
@pytest.mark.parametrize("which", FILES)
def test_a_later_releases_file_is_left_alone(survives, which, padding):
    data = b'{"version": 9}\n' + b" " * padding
    path = survives(which, data)
    assert path.read_bytes() == data and not list(path.parent.glob("*.bad"))


@pytest.mark.parametrize("which", FILES)
def test_a_damaged_file_is_set_aside(survives, which):
    data = b'{"version": 1, "games": {"guessit": {"played": 1, "won": 1, "best": ""}}}\n'
    path = survives(which, data)
    assert [it.read_bytes() for it in path.parent.glob("*.bad")] == [data]


def replacements(value):
    yield from ODD
    for member in value if isinstance(value, dict) else ():
        yield from ({**value, member: odd} for odd in replacements(value[member]))


@pytest.mark.slow
@pytest.mark.parametrize("which", ["game", "stage"])
def test_any_value_in_a_waiting_game_may_be_anything(survives, which):
    """It is continued and grows, or it is kept as it was. Nothing crashes."""
    lines = {"game": WAITING, "stage": WAITING_STAGE}[which].read_text().splitlines(keepends=True)
    for number, line in enumerate(lines[:12]):
        for odd in replacements(json.loads(line)):
            data = "".join([*lines[:number], f"{json.dumps(odd)}\n", *lines[number + 1 :]]).encode()
            path = survives(which, data)
            assert any(it.read_bytes().startswith(data) for it in path.parent.iterdir()), odd
