"""`make goldens` rewrites the files. Their diff is the review."""

import os

import pytest

from shared.runner import catalogue
from tests.golden import FOLDER, written
from tests.scenes import SCENES

NAMES = [f"{program}/{name}" for program, scenes in SCENES.items() for name in scenes]
# PROKER's file chooser shows the end of the folder's path, so that end must never vary.
DESK = "a-folder-with-a-name-that-is-long-enough-to-fill-the-line"


@pytest.mark.parametrize("name", NAMES)
def test_screen(name, tmp_path, monkeypatch):
    program, title = name.split("/")
    scene, folder, golden = SCENES[program][title], tmp_path / DESK, FOLDER / f"{name}.txt"
    folder.mkdir()
    monkeypatch.chdir(folder)
    played = scene.play(program, folder)
    assert not played.ended
    screen = written(program, scene, played).replace(f"line{os.sep}", "line/")
    if os.environ.get("REWRITE_GOLDENS"):
        golden.parent.mkdir(exist_ok=True)
        golden.write_text(screen, "utf-8", newline="\n")
    assert screen == golden.read_text("utf-8")


def test_every_program_has_scenes():
    assert SCENES.keys() == {*catalogue.NAMES, "shelf"}


@pytest.mark.skipif("REWRITE_GOLDENS" in os.environ, reason="the files are being written")
def test_no_golden_has_lost_its_scene():
    assert {f"{path.parent.name}/{path.stem}" for path in FOLDER.glob("*/*")} == set(NAMES)
