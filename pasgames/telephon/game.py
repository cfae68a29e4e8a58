"""The questions of TELEPHON, and its command."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import cache
from pathlib import Path

from pasgames.kit import dictionary, word_list
from pasgames.kit.program import program
from pasgames.kit.text_file import Progress
from pasgames.kit.tool import Tool
from pasgames.kit.ui import UI
from pasgames.kit.waiting import until_left
from pasgames.telephon.rules import parse_number, patterns
from pasgames.telephon.screen import (
    LIST,
    PHONE,
    draw_panel,
    draw_words,
    in_columns,
    offer_spellings,
)
from pasgames.telephon.speller import MOST_DIGITS, Speller
from shared.runner.help import Help
from shared.screen import keys
from shared.screen.colours import WHITE, Style
from shared.terminals.progress import bar, progress_line
from shared.terminals.streams import warn

HELP = Help(
    (
        "Type a telephone number of up to ten digits.",
        "The words that it spells are shown, best first.",
        "L lists all its spellings, words or not.",
    ),
    """
The list uses the old dial, which has no Q or Z, and 0 and 1 become blanks. It leaves out \
spellings with more than three non-vowels in a row. Y is a vowel here, and a blank is not.

# As a command
    telephon 555-2368
    telephon --words [--dictionary FILE] 1-800-356-9377
""",
)
_NEW_NUMBER = keys.answer("new")


class _HungUp(Exception):
    pass


def _hang_up() -> None:
    raise _HungUp


def _word_list(options: Namespace, progress: Progress) -> word_list.WordList:
    if options.dictionary:
        return word_list.read(options.dictionary, MOST_DIGITS, progress)
    return word_list.WordList(list(dictionary.all_forms()))


def play(ui: UI) -> None:
    known, console = _word_list(ui.options, until_left(ui, "Reading the words")), ui.console
    speller = Speller(known.words)
    PHONE.draw_case(console)
    draw_words(ui, [], "Dial a number, and its words show here.")
    ui.say(known.remark or "See what a number spells: try 356-9377.")
    while True:
        digits = ui.ask.text("Telephone number?", parse_number, 20, aid=PHONE)
        ui.say("")
        with suppress(_HungUp), console.hot_keys({**console.served_keys, _NEW_NUMBER: _hang_up}):
            _show_number(ui, digits, speller.spell(digits))


def _show_number(ui: UI, digits: str, finds: list[str]) -> None:
    """Returns when another number is wanted."""
    while True:
        PHONE.draw_dialled(ui.console, digits, _NEW_NUMBER)
        draw_words(ui, finds, "It spells no word that I know.")
        offer_spellings(ui.console)
        with ui.console.mouse(False):  # whoever reads may want to copy
            if not ui.ask.again("Another number?", {"L": "List every spelling"}):
                return
        if next(patterns(digits), None) is None:
            ui.say("Every spelling has more than three non-vowels in a row.")
        else:
            PHONE.draw_dialled(ui.console, digits, _NEW_NUMBER)
            draw_panel(ui.console, "Every spelling")
            ui.page(LIST, in_columns(patterns(digits), len(digits)), Style(WHITE))


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="*", metavar="NUMBER", help="list it; or pipe numbers in")
    parser.add_argument("--words", action="store_true", help="only real words, best first")
    described = "a word list or a Hunspell .dic, to use in place of ours"
    parser.add_argument("--dictionary", type=Path, metavar="FILE", help=described)


def _as_tool(options: Namespace) -> bool:
    @cache
    def speller() -> Speller:
        with progress_line() as show:
            known = _word_list(options, lambda share: show(bar("Reading the words", share)))
        if known.remark:
            warn("telephon", known.remark)
        return Speller(known.words)

    def words(text: str) -> list[str]:
        digits = parse_number(text, MOST_DIGITS)
        if not (finds := speller().spell(digits)):
            warn("telephon", f"{digits} spells no word in the dictionary")
        return finds

    tool = Tool("telephon", HELP, options)
    if options.words or options.dictionary:
        return tool.filter(options.number, words)
    return tool.filter(options.number, lambda text: patterns(parse_number(text)))


PROGRAM = program("telephon", play, HELP, _arguments, _as_tool)
