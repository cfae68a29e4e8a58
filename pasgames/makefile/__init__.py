"""MAKEFILE: edits WORDS.DAT, the word list for HANGMAN."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pasgames.kit import word_file, word_list
from pasgames.kit.program import program
from pasgames.kit.tool import streamed_lines
from pasgames.kit.ui import UI
from pasgames.kit.view import GOOD
from pasgames.kit.word_file import MOST_WORDS, NAME
from pasgames.makefile.editor import Editor
from shared.errors import FileProblem
from shared.terminals.streams import warn
from shared.wording import counted

INSTRUCTIONS = """
This is the list of words that HANGMAN uses in place of its own: WORDS.DAT in this folder. Every \
change is saved at once, and the list as you found it is kept as WORDS.BAK.

otter        adds a word, of up to ten letters
-otter       removes it; so does a click on the word, and then OK
<animals.txt adds the words of a text file or a Hunspell .dic
PgUp, PgDn   page through a long list
Tab          puts your list away as WORDS.OFF, or brings it back

An empty line ends. It is also a command, which replaces the whole list:

    makefile < words.txt
"""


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


def _as_tool(options: Namespace) -> bool:
    typed = list(enumerate(map(str.strip, options.words), 1))
    if (lines := typed or streamed_lines(word_list.SIZE_LIMIT)) is None:
        return False
    found = word_list.sift(lines)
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


PROGRAM = program("makefile", play, INSTRUCTIONS, _arguments, _as_tool)
