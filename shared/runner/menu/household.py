"""The menu's list of players: choosing, adding, renaming and removing one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from string import ascii_uppercase

from shared.console import Console
from shared.errors import FileProblem
from shared.runner.menu.drawing import FRAME, GOLD, PLAIN
from shared.runner.program import Context
from shared.saving import head_to_head, players, user
from shared.saving.players import FIRST, Player
from shared.screen import keys
from shared.screen.cells import WHOLE, Area
from shared.screen.pastes import in_dos_letters
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys
from shared.widgets.name_field import NameKeyboard, ask_name

_MOST_SHOWN = 10
_NAMING = Area.centred(14, 66)
_HINTS = "Enter Play   A Add   R Rename   X Remove"


def ask_before_playing(context: Context) -> None:
    """Asks who is playing on an empty screen, for a game that was started without the menu."""
    with context.console.overlay():
        context.console.fill(WHOLE, PLAIN)
        choose_player(context)


def choose_player(context: Context) -> None:
    """Asks who is playing, until a player is chosen or the list is left."""
    console, state = context.console, context.state
    if context.is_taped:
        popup.message(console, "The player cannot change during a replay or a recording.")
        return
    console.fill(Area(1, 1, 1, 40), PLAIN)  # the name there may be about to change
    pointed = state.player if state.is_player_chosen else Player(user.choices().player)
    while True:
        hints = f"{_HINTS}   Esc {'Leave' if context.must_ask_who else 'Back'}"
        key, pointed = _pick(console, "Who is playing?", hints, pointed, "ARX")
        if key == keys.ESCAPE:
            return
        try:
            if key in ("R", "X"):
                _change(context, key, pointed)
            elif chosen := _new_player(console) if key == "A" else pointed:
                state.player, state.is_player_chosen = chosen, True
                with suppress(FileProblem):  # it only says where the bar starts next time
                    user.remember(player=chosen.number)
                return
        except FileProblem as problem:
            popup.message(console, f"That was not saved: {problem}.")


def _pick(
    console: Console, title: str, hints: str, pointed: Player, letters: str = ""
) -> tuple[str, Player]:
    """Enter, Esc or one of the letters, and the player under the bar. Other letters move it."""
    everyone = sorted(players.everyone(), key=lambda it: not it.has_name)
    area = Area.centred(min(len(everyone), _MOST_SHOWN) + 6, 60)
    names = [f" {it.shown_name}{'' if it.has_name else ' (no name)'}" for it in everyone]
    menu = BarMenu(Area(area.top + 2, area.left + 4, area.height - 6, 51), names, PLAIN)
    menu.index = everyone.index(pointed) if pointed in everyone else 0
    with console.overlay():
        popup.window(console, area, FRAME, title)
        centre_keys(console, area.bottom - 2, hints, GOLD, area)
        while True:
            picked = menu.choose(console, ends=(*ascii_uppercase, keys.ESCAPE), outside="")
            if isinstance(picked, int):
                return keys.ENTER, everyone[picked]
            if picked in (*letters, keys.ESCAPE):
                return picked, everyone[menu.index]
            onward = [*range(menu.index + 1, len(names)), *range(menu.index + 1)]
            menu.index = next((it for it in onward if names[it][1].upper() == picked), menu.index)


def _change(context: Context, key: str, player: Player) -> None:
    """Renames or removes a player. It asks which, since a click on a name would have chosen it."""
    console, state, verb = context.console, context.state, "Rename" if key == "R" else "Remove"
    if len(players.everyone()) > 1:
        answer, player = _pick(console, f"{verb} whom?", f"Enter {verb}   Esc Back", player)
        if answer == keys.ESCAPE:
            return
    if key == "R":
        _ask_for_name(console, f"A name for {player.shown_name}", partial(_rename, player))
    elif _remove(console, player) and player == state.player:
        state.player, state.is_player_chosen = FIRST, False


def _new_player(console: Console) -> Player | None:
    def add(name: str) -> Player:
        if not players.called(name) and (kept := players.removed(name)):
            question = f"{in_dos_letters(name)} was removed earlier. Bring back their records?"
            if popup.confirm(console, question, "Bring back", "Start afresh", is_usual=True):
                return players.bring_back(kept, name)
        return players.enrol(name)

    return _ask_for_name(console, "A new player", add)


def _rename(player: Player, name: str) -> Player:
    old_name = player.name
    player.renamed(name)
    head_to_head.rename(old_name, name)
    return player


def _remove(console: Console, player: Player) -> bool:
    name, has_name = player.shown_name, player.has_name
    question = f"Remove {name}?\nTheir records and waiting games are kept aside, not deleted."
    if not popup.confirm(console, question, "Remove", "Keep"):
        return False
    kept = players.remove(player)
    how = "To bring them back, add their name again. " if has_name else ""
    popup.message(console, f"{name} is removed. {how}Their files are in {kept}.", style=PLAIN)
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
