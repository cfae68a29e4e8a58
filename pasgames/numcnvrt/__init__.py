"""NUMCNVRT: practise converting numbers from one base to another."""

from typing import NamedTuple

from pasgames.kit.program import program
from pasgames.kit.stage import BAD, GOOD, Stage
from shared.art import tunes
from shared.errors import Refused
from shared.parsing import bare_digits
from shared.saving.records import Measure
from shared.screen import colours
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style

INSTRUCTIONS = """
Pick a conversion and answer five questions. You are told the right answer after each, and a \
score out of five at the end.

Each digit is shown with the value of its place. In binary, 10110 is 16 + 4 + 2 = 22.

For octal, take the bits in threes from the right: 10 110 is 26. For hexadecimal take them in \
fours: 1 0110 is 16. Hexadecimal counts on from 9 with A to F, for 10 to 15.
"""
QUESTIONS = 5
BASES = {2: "binary", 8: "octal", 10: "decimal", 16: "hexadecimal"}


class Drill(NamedTuple):
    given: int
    digits: int
    wanted: int

    def __str__(self) -> str:
        return f"{BASES[self.given].capitalize()} to {BASES[self.wanted]}"


DRILLS = (Drill(2, 5, 10), Drill(2, 5, 8), Drill(8, 2, 10), Drill(2, 8, 16), Drill(16, 2, 10))


def written(number: int, base: int) -> str:
    return format(number, {2: "b", 8: "o", 10: "d", 16: "X"}[base])


def parse_answer(text: str, base: int) -> int:
    allowed, digits = "0123456789ABCDEF"[:base], bare_digits(text, base)
    if not digits or not set(digits) <= set(allowed):
        raise Refused(f"In {BASES[base]} the digits are 0 to {allowed[-1]}.")
    return int(digits, base)


def _draw_digits(stage: Stage, digits: str, base: int) -> None:
    for place, digit in enumerate(digits):
        area = Area(4, 41 - 9 * len(digits) // 2 + 9 * place, 5, 8)
        style = Style(GREY, colours.BLUE) if digit == "0" else Style(BLACK, YELLOW)
        stage.console.fill(area, style)
        stage.large(area.inset(1, 0), digit, style)
        stage.console.centre(
            9, f"x{base ** (len(digits) - 1 - place)}", Style(colours.LIGHT_CYAN), area
        )


_SHEET = Area(12, 14, 9, 54)


def _draw(stage: Stage, digits: str, base: int, title: str, lines: list[tuple[str, int]]) -> None:
    stage.clear()
    _draw_digits(stage, digits, base)
    stage.console.box(_SHEET, Style(colours.CYAN), SINGLE, title)
    for row, (line, ink) in enumerate(lines, _SHEET.top + 2):
        stage.console.write(row, _SHEET.left + 4, line, Style(ink))


def _quiz(stage: Stage, drill: Drill) -> None:
    lines: list[tuple[str, int]] = []
    right = 0
    for number in stage.chance.sample(range(drill.given**drill.digits), QUESTIONS):
        digits, answer = (
            written(number, drill.given).zfill(drill.digits),
            written(number, drill.wanted),
        )
        _draw(stage, digits, drill.given, str(drill), lines)
        question = f"What is {BASES[drill.given]} {digits} in {BASES[drill.wanted]}?"
        given = stage.ask(question, lambda text: parse_answer(text, drill.wanted))
        if given == number:
            right += 1
            lines.append((f"√ {digits:>8} is {answer}", LIGHT_GREEN))
            stage.say("Right.", GOOD)
        else:
            lines.append(
                (f"x {digits:>8} is {answer}, not {written(given, drill.wanted)}", LIGHT_RED)
            )
            stage.say(f"No: {digits} is {answer}.", BAD)
        stage.console.play(tunes.MATCH if given == number else tunes.MISS)
        stage.status(f"Right {right} of {len(lines)}")
    _draw(stage, digits, drill.given, str(drill), lines)
    tone = GOOD if 2 * right > QUESTIONS else BAD
    stage.finish(f"You scored {right} out of {QUESTIONS}.", right == QUESTIONS, right or None, tone)


def play(stage: Stage) -> None:
    menu = {str(number): drill for number, drill in enumerate(DRILLS, 1)}
    while True:
        _draw(
            stage,
            "10110",
            2,
            "Conversions",
            [(f"{key}  {drill}", WHITE) for key, drill in menu.items()],
        )
        for row, key in enumerate(menu, _SHEET.top + 2):
            stage.console.button(Area(row, _SHEET.left + 1, 1, _SHEET.width - 2), key)
        stage.status("")
        stage.prompt("Which conversion?", [("1-5", "Choose")])
        _quiz(stage, menu[stage.key(menu, "Press a number from 1 to 5.")])
        stage.again("Another five?")


RECORD = Measure("{} right".format, worthy=lambda right: right >= QUESTIONS - 1)
PROGRAM = program("numcnvrt", play, INSTRUCTIONS)
