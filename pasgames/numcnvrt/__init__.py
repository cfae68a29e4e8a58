"""NUMCNVRT: practise converting numbers from one base to another."""

from functools import partial

from pasgames.kit.program import program
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD, GOOD
from pasgames.numcnvrt import board
from pasgames.numcnvrt.rules import BASES, DRILLS, QUESTIONS, Drill, parse_answer, written
from shared.art import tunes
from shared.saving.records import Measure

INSTRUCTIONS = """
Pick a conversion and answer five questions. You are told the right answer after each, and a \
score out of five at the end.

Each digit is shown with the value of its place. In binary, 10110 is 16 + 4 + 2 = 22.

For octal, take the bits in threes from the right: 10 110 is 26. For hexadecimal take them in \
fours: 1 0110 is 16. Hexadecimal counts on from 9 with A to F, for 10 to 15.
"""


def _quiz(ui: UI, drill: Drill) -> None:
    marks: list[tuple[bool, str]] = []
    for number in ui.chance.sample(range(drill.given**drill.digits), QUESTIONS):
        digits = written(number, drill.given).zfill(drill.digits)
        answer = written(number, drill.wanted)
        board.draw_quiz(ui, drill, digits, marks)
        question = f"What is {BASES[drill.given]} {digits} in {BASES[drill.wanted]}?"
        parse = partial(parse_answer, base=drill.wanted)
        given = ui.ask.text(question, parse, aid=board.pad_for(drill.wanted))
        if given == number:
            marks.append((True, f"{digits} is {answer}"))
            verdict = "Right."
        else:
            marks.append((False, f"{digits} is {answer}, not {written(given, drill.wanted)}"))
            verdict = f"No: {digits} is {answer}."
        ui.say(verdict, GOOD if given == number else BAD)
        ui.console.play(tunes.MATCH if given == number else tunes.MISS)
        right = sum(is_right for is_right, _ in marks)
        ui.status(f"Right {right} of {len(marks)}")
    board.draw_quiz(ui, drill, digits, marks)
    board.draw_score(ui, right)
    tone = GOOD if 2 * right > QUESTIONS else BAD
    words = f"{verdict} You scored {right} out of {QUESTIONS}."
    ui.finish(words, right == QUESTIONS, right or None, tone)


def play(ui: UI) -> None:
    menu = {str(number): drill for number, drill in enumerate(DRILLS, 1)}
    while True:
        board.draw_menu(ui, menu)
        ui.status("")
        ui.prompt("Which conversion?", [("1-5", "Choose")])
        with ui.between_games():
            drill = menu[ui.ask.key(menu, "Press a number from 1 to 5.")]
        _quiz(ui, drill)
        ui.ask.again("Another five?")


RECORD = Measure("{} right".format, worthy=lambda right: right >= QUESTIONS - 1)
PROGRAM = program("numcnvrt", play, INSTRUCTIONS)
