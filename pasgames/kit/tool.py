"""For the programs that are also ordinary command-line tools."""

import sys
from collections.abc import Callable, Iterable, Sequence

from shared.errors import FileProblem, Refused, UsageProblem
from shared.program import warn

INPUT_LIMIT = 1_000_000


def piped_lines() -> list[tuple[int, str]] | None:
    """The numbered lines that are not blank, trimmed. None if the input is a keyboard."""
    if sys.stdin and sys.stdin.isatty():
        return None
    data = sys.stdin.buffer.read(INPUT_LIMIT + 1) if sys.stdin else b""
    if len(data) > INPUT_LIMIT:
        raise FileProblem(f"the input is too large: the limit is {INPUT_LIMIT:,} bytes")
    if not data:
        raise UsageProblem("there is no terminal, no argument and no input: see --help")
    lines = data.decode("utf-8-sig", errors="replace").rstrip("\x1a").splitlines()
    return [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]


def run_filter(name: str, arguments: Sequence[str], output: Callable[[str], Iterable[str]]) -> bool:
    """Print the output for the arguments, or for each piped line. False if there are neither."""
    if arguments:
        try:
            _print(output(" ".join(arguments)))
        except Refused as refusal:
            raise UsageProblem(str(refusal)) from None
        return True
    lines, refused = piped_lines(), 0
    for number, line in lines or ():
        try:
            _print(output(line))
        except Refused as refusal:
            warn(name, f"line {number}: {refusal}")
            refused += 1
    if refused:
        raise FileProblem(f"{refused} line(s) could not be used")
    return lines is not None


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)
