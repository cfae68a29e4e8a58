"""BLOCK: words in big letters, each drawn with itself."""

from argparse import ArgumentParser, Namespace
from string import ascii_uppercase, digits

from pasgames.block.bricks import INKS_DOWN, cover_with_bricks
from pasgames.block.font import FONT, HEIGHT
from pasgames.kit.program import program
from pasgames.kit.tool import Tool
from pasgames.kit.ui import UI
from pasgames.kit.word_list import in_capitals
from shared.art.controls import ERASE
from shared.errors import Refused
from shared.screen import colours, keys
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets.line_editor import LineEditor
from shared.widgets.number_pad import OK, SPACE, NumberPad
from shared.widgets.popup import wrap

INSTRUCTIONS = """
Type a word or a few, and see them in block letters. Letters, digits, spaces and the usual \
punctuation all work. An empty line ends the program.

It is also a command, for banners in files and on paper:

    block HAPPY BIRTHDAY > banner.txt
"""
LONGEST, LETTERS_A_LINE = 1000, 11
_TYPESET = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


def _lines_of_words(text: str) -> list[str]:
    words = " ".join(in_capitals(text).translate(_TYPESET).split())
    if not 0 < len(words) <= LONGEST:
        raise Refused(f"Give from 1 to {LONGEST:,} characters.")
    if unknown := [letter for letter in words if letter not in FONT]:
        raise Refused(f"There is no block letter for {unknown[0]!r}. Use A-Z, 0-9 and punctuation.")
    return wrap(words, LETTERS_A_LINE)


def _large(line: str) -> list[str]:
    pieces = ([row.replace(".", " ").replace("x", it) for row in FONT[it]] for it in line)
    return [" ".join(row).rstrip() for row in zip(*pieces, strict=True)]


def _all_large(lines: list[str]) -> list[str]:
    return [row for line in lines for row in (*_large(line), "")]


def banner(text: str) -> list[str]:
    """Seven lines for each line of words, with a blank one after."""
    return _all_large(_lines_of_words(text))


_PAGE = Area(2, 3, 2 * (HEIGHT + 1), 76)
_KEYBOARD = NumberPad(
    Area(18, 2, 4, 78),
    (
        " ".join(ascii_uppercase),
        " ".join([*digits, *"!?.,'-", *[SPACE] * 5, ERASE, ERASE, OK, OK, OK]),
    ),
)


def _show(ui: UI, lines: list[str]) -> None:
    ui.clear()
    height = len(lines) * (HEIGHT + 1)
    if height > _PAGE.height:
        ui.page(_PAGE, _all_large(lines), Style(colours.YELLOW))
        return
    for number, block in enumerate(map(_large, lines)):
        top = _PAGE.top + (_PAGE.height - height) // 2 + number * (HEIGHT + 1)
        left = 41 - max(map(len, block)) // 2
        for row, (text, ink) in enumerate(zip(block, INKS_DOWN, strict=True), top):
            ui.console.write(row, left, text, Style(ink))
    cover_with_bricks(ui.console, _PAGE.inset(0, -2), lines)


def play(ui: UI) -> None:
    def help_at_the_start(key: str, editor: LineEditor) -> bool:
        """After a word, a question mark is a question mark."""
        wants_help = key == keys.F1 or (key == "?" and not editor.text)
        if wants_help:
            with ui.console.overlay():
                ui.instruct(INSTRUCTIONS)
        return wants_help

    def parse(text: str) -> list[str]:
        return _lines_of_words(text) if text else []

    lines = _lines_of_words("Block letters")
    is_first = True
    while lines:
        _show(ui, lines)
        hints = [("Enter", "Draw them; alone, it ends")]
        # A banner that was typed may be copied, so then the mouse is the terminal's.
        with ui.console.mouse(is_first), ui.console.hot_keys({}):
            lines = ui.ask.text("Your words?", parse, 60, hints, help_at_the_start, _KEYBOARD)
        is_first = False


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="print these; or pipe lines in")


def _as_tool(options: Namespace) -> bool:
    return Tool("block", INSTRUCTIONS, options, _PAGE).filter(options.words, banner)


PROGRAM = program("block", play, INSTRUCTIONS, _arguments, _as_tool)
