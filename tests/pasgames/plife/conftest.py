import pytest


@pytest.fixture
def plife(command, tmp_path):
    """The command, on a file that holds this."""

    def plife(text, *flags):
        (tmp_path / "pattern").write_bytes(text if isinstance(text, bytes) else text.encode())
        return command("plife", *flags, str(tmp_path / "pattern"))

    return plife
