import pytest

from shared.art import tunes


@pytest.mark.parametrize(
    ("name", "typed", "heard"),
    [
        ("dtq", "121 ws", [tunes.TURN, tunes.TURN, tunes.MISS]),
        ("proker", "<Enter>b<Enter>", [tunes.DEAL, tunes.DEAL[:6], tunes.PAY]),
        ("lpoker", "t1<Enter>9x1<Enter>", []),
    ],
)
def test_tunes_are_played_unless_muted(play, name, typed, heard):
    assert play(name, typed, seed=39).terminal.tunes[:3] == heard
    assert play(name, typed, "--mute", seed=39).terminal.tunes == []
