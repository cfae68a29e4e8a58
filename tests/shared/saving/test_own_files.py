"""Records, choices, names, DTQ.CFG and waiting games, when they are not as we wrote them."""

import shutil

import pytest

from shared.saving.user import user_folder
from tests.shared.runner.dealing import Dealing

# A file's place, and a program with keys that read it and would then save to it.
FILES = {
    "records": ("records.json", "shelf", "<F5>xg<Enter>42<Enter>"),
    "choices": ("choices.json", "shelf", "<F3><Space><Enter>"),
    "name": ("player.json", "shelf", "<F4>rAnn<Enter>"),
    "comfort": ("DTQ.CFG", "dtq", "<Escape>s"),
    "game": ("waiting/guessit-1.json", "guessit", "x1<Enter>"),
    "old game": ("waiting/guessit-0000000000000007.jsonl", "guessit", "x1<Enter>"),
    "options": ("options.json", "dodge", "<F3><Space><Enter>"),
    "scores": ("head-to-head.json", "hangman", "<F2><Enter><Enter><Enter>ox<Enter><Enter>ox"),
}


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
    data = b'{"version": 1, "games": {"guessit": {"played": [], "won": 1, "best": null}}}\n'
    path = survives(which, data)
    assert [it.read_bytes() for it in path.parent.glob("*.bad")] == [data]
