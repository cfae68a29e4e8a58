"""A stage on screen: the board fills it, and a strip at the right has the turn and the keys."""

from collections.abc import Callable

from dtq import controls
from dtq.position import Position
from dtq.screens.session import Session
from dtq.screens.strip import draw_strip
from dtq.screens.tiles import AGAINST_THE_COMPUTER, FOR_TWO, LARGE, SMALL, TALL, Tile, draw_tiles
from dtq.stages import GRIDS
from shared.art import tunes
from shared.saving.saved_game import SavedGame
from shared.screen import keys

TILE_SIZES = {18: LARGE, 24: LARGE, 36: TALL, 72: SMALL}
_COMPUTER_SECONDS, _MATCH_SECONDS, _MISS_SECONDS = 0.6, 0.6, 1.3


class Board:
    def __init__(self, session: Session, saved: SavedGame, position: Position) -> None:
        self._session, self._saved, self.position = session, saved, position
        self.match, self._stage = position.match, position.match.stage
        self._remark = ""
        self._has_typed_small = False

    def play(self, save_result: Callable[[], object]) -> None:
        """Plays to the end. Each move is saved before it is shown, the last by `save_result`."""
        session, position, match = self._session, self.position, self.match
        while match.in_play:
            position.cursor = controls.nearest(position.cursor, match.in_play, self._stage.columns)
            was_computers = match.is_computers_turn
            if was_computers:
                self._computers_turn()
            else:
                self._persons_turn()
            was_shown = not (was_computers and session.hides_moves)
            match.end_turn(self._saved.chance, session.matchmaker, was_shown)
            if match.in_play:
                self._saved.keep(position)
        save_result()
        self._draw()
        session.console.key_places = {}
        # No hot key acts until the score file has the result.
        session.console.pause(session.paced(_MATCH_SECONDS))
        session.console.discard(keys.SPACE, keys.ENTER)

    def _turn(self, cell: int) -> None:
        self.match.turn(cell, self._saved.chance)
        self._saved.keep(self.position)

    def _persons_turn(self) -> None:
        session, match = self._session, self.match
        while not match.turn_is_complete:
            self._draw()
            if (key := self._key()) is not None:
                self._remark = self._press(key)
        self._draw()
        session.console.play(tunes.MATCH if match.is_matched else tunes.MISS)
        if match.is_matched and (session.matchmaker or not match.face_down):
            # It is still your turn, so the key counts.
            session.console.pause(session.paced(_MATCH_SECONDS))
        else:
            session.linger(_MISS_SECONDS)

    def _key(self) -> str | None:
        console = self._session.console
        is_a_cell = self._stage.cells == 72 and "?" in console.key_places.values()
        with console.hot_keys(
            {k: act for k, act in console.served_keys.items() if not (is_a_cell and k == "?")}
        ):
            return console.key_within(None)

    def _press(self, key: str) -> str:
        """Returns why the key was refused, if it was."""
        match, (_, cells, _), columns = self.match, self._stage, self._stage.columns
        if key == keys.TAB:
            if not (refusal := match.swap_refusal(self._session.matchmaker)):
                match.swap_scores()
                self._saved.keep(self.position)
            return refusal
        if key in (keys.PAGE_UP, keys.PAGE_DOWN):
            return "Only in Play" if self._session.practising else "Not in Play"
        cell = next((at for at in match.in_play if key == keys.answer(at)), None)
        if cell is not None:
            self.position.cursor = cell
        elif keys.clicked_at(key) or keys.answered(key) is not None:
            return ""
        elif self._session.settings.keyboard:
            cell = controls.cell_for(self._session.config.as_us_key(key, cells), cells)
            self._has_typed_small |= key.islower()
        elif key in (keys.SPACE, keys.ENTER) and self.position.cursor in match.turned:
            face_down = match.face_down
            self.position.cursor = controls.moved(
                self.position.cursor, keys.RIGHT, face_down, columns, cells
            )
            return ""
        elif key in keys.STEPS:
            self.position.cursor = controls.moved(
                self.position.cursor, key, match.in_play, columns, cells
            )
            return ""
        else:
            cell = self.position.cursor if key in (keys.SPACE, keys.ENTER) else None
        if cell is None:
            return "No cell has that key" if self._session.settings.keyboard else "Use the arrows"
        if cell not in match.face_down:
            return "That is already up" if cell in match.turned else "That is taken"
        self._turn(cell)
        self._session.console.play(tunes.TURN)
        is_doubtful = cells == 72 and key.isupper() and not self._has_typed_small
        return "Is Caps Lock on?" if is_doubtful and keys.is_character(key) else ""

    def _computers_turn(self) -> None:
        session, match = self._session, self.match
        if match.turned:  # the stage was left just here
            self._show_computers_move()
        while not match.turn_is_complete:
            self._turn(match.computer_choice(self._saved.chance))
            self._show_computers_move()
        if session.hides_moves and not match.is_matched:
            session.console.beep()

    def _show_computers_move(self) -> None:
        session, match = self._session, self.match
        if not session.hides_moves:
            self._draw()
            is_miss = match.turn_is_complete and not match.is_matched
            ending = tunes.MISS if is_miss else tunes.MATCH
            session.console.play(ending if match.turn_is_complete else tunes.TURN)
            session.linger(_MISS_SECONDS if is_miss else _COMPUTER_SECONDS)

    def _tile(self, cell: int) -> Tile:
        match, has_keys = self.match, self._session.settings.keyboard
        if (owner := match.owners[cell]) is not None:
            owners = FOR_TWO if match.is_for_two else AGAINST_THE_COMPUTER
            return Tile(owner=owners[owner])
        has_square = cell == self.position.cursor and not match.is_computers_turn and not has_keys
        if cell in match.turned:
            return Tile(match.faces[cell], self._session.settings.spots, has_square=has_square)
        key = controls.CELL_KEYS[self._stage.cells][cell] if has_keys else ""
        label = self._session.config.labels.get(key, "")
        return Tile(key=key, label=label, is_grey=match.is_for_two, has_square=has_square)

    def _draw(self) -> None:
        console, match, cells = self._session.console, self.match, self._stage.cells
        (columns, rows), size = GRIDS[cells], TILE_SIZES[cells]
        console.fill()
        top = 1 + (48 - rows * (size.height + 1)) // 4
        config, tiles = self._session.config, list(map(self._tile, range(cells)))
        areas = draw_tiles(console, tiles, columns, size, top, 1)
        # The window lights the button under the pointer, which would change a turned spot's shade.
        for cell in match.face_down if not match.is_computers_turn else ():
            console.button(areas[cell], keys.answer(cell))
        console.key_places = config.places if self._session.settings.keyboard else {}
        draw_strip(self._session, match, self._remark, self.position.cursor in match.turned)
        follows_square = not match.is_computers_turn and not self._session.settings.keyboard
        area = areas[
            match.turned[-1] if match.turned and not follows_square else self.position.cursor
        ]
        console.focus = area.top + area.height // 2, area.left + area.width // 2
