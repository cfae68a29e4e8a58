"""The keys that we added mean the same in every program: docs/players.md has the table."""

import re
from functools import partial

import pytest

from shared.runner import catalogue
from tests.golden import FOLDER

PROGRAMS = list(catalogue.PROGRAMS)
# Where an original has its own use for a key, that stays.
HELP_KEYS = {"proker": ["?"]}
OWN_F2, OWN_F3 = {"proker"}, {"proker", "lpoker"}  # LPOKER's options are on the host's screen
LEAVING = {"lpoker": "q", "proker": "q", "dtq": "<Escape><Escape>"}
OPENING = {"dtq": "x<Wait*200>"}  # past the opening sequence


@pytest.fixture
def press(play):
    def press(name, keys):
        return play(name, OPENING.get(name, "") + keys, patience=0)

    return press


@pytest.mark.parametrize("name", PROGRAMS)
def test_f1_is_help_and_esc_closes_it(press, name):
    press = partial(press, name)
    before = press("").text
    for key in HELP_KEYS.get(name, ["<F1>", "?"]):
        assert f"How {name.upper()} works" in press(key).text
        assert press(f"{key}<Escape>").text == before


@pytest.mark.parametrize("name", sorted({*PROGRAMS} - OWN_F2))
def test_f2_is_two_players_wherever_there_is_a_game_for_two(press, name):
    is_for_two = catalogue.is_for_two(name)
    assert ("F2 Two players" in press(name, "").text) == is_for_two
    assert ("First player's name" in press(name, "<F2>").text) == is_for_two


@pytest.mark.parametrize("name", list(filter(catalogue.is_for_two, PROGRAMS)))
def test_the_flag_for_two_asks_for_the_names(play, name):
    assert play(name, "", "--two").showed("First player's name")


@pytest.mark.parametrize("name", sorted({*PROGRAMS} - OWN_F3))
def test_f3_is_options_wherever_it_is_shown(press, name):
    assert ("F3 Options" in press(name, "").text) == ("═ Options ═" in press(name, "<F3>").text)


@pytest.mark.parametrize("name", PROGRAMS)
def test_esc_leaves(press, name):
    assert press(name, LEAVING.get(name, "<Escape>")).ended


def test_no_screen_shows_two_keys_for_one_action_or_gives_tab_a_meaning():
    doubled = re.compile(
        r"\b(F\d+|Enter|Esc|Tab)/\S|\S/(F\d+|Enter|Esc|Tab)\b|\bTab (?![Nn]ext|Suivant)\w"
    )
    screens = {it: it.read_text("utf-8").partition("\nInk")[0] for it in FOLDER.glob("*/*.txt")}
    found = {
        f"{path.parent.name}/{path.stem}": match[0]
        for path, screen in screens.items()
        # DTQ's manual swaps the scores with Tab.
        if (match := doubled.search(screen.partition("\nCells.")[2].replace("Tab Swap", "")))
    }
    assert not found and len(screens) > 100
