"""The strip at the right of a board: whose turn it is, the scores and the keys."""

from dtq.match import COMPUTER, YOU, Match
from dtq.screens.session import Session
from dtq.stages import SERIES
from shared.console import Console
from shared.saving.positions import Pair
from shared.screen import colours
from shared.screen.cells import Area
from shared.screen.colours import BLACK, WHITE, YELLOW, Style
from shared.widgets.key_bar import hint_button
from shared.widgets.popup import wrap
from shared.widgets.two_players import SIDES, Side

_LEFT, _WIDTH = 74, 7
_HINT = Style(colours.GREY)


def sides_of(pair: Pair) -> list[Side]:
    return [side._replace(name=name) for side, name in zip(SIDES, pair.names, strict=True)]


def draw_strip(session: Session, match: Match, remark: str, is_up: bool) -> None:
    """`is_up` says that the white square is on a cell that has been turned."""
    console, stage = session.console, match.stage
    if session.pair:
        _draw_for_two(console, match, session.pair)
    else:
        _draw_against_me(console, match)
    _write(console, 9, wrap(remark, _WIDTH), Style(BLACK, YELLOW) if remark else _HINT)
    hints = [("Arrows", "move"), ("Space", "goes on" if is_up else "shows")]
    if session.settings.keyboard:
        hints = [("Type", "a key")] + [("Shift", "if bar")] * (stage.cells == 72)
    hints += [("Tab", "swaps")] * (not match.swap_refusal(session.matchmaker))
    hints += [
        ("PgDn", "browse") if session.practising else ("PgUp", "resets"),
        ("F1/?", "help"),
        ("Esc", "options"),
    ]
    is_my_turn = match.side == COMPUTER and not session.pair
    if is_my_turn:
        hints = [("Space", "hurries"), *hints[-3:]]
    for row, (key, action) in zip(range(25 - 2 * len(hints), 25, 2), hints, strict=True):
        _write(console, row, [key], Style(YELLOW))
        _write(console, row + 1, [action], _HINT)
        hint_button(console, Area(row, _LEFT, 2, _WIDTH), key)


def _draw_against_me(console: Console, match: Match) -> None:
    _write(console, 1, [SERIES[match.stage.clones], f"Level {match.stage.level}"], _HINT)
    if match.side == YOU:
        _write(console, 4, ["YOUR", "TURN"], Style(BLACK, colours.LIGHT_GREEN))
    else:
        _write(console, 4, ["MY", "TURN"], Style(WHITE, colours.RED))
    _write(console, 7, [f"You {match.score(YOU):2}"], Style(colours.LIGHT_GREEN))
    _write(console, 8, [f"Me  {match.score(COMPUTER):2}"], Style(colours.LIGHT_RED))


def _draw_for_two(console: Console, match: Match, pair: Pair) -> None:
    sides = sides_of(pair)
    now = sides[match.side]
    _write(console, 1, [SERIES[match.stage.clones]], _HINT)
    _write(console, 2, [now.mark, now.name[:_WIDTH], "to play"], now.style)
    if match.tries > 1:
        _write(console, 5, [f"Try {match.misses + 1}/{match.tries}"], Style(WHITE))
    for side in sides:
        _write(console, 7 + side.number, [f"{side.mark} {match.score(side.number):3}"], side.style)


def _write(console: Console, row: int, lines: list[str], style: Style) -> None:
    console.write_lines(row, _LEFT, [f"{line:^{_WIDTH}}" for line in lines], style)
