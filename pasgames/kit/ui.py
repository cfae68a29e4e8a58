"""What a small program is handed: its screen, its questions, its options and its chance."""

from collections.abc import Callable
from typing import NoReturn, TypeVar

from pasgames.kit.questions import Leave, Questions
from pasgames.kit.scoreboard import Scoreboard
from pasgames.kit.view import View
from shared.runner.game_options import GameOptions, Option
from shared.runner.program import Context
from shared.saving import players as household

Choice = TypeVar("Choice", bound=str | int | bool)


class SwitchPlayers(Leave):
    """The player wants the game for two, or from there the game for one."""


class UI(View):
    """A View with questions, options and chance. `players` is 1 or 2 if the game has both ways."""

    def __init__(
        self,
        context: Context,
        name: str,
        game_options: GameOptions | None = None,
        players: int | None = None,
    ) -> None:
        title_keys = [("F2", "One player" if players == 2 else "Two players")] if players else []
        title_keys += [("F3", "Options")] if game_options else []
        scoreboard = Scoreboard(context, name, is_for_two=players == 2)
        super().__init__(context.console, name, scoreboard, title_keys)
        self.ask = Questions(self)
        self.context, self.options, self.folder = context, context.options, context.folder
        self.chance, self.effects = context.chance, context.effects
        self.game_options = game_options or GameOptions(context, name, ())
        self.show_help: Callable[[], None] = lambda: None  # what F1 does

    def option(self, option: Option[Choice]) -> Choice:
        return self.game_options[option]

    def names(self, count: int) -> list[str]:
        """Names for so many players: the player's own, then the household's, then numbers."""
        you = self.context.player
        known = [you, *(it for it in household.everyone() if it != you and it.has_name)]
        names = [it.shown_name for it in known] if self.context.is_kept else []
        numbered = (f"Player {number}" for number in range(len(names) + 1, 2 * count + 1))
        return [*names, *(it for it in numbered if it not in names)][:count]

    def switch_players(self) -> NoReturn:
        """Leaves this game waiting, for the game for two; or that, for the game for one."""
        raise SwitchPlayers
