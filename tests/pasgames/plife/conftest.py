import pytest

from pasgames.plife.dish import Dish


@pytest.fixture
def plife(command, tmp_path):
    """The command, on a file that holds this."""

    def plife(text, *flags):
        (tmp_path / "pattern").write_bytes(text if isinstance(text, bytes) else text.encode())
        return command("plife", *flags, str(tmp_path / "pattern"))

    return plife


@pytest.fixture
def dish(monkeypatch):
    """The one that the next play begins with, to arrange first or to look at afterwards."""
    dish = Dish()
    monkeypatch.setattr("pasgames.plife.game.Dish", lambda: dish)
    return dish
