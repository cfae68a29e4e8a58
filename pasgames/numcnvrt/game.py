"""The menu of conversions, and the five questions."""

from functools import partial

from pasgames.kit.program import game
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD, GOOD
from pasgames.numcnvrt import screen
from pasgames.numcnvrt.rules import BASES, DRILLS, LONGEST_ANSWER, QUESTIONS, Quiz, parse_answer
from shared.art import tunes
from shared.runner.help import Help
from shared.saving.records import Measure

HELP = Help(
    (
        "Pick a conversion, and answer five questions.",
        "Under each digit is the value of its place.",
        "In binary, 10110 is 16 + 4 + 2 = 22.",
    ),
    """
For octal, take the bits in threes from the right: 10 110 is 26.

For hexadecimal, take them in fours: 1 0110 is 16. Hexadecimal counts on from 9 with A to F, \
for 10 to 15.

You are told the right answer after each question, and a score at the end.
""",
)
_MENU = {str(number): drill for number, drill in enumerate(DRILLS, 1)}


def _ask_drill(ui: UI) -> int:
    screen.draw_menu(ui, _MENU)
    ui.status("")
    ui.prompt("Which conversion?", [("1-5", "Choose")])
    return int(ui.ask.key(_MENU, "Press a number from 1 to 5."))


def _ask_answer(ui: UI, quiz: Quiz) -> int:
    given, _, wanted = quiz.conversion
    question = f"What is {BASES[given]} {quiz.question(len(quiz.answers))} in {BASES[wanted]}?"
    parse = partial(parse_answer, base=wanted)
    return ui.ask.text(question, parse, LONGEST_ANSWER, aid=screen.pad_for(wanted))


def _run(ui: UI, save: Save[Quiz], quiz: Quiz) -> None:
    screen.draw_quiz(ui, quiz)
    while not quiz.is_over:
        index = len(quiz.answers)
        quiz.answers.append(_ask_answer(ui, quiz))
        result = Result(quiz.right == QUESTIONS, quiz.right or None)
        save.keep(quiz, result if quiz.is_over else None)
        screen.draw_quiz(ui, quiz)
        is_right = quiz.answers[index] == quiz.numbers[index]
        verdict = "Right." if is_right else f"No: {quiz.solution(index)}."
        ui.say(verdict, GOOD if is_right else BAD)
        ui.console.play(tunes.MATCH if is_right else tunes.MISS)
    screen.draw_score(ui, quiz.right)
    words = f"{verdict} You scored {quiz.right} out of {QUESTIONS}."
    ui.finish(words, result.is_won, tone=GOOD if 2 * quiz.right > QUESTIONS else BAD)


def play(ui: UI, save: Save[Quiz]) -> None:
    waiting = save.waiting
    while True:
        save.keep(quiz := waiting or Quiz.dealt(ui.chance, _ask_drill(ui)))
        _run(ui, save, quiz)
        ui.ask.again("Another five?")
        waiting = None


RECORD = Measure("{} right".format, worthy=lambda right: right >= QUESTIONS - 1)
PROGRAM = game("numcnvrt", Quiz, play, HELP)
