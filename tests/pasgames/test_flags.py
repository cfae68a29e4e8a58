import re

import pytest


@pytest.mark.parametrize("name", ["makefile", "plife", "telephon", "wumpus"])
def test_help_says_what_each_of_a_programs_own_flags_does(command, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "1000")
    lists = command(name, "--help")[1].split("\n\n", 2)[2]
    entries = re.findall(r"(?m)^  (\S.*)", re.sub(r"\n {10,}", "  ", lists))
    assert entries and [it for it in entries if "  " not in it.strip()] == []
