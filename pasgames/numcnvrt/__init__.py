"""NUMCNVRT: practise converting numbers from one base to another."""

from functools import partial

from pasgames.kit.program import program
from pasgames.kit.stage import BAD, GOOD, Stage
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


def _quiz(stage: Stage, drill: Drill) -> None:
    marks: list[tuple[bool, str]] = []
    for number in stage.chance.sample(range(drill.given**drill.digits), QUESTIONS):
        digits = written(number, drill.given).zfill(drill.digits)
        answer = written(number, drill.wanted)
        board.draw_quiz(stage, drill, digits, marks)
        question = f"What is {BASES[drill.given]} {digits} in {BASES[drill.wanted]}?"
        parse = partial(parse_answer, base=drill.wanted)
        given = stage.ask(question, parse, aid=board.pad_for(drill.wanted))
        if given == number:
            marks.append((True, f"{digits} is {answer}"))
            verdict = "Right."
        else:
            marks.append((False, f"{digits} is {answer}, not {written(given, drill.wanted)}"))
            verdict = f"No: {digits} is {answer}."
        stage.say(verdict, GOOD if given == number else BAD)
        stage.console.play(tunes.MATCH if given == number else tunes.MISS)
        right = sum(is_right for is_right, _ in marks)
        stage.status(f"Right {right} of {len(marks)}")
    board.draw_quiz(stage, drill, digits, marks)
    board.draw_score(stage, right)
    tone = GOOD if 2 * right > QUESTIONS else BAD
    words = f"{verdict} You scored {right} out of {QUESTIONS}."
    stage.finish(words, right == QUESTIONS, right or None, tone)


def play(stage: Stage) -> None:
    menu = {str(number): drill for number, drill in enumerate(DRILLS, 1)}
    while True:
        board.draw_menu(stage, menu)
        stage.status("")
        stage.prompt("Which conversion?", [("1-5", "Choose")])
        with stage.between_games():
            drill = menu[stage.key(menu, "Press a number from 1 to 5.")]
        _quiz(stage, drill)
        stage.again("Another five?")


RECORD = Measure("{} right".format, worthy=lambda right: right >= QUESTIONS - 1)
PROGRAM = program("numcnvrt", play, INSTRUCTIONS)
