"""Where the computer's words come from."""

from pasgames.hangman.rules import of_level
from pasgames.kit import dictionary, word_file, word_list
from pasgames.kit.ui import UI
from shared.errors import FileProblem
from shared.saving import files
from shared.screen.key_log import KeyLog
from shared.widgets import popup
from shared.wording import counted

_SHORTEST = 4


class Words:
    """No word comes twice before its list is used up."""

    def __init__(self, ui: UI) -> None:
        self._ui, self.level = ui, "0"
        self._own = _own_words(ui)
        self.has_own = self.uses_own = ui.console.log.steady("has own words", bool(self._own))
        self._dealt = 0
        self._unused: dict[tuple[bool, str], list[str]] = {}

    @property
    def own_name(self) -> str:
        return f"your {counted(len(self._own), 'word')}"

    def deal(self) -> str:
        pile = self._unused.setdefault((self.uses_own, self.level), [])
        if not pile:
            pile += of_level((self.uses_own and self._own) or self._built_in(), self.level)
        word = pile.pop(self._ui.chance.randrange(len(pile)))
        self._dealt += 1
        # The list may have changed since this game was put down.
        return self._ui.console.log.steady(f"word {self._dealt}", word)

    def _built_in(self) -> list[str]:
        return [it for it in dictionary.plain_words() if _SHORTEST <= len(it) <= word_file.LONGEST]


def _own_words(ui: UI) -> list[str]:
    if path := ui.options.dictionary:
        found = word_list.read(path)
        if found.remark:
            _tell(ui, f"{path.name} has {len(found.words):,} words to play.\n{found.remark}")
        return [it for it in found.words if len(it) >= _SHORTEST] or found.words
    try:
        return word_file.read(files.find(ui.folder, word_file.NAME)) or []
    except FileProblem as problem:
        _tell(ui, f"{problem}.\nIt is left as it is, and the built-in words are used.")
        return []


def _tell(ui: UI, notice: str) -> None:
    with ui.console.logging(KeyLog()):  # it is no part of the game
        popup.message(ui.console, notice)
