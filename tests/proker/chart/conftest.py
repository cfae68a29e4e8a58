import io

import pytest


@pytest.fixture
def answers(command, monkeypatch):
    def answers(hands, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(hands)))
        return command("proker", "chart", "--play", *flags)[1].splitlines()

    return answers
