"""The pull-down menus, and the keys that work at every stage of a hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from proker.poker.game import Game
from proker.poker.rules import VIEWS
from proker.saving import saves
from proker.screens import doors, drawing, trainer
from proker.screens.scene import CASINO, GADGETS, MENUS, STUDY, Scene
from proker.screens.sitting import WINDOW, Quit, Sitting
from proker.screens.training import change_training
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

_TITLES = (*MENUS, STUDY, CASINO)


class Item(NamedTuple):
    label: Phrase
    key: str
    act: Callable[[], object]
    why_not: Phrase | None = None


def _quit() -> None:
    raise Quit


def resume(sitting: Sitting, game: Game, news: Words) -> None:
    """Go on with a saved game, whose machine may have been edited since."""
    as_saved = replace(game, results=game.results.copy())
    if game.machine:
        from proker.screens.machines import edited_machine

        if edited := edited_machine(sitting, game):
            game.move_to(edited)
    sitting.switch_to(game, news, as_saved=as_saved)


def _load_game(sitting: Sitting) -> None:
    from proker.screens.chooser import load_with

    if loaded := load_with(sitting, words.LOAD_GAME, saves.GAME_SUFFIX, saves.load_game):
        game, name = loaded
        resume(sitting, game, (LOADED, name))


def _save_game(sitting: Sitting) -> None:
    from proker.screens.chooser import save_with

    save = partial(saves.save_game, game=sitting.game)
    sitting.news = save_with(sitting, words.SAVE_GAME, saves.GAME_SUFFIX, save)


def _toggle_coach(sitting: Sitting) -> None:
    sitting.preferences = sitting.preferences._replace(coach=not sitting.preferences.coach)
    sitting.news = [(COACH_ON if sitting.preferences.coach else COACH_OFF,)]


def restart(sitting: Sitting) -> None:
    machine, lines = sitting.game.machine, sitting.game.lines
    game = (
        sitting.fresh_game_on(machine)
        if machine
        else sitting.fresh_game(sitting.house_rules, lines)
    )
    left = sitting.checkpoint  # Esc and Return lead here, so a slip must be easy to undo
    sitting.switch_to(
        game, (NEW_GAME,), offered=left if left.has_begun and not left.is_over else None
    )


def _items(sitting: Sitting, scene: Scene) -> list[list[Item]]:
    game = sitting.game
    between_games = (scene.at_bet and not game.hands) or scene.is_over
    redraw = partial(drawing.draw, sitting, scene)
    about = sitting.say(words.ABOUT_TEXT, __version__)

    def show_holds() -> None:
        scene.note_help()
        trainer.show_holds(sitting, scene.dealt, scene.hold)

    show_chart = partial(doors.show_chart, sitting)
    return [
        [
            Item(words.RESTART, "", partial(restart, sitting)),
            Item(words.ABOUT, "", partial(sitting.tell, about, words.ABOUT)),
            Item(words.HELP, "?", partial(sitting.tell, sitting.say(words.HELP_TEXT), words.HELP)),
            Item(words.QUIT, "Q", _quit),
        ],
        [
            Item(words.CHANGE_PREFS, "O", partial(doors.change_preferences, sitting, redraw)),
            Item(
                words.CHANGE_RULES,
                "U",
                partial(doors.change_rules, sitting),
                None if between_games else words.RULES_LOCKED,
            ),
            Item(words.LOAD_GAME, "L", partial(_load_game, sitting)),
            Item(
                words.SAVE_GAME,
                "S",
                partial(_save_game, sitting),
                None if scene.at_bet else words.ONLY_AT_BET,
            ),
        ],
        [
            Item(words.ALL_HOLDS, "H", show_holds, None if scene.dealt else words.NO_HAND),
            Item(words.TYPE_A_HAND, "A", partial(trainer.analyze_typed_hand, sitting)),
            Item(words.COACH, "C", partial(_toggle_coach, sitting)),
            Item(words.MISTAKES, "R", partial(trainer.review_mistakes, sitting)),
        ],
        [
            Item(words.CHOOSE_GAME, "", partial(doors.change_game, sitting)),
            Item(CHART, "X", show_chart),
            Item(DRILLS, "D", partial(doors.choose_drill, sitting)),
            Item(words.HISTORY, "I", partial(doors.show_history, sitting)),
            Item(words.RETURNS, "", partial(doors.show_returns, sitting)),
            Item(BANKROLL, "", partial(doors.show_bankroll, sitting)),
            Item(
                words.COMPUTER_SPEED,
                "",
                partial(doors.choose_speed, sitting),
                None if scene.at_bet else words.AT_BET_ONLY,
            ),
        ],
        [
            Item(casino.NEW_MACHINE, "", partial(doors.new_machine, sitting)),
            Item(casino.MACHINES, "=", partial(doors.show_machines, sitting)),
            Item(casino.CHOOSE_LINES, "#", partial(doors.choose_lines, sitting)),
            Item(CHART, "X", show_chart),
            Item(BANKROLL, "", partial(doors.show_bankroll, sitting)),
            Item(OPTIONS, "*", partial(change_training, sitting)),
            Item(TIMED_TEST, "!", partial(doors.timed_test, sitting)),
        ],
    ]


def serve(sitting: Sitting, scene: Scene, key: str) -> bool:
    """Act on a gadget's key, a menu's or an item's. False if it is none of these."""
    for gadget in GADGETS:
        if key in (gadget.function_key, gadget.letter):
            now = sitting.preferences
            is_view = gadget.setting in VIEWS
            sitting.preferences = (
                now._replace(view=gadget.setting)
                if is_view
                else now._replace(notation=gadget.setting)
            )
            return True
    menus = _items(sitting, scene)
    opens = {name: n for n, menu in enumerate(_TITLES) for name in (menu.function_key, menu.letter)}
    opens[keys.ESCAPE] = 0
    item = next((item for items in menus for item in items if item.key == key), None)
    if key in opens:
        item = _pull_down(sitting, menus, opens[key])
    if item and item.why_not:
        sitting.news = [(item.why_not,)]
    elif item:
        item.act()
    return item is not None or key in opens


def _pull_down(sitting: Sitting, menus: list[list[Item]], number: int) -> Item | None:
    console, bar = sitting.console, Style(WHITE, BLUE)
    while True:
        title, items = _TITLES[number], menus[number]
        area = Area(2, min(title.area.left, 51), len(items) + 2, 30)
        lines = [f" {sitting.say(item.label):25}{item.key:2}" for item in items]
        dimmed = {n: Style(DARK_GREY, GREY) for n, item in enumerate(items) if item.why_not}
        menu = BarMenu(area.inset(), lines, WINDOW, bar, dimmed)
        with console.overlay():
            room = CASINO.area.width * (title is CASINO)  # to hide the name of the game too
            console.write(1, title.area.left, f" {sitting.say(title.label)} ".ljust(room), bar)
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
        others = [n for n, other in enumerate(MENUS) if key in (other.function_key, other.letter)]
        if key in (keys.LEFT, keys.RIGHT):
            # Released replays go round the first three, so the arrows only lead out of the others.
            step = keys.STEPS[key][1]
            number = 0 if step > 0 and number >= len(MENUS) - 1 else number + step
            number = len(MENUS) - 1 if number < 0 else number
        elif others and others != [number]:
            number = others[0]
        else:
            reach = menus[: max(number + 1, len(MENUS))]
            return next((item for items in reach for item in items if item.key == key), None)
