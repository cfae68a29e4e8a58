"""HANGMAN's screen: the gallows, the word and the letters."""

from string import ascii_uppercase

from pasgames.hangman import pictures
from pasgames.hangman.rules import MISSES, Round
from pasgames.kit import word_file
from pasgames.kit.ui import UI
from shared.art.controls import key_cap
from shared.art.pixels import picture
from shared.art.svg import nothing
from shared.console import Console
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, BROWN, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.screen.sprites import Sprite
from shared.widgets.field_aid import FieldAid
from shared.widgets.push_button import GO, IVORY

_NIGHT, _STRUCK = colours.rgb(15, 15, 50), colours.rgb(112, 24, 36)
_PLAIN = Style(GREY, _NIGHT)
_YARD, _SPELLING = Area(2, 1, 20, 26), Area(10, 28, 1, 52)
_HEAD = ".nnnnn. nsssssn sksssks sssssss ss{}ss .sssss."
_PARTS = (
    (14, 14, picture("....s.... RRRRRRRRR RRRRRRRRR")),
    (12, 16, picture(".RR .RR RR. RR. RR. RR. ss.")),
    (22, 16, picture("RR. RR. .RR .RR .RR .RR .ss")),
    (16, 17, picture("RRRRR RRWRR RRRRR RRWRR RRRRR nnYnn")),
    (15, 23, picture(".BBB .BB. .BB. .BB. .BB. .BB. .BB. www.")),
    (18, 23, picture("BBB. .BB. .BB. .BB. .BB. .BB. .BB. .www")),
)


def draw(ui: UI, now: Round, caption: str = "") -> None:
    _draw_yard(ui, now.missed, now.is_won)
    _draw_word(ui, now.word if now.is_over else now.masked, now.tried)
    draw_letters(ui.console, now)
    wrong_words = " ".join(sorted(guess for guess in now.tried if len(guess) > 1))
    ui.console.write(12, 28, wrong_words[:52].center(52), Style(LIGHT_RED, _NIGHT))
    ui.console.write(20, 28, caption.center(52), _PLAIN)


def _draw_yard(ui: UI, missed: int, is_free: bool) -> None:
    """Draws the gallows and the man. One who goes free stands whole on the ground."""
    canvas, parts, drop = ui.canvas(), MISSES if is_free else missed, 5 if is_free else 0
    canvas.rectangle(0, 38, 80, 2, colours.GREEN)
    for beam in ((1, 36, 11, 2), (4, 2, 2, 34), (4, 2, 17, 2)):
        canvas.rectangle(*beam, BROWN)
    canvas.line((6, 9), (11, 4), BROWN)
    canvas.rectangle(18, 4, 1, 4, YELLOW)
    if parts:
        canvas.stamp(15, 8 + drop, picture(_HEAD.format("kkk" if missed == MISSES else "sks")))
    for x, y, part in _PARTS[: max(0, parts - 1)]:
        canvas.stamp(x, y + drop, part)
    ui.show(canvas, _NIGHT)
    man = Sprite("man", pictures.figure, (missed,), 12, 18, 12, 16)
    if is_free:
        waving = ((0,), (1,)) * 2
        man = Sprite("man", pictures.freed, (0,), 14.7, 17, 12, 16, 0.7, ((10.5, 17.5),), 0, waving)
    ui.console.cover(Art(Area(21, 27, 1, 54), nothing, (), _NIGHT))
    ui.console.scene(Art(_YARD, pictures.gallows, (_NIGHT,), _NIGHT), [man])


def _draw_word(ui: UI, shown: str, tried: set[str]) -> None:
    console, left = ui.console, 54 - 5 * len(shown) // 2
    for place, letter in enumerate(shown):
        area, is_missed = Area(5, left + 5 * place, 4, 5), letter.isalpha() and letter not in tried
        if letter.isalpha():
            ui.large(area, letter, Style(LIGHT_RED if is_missed else WHITE, _NIGHT))
        is_place = letter.isalpha() or letter == "_"
        console.write(area.bottom, area.left, "────" if is_place else f" {letter}", _PLAIN)
        face = letter.strip("_")
        console.cover(Art(area, pictures.tile, (face, is_missed), _NIGHT, side=bool(face)))
    console.centre(_SPELLING.top, " ".join(shown), Style(YELLOW, _NIGHT), _SPELLING)
    console.cover(Art(_SPELLING, nothing, (), _NIGHT))
    console.focus = _SPELLING.top, 54 - len(shown)


def draw_letters(console: Console, now: Round) -> None:
    for number, letter in enumerate(ascii_uppercase):
        area = Area(14 + number // 13 * 2, 28 + number % 13 * 4, 2, 4)
        if letter not in now.tried:
            label, style = f" {letter} ", _PLAIN
            cap = Art(area, key_cap, (letter, "", IVORY, not now.is_over), _NIGHT)
        elif letter in now.word:
            label, style = f" {letter} ", Style(BLACK, LIGHT_GREEN)
            cap = Art(area, key_cap, (letter, "", GO, True), _NIGHT)
        else:
            label, style = f"-{letter}-", Style(WHITE, colours.RED)
            cap = Art(area, pictures.struck_key, (letter, _STRUCK), _NIGHT)
        console.write(area.top, area.left, label, style)
        console.cover(cap)
        if not now.is_over:
            console.button(area, letter)


class Setting(FieldAid):
    """The screen on which one player spells a word for the other."""

    def __init__(self, ui: UI) -> None:
        self._ui = ui

    def draw(self, console: Console, text: str) -> None:
        letters = "".join(it for it in text.upper() if it in ascii_uppercase)
        _draw_yard(self._ui, 0, is_free=False)
        _draw_word(self._ui, letters.ljust(word_file.LONGEST, "_"), set(letters))
        draw_letters(console, Round(ascii_uppercase))
