"""PgDn in Practise: a look at the icons, or at all the spots."""

from dtq.screens.board import TILE_SIZES
from dtq.screens.menus import usual_keys
from dtq.screens.session import Session
from dtq.screens.tiles import Tile, draw_tiles
from dtq.stages import FACES, GRIDS
from shared.screen import keys
from shared.screen.cells import WHOLE
from shared.screen.colours import GREY, YELLOW, Style


def browse(session: Session, clones: int) -> None:
    console, spots = session.console, session.settings.spots
    at_once = FACES // clones
    sets = [list(range(first, first + at_once)) for first in range(0, FACES, at_once)]
    if not spots:
        sets = [
            session.context.effects.sample(range(FACES), cells // clones)
            for cells in GRIDS
            if cells % clones == 0
        ]
    pages = [[face for face in chosen for _ in range(clones)] for chosen in sets]
    with console.hot_keys(usual_keys(session)):
        for page in pages:
            console.fill()
            tiles = [Tile(face, spots) for face in page]
            draw_tiles(console, tiles, GRIDS[len(page)][0], TILE_SIZES[len(page)], 1, 1)
            console.write_lines(2, 75, [str(len(page)), "spots" if spots else "cells"], Style(GREY))
            console.write_lines(
                22, 75, ["Any", "key:", "back" if page is pages[-1] else "more"], Style(YELLOW)
            )
            console.button(WHOLE, keys.SPACE)
            console.key()
