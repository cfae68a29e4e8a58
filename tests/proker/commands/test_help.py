import re

import pytest


@pytest.fixture
def entries(command, monkeypatch):
    """Each argument in a command's help, with what is said of it."""

    def entries(name):
        monkeypatch.setenv("COLUMNS", "1000")
        said = re.sub(r"\n {10,}", "  ", command("proker", name, "--help")[1])
        return dict(re.findall(r"(?m)^  (\S+(?: \S+)*) *(.*)", said))

    return entries


@pytest.mark.parametrize("name", ["analyze", "return", "machines", "chart", "bankroll", "history"])
def test_every_argument_is_explained(entries, name):
    listed = entries(name)
    assert "--json" in listed and [it for it in listed if not listed[it]] == []


def test_playing_by_the_chart_is_said_to_leave_out_the_exceptions(entries):
    assert entries("chart")["--play"].endswith("to hold, if any; the exceptions are not used")
