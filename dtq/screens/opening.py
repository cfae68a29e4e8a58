"""The opening sequence, and the title that stands behind the menus."""

from collections.abc import Iterator

from dtq.match import YOU
from dtq.screens.board_view import areas_of
from dtq.screens.session import Session
from dtq.screens.tiles import AGAINST_THE_COMPUTER, Tile, draw_tiles, in_a_row
from dtq.stages import FACES, GRIDS, SERIES
from shared.art import tunes
from shared.art.lettering import headline
from shared.console import Console
from shared.screen import keys
from shared.screen.cells import COLUMNS, FEWEST_ROWS, WHOLE, Area
from shared.screen.colours import BLACK, CYAN, DARK_GREY, GREY, WHITE, YELLOW, Style

_EMBLEMS = {2: 0, 3: 24, 4: 2}  # for each series: a heart, a duck, a star
_LESSONS = {2: "Find two alike,", 3: "then three alike,", 4: "then four alike."}
_WALL = 24  # cells


def play_opening(session: Session) -> None:
    """Any key skips the rest."""
    console = session.console
    faces = session.context.effects.sample(range(FACES), _WALL)
    for seconds in _frames(console, faces):
        words = " Any key skips "
        console.write(FEWEST_ROWS, COLUMNS + 1 - len(words), words, Style(BLACK, GREY))
        console.button(WHOLE, keys.SPACE)
        if console.key_within(seconds):
            return


def _frames(console: Console, faces: list[int]) -> Iterator[float]:
    """Draws each frame, and yields how long it stays."""
    columns, rows = GRIDS[_WALL]
    for wave in range(columns + rows):  # a wall of cells turns over, from its corner
        console.fill()
        tiles = [
            Tile(face) if sum(divmod(cell, columns)) < wave else Tile()
            for cell, face in enumerate(faces)
        ]
        draw_tiles(console, tiles, areas_of(_WALL, has_keys=False))
        yield 0.1 if wave < columns + rows - 1 else 0.8
    for clones, name in SERIES.items():
        for step in range(clones + 2):
            console.fill()
            headline(console, 3, name.upper(), Style(YELLOW), 2)
            console.centre(19, _LESSONS[clones], Style(WHITE))
            tiles = [Tile(_EMBLEMS[clones]) if it < step else Tile() for it in range(clones)]
            if step > clones:
                tiles = [Tile(owner=AGAINST_THE_COMPUTER[YOU])] * clones
            if step:
                console.play(tunes.MATCH if step > clones else tunes.TURN)
            draw_tiles(console, tiles, in_a_row(11, COLUMNS // 2, clones, is_large=True))
            yield 0.45 if step >= clones else 0.22


def draw_title(session: Session) -> None:
    """With room under it for a mini-menu."""
    console, player = session.console, session.context.player
    console.fill()
    headline(console, 2, "D T Q", Style(YELLOW), 2)
    if player.has_name:
        console.write(1, 2, f"Playing: {player.shown_name}", Style(GREY))
    for (clones, name), middle in zip(SERIES.items(), (10, 33, 63), strict=True):
        areas = in_a_row(9, middle, clones, is_large=False)
        draw_tiles(console, [Tile(_EMBLEMS[clones])] * clones, areas)
        console.centre(12, name.upper(), Style(CYAN), Area(12, areas[0].left, 1, 8 * clones - 1))
    credit = "An independent recreation of Roger D Hamilton's memory game of 1992"
    console.centre(FEWEST_ROWS, credit, Style(DARK_GREY))


def draw_heading(session: Session) -> None:
    """With room under it for a large panel."""
    session.console.fill()
    headline(session.console, 1, "D T Q", Style(YELLOW))
