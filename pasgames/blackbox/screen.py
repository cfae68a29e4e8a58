"""The box on the screen: shut, with the marks at its ports, and open, with its rays."""

from collections.abc import Callable, Hashable, Iterator
from itertools import cycle, groupby, pairwise
from typing import NamedTuple

from pasgames.blackbox import pictures
from pasgames.blackbox.hints import Hint
from pasgames.blackbox.rules import Box, Place, Search
from pasgames.kit.puzzle import HINT_COLOUR, HINT_TONE
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.screen.sprites import Point, Sprite

PAD, AIDS, BUTTON = Area(15, 65, 6, 16), Area(12, 65, 6, 16), Area(18, 65, 3, 16)
NO_HINT = Hint("")
_CASE, _LEGEND = Area(2, 1, 20, 64), Area(3, 65, 8, 16)
_INSIDE = colours.rgb(25, 25, 45)
_LETTERS = "abcdefgjkmnpqstuvwyz"  # none that could be taken for H, R, a cross or a digit
_STEP_SECONDS = 0.09


class _Token(NamedTuple):
    """What stands at a port whose ray is known."""

    letter: str
    colour: int


_HIT, _REFLECTION = _Token("H", LIGHT_RED), _Token("R", WHITE)
_DETOUR = _Token(_LETTERS[0], pictures.DETOUR_COLOURS[0])
_Entry = tuple[str, Style, Callable[..., str], tuple[Hashable, ...], str]
_OF_RAYS: list[_Entry] = [
    (" H ", Style(BLACK, _HIT.colour), pictures.token, _HIT, "absorbed"),
    (" R ", Style(BLACK, _REFLECTION.colour), pictures.token, _REFLECTION, "reflected"),
    (" a ", Style(BLACK, _DETOUR.colour), pictures.token, _DETOUR, "in and out"),
]
_OF_MARKS: list[_Entry] = [("( )", Style(YELLOW, _INSIDE), pictures.guess, (), "your guess")]
_OF_BALLS: list[_Entry] = [
    ("(O)", Style(BLACK, LIGHT_GREEN), pictures.ball, ("found",), "found"),
    (" O ", Style(BLACK, LIGHT_RED), pictures.ball, ("missed",), "missed"),
]


def _tokens(search: Search) -> dict[int, _Token]:
    tokens, detours = {}, zip(_LETTERS, cycle(pictures.DETOUR_COLOURS))
    for port, ray in search.rays.items():
        if ray.exit is None or ray.exit == port:
            tokens[port] = _REFLECTION if ray.exit else _HIT
        else:
            tokens[port] = tokens[ray.exit] = _Token(*next(detours))
    return tokens


class BoxView:
    """Draws a box of one size. A cell has two rows and four columns."""

    def __init__(self, ui: UI, box: Box) -> None:
        self._ui, self._console, self._box = ui, ui.console, box
        self.grid = Area(12 - box.rows, 33 - 2 * box.columns, 2 * box.rows, 4 * box.columns)
        self.cell_keys = {f"<Cell:{row},{column}>": (row, column) for row, column in box.cells}

    def offer_cells(self) -> None:
        for key, cell in self.cell_keys.items():
            self._console.button(self.area_of(cell), key)

    def _at(self, place: Place) -> tuple[int, int]:
        return self.grid.top + 2 * place[0], self.grid.left + 1 + 4 * place[1]

    def _middle(self, place: Place) -> Point:
        """Where a cell or a port is in the window, in which a port stands a little out."""
        row, column = self._at(place)
        outward = {-1: -1, self._box.columns: 1}.get(place[1], 0)
        return row + 0.5, column + 0.5 + outward

    def area_of(self, cell: Place) -> Area:
        row, column = self._at(cell)
        return Area(row, column - 1, 2, 4)

    def area_of_port(self, port: int) -> Area:
        place, (_, across) = self._box.ports[port]
        area = self.area_of(place)
        if not across:
            return area
        return area._replace(left=area.left - 3 if across > 0 else area.left, width=7)

    def draw(self, search: Search, hint: Hint = NO_HINT) -> None:
        """The box while it is shut."""
        self._write_box(search, cursor := search.cursor, hint)
        self._draw_legend([*_OF_RAYS, *_OF_MARKS])
        lit = [*sorted(hint.cells), *(self._box.ports[port][0] for port in hint.ports)]
        sprites = [self._sprite(pictures.light, place) for place in lit]
        for cell in sorted(search.guesses):
            sprites.append(
                self._sprite(pictures.guess, cell, "!" if cell in search.proved else "?")
            )
        for cell in sorted(search.crosses):
            sprites.append(self._sprite(pictures.cross, cell, cell in search.proved))
        self._show([*sprites, *self._port_tokens(search), *self._last_shot(search)], cursor)
        if lit and not cursor:
            self._console.focus = self._at(lit[0])

    def draw_hiding(self, balls: set[Place], cursor: Place) -> None:
        self._write_box(Search(self._box, set()), cursor)
        looks = ((it, " O ", "hidden", WHITE if it == cursor else YELLOW) for it in sorted(balls))
        self._show([self._ball(*it) for it in looks], cursor)

    def open(self, search: Search) -> None:
        """Shows the balls, and then sends all the rays out together, a cell at a time."""
        rays, tokens, is_right = search.rays, _tokens(search), search.is_right
        longest = max((len(ray.path) for ray in rays.values()), default=0)
        bare = Search(self._box, search.balls, search.fired, search.guesses)
        for steps in self._ui.frames(range(longest + 1), _STEP_SECONDS):
            self._write_box(bare, None)
            sprites: list[Sprite] = []
            for port, ray in rays.items():
                sprites += self._ray(port, ray.path, steps, tokens[port].colour)
            for cell in sorted(search.guesses - search.balls):
                sprites.append(self._sprite(pictures.guess, cell, "?" if is_right else "x"))
            for ball in sorted(search.balls):
                is_found = is_right or ball in search.guesses
                looks = ("(O)", "found", LIGHT_GREEN) if is_found else (" O ", "missed", LIGHT_RED)
                sprites.append(self._ball(ball, *looks))
            self._draw_legend([*_OF_RAYS, *_OF_MARKS, *_OF_BALLS])
            self._show([*sprites, *self._port_tokens(search)], None)

    def _sprite(self, draw: Callable[..., str], place: Place, *looks: Hashable) -> Sprite:
        return Sprite((draw.__name__, place), draw, looks, *self._middle(place), 2, 4)

    def _show(self, sprites: list[Sprite], cursor: Place | None) -> None:
        ports = tuple(
            (port, *self._middle(at), *way) for port, (at, way) in self._box.ports.items()
        )
        if cursor:
            sprites.append(Sprite("cursor", pictures.cursor, (), *self._middle(cursor), 2, 4, 0.06))
            self._console.focus = self._at(cursor)
        self._console.scene(Art(_CASE, pictures.box, (_CASE, self.grid, ports)), sprites)

    def _write_box(self, search: Search, cursor: Place | None, hint: Hint = NO_HINT) -> None:
        console, grid, tokens = self._console, self.grid, _tokens(search)
        console.fill(PICTURE, Style(WHITE))
        frame = Area(grid.top - 1, grid.left - 3, grid.height + 1, grid.width + 5)
        console.box(frame, Style(colours.CYAN, _INSIDE))
        for cell in self._box.cells:
            text, ink = (" x ", WHITE) if cell in search.crosses else (" · ", GREY)
            if cell in search.guesses:
                text, ink = "(!)" if cell in search.proved else "( )", YELLOW
            style = Style(HINT_COLOUR if cell in search.proved else ink, _INSIDE)
            if cell == cursor or cell in hint.cells:
                style = HINT_TONE if cell in hint.cells else Style(BLACK, WHITE)
            console.write(*self.area_of(cell)[:2], text, style)
        for port, (place, (down, across)) in self._box.ports.items():
            row, column = self._at(place)
            label = column + {1: -4, 0: -1, -1: 3}[across]
            console.write(row, label, f"{port:2}", HINT_TONE if port in hint.ports else Style(GREY))
            if token := tokens.get(port):
                console.write(
                    row + down, column - 1, f" {token.letter} ", Style(BLACK, token.colour)
                )

    def _port_tokens(self, search: Search) -> Iterator[Sprite]:
        for port, token in _tokens(search).items():
            yield self._sprite(pictures.token, self._box.ports[port][0], *token)

    def _last_shot(self, search: Search) -> Iterator[Sprite]:
        """While the box is shut, a ray is seen only as it goes in and comes out."""
        for port, ray in list(search.rays.items())[-1:]:
            for order, end in enumerate(filter(None, (port, ray.exit))):
                place, (down, across) = self._box.ports[end]
                row, column = outside = self._middle(place)
                inside = row + 1.3 * down, column + 3.4 * across
                start, stop = (inside, outside) if order else (outside, inside)
                spark = Sprite(("shot", port, order), pictures.spark, (YELLOW,), *stop, 2, 4)
                yield spark._replace(seconds=0.18, via=(start,), delay=0.25 * order, fleeting=True)

    def _ball(self, ball: Place, text: str, kind: str, paper: int) -> Sprite:
        self._console.write(*self.area_of(ball)[:2], text, Style(BLACK, paper))
        return self._sprite(pictures.ball, ball, kind)

    def _ray(self, port: int, path: list[Place], steps: int, colour: int) -> Iterator[Sprite]:
        """The beam as far as it has come, and a spark that goes a step ahead."""
        lit, cells, style = path[:steps], self._box.cells, Style(colour, _INSIDE)
        for start, end in pairwise(lit):
            (row, column), (next_row, _) = sorted((self._at(start), self._at(end)))
            if start in cells:
                self._console.write(*self._at(start), "∙", style)
            if start in cells and end in cells and row == next_row:
                self._console.write(row, column + 1, "───", style)
            elif start in cells and end in cells:
                self._console.write(row + 1, column, "│", style)
        for _, run in groupby(pairwise(lit), key=lambda leg: leg[0][0] == leg[1][0]):
            rows, columns = zip(*(self._middle(place) for leg in run for place in leg), strict=True)
            middle = (min(rows) + max(rows)) / 2, (min(columns) + max(columns)) / 2
            size = max(rows) - min(rows) + 0.6, max(columns) - min(columns) + 1.2
            yield Sprite((port, middle), pictures.beam, (colour,), *middle, *size)
        if steps < len(path):
            ahead = self._middle(path[steps])
            yield Sprite(("spark", port), pictures.spark, (colour,), *ahead, 2, 4, _STEP_SECONDS)

    def _draw_legend(self, entries: list[_Entry]) -> None:
        for order, (text, style, draw, looks, meaning) in enumerate(entries):
            row = _LEGEND.top + 2 * order
            self._console.write(row, _LEGEND.left, text, style)
            self._console.write(row, _LEGEND.left + 4, meaning, Style(GREY))
            self._console.cover(Art(Area(row, _LEGEND.left, 1, 4), draw, looks))
