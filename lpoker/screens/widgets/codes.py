"""Showing a QR code over the screen."""

from lpoker.screens.desk import Desk
from shared.art.pixels import Picture
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.qr_code import PAPER, draw_code

QR_KEYS = (keys.F2, "#")
NO_CODES = "This terminal cannot draw a QR code: it needs --charset utf8 or cp437."


def show_code(desk: Desk, code: Picture | None, caption: list[str], onward: str) -> bool:
    """False if it cannot be shown, or the user has seen enough."""
    console = desk.console
    if not console.display.has_half_blocks:
        desk.view.notice(NO_CODES)
        return False
    if code is None:
        desk.view.notice("This name is too long for a QR code that fits the screen.")
        return False
    with console.overlay():
        draw_code(console, code)
        console.write_lines(11, 2, caption, PAPER)
        console.write_lines(11, 69, ["Space:", onward, "", "Esc: back"], PAPER)
        console.button(Area(11, 69, 2, 10), keys.SPACE)
        console.button(Area(14, 69, 1, 10), keys.ESCAPE)
        return console.key() != keys.ESCAPE
