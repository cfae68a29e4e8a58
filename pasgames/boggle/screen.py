"""BOGGLE's screen: the guesses with their clues, the secret, pegs to pick, and the notes."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from itertools import product
from string import digits

from pasgames.boggle import pictures
from pasgames.boggle.rules import DIGITS, HARDER, Round, clues
from pasgames.kit import puzzle
from shared.art.controls import ERASE
from shared.console import Console
from shared.screen import colours, keys
from shared.screen.cells import DOUBLE, SINGLE, Area, Art
from shared.screen.colours import BLACK, BROWN, GREY, WHITE, YELLOW, Style, is_light, rgb
from shared.widgets.field_aid import FieldAid
from shared.widgets.number_pad import OK, NumberPad

NOTE_KEYS = {
    f"<Note:{place},{digit}>": (place, digit) for place in range(HARDER) for digit in DIGITS
}
_BOARD, _SECRET, _PEGS = Area(2, 1, 20, 47), Area(2, 48, 4, 33), Area(6, 48, 8, 33)
_NOTES_TITLE, _NOTES_TOP, _ROWS = "Notes: a row for each place", 14, 16
_WOOD, _COVER = Style(WHITE, BROWN), rgb(44, 48, 84)
_DIGIT_COLOURS = (
    *(GREY, WHITE, YELLOW, colours.LIGHT_GREEN, colours.LIGHT_CYAN, colours.LIGHT_RED),
    *(colours.PINK, rgb(255, 170, 30), colours.BLUE, rgb(110, 20, 150)),
)
_WHITE_PEG, _BLACK_PEG = (" W ", Style(BLACK, WHITE)), (" b ", Style(WHITE, BLACK))
_SCROLLING = {keys.UP: 1, keys.DOWN: -1, keys.PAGE_UP: _ROWS, keys.PAGE_DOWN: -_ROWS}


def _lettering_on(colour: int) -> Style:
    return Style(BLACK if is_light(colour) else WHITE, colour)


def _tray(console: Console, area: Area, title: str = "", lines: str = SINGLE) -> None:
    console.box(area, _WOOD, lines, title)
    label = title if title == _NOTES_TITLE else ""  # the other trays explain themselves
    console.cover(Art(area, pictures.tray, (area.height, BROWN, label)))


def _peg(console: Console, area: Area, digit: str) -> None:
    colour = _DIGIT_COLOURS[int(digit)]
    console.centre(area.top + (area.height - 1) // 2, f" {digit} ", _lettering_on(colour), area)
    console.cover(Art(area, pictures.peg, (digit, colour), BROWN))


def _hole(console: Console, area: Area, is_next: bool = False) -> None:
    console.centre(area.top + (area.height - 1) // 2, "[ ]" if is_next else " · ", _WOOD, area)
    console.cover(Art(area, pictures.hole, (17, is_next), BROWN))


def _clue(console: Console, area: Area, peg: tuple[str, Style] | None) -> None:
    console.write(area.top, area.left, *(peg or ("   ", _WOOD)))
    draw, arguments = (pictures.clue, (peg[1].bg,)) if peg else (pictures.hole, (12, False))
    console.cover(Art(area, draw, arguments, BROWN))


def _draw_code(console: Console, first: Area, code: str, length: int, is_typing: bool) -> None:
    for place in range(length):
        area = first._replace(left=first.left + place * first.width)
        if place < len(code):
            _peg(console, area, code[place])
        else:
            _hole(console, area, is_typing and place == len(code))


def _draw_pegs(console: Console, text: str, length: int, is_live: bool) -> None:
    """The pegs to pick from."""
    _tray(console, _PEGS, "Pegs")
    for number, digit in enumerate("1234567890"):
        area = Area(_PEGS.top + 1 + number // 5 * 2, _PEGS.left + 4 + number % 5 * 5, 2, 5)
        _peg(console, area, digit)
        if is_live and len(_pegs_in(text)) < length:
            console.button(area, digit)
    if is_live:
        controls = Area(_PEGS.bottom - 2, _PEGS.left + 5, 2, 24)
        NumberPad(controls, [f"{ERASE} {OK} {OK}"], BROWN, shortest=length).draw(console, text)


def _pegs_in(text: str) -> str:
    return "".join(it for it in text if it in digits)


class Board(FieldAid):
    """Draws a round. What is being typed is seen as pegs in the next row."""

    def __init__(self, now: Round, aids: tuple[str, ...]) -> None:
        self._now, self._aids, self._rows_back = now, aids, 0
        self.lit: Collection[int] = ()  # the guesses that a hint speaks of

    @property
    def _rows_used(self) -> int:
        return len(self._now.guesses) + (0 if self._now.is_over else 1)

    def listening(self, console: Console) -> AbstractContextManager[object]:
        return console.scrolling(keys.UP, keys.DOWN)

    def edited(self, key: str, text: str) -> None:
        """Scrolls the list. Typing brings the next row back into view."""
        back = self._rows_back + _SCROLLING[key] if key in _SCROLLING else 0
        self._rows_back = max(0, min(back, self._rows_used - _ROWS))

    def draw(self, console: Console, text: str = "") -> None:
        now, is_noting = self._now, self._now.cursor is not None
        _tray(console, _BOARD, "Your guesses", DOUBLE)
        self._draw_guesses(console, _pegs_in(text))
        for left, peg, meaning in (
            (4, _WHITE_PEG, "White: in place"),
            (26, _BLACK_PEG, "Black: elsewhere"),
        ):
            _clue(console, Area(_BOARD.bottom - 1, left, 1, 3), peg)
            console.write(_BOARD.bottom - 1, left + 4, meaning, _WOOD)
        self._draw_secret(console)
        _draw_pegs(console, text, now.length, is_live=not (now.is_over or is_noting))
        notes = self._draw_notes(console)
        buttons = notes._replace(top=notes.bottom + 1, height=_BOARD.bottom - notes.bottom)
        live = () if now.is_over else (puzzle.NOTES,) if is_noting else self._aids
        puzzle.draw_aids(console, buttons, live, is_noting)

    def _draw_secret(self, console: Console) -> None:
        _tray(console, _SECRET, "The secret")
        is_shown, left = self._now.is_over, _SECRET.left + 17 - 3 * self._now.length
        for place, digit in enumerate(self._now.secret):
            area = Area(_SECRET.top + 1, left + 6 * place, 2, 6)
            face = (digit, _DIGIT_COLOURS[int(digit)]) if is_shown else ("?", _COVER)
            style = _lettering_on(face[1]) if is_shown else Style(YELLOW, _COVER)
            console.fill(area._replace(width=5), style)
            console.write(area.top, area.left + 2, face[0], style)
            console.cover(Art(area, pictures.peg, face, BROWN, side=is_shown))

    def _draw_notes(self, console: Console) -> Area:
        """A row of digits for each place. Returns the tray that they are in."""
        length = self._now.length
        tray = Area(_NOTES_TOP, _PEGS.left, max(4, length) + 2, _PEGS.width)
        _tray(console, tray, _NOTES_TITLE)
        for place, digit in product(range(length), DIGITS):
            area = Area(tray.top + 1 + place, tray.left + 1 + 3 * digit, 1, 3)
            is_crossed, is_chosen = (
                (place, digit) in self._now.crosses,
                (place, digit) == self._now.cursor,
            )
            text = "·" if is_crossed else str(digit)
            style = (
                Style(BLACK, WHITE) if is_chosen else Style(BLACK, BROWN) if is_crossed else _WOOD
            )
            console.write(area.top, area.left, f"[{text}]" if is_chosen else f" {text} ", style)
            colour = None if is_crossed else _DIGIT_COLOURS[digit]
            console.cover(Art(area, pictures.note, (str(digit), colour, is_chosen), BROWN))
            if is_chosen:
                console.focus = area.top, area.left + 1
            if not self._now.is_over:
                console.button(area, f"<Note:{place},{digit}>")
        return tray

    def _draw_guesses(self, console: Console, coming: str) -> None:
        now, end = self._now, self._rows_used - self._rows_back
        height = 2 if 2 * self._rows_used <= _ROWS else 1
        left, gap, clue_width = (6, 1, 3) if now.length == HARDER else (23 - 4 * now.length, 3, 4)
        for index, row in enumerate(range(3, 3 + _ROWS, height), max(0, end - _ROWS)):
            is_made = index < len(now.guesses)
            is_next = index == len(now.guesses) and not now.is_over
            code = now.guesses[index] if is_made else coming if is_next else ""
            _draw_code(console, Area(row, left, height, 5), code, now.length, is_next)
            white, black = clues(now.secret, code) if is_made else (0, 0)
            pegs = [*[_WHITE_PEG] * white, *[_BLACK_PEG] * black, *[None] * now.length]
            for place, peg in enumerate(pegs[: now.length]):
                first = left + 5 * now.length + gap
                _clue(console, Area(row, first + clue_width * place, height, clue_width), peg)
            if is_made or is_next:
                number = now.unlisted + index + 1
                style = puzzle.HINT_TONE if number in self.lit else _WOOD
                console.write(row, 2, f"{number:3}".ljust(4), style)
                looks = number, number in self.lit
                console.cover(Art(Area(row, 2, height, 4), pictures.count, looks, BROWN))
                console.focus = row, left
        for row, key, words, is_more in (
            (_BOARD.top, keys.UP, " ▲ earlier ", end > _ROWS),
            (_BOARD.bottom - 2, keys.DOWN, " ▼ later ", self._rows_back),
        ):
            if is_more:
                console.write(row, 35, words, _WOOD)
                console.button(Area(row, 35, 1, len(words)), key)


class Setting(FieldAid):
    """The screen on which one player makes a code for the other."""

    def __init__(self, length: int) -> None:
        self._length = length

    def draw(self, console: Console, text: str) -> None:
        _tray(console, _PEGS._replace(left=_BOARD.left, width=_BOARD.width), "Your code")
        first = Area(_PEGS.top + 2, 25 - 4 * self._length, 4, 8)
        _draw_code(console, first, _pegs_in(text), self._length, is_typing=True)
        _draw_pegs(console, text, self._length, is_live=True)
