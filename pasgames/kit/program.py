"""Makes a program of a function that takes a UI, with the keys that all of them share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pasgames.kit.for_two import Duel
from pasgames.kit.questions import Leave, leave
from pasgames.kit.save import P, Save
from pasgames.kit.ui import UI, SwitchPlayers
from shared.runner import continuing
from shared.runner.game_options import GameOptions, Option
from shared.runner.help import Help, show_help
from shared.runner.program import Context, Program
from shared.saving.positions import Pair
from shared.saving.saved_game import Kinds, SavedGame
from shared.screen import keys
from shared.widgets.two_players import ask_sides

AddArguments = Callable[[ArgumentParser], object]
AsTool = Callable[[Namespace], bool]
HelpText = Help | Callable[[UI], Help]


class ForTwo(NamedTuple):
    """How a game is played by two."""

    kind: Any  # the class of its position
    play: Callable[[UI, Duel[Any]], object]
    better: Callable[..., int] = max  # min, where the lower running score leads


class _OptionsChanged(Exception):
    """The screen is to be drawn again, from the last position that was kept."""


def program(
    name: str,
    play: Callable[[UI], str | None],
    help_text: HelpText,
    add_arguments: AddArguments | None = None,
    as_tool: AsTool | None = None,
) -> Program:
    """A program that saves no position, such as a toy."""

    def run(context: Context) -> str | None:
        ui = UI(context, name)
        with suppress(Leave), context.console.hot_keys(_hot_keys(ui, help_text)):
            return play(ui)
        return None

    return Program(name, run, add_arguments, as_tool=as_tool)


def game(
    name: str,
    kind: type[P],
    play: Callable[[UI, Save[P]], object],
    help_text: HelpText,
    *,
    options: Sequence[Option[Any]] = (),
    for_two: ForTwo | None = None,
    add_arguments: AddArguments | None = None,
    as_tool: AsTool | None = None,
) -> Program:
    """A program whose position, of this `kind`, waits for whoever leaves it."""
    rules = _Game(name, kind, play, help_text, options, for_two)
    return Program(name, rules.run, add_arguments, as_tool=as_tool)


class _Game(NamedTuple):
    name: str
    kind: Any
    play: Callable[[UI, Save[Any]], object]
    help_text: HelpText
    options: Sequence[Option[Any]]
    for_two: ForTwo | None

    def run(self, context: Context) -> None:
        alone, for_two = Kinds(self.kind), Kinds(None, self.for_two and self.for_two.kind)
        kinds = Kinds(self.kind, for_two.for_two)
        if self.for_two and context.state.for_two:
            kinds = for_two
        has_switched = False
        with suppress(Leave):
            while True:
                if not (saved := self._continue_or_begin(context, kinds)):
                    if not has_switched:
                        return None
                    kinds = alone
                    continue
                try:
                    with continuing.playing(context.console, saved, Leave):
                        return self._play(context, saved)
                except SwitchPlayers:
                    kinds, has_switched = alone if saved.pair else for_two, True

    def _continue_or_begin(self, context: Context, kinds: Kinds) -> SavedGame | None:
        """The waiting game or a new one. None if the player went back from the names."""
        ui = UI(context, self.name)
        with context.console.hot_keys(_hot_keys(ui, self.help_text)):
            if saved := continuing.offer(context, self.name, kinds):
                return saved
        if kinds.alone:
            return continuing.begin(context, self.name)
        ui.say("A game for two.")
        if sides := ask_sides(context.console, context.player if context.is_kept else None):
            return continuing.begin(context, self.name, Pair((sides[0].name, sides[1].name)))
        return None

    def _play(self, context: Context, saved: SavedGame) -> None:
        chosen = GameOptions(context, self.name, self.options)
        context = context._replace(chance=saved.chance)
        while True:
            players = (2 if saved.pair else 1) if self.for_two else None
            ui = UI(context, self.name, chosen, players)
            with (
                suppress(_OptionsChanged),
                context.console.hot_keys(_hot_keys(ui, self.help_text)),
            ):
                if saved.pair and self.for_two:
                    self.for_two.play(ui, Duel(ui, saved, saved.pair, self.for_two.better))
                else:
                    self.play(ui, Save(saved, ui.scoreboard))
                leave()


def _hot_keys(ui: UI, help_text: HelpText) -> dict[str, Callable[[], object]]:
    def explain() -> None:
        text = help_text if isinstance(help_text, Help) else help_text(ui)
        show_help(ui.console, ui.name, text)

    def change_options() -> None:
        if ui.game_options.change():
            raise _OptionsChanged

    ui.show_help = explain
    actions = {"F2": ui.switch_players, "F3": change_options}
    served = {f"<{key}>": actions[key] for key, _ in ui.title_keys}
    return {keys.F1: explain, "?": explain, keys.ESCAPE: leave, **served}
