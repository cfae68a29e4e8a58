"""The pull-down menus, and the keys that work at every stage of a hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import NamedTuple

from proker.poker.game import Game
from proker.poker.rules import VIEWS
from proker.saving import saves
from proker.screens.app import WINDOW, App, Quit
from proker.screens.table import coach, drawing
from proker.screens.table.scene import GADGETS, MENUS, Scene
from proker.screens.widgets.dialogs import agrees
from proker.words import casino
from proker.words import menus as words
from proker.words.bankroll import BANKROLL
from proker.words.chart import CHART
from proker.words.coach import COACH_OFF, COACH_ON
from proker.words.drills import DRILLS
from proker.words.phrase import Phrase, Words
from proker.words.play import NEW_GAME
from proker.words.saving import LOADED
from proker.words.training import OPTIONS, TIMED_TEST
from shared import __version__
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import BLUE, DARK_GREY, GREY, WHITE, Style
from shared.widgets.bar_menu import BarMenu

Action = Callable[[App, Scene], object]


class Item(NamedTuple):
    label: Phrase
    key: str
    act: Action
    why_not: Callable[[App, Scene], Phrase | None] = lambda *_: None


def _opens(module: str, function: str) -> Action:
    """An action that opens a screen. Its module is imported only then, for a quick start."""
    return lambda app, _: getattr(import_module(f"proker.screens.{module}"), function)(app)


def _quit(*_: object) -> None:
    raise Quit


def resume(app: App, game: Game, news: Words) -> None:
    """Go on with a saved game, whose machine may have been edited since."""
    as_saved = replace(game, results=game.results.copy())
    if game.machine:
        from proker.screens.casino.machines import edited_machine

        if edited := edited_machine(app, game):
            game.move_to(edited)
    coach.adopt_mistakes(app, game)
    app.switch_to(game, news, as_saved=as_saved)


def _load_game(app: App, _: Scene) -> None:
    from proker.screens.widgets.file_chooser import load_with

    if loaded := load_with(app, words.LOAD_GAME, saves.GAME_SUFFIX, saves.load_game):
        game, name = loaded
        resume(app, game, (LOADED, name))


def _save_game(app: App, _: Scene) -> None:
    from proker.screens.widgets.file_chooser import save_with

    save = partial(saves.save_game, game=app.game)
    app.news = save_with(app, words.SAVE_GAME, saves.GAME_SUFFIX, save)


def _toggle_coach(app: App, _: Scene) -> None:
    app.preferences = app.preferences._replace(coach=not app.preferences.coach)
    app.news = [(COACH_ON if app.preferences.coach else COACH_OFF,)]


def restart(app: App) -> None:
    """Begin again on the same machine, or with the usual rules. The old game is offered."""
    machine, lines = app.game.machine, app.game.lines
    game = app.fresh_game_on(machine) if machine else app.fresh_game(app.usual_rules, lines)
    left = app.checkpoint
    app.switch_to(game, (NEW_GAME,), offered=left if left.has_begun and not left.is_over else None)


def _ask_to_restart(app: App, scene: Scene) -> None:
    if scene.is_over or not app.game.has_begun or agrees(app, words.RESTART_NOW):
        restart(app)


def _about(app: App, _: Scene) -> None:
    app.tell(app.say(words.ABOUT_TEXT, __version__), words.ABOUT)


def _help(app: App, _: Scene) -> None:
    from proker.words.help import ENGLISH, FRENCH
    from shared.runner.help import show_help

    show_help(app.console, "proker", FRENCH if app.french else ENGLISH)


def _change_preferences(app: App, scene: Scene) -> None:
    from proker.screens.settings.preferences import change_preferences

    change_preferences(app, partial(drawing.draw, app, scene))


def _show_holds(app: App, scene: Scene) -> None:
    from proker.screens.trainer.holds import show_holds

    scene.was_shown_best = True
    show_holds(app, scene.dealt, scene.hold)


def _during_a_game(app: App, scene: Scene) -> Phrase | None:
    return words.RULES_LOCKED if app.game.has_begun and not scene.is_over else None


def _during_a_hand(_: App, scene: Scene) -> Phrase | None:
    return None if scene.at_bet else words.ONLY_AT_BET


def _without_a_hand(_: App, scene: Scene) -> Phrase | None:
    return None if scene.dealt else words.NO_HAND


ITEMS = (  # of each of the MENUS
    (
        Item(words.RESTART, "", _ask_to_restart),
        Item(words.ABOUT, "", _about),
        Item(words.HELP, "?", _help),
        Item(words.QUIT, "Q", _quit),
    ),
    (
        Item(words.CHANGE_PREFS, "O", _change_preferences),
        Item(words.CHANGE_RULES, "U", _opens("settings.rules", "change_rules"), _during_a_game),
        Item(words.LOAD_GAME, "L", _load_game),
        Item(words.SAVE_GAME, "S", _save_game, _during_a_hand),
    ),
    (
        Item(words.COACH, "C", _toggle_coach),
        Item(words.ALL_HOLDS, "H", _show_holds, _without_a_hand),
        Item(words.TYPE_A_HAND, "A", _opens("trainer.holds", "analyze_typed_hand")),
        Item(CHART, "X", _opens("trainer.chart", "show_chart")),
        Item(DRILLS, "D", _opens("trainer.drills", "drill_costly_decisions")),
        Item(TIMED_TEST, "!", _opens("trainer.timed_test", "timed_test")),
        Item(words.MISTAKES, "R", _opens("trainer.mistakes", "review_mistakes")),
        Item(words.HISTORY, "I", _opens("trainer.history", "show_history")),
        Item(OPTIONS, "*", _opens("trainer.options", "change_training")),
    ),
    (
        Item(words.CHOOSE_GAME, "Z", _opens("settings.rules", "change_game")),
        Item(casino.NEW_MACHINE, "+", _opens("casino.machines", "new_machine")),
        Item(casino.MACHINES, "=", _opens("casino.machines", "show_machines")),
        Item(casino.CHOOSE_LINES, "#", _opens("casino.machines", "choose_lines")),
        Item(words.RETURNS, "", _opens("casino.returns", "show_returns")),
        Item(BANKROLL, "", _opens("casino.bankroll", "show_bankroll")),
        Item(words.COMPUTER_SPEED, "", _opens("casino.autoplay", "choose_speed"), _during_a_hand),
    ),
)
_ITEM_BY_KEY = {item.key: item for items in ITEMS for item in items if item.key}
_MENU_BY_KEY = {key: n for n, menu in enumerate(MENUS) for key in (menu.function_key, menu.letter)}


def serve(app: App, scene: Scene, key: str) -> bool:
    """Act on a gadget's key, a menu's or an item's. False if it is none of these."""
    for gadget in GADGETS:
        if key in (gadget.function_key, gadget.letter):
            now = app.preferences
            is_view = gadget.setting in VIEWS
            app.preferences = (
                now._replace(view=gadget.setting)
                if is_view
                else now._replace(notation=gadget.setting)
            )
            return True
    number = 0 if key == keys.ESCAPE else _MENU_BY_KEY.get(key)
    item = _ITEM_BY_KEY.get(key) if number is None else _pull_down(app, scene, number)
    if item and (reason := item.why_not(app, scene)):
        app.news = [(reason,)]
    elif item:
        item.act(app, scene)
    return item is not None or number is not None


def _pull_down(app: App, scene: Scene, number: int) -> Item | None:
    """The item that is chosen from this menu, or from another that the player moves to."""
    console, bar = app.console, Style(WHITE, BLUE)
    while True:
        title, items = MENUS[number], ITEMS[number]
        area = Area(2, title.area.left, len(items) + 2, 30)
        lines = [f" {app.say(item.label):25}{item.key:2}" for item in items]
        dimmed = {n: Style(DARK_GREY, GREY) for n, it in enumerate(items) if it.why_not(app, scene)}
        menu = BarMenu(area.inset(), lines, WINDOW, bar, dimmed)
        with console.overlay():
            console.write(
                1, title.area.left, f" {app.say(title.label)}".ljust(title.area.width), bar
            )
            console.box(area, WINDOW, SINGLE)
            for other in MENUS:
                console.button(other.area, other.function_key)
            while True:
                menu.draw(console)
                with console.scrolling(*menu.wheel):
                    key = keys.command(console.key())
                if menu.press(key):
                    return items[menu.index]
                if key not in (keys.UP, keys.DOWN):
                    break
        if key in (keys.LEFT, keys.RIGHT):
            number = (number + keys.STEPS[key][1]) % len(MENUS)
        elif _MENU_BY_KEY.get(key, number) != number:
            number = _MENU_BY_KEY[key]
        else:
            return _ITEM_BY_KEY.get(key)
