from functools import partial

import pytest

from shared.runner.catalogue import PASGAMES


@pytest.mark.parametrize("name", PASGAMES)
@pytest.mark.parametrize("key", ["<F1>", "?"])
def test_instructions_come_and_go_and_escape_leaves(play, name, key):
    play = partial(play, patience=0)
    before = play(name, "")
    assert "Esc Leave" in before.line(24)
    assert f"How {name.upper()} works" in play(name, key).text
    assert "Page 1, the last" in play(name, key).text
    assert play(name, f"{key}<Space>").text == before.text
    assert play(name, "<Escape>").ended
