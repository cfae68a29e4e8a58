"""Two people at one keyboard or mouse: what they are called, and how they are told apart."""

from functools import partial
from typing import NamedTuple

from shared.art.svg import hex_of
from shared.console import Console
from shared.errors import Refused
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
    """The two sides with their names, or None after Esc, where that is no hot key.

    The household's names are offered, unless `player` is None.
    """
    household = [it.shown_name for it in players.everyone() if it.has_name] if player else []
    you = player.shown_name if player and player.has_name else SIDES[0].name
    sides = [SIDES[0]._replace(name=you), SIDES[1]]
    with console.overlay():
        for number in (0, 1):
            taken = sides[0].name if number else ""
            others = [it for it in household if not players.same_name(it, taken)]
            if number and len(others) == 1 and len(household) > 1:
                sides[1] = sides[1]._replace(name=others[0])
            side = sides[number]
            _draw_panel(console, sides, side)
            _offer(console, household, taken)
            row, complaints = _row_of(side), Area(_PANEL.bottom - 3, _PANEL.left + 1, 2, 62)
            parse = partial(_parse_name, side.name, taken, household)
            if not (answer := ask_name(console, row, _PANEL.left + 29, complaints, parse)):
                return None
            sides[number] = side._replace(name=answer.value)
    return sides[0], sides[1]


def _parse_name(usual: str, taken: str, household: list[str], text: str) -> str:
    """The name that is meant, as the household spells it."""
    name = in_dos_letters(players.parse_name(text or usual))[: players.LONGEST_NAME]
    if players.same_name(name, taken):
        raise Refused(f"{taken} is the first player. Give another name.")
    return next((it for it in household if players.same_name(it, name)), name)


def _row_of(side: Side) -> int:
    return _PANEL.top + 2 + 2 * side.number


def _draw_panel(console: Console, sides: list[Side], asked: Side) -> None:
    popup.window(console, _PANEL, PANEL, "Two players")
    for side, words in zip(sides, ("First player's name:", "Second player's name:"), strict=True):
        after = console.write(_row_of(side), _PANEL.left + 3, f" {side.mark} ", side.style)
        console.write(_row_of(side), after + 1, f"{words:22}{side.name}", PANEL)
    centre_keys(
        console,
        _PANEL.bottom - 1,
        f"Enter alone means {asked.name}    Esc Back",
        PANEL_KEYS,
        _PANEL,
    )
    draw_button(console, Area(_row_of(asked), _PANEL.right - 10, 1, 8), "OK", keys.ENTER, BLUE, GO)


def _offer(console: Console, names: list[str], taken: str) -> None:
    """Makes a button of each name. The one that is taken leaves a gap, so that none moves."""
    for number, name in enumerate(names[: 3 * _OFFERS_A_ROW]):
        if players.same_name(name, taken):
            continue
        down, across = divmod(number, _OFFERS_A_ROW)
        place = Area(_PANEL.top + 6 + down, _PANEL.left + 3 + 20 * across, 1, 18)
        console.write(place.top, place.left, f"► {name[:16]:16}", Style(YELLOW, BLUE))
        console.button(place, keys.answer(name))
