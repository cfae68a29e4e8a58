"""MAKEFILE: edits WORDS.DAT, the word list for HANGMAN."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from pasgames.kit import word_file
from pasgames.kit.program import program
from pasgames.kit.stage import BAD, GOOD, PICTURE, Stage
from pasgames.kit.text_file import Lines, read_lines
from pasgames.kit.tool import piped_lines
from pasgames.kit.word_file import LONGEST, MOST_WORDS, NAME
from shared.errors import FileProblem, Refused
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import SINGLE
from shared.screen.colours import BLACK, BLUE, DARK_GREY, RED, WHITE, Style
from shared.screen.glyphs import without_accents
from shared.terminals.streams import warn
from shared.widgets.line_editor import LineEditor
from shared.widgets.retry import insist

INSTRUCTIONS = """
This is the list of words that HANGMAN uses, WORDS.DAT in this folder. Every change is saved at \
once, and the list as you found it is kept as WORDS.BAK.

otter        adds a word, of up to ten letters
-otter       removes it
<animals.txt adds the words of a text file, one a line
PgUp, PgDn   page through a long list

An empty line ends. It is also a command, which replaces the whole list:

    makefile < words.txt
"""


def parse_word(text: str) -> str:
    word = without_accents(text).upper()
    if "\N{REPLACEMENT CHARACTER}" in word:
        raise Refused(f"{text[:20]!r} is not UTF-8 text: save the file as UTF-8.")
    if not (word.isascii() and word.isalpha()):
        raise Refused(f"{text[:20]!r} is not just letters from A to Z.")
    if len(word) > LONGEST:
        raise Refused(f"{text[:20]!r} has more than {LONGEST} letters.")
    return word


def _sort_out(lines: Lines) -> tuple[list[str], Lines]:
    """The usable words, and why each other line is not."""
    if len(lines) > MOST_WORDS:
        raise FileProblem(f"there are {len(lines):,} words; the limit is {MOST_WORDS:,}")
    words, refusals = [], []
    for number, line in lines:
        try:
            words.append(parse_word(line.strip()))
        except Refused as refusal:
            refusals.append((number, str(refusal)))
    return words, refusals


def _report(words: list[str], kept: Path | None) -> str:
    saved = f"Saved {len(words)} word{'s' * (len(words) != 1)} in {NAME}."
    return f"{saved} The old list is now {kept.name}." if kept else saved


_PAGE, _PAPER = PICTURE.inset(0, 3), Style(BLACK, WHITE)
_LINES, _COLUMNS = 16, 4
_HINTS = [("Enter", "Add; alone, it ends"), ("-word", "Remove"), ("<file", "Import")]


class _Editor:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.words: list[str] = []
        self.kept: Path | None = None
        self.has_changed = False
        self._unsaved: dict[str, None] = {}
        self._columns_back = 0  # how far the view is from the end of the list

    def draw(self) -> None:
        console, words = self._stage.console, self.words
        hidden = max(0, len(words) // _LINES + 1 - _COLUMNS)
        self._columns_back = max(0, min(self._columns_back, hidden))
        first = (hidden - self._columns_back) * _LINES
        console.box(_PAGE, _PAPER, SINGLE, NAME)
        for slot in range(_LINES * _COLUMNS):
            row, column, index = 4 + slot % _LINES, 6 + 18 * (slot // _LINES), first + slot
            ink = RED if index == len(words) else BLUE if index < len(words) else DARK_GREY
            after = console.write(row, column, f"{index + 1:5} ", Style(ink, WHITE))
            if index < len(words):
                console.write(row, after, words[index], _PAPER)
            else:
                console.write(row, after, "◄" if ink == RED else "·" * LONGEST, Style(ink, WHITE))
        if hidden:
            console.centre(_PAGE.bottom, " PgUp and PgDn show the rest ", Style(BLUE, WHITE))
        self._stage.status(f"Words {len(words)}")

    def intercept(self, key: str, _: LineEditor) -> bool:
        step = {keys.PAGE_UP: _COLUMNS, keys.PAGE_DOWN: -_COLUMNS}.get(key, 0)
        if step:
            self._columns_back += step
        if step or self._unsaved:
            self.refresh()
        return bool(step)

    def obey(self, line: str) -> bool:
        """False for the empty line."""
        if line.startswith("<"):
            self._import(line[1:].strip(' "'))
        elif line.startswith("-"):
            self._remove(line[1:].strip())
        elif line:
            if (word := parse_word(line)) in self.words:
                raise Refused(f"{word} is in the list already. -{word} would remove it.")
            self._unsaved[word] = None
            self._stage.say(f"{word} is added and saved.")
        return bool(line)

    def refresh(self) -> None:
        """The words of one paste are saved together, before any of them is shown."""
        if self._stage.console.is_pasting:
            return
        if self._unsaved:
            new, self._unsaved = list(self._unsaved), {}
            try:
                self._add(new)
            except Refused as refusal:
                self._stage.say(str(refusal), BAD)
        self.draw()

    def _import(self, name: str) -> None:
        if not name:
            raise Refused("Type < and the name of a text file, such as <animals.txt.")
        try:
            lines = read_lines(self._stage.folder / name)
            words, refusals = _sort_out([line for line in lines if line[1]])
        except FileProblem as problem:
            raise Refused(f"{problem}.") from None
        before = len(self.words)
        self._add(words)
        news = f"Added {len(self.words) - before}."
        if refusals:
            news += " Skipped {}, as line {}: {}".format(len(refusals), *refusals[0])
        self._stage.say(news, BAD if refusals else GOOD)

    def _add(self, new: list[str]) -> None:
        def add(words: list[str]) -> list[str]:
            known = set(words)
            longer = words + [word for word in dict.fromkeys(new) if word not in known]
            if len(longer) > MOST_WORDS:
                raise Refused(f"A list holds at most {MOST_WORDS:,} words.")
            return longer

        self._save(add)
        self._columns_back = 0

    def _remove(self, typed: str) -> None:
        if (word := without_accents(typed).upper()) not in self.words:
            raise Refused(f"{typed[:20]!r} is not in the list.")
        self._save(lambda words: [other for other in words if other != word])
        self._stage.say(f"{word} is removed.")

    def _save(self, edit: Callable[[list[str]], list[str]]) -> None:
        folder, is_first = self._stage.folder, not self.has_changed
        self.words, kept = insist(
            self._stage.console, lambda: word_file.change(folder, edit, back_up=is_first)
        )
        self.kept, self.has_changed = self.kept or kept, True


def play(stage: Stage) -> str:
    editor = _Editor(stage)
    stage.say("Type words for HANGMAN, of up to ten letters each.")
    try:
        editor.words = word_file.read(files.find(stage.folder, NAME)) or []
    except FileProblem as problem:
        stage.say(f"{problem}. It will be kept aside.", BAD)
    editor.draw()
    while stage.ask("Next word?", editor.obey, 60, _HINTS, editor.intercept):
        editor.refresh()
    if not editor.has_changed:
        return f"No words were typed, so {NAME} is as it was."
    stage.say(report := _report(editor.words, editor.kept), GOOD)
    stage.beat(1.5)
    return report


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="save these; or pipe a list in")


def _as_tool(options: Namespace) -> bool:
    lines = list(enumerate(options.words, 1)) or piped_lines()
    if lines is None:
        return False
    words, refusals = _sort_out(lines)
    for number, refusal in refusals:
        warn("makefile", f"{'word' if options.words else 'line'} {number} skipped: {refusal}")
    if not words:
        raise FileProblem(f"there is no usable word (in UTF-8 text); {NAME} is as it was")
    print(_report(words, word_file.write(options.dir, words)))
    return True


PROGRAM = program("makefile", play, INSTRUCTIONS, _arguments, _as_tool)
