"""Stop any game at any key and continue it: it goes on as the unbroken game does."""

import shutil
from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

from dtq import score_file
from shared.runner.catalogue import PROGRAMS, measure_of
from shared.runner.replay import spell_keys
from shared.saving.records import records_file
from shared.saving.user import user_folder
from shared.screen import keys
from tests.driver import Played
from tests.scenes import SCENES
from tests.scenes.dtq import SEED, STAGES, in_sets
from tests.shared.runner.dealing import Dealing

GAMES = list(filter(measure_of, PROGRAMS))
TYPED = [*"123456789aehsuy", *[keys.ENTER] * 8, keys.SPACE, keys.TAB, keys.F2, *keys.STEPS]
# Help and the options are no part of a game, and N ends it.
AVOIDED = {keys.ESCAPE, keys.F1, "?", "N", "Q", "0", keys.PAGE_UP, keys.PAGE_DOWN}
# Esc at these ends a game, as it does at "Play again?".
FIRST_QUESTIONS = ("How many players", "How many balls", "Your level?", "Which conversion?")
DTQ_MENUS = ["1 2 1", "2 2 1 2 1 2 2 2", "t <Enter><Enter> 3 2 1 1 2 1 1"]


class Trial:
    def __init__(self, name, folder, seed, opening="", prepare=None):
        self.name, self.folder, self.seed = name, folder, seed
        self.opening, self.prepare = opening, prepare
        self.keys, self.screens, self.records = [], [], None

    def sitting(self, supply):
        return Played(
            self.name, supply, self.folder, seed=None, chance=Dealing(self.seed), history=False
        )

    def forget(self):
        for folder in (user_folder(), self.folder):
            shutil.rmtree(folder, ignore_errors=True)
        self.folder.mkdir()
        if self.prepare:
            self.prepare(self.folder)

    def stored(self):
        return records_file().read(), score_file.load(self.folder)

    def play_unbroken(self, first_keys, count):
        """These keys, and then random keys and clicks."""
        chance = Random(self.seed)

        def supply(console):
            yield self.opening
            while True:
                self.screens.append(seen(console))
                is_stage_over = "Esc again exits" in console.line(24)
                if len(self.keys) == count + len(first_keys) or is_stage_over:
                    return
                scripted = first_keys[len(self.keys) :]
                self.keys.append(scripted[0] if scripted else random_key(console, chance))
                yield spell_keys(self.keys[-1:])

        self.forget()
        if self.sitting(supply).ended:
            self.keys.pop()
            self.screens, first_keys, self.keys = [], self.keys, []
            self.play_unbroken(first_keys, 0)
        self.records = self.stored()

    def play_broken(self, stops):
        self.forget()
        for start, stop in pairwise([0, *stops, len(self.keys)]):
            self.sitting(lambda console, start=start, stop=stop: self.part(console, start, stop))
        assert self.stored() == self.records

    def part(self, console, start, stop):
        assert ("game is waiting" in console.text()) == bool(start)
        yield "c" if start else self.opening
        for number in range(start, stop + 1):
            assert seen(console) == self.screens[number], f"after {number} keys, from {start}"
            yield spell_keys(self.keys[number:stop][:1])
        is_first_question = console.line(23).strip().startswith(FIRST_QUESTIONS)
        is_between_games = is_first_question or "Y/Enter" in console.line(24)
        if stop % 2 and not is_between_games:  # or else the terminal is lost
            yield "<Escape><Escape>"


def seen(console):
    screen = console.snapshot()
    return screen.text(), screen.rows, screen.buttons, screen.art, screen.cursor


def random_key(console, chance):
    places = [
        (row, column)
        for row, buttons in enumerate(console.buttons, 1)
        for column, key in enumerate(buttons, 1)
        if key and key not in AVOIDED
    ]
    if (area := console.mouse_use.area) and chance.random() < 0.3:
        place = chance.randint(area.top, area.bottom), chance.randint(area.left, area.right)
        return keys.point(chance.choice((keys.PRESS, keys.DRAG, keys.RELEASE)), *place)
    if places and chance.random() < 0.5:
        return keys.click(*chance.choice(places))
    return chance.choice(TYPED)


def whole_round(name, folder):
    """A trial that plays a round to its end, and some way into the next."""
    if name == "dtq":
        trial, first_keys = Trial(name, folder, SEED, DTQ_MENUS[0]), in_sets(STAGES[0])
    else:
        scene = SCENES[name][import_module(f"tests.scenes.pasgames.{name}").ROUND[0]]
        trial = Trial(name, folder, scene.seed, prepare=scene.prepare)
        trial.forget()
        first_keys = list(filter(None, trial.sitting(scene.keys).terminal.inputs))
    trial.play_unbroken(first_keys, 12)
    assert trial.records[0][name].played
    return trial


def random_play(name, folder, seed, count):
    trial = Trial(name, folder, seed, DTQ_MENUS[seed % 3] * (name == "dtq"))
    trial.play_unbroken([], count)
    return trial


@pytest.mark.parametrize("name", GAMES)
def test_a_round_with_three_stops(name, tmp_path):
    trial = whole_round(name, tmp_path / "games")
    trial.play_broken(sorted(Random(name).sample(range(1, len(trial.keys)), 3)))


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_round_that_stops_at_every_key(name, tmp_path):
    trial = whole_round(name, tmp_path / "games")
    trial.play_broken(range(1, len(trial.keys)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_random_play_with_random_stops(name, seed, tmp_path):
    trial = random_play(name, tmp_path / "games", seed, 40)
    stops = range(1, len(trial.keys))
    trial.play_broken(sorted(Random(seed).sample(stops, min(4, len(stops)))))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hangman", "boggle", "blackbox", "artillry"])
def test_a_game_for_two_with_random_stops(name, tmp_path):
    trial = Trial(name, tmp_path / "games", 1)
    trial.play_unbroken([keys.F2, "A", keys.ENTER, keys.ENTER], 120)
    assert any("○ A" in text for text, *_ in trial.screens)
    trial.play_broken(sorted(Random(name).sample(range(1, len(trial.keys)), 8)))
