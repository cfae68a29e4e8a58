from xml.etree import ElementTree

import pytest

from tests.pasgames.playing import sprites
from tests.scenes import SCENES

MOVING = ["dodge/chase", "dodge/caught", "snake/playing", "wumpus/bats", "lander/crash"]


@pytest.mark.parametrize("name", MOVING)
def test_the_poses_on_the_way_are_whole_drawings_and_differ(name, tmp_path):
    """No golden shows them: they are seen only while the window moves a figure."""
    program, title = name.split("/")
    posing = [
        it for it in sprites(SCENES[program][title].play(program, tmp_path)).values() if it.poses
    ]
    assert posing
    for sprite in posing:
        drawings = {sprite.draw(60, 60, *pose) for pose in sprite.poses}
        assert len(drawings) == len(set(sprite.poses)) > 1
        assert all(len(ElementTree.fromstring(f"<svg>{it}</svg>")) for it in drawings)
