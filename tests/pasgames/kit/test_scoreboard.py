import json
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from shared.runner.catalogue import PASGAMES, PROGRAMS, keeps_records, measure_of
from shared.saving.players import FIRST, enrol
from shared.saving.records import Measure, Record, count_round, records_file
from shared.saving.user import user_folder
from tests.driver import Bars
from tests.pasgames.kit.staging import staged
from tests.scenes import SCENES
from tests.shared.runner.dealing import Dealing

SIX_MISSES = "".join(f"{guess}<Enter>" for guess in range(1, 7))


class NeverReseeded(Dealing):
    """A saved game with this generator goes exactly as the scene with the same seed does."""

    def seed(self, seed):
        if not hasattr(self, "only_seed"):
            super().seed(seed)


def round_of(name):
    return getattr(import_module(f"tests.scenes.pasgames.{name}"), "ROUND", None)


@pytest.fixture
def unseeded(play, monkeypatch):
    monkeypatch.setattr("shared.saving.saved_game.Random", NeverReseeded)

    def unseeded(name, keys, seed=7):
        shutil.rmtree(user_folder() / "waiting", ignore_errors=True)
        return play(name, keys, seed=None, chance=Dealing(seed))

    return unseeded


@pytest.mark.parametrize("name", list(filter(measure_of, PASGAMES)))
def test_every_game_counts_its_round_and_drops_spare_keys(unseeded, tmp_path, name):
    title, expected = round_of(name)
    scene = SCENES[name][title]
    if scene.prepare:
        scene.prepare(tmp_path)
    assert unseeded(name, scene.keys, scene.seed).terminal.drops == 1
    assert records_file().read() == {name: Record(*expected)}
    assert "Played 1" in unseeded(name, "").text or name == "keno"  # whose field fills the row


def test_a_program_keeps_a_record_if_it_has_rounds():
    assert list(filter(measure_of, PASGAMES)) == list(filter(round_of, PASGAMES))
    assert list(filter(measure_of, PROGRAMS)) == list(filter(keeps_records, PROGRAMS))


def test_a_better_score_is_marked_and_a_worse_one_is_not(unseeded, command):
    assert "NEW RECORD: 2 tries" in unseeded("guessit", "1<Enter>42<Enter>").text
    assert "Played 2  Won 2  Best 2 tries" in unseeded("guessit", "1<Enter>2<Enter>42<Enter>").text
    assert "Played 3  Won 2  Best 2 tries" in unseeded("guessit", SIX_MISSES).text
    menu = unseeded("pasgames", "g<Enter>42<Enter>n")
    assert "GUESSIT*" in menu.text and "Best 1 try  * NEW" in menu.text
    listed = json.loads(command("shelf", "records", "--json")[1])
    assert listed == {"guessit": {"played": 4, "won": 3, "best": 1}}
    assert command("shelf", "records")[1] == "GUESSIT   Played 4  Won 3  Best 1 try\n"


def test_seeds_and_replays_set_none(play, command, tmp_path):
    play("guessit", "42<Enter>", seed=7)
    (tmp_path / "keys").write_text("shelf-replay 1 guessit seed 7\n42<Enter>")
    assert "is right" in command("guessit", "--replay", str(tmp_path / "keys"))[1]
    assert command("shelf", "records", "--json")[1].strip() == "{}"


@pytest.mark.parametrize("text", ["{", '{"version": 1, "games": {"keno": {"played": "x"}}}'])
def test_damaged_records_are_kept(unseeded, text):
    user_folder().mkdir(parents=True)
    records_file().path.write_text(text)
    assert "records.json.bad" in unseeded("guessit", "42<Enter>").text
    assert (user_folder() / "records.json.bad").read_text() == text


def test_version_1_opens_and_games_of_the_future_are_carried_along(unseeded):
    user_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "records-1.json", records_file().path)
    unseeded("guessit", "42<Enter>")
    assert records_file().read() == {"guessit": (4, 3, 1), "tetris": (1, 0, None)}


@pytest.mark.parametrize(
    ("worthy", "is_cheered"), [(None, True), (lambda n: n < 2, False), (lambda n: n < 3, True)]
)
def test_only_a_best_to_be_proud_of_is_cheered(unseeded, monkeypatch, worthy, is_cheered):
    monkeypatch.setattr(
        "pasgames.guessit.game.RECORD", measure_of("guessit")._replace(worthy=worthy)
    )
    menu = unseeded("pasgames", "g<Enter>1<Enter>42<Enter>n")
    assert menu.showed("NEW RECORD") == ("GUESSIT*" in menu.text) == is_cheered


def test_without_a_bar_a_lost_round_is_never_cheered():
    assert Measure().is_proud(True, 1) and not Measure().is_proud(False, 1000)


FEWER_IS_BETTER = {"artillry", "blackbox", "boggle", "guessit", "horserac", "wumpus"}


@pytest.mark.parametrize("name", list(filter(measure_of, PROGRAMS)))
def test_a_record_keeps_the_better_score_in_either_order(name):
    worse, better = (5, 4) if name in FEWER_IS_BETTER else (4, 5)
    for scores in ((worse, better), (better, worse)):
        shutil.rmtree(user_folder(), ignore_errors=True)
        for score in scores:
            count_round(FIRST, name, measure_of(name), True, score)
        assert records_file().read()[name].best == better


def test_a_new_record_is_marked_until_the_next_answer(unseeded):
    played = unseeded("guessit", "1<Enter>42<Enter>y")
    assert played.showed("NEW RECORD") and played.prompt.endswith("Best 2 tries")


def test_a_result_does_not_show_before_it_is_revealed():
    ui = staged()
    ui.scoreboard.count(True, 2)
    ui.prompt("")
    assert Bars(ui.console).prompt == ""
    ui.finish("Right.", True)
    ui.prompt("")
    assert Bars(ui.console).prompt == "NEW RECORD: 2 tries"


def test_in_a_household_the_record_says_whose_it_is(play):
    assert play("guessit", "", seed=None, player=enrol("Zoë")).prompt.endswith("Zoë")


def test_records_that_cannot_be_read_or_saved_cost_a_notice(unseeded):
    records_file().path.mkdir(parents=True)
    played = unseeded("guessit", "42<Enter>y")
    assert played.showed("Records cannot be read") and played.showed("Record not saved")
    assert played.showed("records.json is a folder") and "Your guess" in played.prompt
