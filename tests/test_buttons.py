"""Each button on each golden screen does something, and something other than a stray key does."""

import shutil

import pytest

from shared.errors import FileProblem
from shared.runner.replay import spell_keys
from shared.screen import keys
from tests.golden import buttons_of, pictures_of
from tests.scenes import SCENES

NAMES = [f"{program}/{name}" for program, scenes in SCENES.items() for name in scenes]
STRAY = "<Ctrl-B>"


def look(played):
    screen = played.screen
    return screen and (screen.rows, screen.cursor, [it.arguments for it in pictures_of(screen)])


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_each_button_does_something(name, tmp_path, home, monkeypatch):
    program, title = name.split("/")
    scene = SCENES[program][title]
    monkeypatch.setenv("COMSPEC", "/no/such/shell")
    monkeypatch.setenv("PATH", "")  # nor any printer

    def after(*more):
        monkeypatch.chdir(tmp_path)
        shutil.rmtree(folder := tmp_path / "desk", ignore_errors=True)
        for path in list(home.glob("**/shareware-shelf/*")):
            if path.name != "charts.json":  # which is slow to make again
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        folder.mkdir()
        monkeypatch.chdir(folder)
        return scene.then(spell_keys(more)).play(program, folder)

    before, strayed = after(), after(STRAY)
    idle = []
    for key, area in {key: area for area, key in buttons_of(before.screen)}.items():
        is_chosen_already = before.screen.focus and area.contains(*before.screen.focus)
        if key in scene.inert:
            continue
        try:
            clicked = after(keys.click(area.top, area.right))
        except FileProblem:  # it gave up on a save that failed
            continue
        is_like_a_stray = look(clicked) == look(strayed) and not takes_any_key(before, strayed)
        if (look(clicked) == look(before) or is_like_a_stray) and not is_chosen_already:
            idle.append((key, before.line(area.top)[area.left - 1 : area.right]))
    assert not idle


def takes_any_key(before, strayed):
    return strayed.ended or buttons_of(strayed.screen) != buttons_of(before.screen)
