import os
import sys
from types import SimpleNamespace

import pytest

from shared.runner import install
from tests.faults import unix_only

SCRIPT = b"from shared.launcher import main"


@pytest.fixture
def installed(command, tmp_path, monkeypatch):
    """By the command that pip makes, on this platform."""

    def installed(platform, *flags, script=SCRIPT, folder="games"):
        # On Windows, pip's command hides its own suffix.
        (tmp_path / ("shelf.exe" if platform == "win32" else "shelf")).write_bytes(script)
        system = SimpleNamespace(platform=platform, argv=[str(tmp_path / "shelf"), "install"])
        monkeypatch.setattr(install, "sys", system)
        return command("shelf", "install", str(tmp_path / "my" / folder), *flags)

    return installed


@pytest.mark.parametrize(
    ("platform", "shelf", "dtq"),
    [pytest.param("linux", "shelf", "dtq", marks=unix_only), ("win32", "SHELF.exe", "DTQ.exe")],
)
def test_one_copy_is_made_and_the_other_names_are_links_to_it(
    installed, tmp_path, platform, shelf, dtq
):
    folder = tmp_path / "my" / "games"
    said = f"Installed in {folder}. Start with {shelf}, or any program's own name.\n"
    assert installed(platform) == (0, said, "")
    assert (folder / dtq).read_bytes() == SCRIPT and (folder / dtq).samefile(folder / shelf)
    assert (folder / dtq).is_symlink() == (platform == "linux")


@pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")
def test_a_desktop_entry_is_added_only_when_asked_for(installed, tmp_path, home):
    assert installed("linux")[0] == 0 and not any(home.iterdir())
    assert installed("win32", "--desktop")[0] == 2
    assert installed("linux", "--desktop", folder="my $5 100%")[0] == 0
    entry = (home / "applications" / "shareware-shelf.desktop").read_text().splitlines()
    assert rf'Exec="{tmp_path}/my/my \\$5 100%%/shelf" --window' in entry
    assert [it.name for it in home.rglob("*.svg")] == ["shareware-shelf.svg"]


def test_only_our_own_command_is_installed(installed, tmp_path):
    status, _, errors = installed("linux", script=b"another program")
    assert status == 2 and "run this as the shelf executable" in errors
    assert not (tmp_path / "my").exists()


@pytest.mark.parametrize("make", ["touch", "mkdir"])
def test_somebody_elses_shelf_stops_it_before_anything_is_written(installed, tmp_path, make):
    (folder := tmp_path / "my" / "games").mkdir(parents=True)
    getattr(folder / "shelf", make)()
    said = f"install: {folder / 'shelf'} is not ours, and is in the way\n"
    assert installed("linux") == (1, "", said) and os.listdir(folder) == ["shelf"]
