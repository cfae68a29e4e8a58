"""What every PROKER screen shares: the game, the preferences, and the language."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from proker import figures, saves, text
from proker.file_trouble import worded
from proker.game import Game
from proker.hands import kept
from proker.rules import Preferences, Rules
from proker.solver.holds import Hold, ranked, solve
from proker.text import Complaint, Phrase
from shared.cards import Card
from shared.colours import BLACK, GREY, Style
from shared.errors import FileProblem
from shared.program import Machine
from shared.widgets import popup

WINDOW = Style(BLACK, GREY)
Words = tuple[Phrase, *tuple[object, ...]]  # a phrase, and what fills its blanks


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

    def say(self, phrase: Phrase, *values: object) -> str:
        return phrase.said(self.preferences.french, *values)

    def money(self, dollars: int, signed: bool = False) -> Phrase:
        sign = "-" if dollars < 0 else "+" if signed else ""
        digits = f"{abs(dollars):,}" if abs(dollars) < 10**9 else str(abs(dollars))
        return Phrase(f"{sign}${digits}", f"{sign}{digits.replace(',', ' ')}$")

    def percent(self, share: Fraction, places: int) -> str:
        return figures.percent(share, places, self.preferences.french)

    def spell(self, cards: Sequence[Card], hold: int = 31) -> str:
        return " ".join(card.label for card in kept(cards, hold)) or self.say(text.NO_CARDS)

    def rank(self, cards: Sequence[Card]) -> list[Hold]:
        pays = self.game.rules.pays
        return ranked(solve(cards, pays), pays, self.preferences.for_chance)

    def tell(self, message: str, title: Phrase | None = None) -> None:
        style, heading = (WINDOW, self.say(title)) if title else (popup.ALERT, "")
        popup.message(self.console, message, self.say(text.ANY_KEY), style, heading)

    def explain(self, trouble: Complaint | FileProblem) -> str:
        if isinstance(trouble, Complaint):
            return self.say(trouble.phrase, *trouble.values)
        return f"{worded(trouble, self.preferences.french)}."

    def fresh_game(self, rules: Rules) -> Game:
        return Game(rules, seed=self._chance.getrandbits(63))

    def mark_checkpoint(self) -> None:
        self.checkpoint = replace(self.game, results=self.game.results.copy())

    def keep_last_game(self) -> Path | None:
        """Save the game that is being left, as it stood at its last bet, if it had begun."""
        if not self.checkpoint.hands or self.checkpoint.is_over:
            return None
        path = saves.data_file(self.folder, saves.LAST_GAME_FILE)
        saves.save_game(path, self.checkpoint)
        return path

    def switch_to(self, game: Game, *news: Words) -> None:
        self.news = list(news)
        try:
            if path := self.keep_last_game():
                self.news.append((text.LEFT_GAME, path.name))
        except FileProblem as problem:
            self.tell(self.explain(problem))
        self.game = game
        raise NewGame
