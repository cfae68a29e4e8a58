import pytest

from shared.saving.players import parse_name
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.name_field import ask_name
from tests.shared.widgets.consoles import lines_in, typing

COMPLAINTS = Area(3, 1, 2, 54)
NOT_DOS = ["That character is not in the DOS character set (code", "page 437)."]


@pytest.mark.parametrize(
    ("typed", "name", "said"),
    [
        ("Zoë<Space>Dvořák", "Zoë Dvorák", ["", ""]),
        ("Al€", "Al", NOT_DOS),
        ("Al\u0439", "Al", NOT_DOS),  # no better without its accent
        ("x" * 16 + "ř", "x" * 16, ["There is room for only 16 here.", ""]),
        ("€<Enter>Al", "Al", ["A name has from 1 to 16 characters.", ""]),
        (
            keys.paste("x" * 17),
            "x" * 16,
            ["The paste was cut: there is room for only 16", "characters."],
        ),
    ],
)
def test_a_name_is_taken_in_dos_letters_under_the_whole_of_the_last_complaint(typed, name, said):
    console = typing(f"{typed}<Enter>")
    assert ask_name(console, 1, 1, COMPLAINTS, parse_name).value == name
    assert [line.strip() for line in lines_in(console, COMPLAINTS)] == said


def test_the_menu_has_room_for_the_longest_complaint(play):
    shown = play("shelf", "<F4>a€").text
    assert all(word in shown for word in " ".join(NOT_DOS).split()) and "Enter Save" in shown
