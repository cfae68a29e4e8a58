"""BOGGLE's screen: the guesses with their clues, the secret, and pegs to pick."""

from contextlib import AbstractContextManager
from string import digits

from pasgames.boggle import pictures
from pasgames.boggle.rules import PLACES, clues
from pasgames.kit.ui import UI
from shared.art.controls import ERASE
from shared.console import Console
from shared.screen import colours, keys
from shared.screen.cells import DOUBLE, SINGLE, Area, Art
from shared.screen.colours import BLACK, BROWN, GREY, WHITE, YELLOW, Style, rgb
from shared.widgets.field_aid import FieldAid
from shared.widgets.number_pad import OK, NumberPad

_BOARD, _SAFE, _BOX = Area(2, 3, 20, 46), Area(2, 50, 5, 29), Area(7, 50, 10, 29)
_LEGEND = Area(17, 50, 5, 29)
_CONTROLS = NumberPad(Area(14, 53, 2, 24), [f"{ERASE} {OK} {OK}"], BROWN, shortest=PLACES)
_WOOD, _ROWS = Style(WHITE, BROWN), 18
_COVER = rgb(44, 48, 84)
_DIGIT_COLOURS = (
    GREY,
    WHITE,
    YELLOW,
    *range(colours.LIGHT_GREEN, YELLOW),
    colours.CYAN,
    colours.LIGHT_BLUE,
    colours.GREEN,
)
_WHITE_PEG, _BLACK_PEG = (" W ", Style(BLACK, WHITE)), (" b ", Style(WHITE, BLACK))
_SCROLLING = {keys.UP: 1, keys.DOWN: -1, keys.PAGE_UP: _ROWS, keys.PAGE_DOWN: -_ROWS}


def _tray(console: Console, area: Area, title: str = "", lines: str = SINGLE) -> None:
    console.box(area, _WOOD, lines, title)
    console.cover(Art(area, pictures.tray, (area.height, BROWN)))


def _peg(console: Console, area: Area, digit: str) -> None:
    colour = _DIGIT_COLOURS[int(digit)]
    console.centre(area.top + (area.height - 1) // 2, f" {digit} ", Style(BLACK, colour), area)
    console.cover(Art(area, pictures.peg, (digit, colour), BROWN))


def _hole(console: Console, area: Area, is_next: bool = False) -> None:
    console.centre(area.top + (area.height - 1) // 2, "[ ]" if is_next else " · ", _WOOD, area)
    console.cover(Art(area, pictures.hole, (17, is_next), BROWN))


def _clue(console: Console, area: Area, peg: tuple[str, Style] | None) -> None:
    console.write(area.top, area.left, *(peg or ("   ", _WOOD)))
    draw, arguments = (pictures.clue, (peg[1].bg,)) if peg else (pictures.hole, (12, False))
    console.cover(Art(area, draw, arguments, BROWN))


def _draw_code(console: Console, first: Area, code: str, is_open_to_more: bool = False) -> None:
    for place in range(PLACES):
        area = first._replace(left=first.left + place * first.width)
        if place < len(code):
            _peg(console, area, code[place])
        else:
            _hole(console, area, is_open_to_more and place == len(code))


def _draw_box(console: Console, text: str, is_live: bool = True) -> None:
    """The pegs to pick from."""
    _tray(console, _BOX, "Pegs")
    for number, digit in enumerate("1234567890"):
        area = Area(_BOX.top + 1 + number // 5 * 3, _BOX.left + 2 + number % 5 * 5, 3, 5)
        _peg(console, area, digit)
        if is_live and len(_pegs_in(text)) < PLACES:
            console.button(area, digit)
    if is_live:
        _CONTROLS.draw(console, text)


def _pegs_in(text: str) -> str:
    return "".join(it for it in text if it in digits)


class Board(FieldAid):
    """What is typed is seen as pegs in the next row."""

    def __init__(self, ui: UI, secret: str) -> None:
        self._secret, self._back = secret, 0
        self.guesses: list[str] = []
        ui.clear()

    @property
    def _is_cracked(self) -> bool:
        return self._secret in self.guesses

    @property
    def _length(self) -> int:
        return len(self.guesses) + (not self._is_cracked)

    def listening(self, console: Console) -> AbstractContextManager[object]:
        return console.scrolling(keys.UP, keys.DOWN)

    def edited(self, key: str, text: str) -> None:
        """Typing brings the next row back into view."""
        back = self._back + _SCROLLING[key] if key in _SCROLLING else 0
        self._back = max(0, min(back, self._length - _ROWS))

    def draw(self, console: Console, text: str) -> None:
        self._draw_guesses(console, _pegs_in(text))
        self._draw_secret(console)
        _draw_box(console, text, not self._is_cracked)
        _tray(console, _LEGEND)
        for row, peg, meaning in (
            (_LEGEND.top + 1, _WHITE_PEG, "White: in its place"),
            (_LEGEND.top + 2, _BLACK_PEG, "Black: elsewhere"),
        ):
            _clue(console, Area(row, _LEGEND.left + 2, 1, 3), peg)
            console.write(row, _LEGEND.left + 6, meaning, _WOOD)
        console.write(_LEGEND.top + 3, _LEGEND.left + 3, "One for each right digit", _WOOD)

    def _draw_secret(self, console: Console) -> None:
        _tray(console, _SAFE, "The secret")
        for place, digit in enumerate(self._secret):
            area = Area(_SAFE.top + 1, _SAFE.left + 3 + 6 * place, 3, 6)
            face = (digit, _DIGIT_COLOURS[int(digit)]) if self._is_cracked else ("?", _COVER)
            style = Style(BLACK if self._is_cracked else YELLOW, face[1])
            console.fill(area._replace(width=5), style)
            console.write(area.top + 1, area.left + 2, face[0], style)
            console.cover(Art(area, pictures.peg, face, BROWN, side=self._is_cracked))

    def _draw_guesses(self, console: Console, coming: str) -> None:
        _tray(console, _BOARD, "Your guesses", DOUBLE)
        end, height = self._length - self._back, 2 if 2 * self._length <= _ROWS else 1
        for index, row in enumerate(range(3, 3 + _ROWS, height), max(0, end - _ROWS)):
            is_made, is_next = index < len(self.guesses), index == len(self.guesses)
            is_next = is_next and not self._is_cracked
            code = self.guesses[index] if is_made else coming * is_next
            _draw_code(console, Area(row, 9, height, 5), code, is_next)
            white, black = clues(self._secret, code) if is_made else (0, 0)
            pegs = [*[_WHITE_PEG] * white, *[_BLACK_PEG] * black, *[None] * PLACES]
            for place, peg in enumerate(pegs[:PLACES]):
                _clue(console, Area(row, 31 + 4 * place, height, 4), peg)
            if is_made or is_next:
                console.write(row, 4, f"{index + 1:4}", _WOOD)
                console.cover(Art(Area(row, 4, height, 5), pictures.count, (index + 1,), BROWN))
                console.focus = row, 9
        for row, key, words, is_more in (
            (_BOARD.top, keys.UP, " ▲ earlier ", end > _ROWS),
            (_BOARD.bottom, keys.DOWN, " ▼ later ", self._back),
        ):
            if is_more:
                console.write(row, 36, words, _WOOD)
                console.button(Area(row, 36, 1, len(words)), key)


class Setting(FieldAid):
    """The screen on which one player makes a code for the other."""

    def __init__(self, ui: UI) -> None:
        ui.clear()

    def draw(self, console: Console, text: str) -> None:
        _tray(console, Area(7, 3, 10, 46), "Your code")
        _draw_code(console, Area(10, 8, 4, 9), _pegs_in(text), is_open_to_more=True)
        _draw_box(console, text)
