import pytest

from shared.art import tunes


@pytest.mark.parametrize(
    ("name", "typed", "heard"),
    [
        ("dtq", "", [tunes.TURN, tunes.TURN, tunes.MATCH]),
        ("proker", "<Enter>b<Enter>", [tunes.DEAL, tunes.DEAL[:6], tunes.PAY]),
        ("lpoker", "t1<Enter>9x1<Enter>", []),
    ],
)
def test_tunes_are_played_unless_muted(play, name, typed, heard):
    assert play(name, typed, seed=39).terminal.tunes[:3] == heard
    assert play(name, typed, "--mute", seed=39).terminal.tunes == []


@pytest.mark.parametrize("name", [name for name in vars(tunes) if name.isupper()])
def test_each_note_is_a_rest_or_can_be_heard(name):
    assert all(hertz == 0 or 20 <= hertz <= 20_000 for hertz, _ in getattr(tunes, name))


def test_the_melodies_are_in_tune():
    piano = {round(440 * 2 ** (semitones / 12)) for semitones in range(-48, 40)}
    notes = tunes.BEEP + tunes.MATCH + tunes.MISS + tunes.WIN + tunes.LOSE + tunes.PAY
    assert {hertz for hertz, _ in notes} <= piano
