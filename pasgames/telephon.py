"""TELEPHON: the letters that a telephone number spells."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice

from pasgames.kit.stage import Stage, program
from pasgames.kit.tool import Tool
from shared.colours import BLACK, CYAN, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.errors import Refused
from shared.screen import SINGLE, Area

INSTRUCTIONS = """
Type a telephone number of up to ten digits. Dashes are ignored.

Every way of spelling it with the letters of the dial is listed, in order. 0 and 1 have no \
letters and become blanks, and the old dial has no Q or Z.

Patterns with more than three non-vowels in a row are left out. Y is a vowel here, and a blank \
is not.

It is also a command:

    telephon 555-2368
"""
LETTERS = (" ", " ", "ABC", "DEF", "GHI", "JKL", "MNO", "PRS", "TUV", "WXY")
VOWELS, LONGEST_RUN = "AEIOUY", 3


def parse_number(text: str) -> str:
    digits = re.sub(r"[-\s().]", "", text)
    if not re.fullmatch("[0-9]{1,10}", digits):
        raise Refused("A number has from 1 to 10 digits, with dashes if you like.")
    return digits


def patterns(digits: str, spelt: str = "", run: int = 0) -> Iterator[str]:
    if not digits:
        yield spelt
        return
    for letter in LETTERS[int(digits[0])]:
        if letter in VOWELS or run < LONGEST_RUN:
            yield from patterns(digits[1:], spelt + letter, 0 if letter in VOWELS else run + 1)


_LIST = Area(2, 28, 20, 52)


def _draw(stage: Stage, digits: str) -> None:
    console, case = stage.console, Style(BLACK, GREY)
    stage.clear()
    console.box(Area(2, 2, 20, 25), case)
    console.write(4, 5, f"{digits:>18} ", Style(LIGHT_GREEN))
    for place, key in enumerate("123456789*0#"):
        area = Area(7 + place // 3 * 3 + place // 9, 5 + place % 3 * 7, 2, 5)
        style = Style(BLACK, YELLOW) if key in digits else Style(WHITE, BLACK)
        console.fill(area, style)
        console.centre(area.top, key, style, area)
        console.centre(area.bottom, LETTERS[int(key)] if key.isdigit() else "", style, area)
    console.box(_LIST, Style(CYAN), SINGLE, "Spellings")


def _in_columns(digits: str) -> Iterator[str]:
    found = patterns(digits)
    while line := list(islice(found, (_LIST.width - 2) // (len(digits) + 2))):
        yield "  ".join(line)


def play(stage: Stage) -> None:
    _draw(stage, "")
    stage.say("See what a number spells: try 356-9377.")
    while True:
        digits = stage.ask("Telephone number?", parse_number, 20)
        _draw(stage, digits)
        if next(patterns(digits), None) is None:
            stage.say("Every spelling has more than three non-vowels in a row.")
        else:
            stage.say("")
            stage.page(_LIST.inset(1, 2), _in_columns(digits), Style(WHITE))
        stage.again("Another number?")


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="*", metavar="NUMBER", help="list it; or pipe numbers in")


def _as_tool(options: Namespace) -> bool:
    tool = Tool("telephon", INSTRUCTIONS, options)
    return tool.filter(options.number, lambda text: patterns(parse_number(text)))


PROGRAM = program("telephon", play, INSTRUCTIONS, _arguments, _as_tool)
