"""A stage on screen: the board fills it, and a strip at the right has the turn and the keys."""

from dtq import controls
from dtq.duo import DuoMatch
from dtq.match import YOU, Match
from dtq.screens.session import Session
from dtq.screens.strip import draw_strip
from dtq.screens.tiles import AGAINST_THE_COMPUTER, FOR_TWO, LARGE, SMALL, TALL, Tile, draw_tiles
from dtq.stages import GRIDS, Stage
from shared.art import tunes
from shared.screen import keys

TILE_SIZES = {18: LARGE, 24: LARGE, 36: TALL, 72: SMALL}
_COMPUTER_SECONDS, _MATCH_SECONDS, _MISS_SECONDS = 0.6, 0.6, 1.3


class Board:
    def __init__(self, session: Session, stage: Stage) -> None:
        chance, duo = session.chance, session.duo
        self.match = DuoMatch(stage, chance, duo) if duo else Match(stage, chance)
        self.square = 0
        self._session, self._stage = session, stage
        self._rules = session.rules()
        self._remark = ""
        self._has_typed_small = False

    def play(self) -> Match:
        match = self.match
        while match.in_play:
            self.square = controls.nearest(self.square, match.in_play, self._stage.columns)
            if self._is_a_persons_turn:
                self._your_turn()
            else:
                self._computer_turn()
        self._draw()
        self._session.console.key_places = {}
        # No hot key acts until the result is saved.
        self._session.console.pause(self._session.paced(_MATCH_SECONDS))
        self._session.console.discard(keys.SPACE, keys.ENTER)
        return match

    @property
    def _is_a_persons_turn(self) -> bool:
        return self.match.side == YOU or bool(self._session.duo)

    def _linger(self, seconds: float) -> None:
        self._session.linger(seconds)
        self._rules = self._session.rules()

    def _your_turn(self) -> None:
        session, match = self._session, self.match
        while not match.turn_is_complete:
            self._rules = session.rules()
            self._draw()
            if (key := self._key()) is not None:
                self._remark = self._press(key)
        self._draw()
        session.console.play(tunes.MATCH if match.is_matched else tunes.MISS)
        if match.is_matched and (self._rules.matchmaker or not match.view().face_down):
            # It is still your turn, so the key counts.
            session.console.pause(session.paced(_MATCH_SECONDS))
        else:
            self._linger(_MISS_SECONDS)
        match.end_turn(self._rules.matchmaker)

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
            if not (refusal := match.swap_refusal(self._rules.matchmaker)):
                match.swap_scores()
            return refusal
        if key in (keys.PAGE_UP, keys.PAGE_DOWN):
            return "Only in Play" if self._session.practising else "Not in Play"
        cell = next((at for at in match.in_play if key == keys.answer(at)), None)
        if cell is not None:
            self.square = cell
        elif keys.clicked_at(key) or keys.answered(key) is not None:
            return ""
        elif self._rules.keyboard:
            cell = controls.cell_for(self._rules.config.as_us_key(key, cells), cells)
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
            return "No cell has that key" if self._rules.keyboard else "Use the arrows"
        if cell in match.owners or cell in match.turned:
            return "That is taken" if cell in match.owners else "That is already up"
        match.turn(cell)
        self._session.console.play(tunes.TURN)
        is_doubtful = cells == 72 and key.isupper() and not self._has_typed_small
        return "Is Caps Lock on?" if is_doubtful and keys.is_character(key) else ""

    def _computer_turn(self) -> None:
        session, match = self._session, self.match
        while not match.turn_is_complete:
            match.turn(match.computer_choice())
            if not self._rules.hides_moves:
                self._draw()
                is_miss = match.turn_is_complete and not match.is_matched
                ending = tunes.MISS if is_miss else tunes.MATCH
                session.console.play(ending if match.turn_is_complete else tunes.TURN)
                self._linger(_MISS_SECONDS if is_miss else _COMPUTER_SECONDS)
        if self._rules.hides_moves and not match.is_matched:
            session.console.beep()
        match.end_turn(self._rules.matchmaker, was_shown=not self._rules.hides_moves)

    def _tile(self, cell: int) -> Tile:
        match, has_keys = self.match, self._rules.keyboard
        if cell in match.owners:
            owners = FOR_TWO if self._session.duo else AGAINST_THE_COMPUTER
            return Tile(owner=owners[match.owners[cell]])
        has_square = cell == self.square and self._is_a_persons_turn and not has_keys
        if cell in match.turned:
            return Tile(match.faces[cell], self._session.settings.spots, has_square=has_square)
        key = controls.CELL_KEYS[self._stage.cells][cell] if has_keys else ""
        label = self._rules.config.labels.get(key, "")
        return Tile(key=key, label=label, is_grey=bool(self._session.duo), has_square=has_square)

    def _draw(self) -> None:
        console, match, cells = self._session.console, self.match, self._stage.cells
        (columns, rows), size = GRIDS[cells], TILE_SIZES[cells]
        console.fill()
        top = 1 + (48 - rows * (size.height + 1)) // 4
        config, tiles = self._rules.config, list(map(self._tile, range(cells)))
        areas = draw_tiles(console, tiles, columns, size, top, 1)
        # The window lights the button under the pointer, which would change a turned spot's shade.
        for cell in match.view().face_down if self._is_a_persons_turn else ():
            console.button(areas[cell], keys.answer(cell))
        console.key_places = config.places if self._rules.keyboard else {}
        draw_strip(self._session, match, self._rules, self._remark, self.square in match.turned)
        follows_square = self._is_a_persons_turn and not self._rules.keyboard
        area = areas[match.turned[-1] if match.turned and not follows_square else self.square]
        console.focus = area.top + area.height // 2, area.left + area.width // 2
