"""What every PROKER screen shares: the game, the preferences, and the language."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path

from proker.chart import USUAL_LINES
from proker.chart.tutor import Tutor
from proker.poker.game import Game
from proker.poker.hands import kept
from proker.poker.rules import Preferences, Rules
from proker.saving import saves
from proker.saving.autosave import Autosave
from proker.solver.one_hand import Hold, ranked, solve
from proker.words import figures
from proker.words import saving as words
from proker.words.file_trouble import worded
from proker.words.hands import NO_CARDS
from proker.words.phrase import Complaint, Phrase, Words
from proker.words.play import LEFT_GAME
from proker.words.windows import ANY_KEY
from shared.cards import Card
from shared.errors import FileProblem
from shared.runner.program import Machine
from shared.screen.colours import BLACK, GREY, Style
from shared.widgets import popup
from shared.widgets.retry import insist

WINDOW = Style(BLACK, GREY)


class NewGame(Exception):
    """Leaves the hand in play, because another game has taken its place."""


class Quit(Exception):
    pass


class Sitting:
    def __init__(self, machine: Machine) -> None:
        self.console, self.folder = machine.console, machine.folder
        self._chance = machine.chance
        self.preferences = Preferences()
        self.game = self.checkpoint = Game(Rules(), seed=0)
        self.news: list[Words] = []  # for the blue line, until the next key
        self._autosave = Autosave(machine.folder)
        self._house_rules = Rules()  # for new games; a loaded one has its own
        self._offered: Game | None = None  # the last game, while Tab would continue it
        self._has_given_up = False
        self._effects = machine.effects
        self._is_quick = False  # the computer's play
        self._chart_lines = USUAL_LINES
        self._last_tutor: Tutor | None = None

    def _tutor(self) -> Tutor:
        wanted, last = (self.game.rules.pays, self._chart_lines), self._last_tutor
        if not last or (last.pays, last.most_lines) != wanted:
            last = self._last_tutor = Tutor(*wanted)
        return last

    def _count(self, number: int) -> str:
        return f"{number:,}".replace(",", ", "[self.preferences.french])

    def say(self, phrase: Phrase, *values: object) -> str:
        return phrase.said(self.preferences.french, *values)

    def money(self, dollars: int, signed: bool = False) -> Phrase:
        sign = "-" if dollars < 0 else "+" if signed else ""
        digits = f"{abs(dollars):,}" if abs(dollars) < 10**9 else str(abs(dollars))
        return Phrase(f"{sign}${digits}", f"{sign}{digits.replace(',', ' ')}$")

    def percent(self, share: Fraction, places: int) -> str:
        return figures.percent(share, places, self.preferences.french)

    def spell(self, cards: Sequence[Card], hold: int = 31) -> str:
        return " ".join(card.label for card in kept(cards, hold)) or self.say(NO_CARDS)

    def rank(self, cards: Sequence[Card]) -> list[Hold]:
        pays = self.game.rules.pays
        return ranked(solve(cards, pays), pays, self.preferences.for_chance)

    def tell(self, message: str, title: Phrase | None = None) -> None:
        style, heading = (WINDOW, self.say(title)) if title else (popup.ALERT, "")
        popup.message(self.console, message, self.say(ANY_KEY), style, heading)

    def explain(self, trouble: Complaint | FileProblem) -> str:
        if isinstance(trouble, Complaint):
            return self.say(trouble.phrase, *trouble.values)
        return f"{worded(trouble, self.preferences.french)}."

    def fresh_game(self, rules: Rules) -> Game:
        return Game(rules, seed=self._chance.getrandbits(63))

    def mark_checkpoint(self) -> None:
        self.checkpoint = replace(self.game, results=self.game.results.copy())

    def keep_last_game(self) -> Path | None:
        """Save the game as it stood at its last bet, if it had begun."""
        if not self.checkpoint.hands:
            return None
        self._autosave.save_game(self.checkpoint)
        return self._autosave.path

    def _save(self, save: Callable[[], object]) -> None:
        """Whoever has given up once is not asked again until a save has worked, or they leave."""
        try:
            if self._has_given_up:
                save()
            else:
                self._insist(save)
            self._has_given_up = False
        except FileProblem:
            self._has_given_up, self.news = True, [(words.NOT_SAVED,)]
        while self._autosave.set_aside:
            self.news.append((words.SET_ASIDE, self._autosave.set_aside.pop().name))

    def _insist(self, save: Callable[[], object]) -> None:
        insist(self.console, save, self.explain, self.say(words.RETRY))

    def _save_changed_settings(self) -> None:
        config = saves.Config(self.preferences, self._house_rules)
        if config != self._autosave.config and not self._has_given_up:
            self.console.show()
            self._save(partial(self._autosave.save_config, config))

    def _save_all(self) -> None:
        try:
            self.keep_last_game()
        finally:
            self._autosave.save_config(saves.Config(self.preferences, self._house_rules))

    def switch_to(self, game: Game, *news: Words) -> None:
        self.news = list(news)
        if self.checkpoint.hands:
            self._has_given_up = False
            self._save(self.keep_last_game)
            if self._autosave.path and not self._has_given_up:
                self.news.append((LEFT_GAME, self._autosave.path.name))
        self.game, self._offered = game, None
        self.mark_checkpoint()
        self._autosave.game, self._autosave.path = self.checkpoint, None
        raise NewGame
