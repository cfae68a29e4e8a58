"""What every PROKER screen shares: the game in play, and the player's settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from proker.chart.tutor import Tutors
from proker.poker.casino import CasinoMachine
from proker.poker.game import Game, game_on
from proker.poker.pay_table import PayTable
from proker.poker.rules import NO_RISK, GameRules, Preferences
from proker.saving.saves import Config
from proker.screens.saver import Saver
from proker.solver.one_hand import Hold, ranked, solve
from proker.study.judging import Training
from proker.words import terms
from proker.words.dialogs import ANY_KEY
from proker.words.machine import meter_words
from proker.words.phrase import Phrase, Words
from proker.words.play import LEFT_GAME
from proker.words.saving import NOT_SAVED
from proker.words.voice import Voice
from shared.cards import Card
from shared.runner.program import Context
from shared.screen.colours import BLACK, GREY, Style
from shared.widgets import popup

WINDOW = Style(BLACK, GREY)


@lru_cache(1)
def _ranked(cards: tuple[Card, ...], table: PayTable, for_chance: bool) -> list[Hold]:
    """The holds, best first. Cached, since every key draws the same hand again."""
    return ranked(solve(cards, table), for_chance)


class NewGame(Exception):
    """Raised to leave the hand in play, when another game has taken its place."""


class Quit(Exception):
    """Raised to leave the program."""


class App(Voice):
    def __init__(self, context: Context) -> None:
        self.console, self.folder, self.effects = context.console, context.folder, context.effects
        self._chance = context.chance
        self.saver = Saver(context.console, self, context.folder)
        self.player = context.player
        self.tutors = Tutors()
        self.preferences = Preferences()
        self.training = Training()
        self.usual_rules = GameRules()  # for new games; a loaded one has its own
        self.bankroll_figures: dict[object, dict[str, Fraction]] = {}  # those set, by machine
        self.computer_is_quick = False
        self.game = self.checkpoint = Game(GameRules(), seed=0)
        self.offered: Game | None = None  # the last game, while it is offered
        self.news: list[Words] = []  # for the blue line, until the next key

    @property
    def french(self) -> bool:
        return self.preferences.french

    @property
    def config(self) -> Config:
        return Config(self.preferences, self.usual_rules)

    def rank(self, cards: Sequence[Card]) -> list[Hold]:
        return list(_ranked(tuple(cards), self.game.table, self.preferences.for_chance))

    def describe(self, machine: CasinoMachine) -> str:
        """A machine's name, bet and meters."""
        coin = self.money(Fraction(machine.denomination, 100))
        parts = [machine.name, self.say(terms.COINS_OF, machine.coins, coin)]
        parts += map(self.say, meter_words(machine))
        if machine.super_times_pay:
            parts.append(self.say(terms.NO_MULTIPLIERS))
        return ", ".join(parts)

    @property
    def terms(self) -> str:
        """What the game's figures are for: its machine, its bet, and whether it has Risk."""
        game, say = self.game, self.say
        parts = [
            self.describe(game.machine) if game.machine else say(terms.BET, self.money(game.bet))
        ]
        if game.lines > 1:
            parts.append(say(terms.LINES, game.lines))
        if game.rules.risk != NO_RISK:
            parts.append(say(terms.BEFORE_RISK))
        return ", ".join(parts)

    def tell(self, message: str, title: Phrase | None = None) -> None:
        style, heading = (WINDOW, self.say(title)) if title else (popup.ALERT, "")
        popup.message(self.console, message, self.say(ANY_KEY), style, heading)

    def fresh_game(self, rules: GameRules, lines: int = 1) -> Game:
        return Game(rules, seed=self._chance.getrandbits(63), lines=lines)

    def fresh_game_on(self, machine: CasinoMachine) -> Game:
        return game_on(machine, seed=self._chance.getrandbits(63))

    def mark_checkpoint(self) -> None:
        """Note the game as it stands, as the state that an automatic save writes."""
        self.checkpoint = replace(self.game, results=self.game.results.copy())

    def keep_last_game(self) -> Path | None:
        """Save the game as it stood at its last checkpoint, if it had begun."""
        if not self.checkpoint.has_begun:
            return None
        self.saver.autosave.save_game(self.checkpoint)
        return self.saver.autosave.path

    def save(self, save: Callable[[], object]) -> None:
        told = self.saver.attempt(save)
        self.news = told if (NOT_SAVED,) in told else self.news + told

    def switch_to(
        self, game: Game, *news: Words, offered: Game | None = None, as_saved: Game | None = None
    ) -> None:
        """Save the game in play and begin this one. `as_saved` is how its own file has it."""
        saver, self.news = self.saver, list(news)
        if self.checkpoint.has_begun:
            saver.has_given_up = False
            self.save(self.keep_last_game)
            if saver.autosave.path and not saver.has_given_up:
                self.news.append((LEFT_GAME,))
        self.game, self.offered = game, offered
        self.mark_checkpoint()
        saver.autosave.game, saver.autosave.path = as_saved or self.checkpoint, None
        raise NewGame
