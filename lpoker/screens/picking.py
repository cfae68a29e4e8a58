"""Choosing among the players at the table: by the bar, by name, or by a click."""

from collections.abc import Sequence

from lpoker.game import NAME_WIDTH
from lpoker.screens.asking import SIDE, Cancelled
from lpoker.screens.desk import PROMPT, TEXT, Desk
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.glyphs import without_accents
from shared.widgets.bar_menu import BarMenu


def called(start: str, names: Sequence[str]) -> list[int]:
    """Those who have this name, or else those with a name, or a part of one, that starts so."""
    wanted, *plain = (without_accents(name).strip().lower() for name in (start, *names))
    exact = [seat for seat, name in enumerate(plain) if name == wanted]
    first = [seat for seat, name in enumerate(plain) if name.startswith(wanted)]
    return exact or first or [seat for seat, name in enumerate(plain) if f" {wanted}" in name]


def the_one_called(start: str, names: Sequence[str]) -> int:
    seats = called(start, names)
    if len(seats) != 1:
        raise Refused(f"{'More than one name' if seats else 'No name here'} starts with {start}.")
    return seats[0]


def list_players(desk: Desk, players: Sequence[int]) -> None:
    desk.console.fill(Area(4, 2, 20, SIDE.left - 2))
    desk.list_names([desk.game.names[player] for player in players])


def pick_player(desk: Desk, question: str, players: Sequence[int], usual: int) -> int:
    names = [desk.game.names[player] for player in players]
    list_players(desk, players)
    desk.console.forget_buttons()
    desk.console.write(12, SIDE.left, question.ljust(SIDE.width), PROMPT)
    menu, typed = BarMenu(Area(4, 10, len(names), NAME_WIDTH), names, TEXT), ""
    menu.index = players.index(usual) if usual in players else 0
    hints = [("Up, Down, a name", "Move the bar"), ("Enter", "Choose"), ("Esc", "Main menu")]
    desk.offer(hints)
    while True:
        menu.draw(desk.console)
        desk.console.write(13, SIDE.left, typed.ljust(NAME_WIDTH), TEXT)
        key = desk.console.key()
        desk.offer(hints)
        if key == keys.ESCAPE:
            raise Cancelled
        if menu.press(key):
            return players[menu.index]
        typed = typed + key if keys.is_character(key) else typed[:-1] * (key == keys.BACKSPACE)
        if typed.strip() and (seats := called(typed, names)) and len(typed) <= NAME_WIDTH:
            menu.index = seats[0]
        elif typed:
            desk.notice(f"No name here starts with {typed}.")
            typed = ""


def pick_players(desk: Desk, seats: Sequence[int], playing: Sequence[int]) -> tuple[int, ...]:
    """Who was in one game."""
    chosen, bar = set(playing), 0
    desk.console.write(12, SIDE.left, "Who played this game?".ljust(SIDE.width), PROMPT)
    desk.offer([("Up, Down", "Move"), ("Space", "In or out"), ("Enter", "Done"), ("Esc", "Cancel")])
    while True:
        list_players(desk, seats)
        lines = [f"{desk.game.names[it]:26}{'' if it in chosen else 'out'}" for it in seats]
        menu = BarMenu(Area(4, 10, len(lines), 29), lines, TEXT)
        menu.index = bar
        menu.draw(desk.console)
        key = desk.console.key()
        if key == keys.ESCAPE:
            raise Cancelled
        if key == keys.ENTER and len(chosen) > 1:
            return tuple(player for player in seats if player in chosen)
        if key == keys.ENTER:
            desk.notice("A game needs two players.")
        elif menu.press(key) or key == keys.SPACE:
            chosen ^= {seats[menu.index]}
        bar = menu.index
