"""Runs the automatic saves, and asks the player what to do when one fails."""

from collections.abc import Callable
from pathlib import Path

from proker.saving.autosave import Autosave
from proker.words import saving as words
from proker.words.phrase import Words
from proker.words.voice import Voice
from shared.console import Console
from shared.errors import FileProblem
from shared.widgets.retry import insist


class Saver:
    def __init__(self, console: Console, voice: Voice, folder: Path) -> None:
        self._console, self._voice = console, voice
        self.autosave = Autosave(folder)
        self.has_given_up = False

    def attempt(self, save: Callable[[], object]) -> list[Words]:
        """Save, and return what to tell the player. After giving up they are not asked again."""
        news: list[Words] = []
        try:
            if self.has_given_up:
                save()
            else:
                self.insist(save)
            self.has_given_up = False
        except FileProblem:
            self.has_given_up, news = True, [(words.NOT_SAVED,)]
        while self.autosave.set_aside:
            news.append((words.SET_ASIDE, self.autosave.set_aside.pop().name))
        return news

    def insist(self, save: Callable[[], object]) -> None:
        insist(self._console, save, self._voice.explain, self._voice.say(words.RETRY))
