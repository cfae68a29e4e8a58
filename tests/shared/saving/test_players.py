import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from shared.errors import FileProblem, Refused
from shared.saving import players
from shared.saving.lock import locked
from shared.saving.players import FIRST, Player, enrol, everyone, parse_name
from shared.saving.records import Record, records_file
from shared.saving.user import user_folder


def test_the_first_player_has_what_was_stored_before(tmp_path):
    assert everyone() == [FIRST] and FIRST.name == "Player 1"
    assert FIRST.renamed("Ann").folder == user_folder() and FIRST.place(tmp_path) == tmp_path
    assert enrol("ann") == FIRST and enrol("Bob").place(tmp_path) == Player(2).folder


@pytest.mark.parametrize(
    ("name", "same"),
    [("José", "JOSÉ"), ("José", " jose\u0301 "), ("Straße", "STRASSE"), ("Аня", "АНЯ")],
)
def test_a_name_matches_in_any_case(name, same):
    assert enrol(name) == enrol(parse_name(same)) != enrol("Jose")
    assert Player(2).name == name


@pytest.mark.parametrize("name", ["../../x", "CON", "a/b\\c", "."])
def test_a_name_is_never_a_path(name, home):
    enrol(parse_name(name))
    assert [it for it in home.rglob("*") if it.is_file()] == [
        user_folder() / "players" / "2" / "player.json"
    ]


@pytest.mark.parametrize("name", ["", "  ", "x" * 17, "a\x1b[2J"])
def test_names_that_are_refused(name):
    assert parse_name("x" * 16) == "x" * 16
    with pytest.raises(Refused):
        parse_name(name)


def test_two_players_cannot_have_one_name():
    ann, bob = enrol("Ann"), enrol("Bob")
    with pytest.raises(Refused):
        bob.renamed("ANN")
    assert (ann.renamed("ANN").name, bob.name) == ("ANN", "Bob")


def test_a_known_player_needs_nothing_written():
    assert enrol("player 1") == FIRST and not user_folder().exists()


def test_two_copies_that_add_one_name_at_once_add_one_player(monkeypatch):
    def after_the_other_copy(folder):
        monkeypatch.setattr(players, "locked", locked)
        enrol("ANN")
        return locked(folder)

    monkeypatch.setattr(players, "locked", after_the_other_copy)
    assert enrol("Ann") == Player(2) and everyone() == [FIRST, Player(2)]


def test_there_is_room_for_twenty():
    for number in range(19):
        enrol(f"P{number}")
    with pytest.raises(Refused, match="20"):
        enrol("One more")
    assert enrol("p18") == everyone()[-1] == Player(20)


def test_a_damaged_name_costs_only_the_name():
    ann = enrol("Ann")
    (ann.folder / "player.json").write_text("{")
    (ann.folder.parent / "notes").mkdir()
    assert ann.name == "Player 2" and enrol("Bob") == Player(3)
    assert ann.renamed("Ann").name == "Ann" and (ann.folder / "player.json.bad").read_text() == "{"


def test_a_name_of_version_1_opens():
    user_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples/player-1.json", user_folder() / "player.json")
    assert FIRST.name == "Zoë"


def test_each_player_has_their_own_records(command):
    records_file(enrol("Ann")).update(lambda _: {"guessit": Record(2, 1, 5)})
    listed = json.loads(command("shelf", "records", "--json", "--player", "aNN")[1])
    assert listed == {"guessit": {"played": 2, "won": 1, "best": 5}}
    assert json.loads(command("shelf", "records", "--json")[1]) == {}


@pytest.mark.parametrize("line", ["shelf records", "proker history"])
def test_a_report_adds_nobody(command, line):
    status, _, errors = command(*line.split(), "--player", "Anne")
    assert status == 2 and "no player is called Anne" in errors and everyone() == [FIRST]


def test_each_player_has_their_own_proker_history(command, tmp_path):
    def history(*flags):
        return command("proker", "history", "--json", *flags)[1]

    none = history()
    (tmp_path / "Proker_Data").mkdir(exist_ok=True)
    sample = Path(__file__).parents[2] / "proker/samples/History-1.json"
    shutil.copy(sample, tmp_path / "Proker_Data/History.json")
    FIRST.renamed("Ann")
    enrol("Bob")
    assert history() == history("--player", "ann") != none == history("--player", "bob")


def test_the_flag_adds_a_player_with_their_own_place(command, tmp_path):
    def replay(name, keys, *flags):
        (tmp_path / "keys").write_text(f"shelf-replay 1 {name} seed 1\n{keys}")
        return command(name, "--replay", str(tmp_path / "keys"), *flags)

    assert "Playing: Ann" in replay("dtq", "<Wait*60>", "--player", "Ann")[1]
    assert (players.called("Ann").folder / "DTQ.DAT").exists()
    assert not (tmp_path / "DTQ.DAT").exists()
    assert "Playing" not in replay("dtq", "<Wait*60>")[1] and (tmp_path / "DTQ.DAT").exists()


def test_a_full_disk_adds_nobody(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        for _ in range(3):
            with pytest.raises(FileProblem):
                enrol("Zed")
    assert everyone() == [FIRST] and enrol("Zed") == Player(2)


@pytest.mark.parametrize("name", ["Ann", "Bob", "Cy"])
def test_a_removed_players_files_are_kept_and_no_new_player_gets_a_folder_in_use(name):
    FIRST.renamed("Ann")
    for best, player in enumerate([FIRST, enrol("Bob"), enrol("Cy")]):
        records_file(player).update(lambda _, best=best: {"dodge": Record(1, 1, best)})
    removed = players.called(name)
    before = records_file(removed).path.read_bytes()
    assert (players.remove(removed) / "records.json").read_bytes() == before
    assert players.called(name) is None and records_file(removed).read() is None
    assert enrol("Dee") == Player(4) and records_file(Player(4)).read() is None
