"""Draws a stage. The board has the whole screen, and the cursor shows whose turn it is."""

from dtq import keyboard
from dtq.position import Position
from dtq.screens.hands import key_style
from dtq.screens.session import Session
from dtq.screens.tiles import AGAINST_THE_COMPUTER, FOR_TWO, USUAL_BACK, Tile, draw_tiles, spread
from dtq.stages import GRIDS
from shared.screen import colours, keys
from shared.screen.cells import COLUMNS, FEWEST_ROWS, Area
from shared.screen.colours import BLACK, GREY, RED, WHITE, Style
from shared.widgets.key_bar import draw_keys

_GREY_BACK = Style(GREY, colours.DARK_GREY)  # beside a player whose colour is blue
_REMARK = Style(BLACK, GREY)


def areas_of(cells: int, has_keys: bool) -> list[Area]:
    """Where each cell is: in a plain grid, or where its key is on a keyboard."""
    if not has_keys:
        columns, rows = GRIDS[cells]
        return spread([columns] * rows)
    key_rows = keyboard.KEY_ROWS[cells]
    by_key = dict(zip("".join(key_rows), spread(list(map(len, key_rows))), strict=True))
    return [by_key[key] for key in keyboard.CELL_KEYS[cells]]


def draw_board(session: Session, position: Position, remark: str | None, magnify: bool) -> None:
    """A `remark` covers one row, with the keys beside it. `magnify` is for the latest cell."""
    console, match, has_keys = session.console, position.match, session.settings.keyboard
    areas, cursor = areas_of(match.stage.cells, has_keys), position.cursor
    if match.is_computers_turn and match.turned:
        cursor = match.turned[-1]
    tiles = [_tile(session, position, cell) for cell in range(match.stage.cells)]
    # Around a key that is face down, a lone player's cursor would seem to ask for that key.
    if cursor in (match.turned if has_keys and not session.sides else match.in_play):
        tiles[cursor] = tiles[cursor]._replace(cursor=_cursor_colour(session, position))
    console.fill()
    draw_tiles(console, tiles, areas, True, match.turned[-1] if magnify and match.turned else None)
    area = areas[cursor]
    if session.sides and cursor in match.face_down:
        _write_name(session, position, area)
    # The window lights the button under the pointer, which would change a turned spot's shade.
    for cell in () if match.is_computers_turn else match.face_down:
        console.button(areas[cell], keys.answer(cell))
    if remark is not None:
        _write_remark(session, position, 1 if area.bottom == FEWEST_ROWS else FEWEST_ROWS, remark)
    console.key_places = keyboard.places(session.config.layout) if has_keys else {}
    console.focus = area.top + area.height // 2, area.left + area.width // 2


def _cursor_colour(session: Session, position: Position) -> int:
    if session.sides:
        return session.sides[position.match.side].colour
    return colours.LIGHT_RED if position.match.is_computers_turn else WHITE


def _tile(session: Session, position: Position, cell: int) -> Tile:
    match = position.match
    if (owner := match.owners[cell]) is not None:
        return Tile(owner=(FOR_TWO if match.is_for_two else AGAINST_THE_COMPUTER)[owner])
    if cell in match.turned:
        return Tile(match.faces[cell], session.kind_of_face)
    if not session.settings.keyboard:
        return Tile(back=_GREY_BACK if match.is_for_two else USUAL_BACK)
    key = keyboard.CELL_KEYS[match.stage.cells][cell]
    label = keyboard.label(key, session.config.layout)
    return Tile(back=key_style(key, is_grey=match.is_for_two), key=key, label=label)


def _write_name(session: Session, position: Position, area: Area) -> None:
    """Under the cursor: who is to play, and which try this is if they have several."""
    match, width = position.match, area.width
    side = session.sides[match.side]
    tries = f" {match.misses + 1}/{match.tries}" if match.tries > 1 else ""
    name = f"{side.mark}{side.name}" if width < 9 else str(side)
    words = name[: width - len(tries)] + tries
    session.console.write(area.bottom, area.left, words.center(width), side.style)


def _write_remark(session: Session, position: Position, row: int, remark: str) -> None:
    hints = [] if position.match.swap_refusal(session.matchmaker) else [("Tab", "Swap")]
    hints.append(("PgDn", "Browse") if position.is_practice else ("PgUp", "Reset"))
    hints += [("F1", "Help"), ("Esc", "Menu")]
    width = len("  ".join(map(" ".join, hints)))
    session.console.write(row, 1, f" {remark}".ljust(COLUMNS), _REMARK)
    draw_keys(session.console, row, COLUMNS - width, hints, Style(RED, GREY), _REMARK)
