"""Choosing among people: by the bar, by name, or by a click."""

from collections.abc import Sequence

from lpoker.game import NAME_WIDTH
from lpoker.screens.desk import Desk
from lpoker.screens.view import PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled
from lpoker.screens.widgets.listing import Listing
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.glyphs import without_accents

_ROWS = 20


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


def list_players(desk: Desk, names: Sequence[str]) -> None:
    desk.console.fill(Area(4, 2, _ROWS, SIDE.left - 2))
    desk.view.list_names(names if len(names) <= _ROWS else [])


class NameBar(Listing):
    """Typing the start of a name moves the bar to it."""

    def __init__(self, desk: Desk, names: Sequence[str], index: int = 0) -> None:
        super().__init__(desk, Area(4, 10, min(_ROWS, len(names)), NAME_WIDTH), index=index)
        self.names, self.typed = names, ""

    def redraw(self) -> None:
        self.show(len(self.names), self.names.__getitem__)

    def spell(self, key: str) -> str:
        """Returns what is wrong, if anything is."""
        kept = self.typed[:-1] * (key == keys.BACKSPACE)
        self.typed = typed = self.typed + key if keys.is_character(key) else kept
        if typed.strip() and (seats := called(typed, self.names)) and len(typed) <= NAME_WIDTH:
            self.index = seats[0]
        elif typed:
            self.typed = ""
            return f"No name here starts with {typed}."
        return ""


def pick_name(desk: Desk, question: str, names: Sequence[str], usual: int = 0) -> int:
    list_players(desk, names)
    desk.console.forget_buttons()
    desk.console.write(12, SIDE.left, question[: SIDE.width].ljust(SIDE.width), PROMPT)
    bar = NameBar(desk, names, usual)
    desk.view.offer([("Up, Down, a name", "Move the bar"), ("Enter", "Choose"), ("Esc", "Cancel")])
    while True:
        bar.redraw()
        desk.console.write(13, SIDE.left, bar.typed.ljust(NAME_WIDTH), TEXT)
        key = bar.key()
        if key == keys.ESCAPE:
            raise Cancelled
        if key == keys.ENTER or keys.answered(key):
            desk.console.forget_buttons()
            desk.console.focus = None
            return bar.index
        desk.view.notice(bar.spell(key))


def pick_player(
    desk: Desk, question: str, names: Sequence[str], players: Sequence[int], usual: int
) -> int:
    index = players.index(usual) if usual in players else 0
    return players[pick_name(desk, question, [names[player] for player in players], index)]


def pick_players(
    desk: Desk, names: Sequence[str], seats: Sequence[int], playing: Sequence[int]
) -> tuple[int, ...]:
    """Who was in one game."""
    chosen, bar = set(playing), Listing(desk, Area(4, 10, len(seats), 29))
    desk.console.write(12, SIDE.left, "Who played this game?".ljust(SIDE.width), PROMPT)
    desk.view.offer(
        [("Up, Down", "Move"), ("Space", "In or out"), ("Enter", "Done"), ("Esc", "Cancel")]
    )
    list_players(desk, [names[player] for player in seats])

    def word(seat: int) -> str:
        return f"{names[seats[seat]]:26}{'' if seats[seat] in chosen else 'out'}"

    while True:
        bar.show(len(seats), word)
        key = bar.key()
        if key == keys.ESCAPE:
            raise Cancelled
        if key == keys.ENTER and len(chosen) > 1:
            return tuple(player for player in seats if player in chosen)
        if key == keys.ENTER:
            desk.view.notice("A game needs two players.")
        elif key == keys.SPACE or keys.answered(key):
            chosen ^= {seats[bar.index]}
