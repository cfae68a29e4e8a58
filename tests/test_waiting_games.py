"""What holds for every game that can be left and continued."""

import json
import shutil
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from shared.runner import catalogue
from shared.runner.replay import parse_keys, spell_keys
from shared.saving.players import FIRST
from shared.saving.user import user_folder
from shared.saving.waiting import waiting_files
from tests.driver import Played

SAMPLES = Path(__file__).parent / "shared" / "samples"
SCRIPTS = {
    name: import_module(f"tests.scenes.{'pasgames.' if name != 'dtq' else ''}{name}")
    for name in ("dtq", *catalogue.PASGAMES)
}
GAMES = [name for name, scripts in SCRIPTS.items() if hasattr(scripts, "MOVES")]
WAYS = [(name, 1) for name in GAMES] + [(name, 2) for name in GAMES if catalogue.is_for_two(name)]
TRIALS = {}
STRANGE = [None, True, -1, 0, 1, 2, 7, 99, 10**6, 10**17, -(10**17), 0.5, 1e300, "", "x", [], {}]


def stored(pattern="waiting/*.json"):
    return {it.name: json.loads(it.read_text()) for it in sorted(user_folder().glob(pattern))}


def store(name, text):
    shutil.rmtree(user_folder(), ignore_errors=True)
    (path := user_folder() / "waiting" / name).parent.mkdir(parents=True)
    path.write_text(text, newline="\n")
    return path


def random_keys(name, players, chance, count):
    """So many of the game's MOVES, or in a game for two of its MOVES_FOR_TWO if it has those."""
    moves = SCRIPTS[name].MOVES
    moves = getattr(SCRIPTS[name], "MOVES_FOR_TWO", moves) if players == 2 else moves
    return [spell_keys([key]) for it in chance.choices(moves, k=count) for key in parse_keys(it)]


def run(name, keys, folder, *flags, seed=0):
    return Played(name, keys, folder, *flags, seed=None, chance=Random(seed), history=False)


class Trial:
    """Random play, with what was stored after each key."""

    def __init__(self, name, players, folder, seed, count):
        self.name, self.folder, self.seed = name, folder, seed
        self.flags, self.opening = (["--two"], "Ann<Enter>Bob<Enter>") if players == 2 else ([], "")
        self.opening += getattr(SCRIPTS[name], "OPENING_FOR_TWO" if players == 2 else "OPENING", "")
        self.keys = random_keys(name, players, Random(seed), count)
        self.states, self.hand_overs = [], []
        self._forget()
        run(name, self._unbroken, folder, *self.flags, seed=seed)

    def move_to(self, folder):
        self.folder = folder
        self._forget()

    def _forget(self):
        for folder in (user_folder(), self.folder):
            shutil.rmtree(folder, ignore_errors=True)
        self.folder.mkdir()

    def _unbroken(self, console):
        yield self.opening
        for key in [*self.keys, ""]:
            self.states.append((stored(), stored("*.json")))
            self.hand_overs.append("Hand over to" in console.text())
            yield key

    @property
    def moves(self):
        """The numbers of keys after which a new position was waiting."""
        changes = enumerate(pairwise(self.states), 1)
        return [
            count
            for count, ((before, _), (after, _)) in changes
            if after != before and any(it["position"] for it in after.values())
        ]

    def play_with_stops(self, stops):
        self._forget()
        for start, stop in pairwise([0, *stops, len(self.states) - 1]):
            self._span = start, stop
            assert not run(
                self.name, self._part, self.folder, *self.flags, seed=self.seed + start
            ).ended

    def _part(self, console):
        start, stop = self._span
        assert ("is waiting" in console.text()) == bool(start)
        yield "c" if start else self.opening
        if "Hand over to" in console.text() and not self.hand_overs[start]:
            yield "<Enter>"
        for count in range(start, stop + 1):
            now = stored(), stored("*.json")
            assert now == self.states[count], f"after {count} keys, continued at {start}"
            yield self.keys[count] if count < stop else ""


def test_every_game_with_a_record_is_tried():
    assert {*filter(catalogue.measure_of, catalogue.PROGRAMS), "plife"} == set(GAMES)


@pytest.fixture
def trial(name, players, tmp_path):
    """A short one, which is played once for all the tests that want it."""
    if (name, players) not in TRIALS:
        TRIALS[name, players] = Trial(name, players, tmp_path / "games", seed=1, count=25)
    TRIALS[name, players].move_to(tmp_path / "games")
    return TRIALS[name, players]


@pytest.mark.parametrize(("name", "players"), WAYS)
def test_a_game_that_is_stopped_goes_on_as_the_unbroken_one(trial):
    assert trial.moves, "the game's MOVES lead nowhere"
    trial.play_with_stops(sorted(Random(1).sample(trial.moves, min(3, len(trial.moves)))))


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 3])
@pytest.mark.parametrize(("name", "players"), WAYS)
def test_a_game_can_be_stopped_at_every_move(name, players, seed, tmp_path):
    trial = Trial(name, players, tmp_path / "games", seed, count=80)
    trial.play_with_stops(trial.moves)


def holds(found, wanted):
    """Whether every member that is wanted is there, with that value."""
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(holds(found.get(k), it) for k, it in wanted.items())
    if isinstance(wanted, list):
        is_alike = isinstance(found, list) and len(found) == len(wanted)
        return is_alike and all(map(holds, found, wanted))
    return found == (pytest.approx(wanted) if isinstance(wanted, float) else wanted)


def version_1(name):
    return json.loads((SAMPLES / "waiting-1" / f"{name}.json").read_text("utf-8"))


@pytest.mark.parametrize("name", sorted(it.stem for it in SAMPLES.glob("waiting-1/*.json")))
def test_games_of_version_1_reach_their_positions(name, tmp_path):
    """If a changed rule or opponent fails this, copy the old one into shared/migration/."""
    for sample in version_1(name):
        store(f"{name}-0000000000000007.jsonl", sample["file"])
        offer = run(name, "<Wait*200>" if name == "dtq" else "", tmp_path)
        wanted = {"position": sample["position"], "pair": sample.get("pair")}
        if not any(wanted.values()):
            assert "is waiting" not in offer.text and not waiting_files(FIRST), sample["about"]
            continue
        assert "is waiting" in offer.text, sample["about"]
        (found,) = stored().values()
        assert holds(found, wanted), f"{sample['about']}: {found} is not {wanted}"
        assert len(waiting_files(FIRST)) == 1 and not stored("records.json")
        assert not run(name, "c", tmp_path).ended and not list(user_folder().rglob("*.bad"))


def places_in(value):
    """Each container in the JSON value, with each of its keys."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def damage(game, chance):
    """Replaces one value by a strange one, a near one, or another from the same file."""
    places = list(places_in(game))
    # By name first, so that a long list does not crowd out the single figures.
    by_name = {}
    for holder, key in places:
        by_name.setdefault(key if isinstance(key, str) else id(holder), []).append((holder, key))
    holder, key = chance.choice(chance.choice(list(by_name.values())))
    old, (other, others_key) = holder[key], chance.choice(places)
    near = [not old]
    if type(old) in (int, float):
        near = [old + 1, old - 1, -old, 2 * old]
    elif isinstance(old, list | str):
        near = [old[:-1], old[1:], old + old[:1], old * 2, old[::-1]]
    new = chance.choice(chance.choice([STRANGE, near, near, [other[others_key]]]))
    holder[key] = json.loads(json.dumps(new))


@pytest.mark.parametrize("count", [4, pytest.param(250, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("name", "players"), WAYS)
def test_no_wrong_value_crashes_a_game_or_costs_its_file(name, players, count, trial):
    chance = Random(count)
    for _ in range(count):
        ((file_name, game),) = trial.states[chance.choice(trial.moves)][0].items()
        damage(game := json.loads(json.dumps(game)), chance)
        path = store(file_name, text := json.dumps(game))
        print(text)  # for whoever reads a failure

        def keys(console, path=path, text=text):
            kept = [it.read_text() for it in path.parent.glob(f"{path.name}*")]
            assert kept == [text]
            yield "c" if "is waiting" in console.text() else "<Space>"
            yield from random_keys(name, players, chance, 5)

        run(name, keys, trial.folder)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("waiting-2/*.json")), ids=lambda it: it.stem)
def test_games_of_version_2_come_back_as_they_were(path, tmp_path):
    name = path.name.partition("-")[0]
    store(path.name, path.read_text("utf-8"))
    before = stored()
    assert "is waiting" in run(name, "<Wait*200>" if name == "dtq" else "", tmp_path).text
    assert not run(name, "c", tmp_path).ended and stored() == before
