"""Plays a board: it turns keys and clicks into moves, and shows the computer's."""

from collections.abc import Callable

from dtq import cursor, keyboard
from dtq.position import Position
from dtq.screens.board_view import draw_board
from dtq.screens.session import Session
from shared.art import tunes
from shared.saving.saved_game import SavedGame
from shared.screen import keys

_COMPUTER_SECONDS, _MATCH_SECONDS, _MISS_SECONDS, _MAGNIFIED_SECONDS = 0.6, 0.6, 1.3, 1.5
_ARROWS, _TYPE = "Arrows move, and Space turns.", "Type the key of a cell."


class Board:
    def __init__(self, session: Session, saved: SavedGame, position: Position) -> None:
        self._session, self._saved, self.position = session, saved, position
        self.match, self._stage = position.match, position.match.stage
        self._remark: str | None = None if position.match.is_computers_turn else self._how_to_play
        self._is_magnified = self._has_typed_small = False
        self._waited = 0.0  # for the key that is being typed

    @property
    def _how_to_play(self) -> str:
        if not self._session.settings.keyboard:
            return _ARROWS
        return "Type a key. A bar means Shift." if self._stage.cells == 72 else _TYPE

    def play(self, save_result: Callable[[], object]) -> None:
        """Plays to the end. Each move is saved before it is shown, the last by `save_result`."""
        session, position, match = self._session, self.position, self.match
        while match.in_play:
            position.cursor = cursor.nearest(position.cursor, match.in_play, self._stage.columns)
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

    def _draw(self) -> None:
        remark = "This stage is not being saved." if self._saved.problem else self._remark
        draw_board(self._session, self.position, remark, self._is_magnified)

    def _turn(self, cell: int) -> None:
        self.match.turn(cell, self._saved.chance)
        self._saved.keep(self.position)
        self._is_magnified = self._stage.cells >= 36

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
        self._remark, self._is_magnified = None, False

    def _key(self) -> str | None:
        """None after a hot key, or when it is time for a magnified cell to shrink."""
        console, hot_keys = self._session.console, dict(self._session.console.served_keys)
        if self._stage.cells == 72 and "?" in console.key_places.values():
            del hot_keys["?"]
        with console.hot_keys(hot_keys):
            key = console.key_within(_MAGNIFIED_SECONDS if self._is_magnified else None)
        self._waited += console.last_wait
        self._is_magnified = False
        if key is None and self._remark in (_ARROWS, _TYPE):
            self._remark = self._how_to_play  # the options may have changed the controls
        return key

    def _press(self, key: str) -> str | None:
        """Obeys a key. Returns a remark if there is one, such as why the key was refused."""
        session, match = self._session, self.match
        waited, self._waited = self._waited, 0
        if key == keys.TAB:
            if refusal := match.swap_refusal(session.matchmaker):
                return f"{refusal}."
            match.swap_scores()
            self._saved.keep(self.position)
            return None
        if key in (keys.PAGE_UP, keys.PAGE_DOWN):
            return "That is only for Play." if session.practising else "That is only for Practise."
        if (
            cell := next((at for at in match.face_down if key == keys.answer(at)), None)
        ) is not None:
            self._choose(cell)
            return None
        if keys.clicked_at(key):
            return "Click a cell that is face down."
        return self._type(key, waited) if session.settings.keyboard else self._steer(key)

    def _choose(self, cell: int) -> None:
        self.position.cursor = cell
        self._turn(cell)
        self._session.console.play(tunes.TURN)

    def _steer(self, key: str) -> str | None:
        position, match, (_, cells, _) = self.position, self.match, self._stage
        here, columns = position.cursor, self._stage.columns
        if key in keys.STEPS:
            position.cursor = cursor.moved(here, key, match.in_play, columns, cells)
        elif key not in (keys.SPACE, keys.ENTER):
            return _ARROWS
        elif here in match.turned:
            position.cursor = cursor.moved(here, keys.RIGHT, match.face_down, columns, cells)
        else:
            self._choose(here)
        return None

    def _type(self, key: str, waited: float) -> str | None:
        match, cells = self.match, self._stage.cells
        if not keys.is_character(key) or key == keys.SPACE:  # it may have been meant to hurry
            return self._how_to_play
        cell = keyboard.cell_for(key, cells, self._session.config.layout)
        typing = self.position.typing
        typing[match.side] = typing[match.side].after(cell in match.face_down, waited)
        if cell is None:
            return "No cell has that key."
        if cell not in match.face_down:
            return "That is already up." if cell in match.turned else "That is taken."
        self._choose(cell)
        self._has_typed_small |= key.islower()
        is_doubtful = cells == 72 and key.isupper() and not self._has_typed_small
        return "Is Caps Lock on?" if is_doubtful else None

    def _computers_turn(self) -> None:
        session, match = self._session, self.match
        if match.turned:  # the stage was left just here
            self._show_computers_move()
        while not match.turn_is_complete:
            self._turn(match.computer_choice(self._saved.chance))
            self._show_computers_move()
        self._is_magnified = False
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
