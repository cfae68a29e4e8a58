"""Choosing among people: by the bar, by name, or by a click."""

from collections.abc import Callable, Sequence

from lpoker.game import MOST_PLAYERS, NAME_WIDTH
from lpoker.names import matches, the_one_called
from lpoker.screens.desk import Desk
from lpoker.screens.view import PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, attempt, clear_side
from lpoker.screens.widgets.listing import Listing, is_move
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.popup import wrap

Newcomer = Callable[[], str]  # asks for somebody who may not be on the list

_ROWS = 20
_NEW = "+"


def list_players(desk: Desk, names: Sequence[str]) -> None:
    desk.console.fill(Area(3, 2, _ROWS + 1, SIDE.left - 2))
    desk.view.list_names(names if len(names) <= _ROWS else [])


class NameBar(Listing):
    """Typing the start of a name moves the bar to it."""

    def __init__(self, desk: Desk, names: Sequence[str], index: int = 0) -> None:
        super().__init__(desk, Area(4, 10, _ROWS, NAME_WIDTH), index=index)
        self.names, self.typed = names, ""

    def redraw(self) -> None:
        list_players(self.desk, self.names)
        self.show(len(self.names), self.names.__getitem__)

    def spell(self, key: str) -> None:
        if keys.is_character(key):
            self.typed = (self.typed + key)[:NAME_WIDTH]
        elif key == keys.BACKSPACE:
            self.typed = self.typed[:-1]
        elif is_move(key):
            self.typed = ""
        if found := matches(self.typed, self.names):
            self.index = found[0]

    def chosen(self) -> int:
        """Refused unless what was typed fits just one name. It is then to be typed afresh."""
        typed, self.typed = self.typed, ""
        if not self.names:
            raise Refused(f"Nobody is in the books yet: press {_NEW}.")
        return the_one_called(typed, self.names) if typed.strip() else self.index


def _draw_question(desk: Desk, question: str) -> None:
    desk.console.forget_buttons()
    clear_side(desk)
    desk.console.write_lines(11, SIDE.left, wrap(question, SIDE.width)[:2], PROMPT)


def pick_name(
    desk: Desk, question: str, names: Sequence[str], usual: int = 0, new: Newcomer | None = None
) -> str:
    bar = NameBar(desk, names, usual)
    hints = [(_NEW, "Somebody new")] if new else []
    while True:
        _draw_question(desk, question)
        bar.redraw()
        desk.console.write(13, SIDE.left, bar.typed, TEXT)
        desk.view.offer(
            [("Up, Down or a name", "Move"), ("Enter", "Choose"), *hints, ("Esc", "Cancel")]
        )
        desk.view.tell()
        key = bar.key(as_typed=True)
        if key == keys.ESCAPE:
            raise Cancelled
        with attempt(desk):
            if new and key == _NEW and not bar.typed:
                return new()
            bar.spell(key)
            if new and key == keys.ENTER and bar.typed.strip() and not matches(bar.typed, names):
                typed, bar.typed = bar.typed, ""
                raise Refused(f"Nobody is called {typed}. For somebody new, press {_NEW}.")
            if key == keys.ENTER or keys.answered(key):
                return names[bar.chosen()]


def pick_people(
    desk: Desk, question: str, names: Sequence[str], ticked: Sequence[str], new: Newcomer | None
) -> list[str]:
    """Two or more of them, in the order of the list."""
    names, chosen, bar = list(names), set(ticked), Listing(desk, Area(4, 3, _ROWS, 32))
    hints = [(_NEW, "Somebody new")] if new else []

    def word(place: int) -> str:
        return f"[{'x' if names[place] in chosen else ' '}] {names[place]}"

    while True:
        _draw_question(desk, question)
        list_players(desk, [])
        desk.console.write(3, 3, "IN  NAME ".ljust(32, "-"), TEXT)
        bar.show(len(names), word)
        desk.view.offer([("Space", "In or out"), *hints, ("Enter", "Done"), ("Esc", "Cancel")])
        desk.view.tell()
        key = bar.key()
        if key == keys.ESCAPE:
            raise Cancelled
        with attempt(desk):
            if key == keys.ENTER:
                if not 2 <= len(chosen) <= MOST_PLAYERS:
                    raise Refused(f"Choose from 2 to {MOST_PLAYERS} people.")
                return [name for name in names if name in chosen]
            if new and key == _NEW:
                chosen.add(name := new())
                names += [] if name in names else [name]
            elif names and (key == keys.SPACE or keys.answered(key)):
                chosen ^= {names[bar.index]}
