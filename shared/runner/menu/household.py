"""The menu's screens about everyone who plays: who is playing now, and who is best at what."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from shared.console import Console
from shared.errors import FileProblem
from shared.runner import catalogue
from shared.runner.icons import draw_icon
from shared.runner.menu.drawing import FRAME, GOLD, PLAIN, draw_key_bar
from shared.runner.menu.standing import records_of
from shared.runner.menu.switches import NOT_WHILE_TAPED
from shared.runner.program import Context
from shared.saving import players
from shared.saving.players import Player
from shared.screen import keys
from shared.screen.cells import WHOLE, Area
from shared.screen.colours import BLUE, GREY, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys

_MOST_SHOWN = 10
_NAMING, _BESTS = Area.centred(8, 58), Area(4, 4, 19, 74)


def choose_player(context: Context) -> None:
    console, chosen = context.console, context.options
    if chosen.replay or chosen.record:
        popup.message(console, NOT_WHILE_TAPED)
        return
    try:
        context.state.player = _picked(console, context.player) or context.player
    except FileProblem as problem:
        popup.message(console, f"The name was not saved: {problem}.")


def _picked(console: Console, current: Player) -> Player | None:
    everyone = players.everyone()
    area = Area.centred(min(len(everyone), _MOST_SHOWN) + 6, 52)
    names = [f" {'►' if it == current else ' '} {it.shown_name}" for it in everyone]
    menu = BarMenu(Area(area.top + 2, area.left + 3, area.height - 6, 45), names, PLAIN)
    menu.index = everyone.index(current) if current in everyone else 0
    with console.overlay():
        popup.window(console, area, FRAME, "Who is playing?")
        hints = "Enter Play   A Add a name   R Rename   Esc Back"
        centre_keys(console, area.bottom - 2, hints, GOLD, area)
        picked = menu.choose(console, ends=("A", "R", keys.ESCAPE))
    if isinstance(picked, int):
        return everyone[picked]
    if picked == "A":
        return _named(console, "A new player", players.enrol)
    if picked == "R":
        player = everyone[menu.index]
        _named(console, f"A new name for {player.shown_name}", player.renamed)
    return None


def _named(console: Console, title: str, act: Callable[[str], Player]) -> Player | None:
    from shared.widgets.name_field import ask_name

    with console.overlay():
        inside = popup.window(console, _NAMING, FRAME, title)
        column = console.write(inside.top + 1, inside.left + 15, "Name  ", PLAIN)
        centre_keys(console, inside.bottom, "Enter Save   Esc Back", GOLD, inside)
        complaints = inside._replace(top=inside.top + 3, height=2)
        answer = ask_name(
            console, inside.top + 1, column, complaints, lambda text: act(players.parse_name(text))
        )
    return answer.value if answer else None


class Best(NamedTuple):
    game: str
    words: str
    holders: list[Player]
    yours: str


def bests(you: Player) -> list[Best]:
    """In the menu's order, for each game in which anybody has a score."""
    records, found = {player: records_of(player) for player in players.everyone()}, []
    for game in catalogue.PROGRAMS:
        played = {player: theirs[game].best for player, theirs in records.items() if game in theirs}
        scores = {player: best for player, best in played.items() if best is not None}
        if scores and (measure := catalogue.measure_of(game)):
            best = reduce(measure.better, scores.values())
            holders = [player for player, score in scores.items() if score == best]
            yours = measure.words(scores[you]) if you in scores else ""
            found.append(Best(game, measure.words(best), holders, yours))
    return found


def show_bests(context: Context) -> None:
    console, you, first = context.console, context.player, 0
    found = bests(you)
    last = max(0, len(found) - _BESTS.height)
    while True:
        _draw_bests(console, found[first : first + _BESTS.height], you)
        draw_key_bar(console, [("Any key", "Back"), *[("↑", "Up"), ("↓", "Down")] * bool(last)])
        with console.scrolling(keys.UP, keys.DOWN):
            if (key := console.key()) not in (keys.UP, keys.DOWN):
                return
        first = max(0, min(first + keys.STEPS[key][0], last))


def _draw_bests(console: Console, shown: list[Best], you: Player) -> None:
    console.fill(WHOLE, PLAIN)
    console.box(Area(1, 2, 23, 78), FRAME, title="The household's best")
    console.write(2, 7, f"{'Game':10}{'Best':22}{'Held by':20}{you.shown_name}", FRAME)
    console.write(3, _BESTS.left, "─" * _BESTS.width, FRAME)
    if not shown:
        console.centre(12, "Nobody has a score yet. Play a game, and it will be here.", PLAIN)
    for row, best in enumerate(shown, _BESTS.top):
        holders = ", ".join(player.shown_name for player in best.holders)
        holders = holders if len(holders) < 20 else f"{len(best.holders)} players"
        draw_icon(console, Area(row, _BESTS.left, 1, 2), best.game)
        after = console.write(row, 7, f"{best.game.upper():10}{best.words:22.21}", PLAIN)
        after = console.write(row, after, f"{holders:20}", GOLD if you in best.holders else PLAIN)
        console.write(row, after, (best.yours or "·")[:20], Style(GREY, BLUE))
    console.focus = _BESTS.top, 7
