"""The questions of HANGMAN, alone and for two."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import ascii_uppercase

from pasgames.hangman import screen
from pasgames.hangman.rules import MISSES, Level, Round, Run, parse_secret
from pasgames.hangman.words import Words
from pasgames.kit import word_file
from pasgames.kit.for_two import Duel, RoundForTwo
from pasgames.kit.program import ForTwo, game
from pasgames.kit.puzzle import confirm
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.console import Console
from shared.runner.game_options import Option
from shared.runner.help import Help
from shared.saving.records import Measure, in_units
from shared.screen import keys
from shared.wording import counted

HELP = Help(
    (
        "Press a letter that you think is in the word.",
        "Each miss adds to the man. The seventh hangs him.",
        "Space lets you guess the whole word.",
    ),
    """
A letter that you have tried already costs nothing, and a wrong word is one miss. Your \
record is the most words won in a row.

F3  Easy, middling or hard words. Hard ones have few letters, or rare ones.
F2  For two: each sets a word for the other, and scores if the man hangs.

The words are our own, unless this folder has a WORDS.DAT from MAKEFILE, or you start with \
--dictionary FILE.
""",
)
LEVEL = Option(
    "level",
    "Words",
    {level.name.capitalize(): level.name for level in Level},
    "A word that you have begun stays.",
)
_HINTS = (("A-Z", "Guess"), ("Space", "The whole word"))


def _ask_guess(ui: UI, now: Round, question: str, typed: list[str]) -> str:
    """A letter or a word that has not been tried. The letters and Enters go into `typed`."""
    while True:
        screen.draw_letters(ui.console, now)
        ui.prompt(question, _HINTS)
        key = ui.ask.key([*ascii_uppercase, keys.ENTER, keys.SPACE], "Press a letter from A to Z.")
        typed.append(key)
        guess = None if key == keys.ENTER else key
        if key == keys.SPACE:
            typed.clear()
            screen.draw_letters(ui.console, now)
            guess = ui.ask.text_or_back("The word?", now.parse_word, 12, "Guess")
        if guess and guess not in now.tried:
            return guess
        if guess:
            ui.say(f"You have tried {guess} already. That costs nothing.")


def _guess_word(
    ui: UI, now: Round, question: str, draw: Callable[[], None], keep: Callable[[], None]
) -> list[str]:
    """Plays a word to its end. Returns the last keys that were typed."""
    typed: list[str] = []
    ui.say(f"The word has {counted(len(now.word), 'letter')}.")
    while not now.is_over:
        draw()
        is_right = now.guess(guess := _ask_guess(ui, now, question, typed))
        keep()
        ui.console.play(tunes.MATCH if is_right else tunes.MISS)
        wrong = f"No {guess}." if len(guess) == 1 else f"It is not {guess}."
        ui.say(f"Yes, there is {guess}." if is_right else wrong)
    draw()
    ui.cheer(now.is_won)
    return typed


def _verdict(now: Round) -> str:
    return f"{now.word} it is. He goes free!" if now.is_won else f"Hanged! The word was {now.word}."


def _spare_keys(word: str, typed: list[str]) -> list[str]:
    """What is still to come from someone who spells the word out, or enters each letter."""
    letters = "".join(key for key in typed if key != keys.ENTER)
    begun = max(n for n in range(len(word) + 1) if letters.endswith(word[:n]))
    rest = list(word[begun:]) if begun > 1 else []
    if typed[-2:-1] == [keys.ENTER]:
        return [keys.ENTER, *(key for letter in rest for key in (letter, keys.ENTER))]
    return [*rest, keys.ENTER] if rest else []


@contextmanager
def _ignoring(console: Console, spare: list[str]) -> Iterator[None]:
    """In this block these keys do nothing, if they come in this order."""
    usual = console.served_keys
    served = dict(usual)

    def expect_the_next() -> None:
        served.clear()
        served.update(usual)
        if spare:
            key = spare.pop(0)
            served.update(dict.fromkeys((key, key.lower()), expect_the_next))

    expect_the_next()
    with console.hot_keys(served):
        yield


def _play_word(ui: UI, save: Save[Run], run: Run) -> None:
    now = run.round

    def draw() -> None:
        screen.draw(ui, now, f"From {run.source}" if run.source else "")
        level = "" if run.level is Level.ANY else f"{run.level.name.capitalize()}  "
        streak = f"{run.words_in_a_row:,} in a row  " if run.words_in_a_row else ""
        ui.status(f"{level}{streak}Misses {now.missed} of {MISSES}")

    def keep() -> None:
        save.keep(run, Result(now.is_won, run.words_in_a_row or None) if now.is_over else None)

    if run.streak or run.dictionary:  # otherwise there is nothing to lose until the first letter
        save.keep(run)
    typed = _guess_word(ui, now, "Your letter?", draw, keep)
    ui.finish(_verdict(now), now.is_won)
    with _ignoring(ui.console, _spare_keys(now.word, typed)):
        ui.ask.again("Another word?")


def play(ui: UI, save: Save[Run]) -> None:
    level = Level[ui.option(LEVEL)]
    run, words = save.waiting, Words(ui, level, save.waiting)
    if not run or (run.level is not level and not run.is_under_way):
        run = words.deal(run)
    run.dictionary = words.path
    while True:
        _play_word(ui, save, run)
        run = words.deal(run)


def _ask_secret(ui: UI, words: Words, solver: str) -> str:
    setting, hints = screen.Setting(ui), [("Enter", "Hide it"), ("Backspace", "Erase")]
    while True:
        ui.say(f"Spell a word for {solver} to guess.")
        word = ui.ask.text("Your word?", parse_secret, word_file.LONGEST, hints, aid=setting)
        question = f"{word} is not in my small dictionary. Is it spelt right?"
        if words.knows(word) or confirm(ui, question, "Hide it", "Spell again"):
            return word


def _guess_for_two(ui: UI, duel: Duel[Round], now: Round) -> None:
    def draw() -> None:
        screen.draw(ui, now)
        duel.status(f"Misses {now.missed} of {MISSES} ")

    def keep() -> None:
        winner = (duel.second if now.is_won else duel.first).number
        duel.keep(now, RoundForTwo((1 - winner, winner), winner) if now.is_over else None)

    duel.keep(now)
    if not now.is_under_way:
        duel.hand_over(duel.second, "guesses it")
    typed = _guess_word(ui, now, f"Your letter, {duel.second.name}?", draw, keep)
    duel.finish(_verdict(now))
    with _ignoring(ui.console, _spare_keys(now.word, typed)):
        duel.again()


def play_for_two(ui: UI, duel: Duel[Round]) -> None:
    words = Words(ui, Level.ANY, None)
    if duel.waiting:
        _guess_for_two(ui, duel, duel.waiting)
    while True:
        duel.hand_over(duel.first, "sets a word", is_secret=True)
        _guess_for_two(ui, duel, Round(_ask_secret(ui, words, duel.second.name)))


def _arguments(parser: ArgumentParser) -> None:
    described = "a word list or a Hunspell .dic, to use in place of ours"
    parser.add_argument("--dictionary", type=Path, metavar="FILE", help=described)


RECORD = Measure(in_units("word in a row", "words in a row"))
PROGRAM = game(
    "hangman",
    Run,
    play,
    HELP,
    options=(LEVEL,),
    for_two=ForTwo(Round, play_for_two),
    add_arguments=_arguments,
)
