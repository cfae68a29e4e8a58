"""Where the computer's words come from: a dictionary file, WORDS.DAT, or our own list."""

from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

from pasgames.hangman import rules
from pasgames.hangman.rules import Level, Run
from pasgames.kit import dictionary, word_file, word_list
from pasgames.kit.ui import UI
from pasgames.kit.waiting import until_left
from shared.errors import FileProblem
from shared.runner.game_options import GameOptions
from shared.saving import files
from shared.widgets import popup
from shared.wording import counted

_SHORTEST, _LONGEST_PATH = 4, 1000
# F3 starts the play afresh with the same options, and a long list is not to be read again.
_ALREADY_READ = WeakKeyDictionary[GameOptions, list[str]]()


class Words:
    def __init__(self, ui: UI, level: Level, waiting: Run | None) -> None:
        """A game that was begun with --dictionary goes on with that file, unless given another."""
        self._ui, self._level = ui, level
        given: Path | None = ui.options.dictionary
        self.path = _storable(given) if given else waiting.dictionary if waiting else None
        try:
            self._own = self._read(Path(self.path)) if self.path else self._read_words_dat()
        except FileProblem as problem:
            if given:
                raise
            popup.message(ui.console, f"{problem}.\nThe built-in words are used instead.")
            self._own = []

    def deal(self, last: Run | None) -> Run:
        run = rules.deal(self._of_level, self._level, last, self._ui.chance)
        run.source = f"your {counted(len(self._own), 'word')}" if self._own else ""
        run.dictionary = self.path
        return run

    def knows(self, word: str) -> bool:
        return word in self._own or word in dictionary.all_forms()

    @cached_property
    def _of_level(self) -> list[str]:
        words = self._own or [
            it for it in dictionary.plain_words() if _SHORTEST <= len(it) <= word_file.LONGEST
        ]
        return list(rules.of_level(words, self._level, until_left(self._ui, "Ranking the words")))

    def _read(self, path: Path) -> list[str]:
        if words := _ALREADY_READ.get(self._ui.game_options):
            return words
        found = word_list.read(path, progress=until_left(self._ui, f"Reading {path.name}"))
        words = [it for it in found.words if len(it) >= _SHORTEST] or found.words
        _ALREADY_READ[self._ui.game_options] = words
        if found.remark and self._ui.options.dictionary:
            notice = f"{path.name} has {counted(len(words), 'word')} to play.\n{found.remark}"
            popup.message(self._ui.console, notice)
        return words

    def _read_words_dat(self) -> list[str]:
        return word_file.read(files.find(self._ui.folder, word_file.NAME)) or []


def _storable(path: Path) -> str:
    """The path as it can be found again from any folder."""
    whole = str(path.absolute())
    if len(whole) > _LONGEST_PATH or not whole.isprintable():
        raise FileProblem(
            f"a dictionary's path must be up to {_LONGEST_PATH:,} printable characters"
        )
    return whole
