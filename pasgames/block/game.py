"""The questions of BLOCK, and its command."""

from argparse import ArgumentParser, Namespace

from pasgames.block.rules import banner, lines_of_words
from pasgames.block.screen import KEYBOARD, PAGE, show
from pasgames.kit.program import program
from pasgames.kit.tool import Tool
from pasgames.kit.ui import UI
from shared.runner.help import Help
from shared.screen import keys
from shared.widgets.line_editor import LineEditor

HELP = Help(
    (
        "Type a word or a few, and press Enter.",
        "Each letter is built from small copies of itself.",
        "An empty line ends the program.",
    ),
    """
Letters, digits, spaces and the usual punctuation all work.

# As a command
For banners in files and on paper:

    block HAPPY BIRTHDAY > banner.txt
""",
)


def play(ui: UI) -> None:
    def help_at_the_start(key: str, editor: LineEditor) -> bool:
        """Shows help, except for a question mark that follows a word."""
        wants_help = key == keys.F1 or (key == "?" and not editor.text)
        if wants_help:
            ui.show_help()
        return wants_help

    def parse(text: str) -> list[str]:
        return lines_of_words(text) if text else []

    lines = lines_of_words("Block")
    is_first = True
    while lines:
        if not ui.console.is_pasting:  # only the last of many pasted lines would be seen
            show(ui, lines)
        hints = [("Enter", "Draw them; alone, it ends")]
        # A banner that was typed may be copied, so then the mouse is the terminal's.
        with ui.console.mouse(is_first), ui.console.hot_keys({}):
            lines = ui.ask.text("Your words?", parse, 60, hints, help_at_the_start, KEYBOARD)
        is_first = False


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="print these; or pipe lines in")


def _as_tool(options: Namespace) -> bool:
    return Tool("block", HELP, options, PAGE).filter(options.words, banner)


PROGRAM = program("block", play, HELP, _arguments, _as_tool)
