"""What each program gets for being in the catalogue."""

import io
import sys
import tomllib
from pathlib import Path
from random import Random

import pytest

from shared import __version__, launcher
from shared.runner import catalogue
from shared.runner.replay import spell_keys
from shared.screen import keys
from tests.driver import Played

NAMES = [*catalogue.NAMES, "shelf"]
DISPLAYS = [
    (),
    ("--charset", "ascii", "--colors", "mono"),
    ("--charset", "cp437", "--colors", "16"),
]
LIKELY = [*"0123456789" * 3, *[keys.ENTER] * 25, *[keys.SPACE] * 4, *keys.STEPS, *"yYhsmdtbp"]
ANY = [*map(chr, range(32, 127)), *keys.NAMED, "é", "漢", None]


def random_keys(chance, count):
    for _ in range(count):
        key = chance.choice(LIKELY if chance.random() < 0.7 else ANY)
        if chance.random() < 0.02:
            key = keys.click(chance.randint(0, 26), chance.randint(0, 81))
        yield spell_keys([key])


@pytest.fixture(autouse=True)
def no_real_shell(monkeypatch):
    monkeypatch.setenv("COMSPEC", "/no/such/shell")


@pytest.mark.parametrize("name", NAMES)
def test_help_version_and_no_terminal(command, monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    assert "--replay" in command(name, "--help")[1]
    assert __version__ in command(name, "--version")[1]
    status, _, errors = command(name)
    assert status == 2 and "terminal" in errors


@pytest.mark.parametrize("count", [200, pytest.param(2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", NAMES)
def test_random_keys(tmp_path, name, count):
    """No crash, no hang, and (the driver checks) nothing written off the screen."""
    supply, runs = random_keys(Random(name), count), 0
    while Played(
        name, lambda _: supply, tmp_path, *DISPLAYS[runs % 3], seed=runs, patience=0, history=False
    ).ended:
        runs += 1
    assert next(supply, None) is None


@pytest.mark.parametrize("name", NAMES)
def test_one_seed_gives_one_game(tmp_path, name):
    script = "".join(key for key in random_keys(Random(1), 60) if "Escape" not in key)
    for folder in "ab":
        (tmp_path / folder).mkdir()
    first, second = (Played(name, script, tmp_path / folder, patience=2).history for folder in "ab")
    assert first == second and len(set(first)) > 1


def test_every_name_is_a_command():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())
    scripts = project["project"]["scripts"]
    assert scripts.keys() == set(NAMES)
    for name, target in scripts.items():
        assert target in ("shared.launcher:main", f"{name}.cli:PROGRAM.main")


def test_the_shelf_comes_back_after_each_program(play):
    screen = play("shelf", "<Enter>q <Down><Enter>q w<Enter><Escape>")
    assert screen.showed("RESTORE") and screen.showed("Place your bet") and screen.showed("Room")
    assert "Track the Wumpus" in screen.line(22)


def test_the_shelf_outlives_a_programs_file_problem(play, tmp_path):
    (tmp_path / "DTQ.DAT").mkdir()
    screen = play("shelf", "d<Enter><Space>")
    assert screen.showed("DTQ.DAT is a folder") and "Out-remember" in screen.text


@pytest.mark.parametrize("called", ["/games/PROKER.EXE", "proker"])
def test_the_launcher_goes_by_its_own_name(monkeypatch, capsys, called):
    monkeypatch.setattr(sys, "argv", [called, "--version"])
    assert launcher.main() == 0 and capsys.readouterr().out.startswith("proker ")


def test_an_unknown_name_is_wrong_usage(command):
    assert command("shelf", "tetris")[0] == 2


@pytest.mark.parametrize("links_work", [True, False])
def test_install(command, tmp_path, monkeypatch, links_work):
    def refuse(*_):
        raise OSError

    executable, folder = tmp_path / "download", tmp_path / "games"
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(executable))
    for link in () if links_work else ("os.link", "os.symlink"):
        monkeypatch.setattr(link, refuse)
    for release in (b"shared.launcher 1", b"shared.launcher 2"):
        executable.write_bytes(release)
        assert command("shelf", "install", str(folder))[0] == 0
        assert [path.read_bytes() for path in folder.iterdir()] == [release] * len(NAMES)
    foreign = next(path for path in folder.iterdir() if path.stem.lower() == "lpoker")
    foreign.unlink()
    for path in (foreign, folder / "DTQ.DAT"):
        path.write_bytes(b"1988")
    status, _, errors = command("shelf", "install", str(folder))
    assert status == 1 and foreign.name in errors
    assert foreign.read_bytes() == (folder / "DTQ.DAT").read_bytes() == b"1988"
