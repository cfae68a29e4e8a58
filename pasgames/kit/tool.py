"""For the programs that are also ordinary command-line tools."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from pasgames.kit.program import program
from pasgames.kit.text_file import Line, blocks, lines_of
from pasgames.kit.view import PICTURE
from shared.errors import FileProblem, NoInput, Refused, UsageProblem
from shared.runner.choose_terminal import has_terminal, opened_terminal
from shared.runner.help import Help
from shared.runner.program import Context
from shared.runner.state import RunState
from shared.screen.cells import COLUMNS, FEWEST_ROWS, PLAIN, Area
from shared.terminals.streams import is_terminal, warn

INPUT_LIMIT = 1_000_000


def streamed_lines(limit: int) -> Iterator[Line] | None:
    """The numbered lines that are not blank, trimmed. None if the input is a keyboard."""
    if is_terminal(sys.stdin):
        return None
    text = blocks(sys.stdin.buffer, "the input", limit) if sys.stdin else iter(())
    if (first := next(text, None)) is None:
        raise NoInput("there is no terminal, no argument and no input: see --help")
    return lines_of(chain([first], text))


def piped_lines() -> list[Line] | None:
    """Reads every line first, so that input which is refused gives no output."""
    lines = streamed_lines(INPUT_LIMIT)
    return None if lines is None else list(lines)


class Tool(NamedTuple):
    name: str
    help_text: Help
    options: Namespace
    page: Area = PICTURE.inset(0, 1)

    def filter(self, arguments: Sequence[str], output: Callable[[str], Iterable[str]]) -> bool:
        """Show the output for the arguments, or for each piped line. False if there are neither."""
        if arguments:
            try:
                self.show(output(" ".join(arguments)))
            except Refused as refusal:
                raise UsageProblem(str(refusal)) from None
            return True
        lines, refused = piped_lines(), 0
        for number, line in lines or ():
            try:
                self.show(output(line))
            except Refused as refusal:
                warn(self.name, f"line {number}: {refusal}")
                refused += 1
        if refused:
            raise FileProblem(f"{refused} line(s) could not be used")
        return lines is not None

    def show(self, output: Iterable[str]) -> None:
        """Page what would scroll off the window, and print anything else as it comes."""
        rest, rows = iter(output), _rows_for_paging()
        first = list(islice(rest, rows))
        if rows and len(first) == rows:
            self._page(chain(first, rest))
        else:
            for line in chain(first, rest):
                print(line)

    def _page(self, lines: Iterable[str]) -> None:
        pager = program(self.name, lambda ui: ui.page(self.page, lines, PLAIN), self.help_text)
        state = RunState(self.options)
        with opened_terminal(self.options, state) as terminal:
            pager.play(Context.start(terminal, self.options, state))


def _rows_for_paging() -> int:
    """The window's height. 0 without a keyboard, or in a window too small for the pager."""
    if not has_terminal():
        return 0
    columns, rows = os.get_terminal_size()
    return rows if columns >= COLUMNS and rows >= FEWEST_ROWS else 0
