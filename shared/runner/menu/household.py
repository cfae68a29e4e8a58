"""The menu's list of players: choosing, adding, renaming and removing one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from shared.console import Console
from shared.errors import FileProblem
from shared.runner.menu.drawing import FRAME, GOLD, PLAIN
from shared.runner.program import Context
from shared.saving import head_to_head, players, user
from shared.saving.players import FIRST, Player
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys
from shared.widgets.name_field import NameKeyboard, ask_name

_MOST_SHOWN = 10
_NAMING = Area.centred(14, 66)
_HINTS = "Enter Play   A Add   R Rename   X Remove   Esc Back"


def choose_player(context: Context) -> None:
    """Asks who is playing, until a player is chosen or the list is left."""
    console, state = context.console, context.state
    if context.is_taped:
        popup.message(console, "The player cannot change during a replay or a recording.")
        return
    pointed = state.player if state.is_player_chosen else Player(user.choices().player)
    while True:
        action, pointed = _pick(console, pointed)
        try:
            if action == keys.ESCAPE:
                return
            if action == "R":
                _ask_for_name(
                    console, f"A name for {pointed.shown_name}", partial(_rename, pointed)
                )
            elif action == "X":
                if _remove(console, pointed) and pointed == state.player:
                    state.player, state.is_player_chosen = FIRST, False
            elif chosen := _new_player(console) if action == "A" else pointed:
                state.player, state.is_player_chosen = chosen, True
                with suppress(FileProblem):  # it only says where the bar starts next time
                    user.remember(player=chosen.number)
                return
        except FileProblem as problem:
            popup.message(console, f"That was not saved: {problem}.")


def _pick(console: Console, pointed: Player) -> tuple[str, Player]:
    """The key that was pressed, and the player under the bar."""
    everyone = sorted(players.everyone(), key=lambda it: not it.has_name)
    area = Area.centred(min(len(everyone), _MOST_SHOWN) + 6, 59)
    names = [
        f" {it.shown_name}" if it.has_name else f" {it.shown_name} (no name)" for it in everyone
    ]
    menu = BarMenu(Area(area.top + 2, area.left + 4, area.height - 6, 50), names, PLAIN)
    menu.index = everyone.index(pointed) if pointed in everyone else 0
    with console.overlay():
        popup.window(console, area, FRAME, "Who is playing?")
        centre_keys(console, area.bottom - 2, _HINTS, GOLD, area)
        picked = menu.choose(console, ends=("A", "R", "X", keys.ESCAPE), outside="")
    if isinstance(picked, int):
        return keys.ENTER, everyone[picked]
    return picked, everyone[menu.index]


def _new_player(console: Console) -> Player | None:
    return _ask_for_name(console, "A new player", players.enrol)


def _rename(player: Player, name: str) -> Player:
    old_name = player.name
    player.renamed(name)
    head_to_head.rename(old_name, name)
    return player


def _remove(console: Console, player: Player) -> bool:
    name = player.shown_name
    question = f"Remove {name}?\nTheir records and waiting games are kept aside, not deleted."
    if not popup.confirm(console, question, "Remove", "Keep"):
        return False
    kept = players.remove(player)
    popup.message(console, f"{name} is removed. Their files are in {kept}.", style=PLAIN)
    return True


def _ask_for_name(console: Console, title: str, act: Callable[[str], Player]) -> Player | None:
    with console.overlay():
        inside = popup.window(console, _NAMING, FRAME, title)
        column = console.write(inside.top + 1, inside.left + 19, "Name  ", PLAIN)
        centre_keys(console, inside.bottom, "Enter Save   Esc Back", GOLD, inside)
        answer = ask_name(
            console,
            inside.top + 1,
            column,
            inside._replace(top=inside.top + 2, height=2),
            lambda text: act(players.parse_name(text)),
            NameKeyboard(Area(inside.top + 4, inside.left + 1, 6, 60)),
        )
    return answer.value if answer else None
