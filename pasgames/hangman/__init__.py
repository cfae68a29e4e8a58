"""HANGMAN: spell the word before the seventh miss."""

from argparse import ArgumentParser
from pathlib import Path
from string import ascii_uppercase

from pasgames.hangman import screen
from pasgames.hangman.rules import LEVELS, MISSES, Round, parse_secret
from pasgames.hangman.words import Words
from pasgames.kit import word_file
from pasgames.kit.duel import Duel
from pasgames.kit.program import program
from pasgames.kit.questions import leave
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.saving.records import Measure, in_units
from shared.screen import keys
from shared.widgets.key_bar import KeyHints

INSTRUCTIONS = """
Guess the hidden word a letter at a time, by pressing the letter.

Each miss adds to the figure: head, shoulders, two arms, body, two legs. The seventh hangs him. \
A letter that you have tried already costs nothing.

Space lets you guess the whole word. A wrong word is one miss.

1, 2 and 3 choose easy, middling or hard words, and 0 any word. Hard words have few letters, or \
rare ones.

The words come from WORDS.DAT in this folder, which MAKEFILE writes. Without that file, or \
after F3, a built-in list of everyday words is used. Started with --dictionary FILE, it plays any \
list of words.

F2, before the first letter, starts a game for two: each in turn sets a word for the other.
"""
_GUESSES = (*ascii_uppercase, keys.ENTER, keys.SPACE)
_GUESS_HINTS = (("A-Z", "Guess"), ("Space", "The whole word"))
_FOR_TWO = (keys.F2, keys.TAB)


def _guess(ui: UI, now: Round, key: str) -> None:
    guess = None if key == keys.ENTER else key
    if key == keys.SPACE:
        screen.draw_letters(ui.console, now)
        guess = ui.ask.text_or_back("The word?", now.parse_word, 12, "Guess")
    if not guess:
        return
    if guess in now.tried:
        ui.say(f"You have tried {guess} already. That costs nothing.")
    elif now.guess(guess):
        ui.console.play(tunes.MATCH)
        ui.say(f"Yes, there is {guess}.")
    else:
        ui.console.play(tunes.MISS)
        ui.say(f"No {guess}." if len(guess) == 1 else f"It is not {guess}.")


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


class _Solitaire:
    """The computer sets the words."""

    def __init__(self, ui: UI) -> None:
        self._ui, self._words, self._streak = ui, Words(ui), 0

    def play(self) -> None:
        """Until a game for two is asked for."""
        while self._round() not in _FOR_TWO:
            pass

    def _round(self) -> str:
        """Returns the key that ended it."""
        ui, now = self._ui, Round(self._words.deal())
        typed: list[str] = []
        level = self._words.level  # another may be chosen meanwhile, for the next word
        ui.say(f"The word has {len(now.word)} letters.")
        while not now.is_over:
            self._draw(now, level)
            choices = self._prompt("Your letter?", _GUESS_HINTS, is_between_words=not now.tried)
            typed.append(key := ui.ask.key([*_GUESSES, *choices], "Press a letter from A to Z."))
            if key in _GUESSES:
                _guess(ui, now, key)
                typed = [] if key == keys.SPACE else typed
                continue
            self._choose(key)
            if not now.tried:
                return key
            ui.say(f"From the next word on: {self._choice_in_words(key)}.")
        self._draw(now, level)
        self._streak = (self._streak + 1) * now.is_won
        ui.cheer(now.is_won)
        ui.finish(_verdict(now), now.is_won, self._streak or None)
        with ui.between_games():
            return self._another(_spare_keys(now.word, typed))

    def _another(self, spare: list[str]) -> str:
        while True:
            screen.draw_choices(self._ui.console, self._words)
            choices = self._prompt("Another word?", [("Y/Enter", "Yes"), ("N", "No")], True)
            key = self._ui.ask.key([*"YN", keys.ENTER, *choices, *spare[:1]], "Press Y or N.")
            if key not in spare[:1]:
                self._choose(key)
                return leave() if key == "N" else key
            del spare[0]

    def _draw(self, now: Round, level: str) -> None:
        screen.draw(self._ui, now)
        screen.draw_choices(self._ui.console, self._words)
        named = f"{LEVELS[level]}  " * (level != "0")
        self._ui.status(f"{named}Misses {now.missed} of {MISSES}")

    def _prompt(self, question: str, hints: KeyHints, is_between_words: bool) -> list[str]:
        """Returns the keys that choose what is played next."""
        more = [("F2", "For two")] * is_between_words
        self._ui.prompt(question, [*hints, ("0-3", "Level"), *more])
        self._ui.offer_hint("0-3 Level", str((int(self._words.level) + 1) % len(LEVELS)))
        return [*LEVELS, *[screen.OTHER_LIST] * self._words.has_own, *_FOR_TWO * is_between_words]

    def _choose(self, key: str) -> None:
        if key in LEVELS:
            self._words.level = key
        elif key == screen.OTHER_LIST:
            self._words.uses_own = not self._words.uses_own

    def _choice_in_words(self, key: str) -> str:
        if key in LEVELS:
            return LEVELS[key].lower()
        return "your own words" if self._words.uses_own else "the built-in words"


def _play_for_two(ui: UI) -> None:
    duel = Duel(ui)
    for setter, solver in duel.turns():
        duel.hand_over(setter, "sets a word", is_secret=True)
        ui.say(f"Spell a word for {solver.name} to guess.")
        hints = [("Enter", "Hide it"), ("Backspace", "Erase")]
        aid = screen.Setting(ui)
        now = Round(ui.ask.text("Your word?", parse_secret, word_file.LONGEST, hints, aid=aid))
        duel.hand_over(solver, "guesses it")
        ui.say(f"The word has {len(now.word)} letters.")
        while not now.is_over:
            screen.draw(ui, now)
            duel.status(f"Misses {now.missed} of {MISSES} ")
            ui.prompt(f"Your letter, {solver.name}?", _GUESS_HINTS)
            _guess(ui, now, ui.ask.key(_GUESSES, "Press a letter from A to Z."))
        screen.draw(ui, now)
        ui.cheer(now.is_won)
        duel.finish(_verdict(now), solver if now.is_won else setter)


def play(ui: UI) -> None:
    _Solitaire(ui).play()
    _play_for_two(ui)


def _arguments(parser: ArgumentParser) -> None:
    described = "a word list or a Hunspell .dic, to use in place of ours"
    parser.add_argument("--dictionary", type=Path, metavar="FILE", help=described)


RECORD = Measure(in_units("word in a row", "words in a row"))
PROGRAM = program("hangman", play, INSTRUCTIONS, _arguments)
