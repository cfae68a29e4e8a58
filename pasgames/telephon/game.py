"""The questions of TELEPHON, and its command."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import cache
from pathlib import Path

from pasgames.kit import dictionary, word_list
from pasgames.kit.program import program
from pasgames.kit.tool import Tool
from pasgames.kit.ui import UI
from pasgames.telephon.rules import parse_number, patterns
from pasgames.telephon.screen import LIST, PHONE, draw_boxes, draw_words, in_columns
from pasgames.telephon.speller import MOST_DIGITS, Speller
from shared.screen import keys
from shared.screen.colours import WHITE, Style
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
_NEW_NUMBER = keys.answer("new")


class _HungUp(Exception):
    pass


def _hang_up() -> None:
    raise _HungUp


def _word_list(options: Namespace) -> word_list.WordList:
    if options.dictionary:
        return word_list.read(options.dictionary, MOST_DIGITS)
    return word_list.WordList(list(dictionary.all_forms()))


def play(ui: UI) -> None:
    known = _word_list(ui.options)
    speller = Speller(known.words)
    PHONE.draw_case(console := ui.console)
    draw_boxes(ui)
    ui.say(known.remark or "See what a number spells: try 356-9377.")
    while True:
        digits = ui.ask.text("Telephone number?", parse_number, 20, aid=PHONE)
        PHONE.draw_dialled(console, digits, _NEW_NUMBER)
        draw_boxes(ui)
        draw_words(ui, speller.spell(digits))
        with suppress(_HungUp), console.hot_keys({**console.served_keys, _NEW_NUMBER: _hang_up}):
            _list_spellings(ui, digits)
            ui.ask.again("Another number?")


def _list_spellings(ui: UI, digits: str) -> None:
    if next(patterns(digits), None) is None:
        ui.say("Every spelling has more than three non-vowels in a row.")
    else:
        ui.say("")
        ui.page(LIST.inset(1, 2), in_columns(digits), Style(WHITE))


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
