"""NUMCNVRT's screen: the digits with the values of their places, a blackboard, and a pad."""

from collections.abc import Mapping, Sequence

from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from pasgames.numcnvrt import pictures
from pasgames.numcnvrt.pictures import WALL
from pasgames.numcnvrt.rules import QUESTIONS, Drill, Quiz, written
from shared.art.controls import ERASE, label
from shared.screen import colours
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.widgets.number_pad import OK, NumberPad
from shared.widgets.push_button import draw_buttons

_SHELF, _MENU = Area(2, 1, 9, 80), Area(12, 14, 9, 54)
_SHEET, _PAD = Area(12, 3, 9, 44), Area(12, 49, 9, 30)
_KEYS = {
    8: ("0 1 2 3 4", f"5 6 7 {ERASE} {ERASE}", f"{OK} " * 5),
    10: ("1 2 3 4 5", "6 7 8 9 0", f"{ERASE} {ERASE} {OK} {OK} {OK}"),
    16: ("0 1 2 3 4 5", "6 7 8 9 A B", f"C D E F {ERASE} {OK}"),
}
_Line = tuple[str, str, int]  # a mark, the words and their colour


def pad_for(base: int) -> NumberPad:
    return NumberPad(_PAD, _KEYS[base], WALL)


def draw_menu(ui: UI, menu: Mapping[str, Drill]) -> None:
    ui.clear(WALL)
    _draw_digits(ui, "10110", 2)
    _draw_sheet(ui, _MENU, "Conversions", [(key, str(it), WHITE) for key, it in menu.items()])
    for row, key in enumerate(menu, _MENU.top + 2):
        ui.console.button(Area(row, _MENU.left + 1, 1, _MENU.width - 2), key)
    ui.console.focus = _MENU.top + 2, _MENU.left + 3


def draw_quiz(ui: UI, quiz: Quiz) -> None:
    """The question that is next, or else the last, and the answers so far with their marks."""
    drill, lines = quiz.conversion, list[_Line]()
    for index, answer in enumerate(quiz.answers):
        if answer == quiz.numbers[index]:
            lines.append(("√", quiz.solution(index), LIGHT_GREEN))
        else:
            words = f"{quiz.solution(index)}, not {written(answer, drill.wanted)}"
            lines.append(("x", words, LIGHT_RED))
    ui.clear(WALL)
    _draw_digits(ui, quiz.question(min(len(lines), QUESTIONS - 1)), drill.given)
    _draw_sheet(ui, _SHEET, str(drill), lines)
    ui.status(f"Right {quiz.right} of {len(lines)}" if lines else "")


def draw_score(ui: UI, right: int) -> None:
    """Stars where the pad was. The row that had OK stays bare, in case of one click too many."""
    stars = _PAD._replace(height=3)
    ui.console.centre(
        stars.top + 1, " ".join("*" * right + "·" * (QUESTIONS - right)), Style(YELLOW, WALL), stars
    )
    ui.console.cover(Art(stars, pictures.stars, (right, QUESTIONS), WALL))
    buttons = _PAD._replace(top=stars.bottom + 1, height=3)
    draw_buttons(ui.console, buttons, {"Y": "Again"}, WALL, "Y")


def _draw_digits(ui: UI, digits: str, base: int) -> None:
    console, sprites = ui.console, []
    for place, digit in enumerate(digits):
        area = Area(4, 41 - 9 * len(digits) // 2 + 9 * place, 5, 8)
        worth = f"x{base ** (len(digits) - 1 - place)}"
        style = Style(GREY, colours.BLUE) if digit == "0" else Style(BLACK, YELLOW)
        console.fill(area, style)
        ui.large(area.inset(1, 0), digit, style)
        console.centre(9, worth, Style(colours.LIGHT_CYAN, WALL), area)
        lamp = Area(_SHELF.top, area.left, _SHELF.height - 1, area.width)
        bulb = sprite_on(lamp, (digits, place), pictures.bulb, digit)
        sprites += [
            bulb._replace(via=((bulb.row - 7, bulb.column),), seconds=0.2, delay=0.03 * place),
            sprite_on(area._replace(top=_SHELF.bottom, height=1), place, pictures.worth, worth),
        ]
    console.scene(Art(_SHELF, pictures.ceiling, (), WALL), sprites)


def _draw_sheet(ui: UI, area: Area, title: str, lines: Sequence[_Line]) -> None:
    console, heading = ui.console, area._replace(top=area.top + 1, height=1)
    sprites = [sprite_on(heading, "title", label, title, YELLOW)]
    console.box(area, Style(colours.CYAN, WALL), SINGLE, title)
    for row, (mark, words, ink) in enumerate(lines, area.top + 2):
        console.write(row, area.left + 3, f"{mark}  {words}", Style(ink, WALL))
        place = Area(row, area.left + 3, 1, area.width - 5)
        sprites.append(sprite_on(place, row, pictures.chalked, mark, words, ink))
    console.scene(Art(area, pictures.blackboard, (area.width,), WALL), sprites)
