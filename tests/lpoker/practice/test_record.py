import json
import shutil
from pathlib import Path
from random import Random

import pytest

from lpoker.practice.record import Entry, Tally, record_file
from shared.saving import players
from tests.lpoker.fixtures import contents
from tests.lpoker.screens.tables import notice

SAMPLE = Path(__file__).with_name("samples") / "lpoker-practice-1.json"
LOST = "t1<Enter>16x1<Enter>"


@pytest.fixture
def practise(play):
    """With no seed, so that the hands count."""
    return lambda keys, **settings: play("lpoker", keys, seed=None, chance=Random(1), **settings)


@pytest.fixture
def path():
    path = record_file(players.FIRST).path
    path.parent.mkdir(parents=True)
    return path


def rows(screen):
    return [line[3:39].split() for line in screen.lines]


def test_hands_add_up_from_run_to_run_and_touch_nothing_of_the_clubs(practise, tmp_path):
    practise(f"{LOST}<Enter>16x1<Enter>")
    screen = practise(f"{LOST}<Escape>")
    assert record_file(players.FIRST).read() == [
        Entry(1, False, Tally(3, 0, -3, 3, {"TOO_HIGH": 3}))
    ]
    assert ["1", "3", "0%", "-3", "0%"] in rows(screen) and "mistake: Too high" in screen.text
    assert contents(tmp_path) == {}


def test_each_player_level_and_table_has_its_own(practise):
    ann = players.enrol("Ann")
    practise(f"{LOST}<Escape><F3><Space><Enter>2<Enter>24x1<Enter>", player=ann)
    tables = [(it.liars, it.is_easy, it.tally.stakes) for it in record_file(ann).read()]
    assert tables == [(1, False, -1), (2, True, -2)]
    assert "Ann against easy liars" in practise("t", player=ann).text
    assert "Your record begins" in practise("t").text


def test_a_seeded_hand_and_an_unfinished_one_count_for_nothing(play, practise, path):
    assert "from a seed do not" in play("lpoker", f"{LOST}<Escape>").text
    practise("t8<Enter>12<Escape>")
    assert not path.exists()


def test_version_1_opens_whole(practise, path):
    shutil.copy(SAMPLE, path)
    assert record_file(players.FIRST).read() == [
        Entry(1, False, Tally(40, 18, -4, 70, {"RASH": 5, "TIMID": 2})),
        Entry(3, True, Tally(5, 4, 6, 9, {})),
        Entry(
            8,
            False,
            Tally(10, 7, 11, 30, {"TOO_QUIET": 4, "TIMID": 4, "TOO_HIGH": 1, "WRONG_DIGIT": 1}),
        ),
    ]
    screen = practise("t")
    assert ["All", "50", "50%", "+7", "83%"] in rows(screen) and "mistake: Timid" in screen.text


@pytest.mark.parametrize(
    "change", [{"won": 41}, {"calls": 6}, {"mistakes": {"X": 1}}, {"hands": 0, "won": 0}]
)
def test_a_damaged_record_is_named_and_kept(practise, path, change):
    stored = json.loads(SAMPLE.read_text())
    stored["tables"][0]["tally"] |= change
    path.write_text(damaged := json.dumps(stored))
    assert "is damaged" in practise("t").text
    kept = path.with_name(notice(practise(LOST)).split()[-1].rstrip("."))
    assert kept.read_text() == damaged and record_file(players.FIRST).read()[0].tally.hands == 1


def test_a_newer_record_is_left_alone_and_play_goes_on(practise, path):
    path.write_text('{"version": 2}')
    screen = practise(LOST)
    assert notice(screen).startswith("Not recorded") and "You lose 1." in screen.text
    assert path.read_text() == '{"version": 2}'
