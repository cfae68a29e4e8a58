"""The questions of PASCAL, and its command."""

from argparse import ArgumentParser, Namespace

from pasgames.kit.program import program
from pasgames.kit.tool import Tool, piped_lines
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE, PROMPT_ROW
from pasgames.pascal.pictures import draw_picture
from pasgames.pascal.rules import triangle
from pasgames.pascal.screen import browse_numbers
from shared.errors import FileProblem, Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.help import Help
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLUE, LIGHT_CYAN, YELLOW, Style
from shared.widgets.number_pad import STRIP, NumberPad

HELP = Help(
    (
        "Each number is the sum of those above and to its left.",
        "Give a multiple of 0 to see the numbers.",
        "Give 2, 3, 5 or 6 to see a pattern.",
    ),
    """
A pattern has a blank for each number that the multiple divides, and a star for the rest. The \
picture shows it upright, coloured by remainder; above a multiple of 7, the six colours repeat.

Among the numbers, the arrows move a cursor, and the one under it is shown in full.

# As a command, with the multiple and then the size
    pascal 2 32
""",
)
MOST_MULTIPLE, MOST_SIZE = 1_000_000, 500
_PAD = NumberPad(Area(PROMPT_ROW, 44, 1, 36), STRIP, BLUE)


def _show_pattern(ui: UI, multiple: int, size: int) -> None:
    stars, style = triangle(multiple, size), Style(YELLOW)
    if size <= PICTURE.height:
        draw_picture(ui.console, Area(2, size + 6, 20, 74 - size), multiple, size)
        ui.page(Area(2, 3, 20, size + 1), stars, style)
        return
    draw_picture(ui.console, PICTURE, multiple, size)
    ui.prompt("The multiples are dark.", [("Space", "The stars"), ("Other keys", "Stop")])
    if ui.console.key() in (keys.SPACE, keys.ENTER, keys.PAGE_DOWN, *keys.STEPS):
        ui.clear()
        ui.page(PICTURE.inset(0, 2), stars, style)


def play(ui: UI) -> None:
    multiple, size = 2, 16
    for column, sample in ((3, (0, 10)), (39, (2, 16)), (60, (3, 18))):
        ui.console.write(2, column, "Multiple {}, size {}".format(*sample))
        ui.console.write_lines(
            4, column, list(triangle(*sample)), Style(YELLOW if sample[0] else LIGHT_CYAN)
        )
    draw_picture(ui.console, Area(13, 5, 8, 32), 2, 16)
    while True:
        ui.say("A multiple of 0 shows the numbers. Any other shows a pattern.")
        multiple = ui.ask.number("Multiple", 0, MOST_MULTIPLE, multiple, _PAD)
        size = ui.ask.number("Size", 1, MOST_SIZE, size, _PAD)
        ui.clear()
        ui.status(f"Multiple {multiple}  Size {size}")
        ui.say("1 divides everything, so all is blank." if multiple == 1 else "")
        if multiple:
            _show_pattern(ui, multiple, size)
        else:
            browse_numbers(ui, size)
        ui.ask.again("Another triangle?")


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "numbers", nargs="*", metavar="MULTIPLE SIZE", help="print it; or pipe these in"
    )


def _as_tool(options: Namespace) -> bool:
    lines = [(0, " ".join(options.numbers))] if options.numbers else piped_lines()
    if lines is None:
        return False
    words = " ".join(line for _, line in lines).replace(",", " ").split()
    try:
        if len(words) != 2:
            raise Refused("Give two numbers, the multiple and the size, as in: pascal 0 5")
        multiple = whole_number(0, MOST_MULTIPLE, "The multiple")(words[0])
        size = whole_number(1, MOST_SIZE, "The size")(words[1])
    except Refused as refusal:
        raise (UsageProblem if options.numbers else FileProblem)(str(refusal)) from None
    Tool("pascal", HELP, options).show(triangle(multiple, size))
    return True


PROGRAM = program("pascal", play, HELP, _arguments, _as_tool)
