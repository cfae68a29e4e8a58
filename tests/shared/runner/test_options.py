import re
from unittest.mock import Mock

import pytest

from shared.runner import options
from shared.runner.catalogue import PROGRAMS
from shared.runner.program import Command, Program, load
from shared.screen.display import Display


def test_wrong_usage_exits_2(command):
    status, _, errors = command("lpoker", "--seed", "x")
    assert (status, "whole number" in errors) == (2, True)


@pytest.mark.parametrize(
    ("line", "about"),
    [
        ("shelf", f"Shareware Shelf: a menu of {len(PROGRAMS)} programs"),
        ("shelf install", "Put every program into a folder"),
        ("shelf records", "Your rounds played"),
        ("lpoker", "Deal, print and referee Liars Poker"),
        ("lpoker show", "print the saved game"),
    ],
)
def test_help_says_how_to_call_it_what_it_is_and_what_each_word_does(
    command, monkeypatch, line, about
):
    monkeypatch.setenv("COLUMNS", "1000")
    status, out, _ = command(*line.split(), "--help")
    usage, description, lists = out.split("\n\n", 2)
    assert status == 0 and usage.startswith(f"usage: {line} [-h]") and description.startswith(about)
    entries = re.findall(r"(?m)^  \S.*", re.sub(r"\n {10,}", "  ", lists))
    assert len(entries) > 12 and [it for it in entries if "  " not in it.strip()] == []
    assert "{show," not in usage


def test_a_commands_wrong_usage_points_to_its_own_help(capsys):
    show = Command("show", "", Mock(), Mock())
    program = Program("x", Mock(), lambda parser: parser.add_argument("file"), (show,))
    assert program.main(["A.DAT", "show", "--seed", "x"]) == 2
    assert capsys.readouterr().err.endswith("\nTry 'x show --help'.\n")


@pytest.mark.parametrize("line", ["--seed 3 --mute show", "show --seed 3 --mute"])
def test_a_flag_may_come_before_or_after_a_command(line):
    chosen = load("lpoker").parse(line.split())
    assert (chosen.seed, chosen.mute) == (3, True)


@pytest.mark.parametrize(
    ("flags", "display"),
    [
        ("--charset utf8", Display("mono", "utf8", blink=True, sound=True)),
        ("--charset ascii --colors 256 --mute", Display("256", "ascii", blink=True, sound=False)),
        ("--charset cp437 --no-blink", Display("mono", "cp437", blink=False, sound=True)),
    ],
)
def test_the_flags_settle_the_display(monkeypatch, flags, display):
    monkeypatch.setenv("NO_COLOR", "1")
    assert options.display_from(load("guessit").parse(flags.split())) == display


@pytest.mark.parametrize("flag", ["--licences", "--licenses"])
def test_the_licences_of_what_is_bundled_are_shown_and_nothing_is_played(
    command, monkeypatch, tmp_path, flag
):
    assert command("guessit", flag)[1].startswith("Nothing is bundled in this copy")
    monkeypatch.setattr(options, "__file__", str(tmp_path / "options.py"))
    (tmp_path / "LICENCES.txt").write_text("© Somebody", "utf-8")
    assert command("guessit", flag) == (0, "© Somebody\n", "")
