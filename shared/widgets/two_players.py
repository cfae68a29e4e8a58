"""Two people at one keyboard or mouse: what they are called, and how they are told apart."""

from typing import NamedTuple

from shared.art.svg import hex_of
from shared.console import Console
from shared.saving import players
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, WHITE, YELLOW, Style, rgb
from shared.screen.pastes import in_dos_letters
from shared.widgets import popup
from shared.widgets.key_bar import centre_keys
from shared.widgets.name_field import PANEL, PANEL_KEYS, ask_name
from shared.widgets.push_button import GO, draw_button


class Side(NamedTuple):
    number: int  # 0 or 1
    name: str
    mark: str
    style: Style  # lettering on the side's own colour

    @property
    def colour(self) -> int:
        return self.style.bg

    def __str__(self) -> str:
        return f"{self.mark} {self.name}"


# A dark blue and a light orange stay apart in every kind of colour blindness, and so do shapes.
SIDES = (
    Side(0, "Blue", "○", Style(WHITE, rgb(0, 95, 255))),
    Side(1, "Orange", "▲", Style(BLACK, rgb(255, 175, 0))),
)
_SHAPES = (
    '<circle cx="50" cy="50" r="28" fill="{}"/>',
    '<path d="M50 20L81 75H19Z" fill="{}"/>',
)
_PANEL, _OFFERS_A_ROW = Area(6, 9, 13, 64), 3


def mark_picture(number: int) -> str:
    """A side's mark as SVG, in a square of 100, to go on the side's colour."""
    return _SHAPES[number].format(hex_of(SIDES[number].style.fg))


def ask_sides(console: Console, player: players.Player | None) -> tuple[Side, Side] | None:
    """None after Esc, where that is no hot key. The household's names can be clicked."""
    household = [it.shown_name for it in players.everyone()] if player else []
    nameless = f"Player {players.FIRST.number}"
    household = [] if household == [nameless] else household
    you = (player or players.FIRST).shown_name
    is_named = you in household and you != nameless
    first = console.log.steady("first name", you if is_named else SIDES[0].name)
    sides = [SIDES[0]._replace(name=first), SIDES[1]]
    with console.overlay():
        for side in tuple(sides):
            _draw_panel(console, sides, side)
            _offer(console, [it for it in household if not side.number or it != sides[0].name])
            row, complaints = _row_of(side), Area(_PANEL.bottom - 3, _PANEL.left + 1, 2, 62)
            if not (answer := ask_name(console, row, _PANEL.left + 28, complaints, _name_or_none)):
                return None
            sides[side.number] = side._replace(name=answer.value or side.name)
    return sides[0], sides[1]


def _name_or_none(text: str) -> str:
    return text and in_dos_letters(players.parse_name(text))


def _row_of(side: Side) -> int:
    return _PANEL.top + 2 + 2 * side.number


def _draw_panel(console: Console, sides: list[Side], asked: Side) -> None:
    popup.window(console, _PANEL, PANEL, "Two players")
    for side, words in zip(sides, ("First player's name", "Second player's name"), strict=True):
        after = console.write(_row_of(side), _PANEL.left + 3, f" {side.mark} ", side.style)
        console.write(_row_of(side), after + 1, f"{words:21}{side.name}", PANEL)
    centre_keys(console, _PANEL.bottom - 1, f"Enter alone means {asked.name}", PANEL_KEYS, _PANEL)
    draw_button(console, Area(_row_of(asked), _PANEL.right - 10, 1, 8), "OK", keys.ENTER, BLUE, GO)


def _offer(console: Console, names: list[str]) -> None:
    for number, name in enumerate(names[: 3 * _OFFERS_A_ROW]):
        down, across = divmod(number, _OFFERS_A_ROW)
        place = Area(_PANEL.top + 6 + down, _PANEL.left + 3 + 20 * across, 1, 18)
        console.write(place.top, place.left, f"► {name[:16]:16}", Style(YELLOW, BLUE))
        console.button(place, keys.answer(name))
