"""MAKEFILE: writes WORDS.DAT, the word list for HANGMAN."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pasgames.kit import word_file
from pasgames.kit.stage import GOOD, PICTURE, Leave, Stage, program
from pasgames.kit.tool import piped_lines
from pasgames.kit.word_file import LONGEST, MOST_WORDS
from shared.colours import BLACK, BLUE, DARK_GREY, RED, WHITE, Style
from shared.errors import FileProblem, Refused
from shared.program import warn
from shared.screen import SINGLE
from shared.widgets import popup

INSTRUCTIONS = """
Type the words that HANGMAN should use, one at a time. A word has up to ten letters, A to Z.

An empty line saves them as WORDS.DAT in this folder. The list that was there before is kept as \
WORDS.BAK.

It is also a command, for a list that you have in a text file, one word a line:

    makefile < words.txt
"""


def parse_word(text: str) -> str:
    if not (text.isascii() and text.isalpha()):
        raise Refused(f"{text[:20]!a} is not just letters from A to Z.")
    if len(text) > LONGEST:
        raise Refused(f"{text[:20]!a} has more than {LONGEST} letters.")
    return text.upper()


def _save(folder: Path, words: list[str]) -> str:
    kept = word_file.write(folder, words)
    saved = f"Saved {len(words)} word{'s' * (len(words) != 1)} in {word_file.NAME}."
    return f"{saved} The old list is now {kept.name}." if kept else saved


_PAGE, _PAPER = PICTURE.inset(0, 3), Style(BLACK, WHITE)
_LINES, _COLUMNS = 16, 4


def _draw(stage: Stage, words: list[str]) -> None:
    stage.console.box(_PAGE, _PAPER, SINGLE, word_file.NAME)
    first = max(0, len(words) // _LINES + 1 - _COLUMNS) * _LINES
    for slot in range(_LINES * _COLUMNS):
        row, column, index = 4 + slot % _LINES, 6 + 18 * (slot // _LINES), first + slot
        ink = RED if index == len(words) else BLUE if index < len(words) else DARK_GREY
        after = stage.console.write(row, column, f"{index + 1:5} ", Style(ink, WHITE))
        word = words[index] if index < len(words) else "◄" if index == len(words) else "·" * LONGEST
        stage.console.write(row, after, word, _PAPER if index < len(words) else Style(ink, WHITE))
    stage.status(f"Words {len(words)}")


def _collect(stage: Stage, words: list[str]) -> None:
    hints = [("Enter", "Add the word; alone, it saves the list")]
    while len(words) < MOST_WORDS:
        _draw(stage, words)
        word = stage.ask("Next word?", lambda text: text and parse_word(text), 30, hints)
        if not word:
            return
        words.append(word)


def play(stage: Stage) -> str:
    words: list[str] = []
    stage.say("Type words for HANGMAN, of up to ten letters each.")
    try:
        _collect(stage, words)
    except Leave:
        if not words or stage.choose("Save these words first?", {"Y": "Yes", "N": "No"}) == "N":
            raise
    while words:
        try:
            report = _save(stage.folder, words)
        except FileProblem as problem:
            popup.message(stage.console, f"{problem}.", "Esc gives up; another key tries again ...")
        else:
            stage.say(report, GOOD)
            stage.beat(1.5)
            return report
    return f"No words were typed, so {word_file.NAME} is as it was."


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="save these; or pipe a list in")


def _as_tool(options: Namespace) -> bool:
    lines = list(enumerate(options.words, 1)) or piped_lines()
    if lines is None:
        return False
    if len(lines) > MOST_WORDS:
        raise FileProblem(f"there are {len(lines):,} words; the limit is {MOST_WORDS:,}")
    words = []
    for number, line in lines:
        try:
            words.append(parse_word(line.strip()))
        except Refused as refusal:
            warn("makefile", f"{'word' if options.words else 'line'} {number} skipped: {refusal}")
    if not words:
        raise FileProblem(f"there is no usable word (in UTF-8 text); {word_file.NAME} is as it was")
    print(_save(options.dir, words))
    return True


PROGRAM = program("makefile", play, INSTRUCTIONS, _arguments, _as_tool)
