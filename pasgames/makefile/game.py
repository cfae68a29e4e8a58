"""MAKEFILE as a program on the screen, and as a command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from pasgames.kit import word_file, word_list
from pasgames.kit.program import program
from pasgames.kit.text_file import Line
from pasgames.kit.tool import streamed_lines
from pasgames.kit.ui import UI
from pasgames.kit.view import GOOD
from pasgames.kit.word_file import MOST_WORDS, NAME
from pasgames.makefile.editor import Editor
from shared.errors import FileProblem
from shared.runner.help import Help
from shared.terminals.progress import progress_line
from shared.terminals.streams import warn
from shared.wording import counted

HELP = Help(
    (
        "Type words for HANGMAN, and press Enter after each.",
        "Every change is saved at once, in WORDS.DAT.",
        "An empty line ends.",
    ),
    """
otter         Adds a word, of up to ten letters
-otter        Removes it. So does a click on the word, and then OK.
<animals.txt  Adds the words of a text file or a Hunspell .dic
PgUp, PgDn    Turn the pages of a long list
F4            Puts your list away as WORDS.OFF, or brings it back

While WORDS.DAT is in this folder, HANGMAN plays with it in place of its own words. The list as \
you found it is kept as WORDS.BAK.

As a command, makefile < words.txt replaces the whole list.
""",
)
LINES_A_REPORT = 50_000


def _report(words: list[str], kept: Path | None) -> str:
    saved = f"Saved {counted(len(words), 'word')} in {NAME}."
    return f"{saved} The old list is now {kept.name}." if kept else saved


def play(ui: UI) -> str:
    editor = Editor(ui)
    editor.run()
    if editor.put_away:
        return f"Your list is now {editor.put_away.name}, so HANGMAN has its own words."
    if not editor.has_changed:
        return f"No words were typed, so {NAME} is as it was."
    ui.say(report := _report(editor.words, editor.kept), GOOD)
    ui.beat(1.5)
    return report


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="save these; or pipe a list in")


def _sift(lines: Iterable[Line]) -> word_list.WordList:
    """Shows the line that it has come to, since the length of a pipe is not known."""

    def watched() -> Iterator[Line]:
        for count, line in enumerate(lines, 1):
            if count % LINES_A_REPORT == 0:
                show(f"makefile: line {line[0]:,}. Ctrl-C stops.")
            yield line

    with progress_line() as show:
        return word_list.sift(watched())


def _as_tool(options: Namespace) -> bool:
    typed = list(enumerate(map(str.strip, options.words), 1))
    if (lines := typed or streamed_lines(word_list.SIZE_LIMIT)) is None:
        return False
    found = _sift(lines)
    for number, reason in found.reasons:
        warn("makefile", f"{'word' if typed else 'line'} {number} skipped: {reason}")
    if untold := found.skipped - len(found.reasons):
        warn("makefile", f"{untold:,} more skipped")
    if not found.words:
        raise FileProblem(f"there is no usable word; {NAME} is as it was")
    words = word_list.even_sample(found.words, MOST_WORDS)
    if len(words) < len(found.words):
        sample = f"an even sample of the {counted(len(found.words), 'word')}"
        warn("makefile", f"{NAME} holds only {MOST_WORDS:,}, so it gets {sample}")
    print(_report(words, word_file.write(options.dir, words)))
    return True


PROGRAM = program("makefile", play, HELP, _arguments, _as_tool)
