"""A stage on screen: the board fills it, and a strip at the right has the turn and the keys."""

from dtq import controls
from dtq.match import COMPUTER, YOU, Match
from dtq.screens.sitting import Sitting
from dtq.screens.tiles import LARGE, SMALL, TALL, Tile, draw_tiles
from dtq.stages import GRIDS, SERIES, Stage
from shared.art import tunes
from shared.screen import colours, keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, WHITE, YELLOW, Style
from shared.widgets.key_bar import hint_button
from shared.widgets.popup import wrap

TILE_SIZES = {18: LARGE, 24: LARGE, 36: TALL, 72: SMALL}
_STRIP, _STRIP_WIDTH = 74, 7
_HINT = Style(colours.GREY)
_COMPUTER_SECONDS, _MATCH_SECONDS, _MISS_SECONDS = 0.6, 0.6, 1.3


class Board:
    def __init__(self, sitting: Sitting, stage: Stage) -> None:
        self.match = Match(stage, sitting.chance)
        self.square = 0
        self._sitting, self._stage = sitting, stage
        self._remark = ""
        self._has_typed_small = False

    def play(self) -> Match:
        match = self.match
        while match.in_play:
            self.square = controls.nearest(self.square, match.in_play, self._stage.columns)
            if match.side == YOU:
                self._your_turn()
            else:
                self._computer_turn()
        self._draw()
        self._sitting.console.key_places = {}
        # No hot key acts until the result is saved.
        self._sitting.console.pause(self._sitting.paced(_MATCH_SECONDS))
        self._sitting.console.discard(keys.SPACE, keys.ENTER)
        return match

    def _your_turn(self) -> None:
        sitting, match = self._sitting, self.match
        while not match.turn_is_complete:
            self._draw()
            if (key := self._key()) is not None:
                self._remark = self._press(key)
        self._draw()
        sitting.console.play(tunes.MATCH if match.is_matched else tunes.MISS)
        if match.is_matched and (sitting.matchmaker or not match.view().face_down):
            # It is still your turn, so the key counts.
            sitting.console.pause(sitting.paced(_MATCH_SECONDS))
        else:
            sitting.linger(_MISS_SECONDS)
        match.end_turn(sitting.matchmaker)

    def _key(self) -> str | None:
        console = self._sitting.console
        is_a_cell = self._stage.cells == 72 and "?" in console.key_places.values()
        with console.hot_keys(
            {k: act for k, act in console.served_keys.items() if not (is_a_cell and k == "?")}
        ):
            return console.key_within(None)

    def _press(self, key: str) -> str:
        """Returns why the key was refused, if it was."""
        match, (_, cells, _), columns = self.match, self._stage, self._stage.columns
        if key == keys.TAB:
            if not (refusal := match.swap_refusal(self._sitting.matchmaker)):
                match.swap_scores()
            return refusal
        if key in (keys.PAGE_UP, keys.PAGE_DOWN):
            return "Only in Play" if self._sitting.practising else "Not in Play"
        if (clicked := keys.answered(key)) is not None:
            cell: int | None = int(clicked)
            self.square = int(clicked) if cell in match.in_play else self.square
        elif keys.clicked_at(key):
            return ""
        elif self._sitting.settings.keyboard:
            cell = controls.cell_for(self._sitting.comfort.as_us_key(key, cells), cells)
            self._has_typed_small |= key.islower()
        elif key in (keys.SPACE, keys.ENTER) and self.square in match.turned:
            face_down = match.view().face_down
            self.square = controls.moved(self.square, keys.RIGHT, face_down, columns, cells)
            return ""
        elif key in keys.STEPS:
            self.square = controls.moved(self.square, key, match.in_play, columns, cells)
            return ""
        else:
            cell = self.square if key in (keys.SPACE, keys.ENTER) else None
        if cell is None:
            return "No cell has that key" if self._sitting.settings.keyboard else "Use the arrows"
        if cell in match.owners or cell in match.turned:
            return "That is taken" if cell in match.owners else "That is already up"
        match.turn(cell)
        self._sitting.console.play(tunes.TURN)
        is_doubtful = cells == 72 and key.isupper() and not self._has_typed_small
        return "Is Caps Lock on?" if is_doubtful and keys.is_character(key) else ""

    def _computer_turn(self) -> None:
        sitting, match = self._sitting, self.match
        while not match.turn_is_complete:
            match.turn(match.computer_choice())
            if not sitting.hides_moves:
                self._draw()
                is_miss = match.turn_is_complete and not match.is_matched
                ending = tunes.MISS if is_miss else tunes.MATCH
                sitting.console.play(ending if match.turn_is_complete else tunes.TURN)
                sitting.linger(_MISS_SECONDS if is_miss else _COMPUTER_SECONDS)
        if sitting.hides_moves and not match.is_matched:
            sitting.console.beep()
        match.end_turn(sitting.matchmaker, was_shown=not sitting.hides_moves)

    def _tile(self, cell: int) -> Tile:
        match, settings = self.match, self._sitting.settings
        if cell in match.owners:
            return Tile(owner=match.owners[cell])
        has_square = cell == self.square and match.side == YOU and not settings.keyboard
        if cell in match.turned:
            return Tile(match.faces[cell], settings.spots, has_square=has_square)
        key = controls.CELL_KEYS[self._stage.cells][cell] if settings.keyboard else ""
        return Tile(key=key, has_square=has_square)

    def _draw(self) -> None:
        console, cells = self._sitting.console, self._stage.cells
        (columns, rows), size = GRIDS[cells], TILE_SIZES[cells]
        console.fill()
        top = 1 + (48 - rows * (size.height + 1)) // 4
        comfort, tiles = self._sitting.comfort, list(map(self._tile, range(cells)))
        for cell, area in enumerate(
            draw_tiles(console, tiles, columns, size, top, 1, comfort.labels)
        ):
            console.button(area, keys.answer(cell))
        console.key_places = comfort.places if self._sitting.settings.keyboard else {}
        self._draw_strip()

    def _draw_strip(self) -> None:
        sitting, match, stage = self._sitting, self.match, self._stage

        def write(row: int, lines: list[str], style: Style) -> None:
            sitting.console.write_lines(row, _STRIP, [f"{line:^7}" for line in lines], style)

        write(1, [SERIES[stage.clones], f"Level {stage.level}"], _HINT)
        if match.side == YOU:
            write(4, ["YOUR", "TURN"], Style(BLACK, colours.LIGHT_GREEN))
        else:
            write(4, ["MY", "TURN"], Style(WHITE, colours.RED))
        write(7, [f"You {match.score(YOU):2}"], Style(colours.LIGHT_GREEN))
        write(8, [f"Me  {match.score(COMPUTER):2}"], Style(colours.LIGHT_RED))
        write(9, wrap(self._remark, _STRIP_WIDTH), Style(BLACK, YELLOW) if self._remark else _HINT)
        hints = [
            ("Arrows", "move"),
            ("Space", "goes on" if self.square in match.turned else "shows"),
        ]
        if sitting.settings.keyboard:
            hints = [("Type", "a key")] + [("Shift", "if bar")] * (stage.cells == 72)
        hints += [("Tab", "swaps")] * (not match.swap_refusal(sitting.matchmaker))
        hints += [
            ("PgDn", "browse") if sitting.practising else ("PgUp", "resets"),
            ("F1/?", "help"),
            ("Esc", "options"),
        ]
        for row, (key, action) in zip(range(25 - 2 * len(hints), 25, 2), hints, strict=True):
            write(row, [key], Style(YELLOW))
            write(row + 1, [action], _HINT)
            hint_button(sitting.console, Area(row, _STRIP, 2, _STRIP_WIDTH), key)
