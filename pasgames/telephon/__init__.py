"""TELEPHON: the letters that a telephone number spells."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from textwrap import wrap

from pasgames.kit import dictionary, word_list
from pasgames.kit.program import program
from pasgames.kit.tool import Tool
from pasgames.kit.ui import UI
from pasgames.telephon.phone import Phone
from pasgames.telephon.speller import MOST_DIGITS, Speller
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import CYAN, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.terminals.streams import warn

INSTRUCTIONS = """
Type a telephone number of up to ten digits. Dashes are ignored.

First come the real words and pairs of words in it, best first.

Then every way of spelling it with the letters of the dial is listed, \
in order. 0 and 1 have no \
letters and become blanks, and the old dial has no Q or Z.

Patterns with more than three non-vowels in a row are left out. Y is a vowel here, and a blank \
is not.

It is also a command:

    telephon 555-2368
    telephon --words [--dictionary FILE] 1-800-356-9377
"""
LETTERS = (" ", " ", "ABC", "DEF", "GHI", "JKL", "MNO", "PRS", "TUV", "WXY")
VOWELS, LONGEST_RUN = "AEIOUY", 3


def parse_number(text: str, longest: int = 10) -> str:
    digits = re.sub(r"[-\s()./\u2010-\u2015]", "", text.strip().removeprefix("+"))
    if not re.fullmatch(f"[0-9]{{1,{longest}}}", digits):
        raise Refused(f"A number has from 1 to {longest} digits, with dashes if you like.")
    return digits


def patterns(digits: str, spelt: str = "", run: int = 0) -> Iterator[str]:
    if not digits:
        yield spelt
        return
    for letter in LETTERS[int(digits[0])]:
        if letter in VOWELS or run < LONGEST_RUN:
            yield from patterns(digits[1:], spelt + letter, 0 if letter in VOWELS else run + 1)


_WORDS, _LIST = Area(2, 28, 9, 52), Area(11, 28, 11, 52)
_PHONE = Phone({str(digit): letters for digit, letters in enumerate(LETTERS)})
_NEW_NUMBER = keys.answer("new")


class _HungUp(Exception):
    pass


def _hang_up() -> None:
    raise _HungUp


def _draw_boxes(ui: UI) -> None:
    ui.console.box(_WORDS, Style(YELLOW), SINGLE, "Words")
    ui.console.box(_LIST, Style(CYAN), SINGLE, "Spellings")


def _in_columns(digits: str) -> Iterator[str]:
    found = patterns(digits)
    while line := list(islice(found, (_LIST.width - 2) // (len(digits) + 2))):
        yield "  ".join(line)


def _draw_words(ui: UI, finds: list[str]) -> None:
    room = _WORDS.inset(1, 2)
    if not finds:
        ui.console.centre(room.top + 3, "It spells no word that I know.", Style(GREY), room)
        return
    is_large = sum(6 if letter in "MVWXY" else 5 for letter in finds[0]) <= room.width + 2
    if is_large:
        ui.large(_WORDS.inset(1, 1), finds[0], Style(YELLOW))
    top = room.top + 3 if is_large else room.top
    lines = wrap(
        "  ".join(finds),
        room.width,
        break_on_hyphens=False,
        max_lines=room.bottom + 1 - top,
        placeholder=" ...",
    )
    ui.console.write_lines(top, room.left, lines, Style(LIGHT_GREEN))


def _word_list(options: Namespace) -> word_list.WordList:
    if options.dictionary:
        return word_list.read(options.dictionary, MOST_DIGITS)
    return word_list.WordList(list(dictionary.all_forms()))


def play(ui: UI) -> None:
    known = _word_list(ui.options)
    speller = Speller(known.words)
    _PHONE.draw_case(console := ui.console)
    _draw_boxes(ui)
    ui.say(known.remark or "See what a number spells: try 356-9377.")
    while True:
        digits = ui.ask.text("Telephone number?", parse_number, 20, aid=_PHONE)
        _PHONE.draw_dialled(console, digits, _NEW_NUMBER)
        _draw_boxes(ui)
        _draw_words(ui, speller.spell(digits))
        with suppress(_HungUp), console.hot_keys({**console.served_keys, _NEW_NUMBER: _hang_up}):
            _list_spellings(ui, digits)
            ui.ask.again("Another number?")


def _list_spellings(ui: UI, digits: str) -> None:
    if next(patterns(digits), None) is None:
        ui.say("Every spelling has more than three non-vowels in a row.")
    else:
        ui.say("")
        ui.page(_LIST.inset(1, 2), _in_columns(digits), Style(WHITE))


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="*", metavar="NUMBER", help="list it; or pipe numbers in")
    parser.add_argument("--words", action="store_true", help="only real words, best first")
    described = "a word list or a Hunspell .dic, to use in place of ours"
    parser.add_argument("--dictionary", type=Path, metavar="FILE", help=described)


def _as_tool(options: Namespace) -> bool:
    @cache
    def speller() -> Speller:
        known = _word_list(options)
        if known.remark:
            warn("telephon", known.remark)
        return Speller(known.words)

    def words(text: str) -> list[str]:
        digits = parse_number(text, MOST_DIGITS)
        if not (finds := speller().spell(digits)):
            warn("telephon", f"{digits} spells no word in the dictionary")
        return finds

    tool = Tool("telephon", INSTRUCTIONS, options)
    if options.words or options.dictionary:
        return tool.filter(options.number, words)
    return tool.filter(options.number, lambda text: patterns(parse_number(text)))


PROGRAM = program("telephon", play, INSTRUCTIONS, _arguments, _as_tool)
