"""MAKEFILE's screen: the list in a notebook, whose list HANGMAN has, and keys for the mouse."""

from collections.abc import Sequence
from pathlib import Path

from pasgames.kit.word_file import LONGEST, NAME
from pasgames.makefile.pictures import PAPER, binding, ruled_line
from shared.art.controls import ERASE, can_letter
from shared.art.pixels import paint, picture
from shared.art.program_icons import program_icon
from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, BLUE, DARK_GREY, GREY, RED, YELLOW, Style
from shared.widgets.number_pad import OK, NumberPad
from shared.widgets.push_button import GOLD, draw_button
from shared.wording import counted

OTHER_LIST = keys.F4
KEYBOARD = NumberPad(
    Area(18, 6, 4, 70), (f"A B C D E F G H I J K L M {ERASE}", f"N O P Q R S T U V W X Y Z {OK}")
)
_PAGE, _CARD = Area(2, 3, 15, 57), Area(2, 61, 15, 19)
_LINES, _COLUMNS, _SLOT = 12, 3, 19
_GALLOWS = picture("""
.nnnnnnnnn.... .nn.....Y..... .n.n....Y..... .n.....sss.... .n.....sss.... .n....RRRRR...
.n...R.RRR.R.. .n.....RRR.... .n.....B.B.... .n.....B.B.... .n............ gggggggggggggg
""")


class Notebook:
    def __init__(self) -> None:
        self._columns_back = 0  # how far the view is from the end of the list
        self.words_shown: dict[tuple[int, int], str] = {}  # by the cell that each line starts in

    def turn(self, back: bool) -> None:
        self._columns_back += _COLUMNS if back else -_COLUMNS

    def show_the_end(self) -> None:
        self._columns_back = 0

    def draw(self, console: Console, words: Sequence[str]) -> None:
        hidden = max(0, len(words) // _LINES + 1 - _COLUMNS)
        self._columns_back = max(0, min(self._columns_back, hidden))
        first, self.words_shown = (hidden - self._columns_back) * _LINES, {}
        console.fill(_PAGE, Style(BLACK, PAPER))
        console.centre(_PAGE.top, " ∩ " * 19, Style(DARK_GREY, PAPER), _PAGE)
        console.centre(_PAGE.top + 1, NAME, Style(RED, PAPER), _PAGE)
        console.cover(Art(_PAGE._replace(height=2), binding))
        for slot in range(_LINES * _COLUMNS):
            column, line = divmod(slot, _LINES)
            area = Area(_PAGE.top + 2 + line, _PAGE.left + _SLOT * column, 1, _SLOT)
            self._draw_line(console, area, first + slot, words)
        turns = (
            (self._columns_back < hidden, _PAGE.left + 1, "◄ PgUp", keys.PAGE_UP),
            (self._columns_back > 0, _PAGE.right - 6, "PgDn ►", keys.PAGE_DOWN),
        )
        for goes_on, left, label, key in turns:
            if goes_on:
                console.write(_PAGE.bottom, left, label, Style(BLUE, PAPER))
                console.button(Area(_PAGE.bottom, left, 1, len(label)), key)

    def _draw_line(self, console: Console, area: Area, index: int, words: Sequence[str]) -> None:
        word, is_next = words[index] if index < len(words) else "", index == len(words)
        ink = RED if is_next else BLUE if word else DARK_GREY
        after = console.write(area.top, area.left, f"{index + 1:5} ", Style(ink, PAPER))
        text = word or ("◄" if is_next else "·" * LONGEST)
        console.write(area.top, after, text, Style(BLACK if word else ink, PAPER))
        if can_letter(word):
            console.cover(Art(area, ruled_line, (index + 1, word, is_next), PAPER))
        if word:
            self.words_shown[area.top, area.left] = word
            console.button(area, keys.click(area.top, area.left))


def draw_whose_list(console: Console, words: Sequence[str], put_away: Path | None) -> None:
    console.fill(_CARD)
    paint(console, _CARD.top + 1, _CARD.left + 3, _GALLOWS)
    console.cover(Art(_CARD._replace(height=8), program_icon, ("hangman",)))
    whose = f"your {counted(len(words), 'word')}" if words else "its own words"
    console.centre(_CARD.top + 9, "HANGMAN plays with", Style(GREY), _CARD)
    console.centre(_CARD.top + 10, whose, Style(YELLOW), _CARD)
    if words or put_away:
        label = "F4 Use its own" if words else "F4 Use yours"
        draw_button(
            console, Area(_CARD.bottom - 1, _CARD.left, 2, 19), label, OTHER_LIST, BLACK, GOLD
        )
