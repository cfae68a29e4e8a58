import errno
import os

import pytest

from proker.poker.rules import PRESETS, Preferences
from proker.saving import saves
from proker.words.file_trouble import worded
from shared.errors import FileProblem
from shared.saving import files
from shared.screen.glyphs import GLYPHS


@pytest.fixture
def data(tmp_path):
    """The data folder of a player who has chosen French."""
    saves.save_config(tmp_path, saves.Config(Preferences(french=True), PRESETS[0]))
    return saves.data_folder(tmp_path)


@pytest.fixture
def full_disk(data, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)


def test_a_folder_in_place_of_a_file(play, data):
    (data / "a.game").mkdir()
    assert "a.game est un dossier, pas un fichier." in play("proker", "la<Enter>").text


def test_a_file_past_the_limit(play, data):
    (data / "a.game").write_bytes(bytes(saves.SIZE_LIMIT + 1))
    assert "la limite est de 100 000 octets." in play("proker", "la<Enter>").text


def test_two_spellings_of_a_name(play, data):
    (data / "A.game").touch()
    if (data / "a.GAME").exists():
        pytest.skip("this file system ignores case")
    (data / "a.GAME").touch()
    assert "A.game et a.GAME sont là ensemble" in play("proker", "la<Enter>").text


def test_a_full_disk_while_saving_and_on_leaving(play, full_disk):
    def keys(console):
        yield "sa<Enter>"
        shown.append(console.text())
        yield "<Space>q"

    shown = []
    with pytest.raises(FileProblem, match=r"utiliser Proker\.config : le disque est plein"):
        play("proker", keys)
    assert "Impossible d'utiliser a.game : le disque est plein." in shown[0]


def test_no_system_error_shows_through_in_english():
    for number in errno.errorcode:
        with pytest.raises(FileProblem) as caught, files.reporting("a.game", "read"):
            raise OSError(number, "English words")
        assert worded(caught.value, french=False) == "a.game cannot be read: English words"
        french = worded(caught.value, french=True)
        assert "a.game" in french and "English" not in french and set(french) <= GLYPHS
