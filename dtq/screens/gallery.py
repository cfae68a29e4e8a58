"""PgDn in Practise: a look at the icons, or at all the spots."""

from dtq.screens.board_view import areas_of
from dtq.screens.menus import usual_keys
from dtq.screens.session import Session
from dtq.screens.tiles import Tile, draw_tiles
from dtq.stages import FACES, GRIDS
from shared.screen import keys
from shared.screen.cells import COLUMNS, FEWEST_ROWS, WHOLE
from shared.screen.colours import BLACK, GREY, Style


def browse(session: Session, clones: int) -> None:
    console, at_once = session.console, FACES // clones
    if session.settings.spots:
        sets = [list(range(first, first + at_once)) for first in range(0, FACES, at_once)]
    else:
        boards = [cells for cells in GRIDS if cells % clones == 0]
        sets = [session.context.effects.sample(range(FACES), it // clones) for it in boards]
    with console.hot_keys(usual_keys(session)):
        for number, chosen in enumerate(sets, 1):
            tiles = [Tile(face, session.kind_of_face) for face in chosen for _ in range(clones)]
            has_names = len(tiles) < max(GRIDS)  # there, each would cover the icon below
            console.fill()
            draw_tiles(console, tiles, areas_of(len(tiles), has_keys=False), has_names)
            words = f" {number} of {len(sets)}: any key "
            console.write(FEWEST_ROWS, COLUMNS + 1 - len(words), words, Style(BLACK, GREY))
            console.button(WHOLE, keys.SPACE)
            console.key()
