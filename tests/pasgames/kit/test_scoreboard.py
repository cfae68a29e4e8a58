import json
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from shared.errors import FileProblem
from shared.runner.catalogue import PASGAMES, measure_of
from shared.saving.records import Measure, Record, records_file
from shared.saving.user import user_folder
from tests.pasgames.kit.staging import staged, until_keys_run_out, words_on
from tests.scenes import SCENES
from tests.shared.runner.dealing import Dealing


def round_of(name):
    return getattr(import_module(f"tests.scenes.pasgames.{name}"), "ROUND", None)


@pytest.fixture
def unseeded(play):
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


def test_a_better_score_is_marked_and_a_worse_one_is_not(unseeded, command):
    assert "NEW RECORD: 2 tries" in unseeded("guessit", "1<Enter>42<Enter>").text
    assert "Played 2  Won 2  Best 2 tries" in unseeded("guessit", "1<Enter>2<Enter>42<Enter>").text
    assert "Played 3  Won 2  Best 2 tries" in unseeded("guessit", "1<Enter>" * 6).text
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


def test_an_unwritable_home_costs_a_notice(unseeded):
    user_folder().parent.mkdir(parents=True, exist_ok=True)
    user_folder().touch()
    played = unseeded("guessit", "42<Enter>y")
    assert played.showed("Record not saved") and "Your guess" in played.text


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
    monkeypatch.setattr("pasgames.guessit.RECORD", measure_of("guessit")._replace(worthy=worthy))
    menu = unseeded("pasgames", "g<Enter>1<Enter>42<Enter>n")
    assert menu.showed("NEW RECORD") == ("GUESSIT*" in menu.text) == is_cheered


def test_without_a_bar_a_lost_round_is_never_cheered():
    assert Measure().is_proud(True, 1) and not Measure().is_proud(False, 1000)


@pytest.mark.parametrize(("field", "longest"), [(0, 47), (10, 36)])
def test_the_record_is_at_the_right_while_the_question_leaves_room(field, longest):
    staged().finish("Right.", True, 2)
    for length, end in (longest, "  Played 1  Won 1  Best 2 tries "), (longest + 1, " " * 31):
        ui, question = staged(), "?" * length
        if field:
            with until_keys_run_out():
                ui.ask.text(question, str, field)
        else:
            ui.prompt(question)
        assert ui.console.line(23).endswith(end)


def test_a_new_record_is_marked_until_the_next_answer():
    ui = staged("y")
    ui.finish("Right.", True, 2)
    ui.ask.again()
    assert "NEW RECORD" in ui.console.terminal.history[-1]
    assert words_on(ui, 23).strip() == "Played 1  Won 1  Best 2 tries"


def test_records_that_cannot_be_read_are_reported_at_the_start():
    records_file().path.mkdir(parents=True)
    ui = staged()
    assert words_on(ui, 23).strip() == "Records cannot be read"
    assert "records.json" in words_on(ui, 25)


def test_why_a_record_was_not_saved_fits_the_last_row_and_goes_when_one_is(monkeypatch):
    def refuse(*_):
        raise FileProblem("x" * 90)

    ui = staged()
    with monkeypatch.context() as patch:
        patch.setattr("shared.saving.records.count_round", refuse)
        ui.finish("Right.", True, 2)
    assert ui.console.line(25) == f" {'x' * 78} "
    ui.finish("Right.", True, 2)
    assert words_on(ui, 25) == ""
